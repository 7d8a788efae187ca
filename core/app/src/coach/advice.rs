//! Help during a game on this device: a hint, an estimate of the score, and warnings.

use hoshi_coach::CLOSE_VISITS;
use hoshi_engine::Analysis;
use hoshi_rules::{Color, Game, Move, Point, count};
use hoshi_store::Change;

use crate::board::Scene;
use crate::draw::Sign;
use crate::failure::Step;
use crate::session::Session;
use crate::state::State;
use crate::{CoachAction, HapticCue, Task};

/// It lasts until the position changes.
#[derive(Default)]
pub struct Advice {
    pub(super) analysis: Option<Analysis>,
    shows_hint: bool,
    shows_estimate: bool,
    /// A pass is waiting for the borders to be looked at.
    checks_borders: bool,
    /// Once a pass has been warned of: where the borders are open.
    gaps: Option<Vec<Point>>,
}

impl Advice {
    /// A pass must not happen by itself when the player comes back.
    pub fn forget_pass(&mut self) {
        self.checks_borders = false;
    }
}

fn stones_in_atari(game: &Game) -> Vec<Point> {
    let board = game.board();
    let own = board.strings().into_iter().filter(|string| board[string[0]] == Some(game.to_move()));
    own.filter(|string| board.liberties(string[0]).len() == 1).flatten().collect()
}

/// The open points where the two colours meet. A leak leaves a whole area open, but only the leak
/// needs marking. Early in a game there are no borders to speak of.
fn gaps(game: &Game, dead: &[Point], mut open: Vec<Point>) -> Vec<Point> {
    let living = || game.board().stones().filter(|(at, _)| !dead.contains(at));
    let is_early = 6 * living().count() < game.size().area();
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

impl State {
    /// `None` online, and while it is not a person's turn.
    fn advice(&mut self) -> Option<&mut Advice> {
        self.shown_session().filter(|it| it.remote.is_none() && it.is_persons_turn())?;
        Some(&mut self.session.as_mut()?.advice)
    }

    pub(super) fn ask_for_hint(&mut self) -> Step {
        if self.advice().is_some() && self.session.as_ref().is_some_and(|it| !it.saved().helped) {
            self.commit(Change::Help)?;
        }
        self.advice().into_iter().for_each(|advice| advice.shows_hint = true);
        self.show_advice();
        Ok(())
    }

    pub(super) fn toggle_estimate(&mut self) {
        self.advice().into_iter().for_each(|advice| advice.shows_estimate ^= true);
        self.show_advice();
    }

    /// The status line can tell of one thing only.
    fn show_advice(&mut self) {
        if let Some(session) = &mut self.session {
            session.pointing = session.pointing.after_move();
        }
        self.announce_status();
    }

    /// Whether a pass has to wait for a look at the borders. A second pass never does.
    pub fn hesitates_to_pass(&mut self) -> bool {
        let warns = self.settings.border_warning;
        self.advice().filter(|advice| warns && advice.gaps.is_none()).is_some_and(|advice| {
            advice.checks_borders = true;
            true
        })
    }

    pub fn pass_unless_open(&mut self, dead: &[Point]) -> Step {
        let Some(session) = &mut self.session else { return Ok(()) };
        let open_borders = count(session.game(), dead).open_borders;
        if open_borders.is_empty() {
            return self.make_move(Move::Pass);
        }
        let gaps = Some(gaps(session.game(), dead, open_borders));
        session.advice = Advice { gaps, ..Advice::default() };
        self.haptic(HapticCue::Refusal);
        self.show_advice();
        Ok(())
    }

    pub fn advice_task(&self, Session { advice, .. }: &Session) -> Option<Task> {
        let wants_analysis =
            (advice.shows_hint || advice.shows_estimate) && advice.analysis.is_none();
        if advice.checks_borders {
            Some(Task::FindDead)
        } else {
            wants_analysis.then(|| self.analysis(CLOSE_VISITS))
        }
    }

    pub fn advised_scene<'a>(&self, mut scene: Scene<'a>, session: &'a Session) -> Scene<'a> {
        let (texts, game, advice) = (self.texts, session.game(), &session.advice);
        let tool =
            |message, action| texts.coach(message, action).enabled_if(session.is_persons_turn());
        scene.tools = vec![
            tool("action-hint", CoachAction::Hint),
            tool("action-estimate", CoachAction::Estimate),
        ];
        let mut lines = Vec::new();
        if let Some(analysis) = &advice.analysis {
            if advice.shows_estimate {
                let shares = analysis.ownership.iter().flat_map(|grid| grid.iter());
                let likely = shares
                    .filter_map(|(at, &share)| Some((at, Sign::likely(share, game.board()[at])?)));
                scene.marks.signs.extend(likely);
                lines.push(texts.rough_lead(analysis.black_lead));
            }
            if advice.shows_hint {
                scene.marks.sign(analysis.best().point(), Sign::Hint);
                lines.push(texts.hint(game.size(), analysis.best()));
            }
        }
        lines.extend(self.advice_task(session).map(|_| texts.get("advice-looking")));
        scene.marks.open_borders = advice.gaps.as_deref().unwrap_or_default();
        let is_early = scene.marks.open_borders.is_empty();
        let warns = self.settings.atari_warning && session.is_persons_turn();
        let in_atari = if warns { stones_in_atari(game) } else { Vec::new() };
        let warning = match session.pointing.ghost {
            Some(ghost) => (warns && is_self_atari(game, ghost)).then(|| {
                texts.with("advice-self-atari", &[("point", game.size().vertex(ghost).into())])
            }),
            None if scene.refusal.is_some() || !lines.is_empty() => None,
            None if advice.gaps.is_some() => Some(texts.lines([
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
        let is_free =
            session.pointing.ghost.is_none() && scene.refusal.is_none() && !lines.is_empty();
        let status = warning.or(is_free.then(|| texts.lines(lines)));
        Scene { status: status.unwrap_or(scene.status), ..scene }
    }
}
