//! Help during a game: a hint, an estimate of the score, and warnings.

use hoshi_coach::CLOSE_VISITS;
use hoshi_engine::Analysis;
use hoshi_rules::{Color, Game, Move, Point, count};

use crate::api::{CoachAction, ControlIcon};
use crate::context::Context;
use crate::services::fair_play::HelpPermit;
use crate::services::scheduler::Work;
use crate::ui::board::{Mode, Scene};
use crate::ui::draw::Sign;
use crate::ui::texts::Texts;

/// Of a hint by the large network, which is stronger than the default in the same time.
const LARGE_VISITS: u32 = 16;
const LARGE_SECONDS: u32 = 1;

/// It lasts until the position changes.
#[derive(Default)]
pub struct Advice {
    pub analysis: Option<Analysis>,
    /// While the search goes on. An estimate can sharpen, but a hint must not move.
    pub so_far: Option<Analysis>,
    pub hint: Option<Move>,
    pub shows_hint: bool,
    pub shows_estimate: bool,
    /// A pass is waiting for the borders to be looked at.
    checks_borders: bool,
    /// Once a pass has been warned of: where the borders are open.
    gaps: Option<Vec<Point>>,
    /// The self-atari that has been held back once.
    warned_of: Option<Point>,
}

fn stones_in_atari(game: &Game) -> Vec<Point> {
    let board = game.board();
    let own = board.strings().into_iter().filter(|string| board[string[0]] == Some(game.to_move()));
    own.filter(|string| board.liberties(string[0]).len() == 1).flatten().collect()
}

fn is_early(game: &Game, dead: &[Point]) -> bool {
    6 * game.board().stones().filter(|(at, _)| !dead.contains(at)).count() < game.size().area()
}

/// The open points where the two colours meet. A leak leaves a whole area open, but only the leak
/// needs marking. Early in a game there are no borders to speak of.
fn gaps(game: &Game, dead: &[Point], mut open: Vec<Point>) -> Vec<Point> {
    let living = || game.board().stones().filter(|(at, _)| !dead.contains(at));
    let is_early = is_early(game, dead);
    let is_near =
        |point: Point, color| living().any(|(at, of)| of == color && at.reach(point) <= 1);
    open.retain(|&point| !is_early && Color::BOTH.into_iter().all(|color| is_near(point, color)));
    open
}

fn is_self_atari(game: &Game, point: Point) -> bool {
    let mut after = game.clone();
    after.play_unchecked(game.to_move(), point);
    after.board().liberties(point).len() == 1
        && after.captures(game.to_move()) == game.captures(game.to_move())
}

impl Advice {
    /// How many icons it adds to the bar.
    pub const TOOLS: usize = 2;

    /// Whether a pass has to wait for a look at the borders. A second pass never does.
    pub fn hold_pass(&mut self) -> bool {
        self.checks_borders = self.gaps.is_none();
        self.checks_borders
    }

    /// Whether a stone has to wait, since it would be in atari. Played again, it does not.
    pub fn hold_stone(&mut self, game: &Game, point: Point) -> bool {
        is_self_atari(game, point) && self.warned_of.replace(point) != Some(point)
    }

    /// A pass must not happen by itself when the player comes back.
    pub fn forget_pass(&mut self) {
        self.checks_borders = false;
    }

    /// Whether the pass that was held can be made. If not, the player is to be warned.
    pub fn may_pass(&mut self, game: &Game, dead: &[Point]) -> bool {
        let open_borders = count(game, dead).open_borders;
        // With one colour on the board or none, no border is open and nothing is settled.
        let is_open = !open_borders.is_empty() || is_early(game, dead);
        let gaps = is_open.then(|| gaps(game, dead, open_borders));
        *self = Advice { gaps, ..Advice::default() };
        self.gaps.is_none()
    }

    pub fn job<'a>(
        &self,
        permit: HelpPermit,
        game: &'a Game,
        revision: i64,
        cx: &Context,
    ) -> Option<Work<'a>> {
        if self.checks_borders {
            return Some(Work::find_dead(game, revision));
        }
        if self.wants_hint() && cx.networks.max_has_large() {
            let budget = [cx.effort.hint_visits(LARGE_VISITS), LARGE_SECONDS];
            return Some(Work::explore(permit, budget, game, revision));
        }
        let visits = cx.effort.hint_visits(CLOSE_VISITS);
        self.is_searching().then(|| Work::analyse(permit, visits, revision, || vec![game.clone()]))
    }

    /// With no large network, it gives the hint too.
    pub fn take_analysis(&mut self, analysis: Option<Analysis>, cx: &Context) {
        if !cx.networks.max_has_large() {
            self.hint = self.hint.or(analysis.as_ref().map(Analysis::best));
        }
        self.analysis = analysis;
    }

    fn wants_hint(&self) -> bool {
        self.shows_hint && self.hint.is_none()
    }

    fn is_searching(&self) -> bool {
        self.wants_hint() || self.shows_estimate && self.analysis.is_none()
    }

    pub fn add_to<'a>(&'a self, mut scene: Scene<'a>, cx: &Context) -> Scene<'a> {
        let (texts, game, input) = (cx.texts(), scene.game, scene.input);
        let may_move = scene.mode == Mode::Move;
        let tool = |message, action, icon| {
            texts.coach(message, action).with_icon(icon).enabled_if(may_move)
        };
        scene.tools.extend([
            tool("action-hint", CoachAction::Hint, ControlIcon::Hint),
            tool("action-estimate", CoachAction::Estimate, ControlIcon::Estimate),
        ]);
        let lines = self.mark_findings(&mut scene, texts);
        scene.marks.open_borders = self.gaps.as_deref().unwrap_or_default();
        let is_early = scene.marks.open_borders.is_empty();
        let warns = cx.display.settings.atari_warning && may_move;
        let in_atari = if warns { stones_in_atari(game) } else { Vec::new() };
        let warning = match input.ghost {
            Some(ghost) => (warns && is_self_atari(game, ghost)).then(|| {
                texts.with("advice-self-atari", &[("point", game.size().vertex(ghost).into())])
            }),
            None if input.refusal.is_some() || !lines.is_empty() => None,
            None if self.gaps.is_some() => Some(texts.lines([
                texts.get(if is_early { "advice-too-early" } else { "status-open-borders" }),
                texts.get("advice-pass-anyway"),
            ])),
            None => (!in_atari.is_empty()).then(|| {
                let atari = texts.with("advice-atari", &[("count", in_atari.len().into())]);
                texts.lines(scene.status.lines().take(1).map(str::to_owned).chain([atari]))
            }),
        };
        scene.marks.sign(in_atari, Sign::Atari);
        scene.alert |= warning.is_some();
        let is_free = input.ghost.is_none() && input.refusal.is_none() && !lines.is_empty();
        let status = warning.or(is_free.then(|| texts.lines(lines)));
        Scene { status: status.unwrap_or(scene.status), ..scene }
    }

    /// Marks the estimate and the hint, and returns the lines that tell of them.
    fn mark_findings(&self, scene: &mut Scene<'_>, texts: Texts) -> Vec<String> {
        let (game, mut lines) = (scene.game, Vec::new());
        let latest = self.analysis.as_ref().or(self.so_far.as_ref());
        if let Some(analysis) = latest.filter(|_| self.shows_estimate) {
            let shares = analysis.ownership.iter().flat_map(|grid| grid.iter());
            let likely = shares
                .filter_map(|(at, &share)| Some((at, Sign::likely(share, game.board()[at])?)));
            scene.marks.signs.extend(likely);
            lines.push(texts.rough_lead(analysis.black_lead));
        }
        if let Some(hint) = self.hint.filter(|_| self.shows_hint) {
            scene.marks.sign(hint.point(), Sign::Hint);
            lines.push(texts.hint(game.size(), hint));
        }
        lines.extend(
            (self.checks_borders || self.is_searching()).then(|| texts.get("advice-looking")),
        );
        lines
    }
}
