//! Why a move was a mistake. What the rules can show comes before what the search expects.

use hoshi_engine::Analysis;
use hoshi_rules::{Color, Game, Move, Point};

/// Stones have changed hands if the ownership was beyond this before, and beyond it the other way
/// after.
const LEANING: f32 = 0.2;
const SETTLED: f32 = 0.8;
/// Points no farther apart than this, along the lines, are in one fight.
const NEAR: u8 = 3;
/// So many points of ownership, within one step of a point, are ground worth naming.
const GROUND: f32 = 2.0;

/// `at` is one of the stones that are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    Passed,
    /// The stones have one liberty after the move, and the opponent's best reply takes them.
    LeftInAtari {
        stones: usize,
        at: Point,
    },
    /// The better move takes them, and the one that was played does not.
    MissedCapture {
        stones: usize,
        at: Point,
    },
    /// The player's stones were likely to live, and are now likely to die.
    LostGroup {
        stones: usize,
        at: Point,
    },
    /// The opponent's stones were likely to die, and are now likely to live.
    SparedGroup {
        stones: usize,
        at: Point,
    },
    /// The stone that was played is likely to die.
    Doomed,
    /// The point was the player's already.
    Needless,
    /// The opponent's best reply is at or next to the better move, far from the one played.
    Forestalled {
        reply: Point,
    },
    /// The stone stands alone on the first line.
    OnEdge,
    /// Around this point, the player will own clearly less than after the better move.
    LostGround {
        around: Point,
    },
    /// The better move is far away.
    Elsewhere,
    /// The better move is close by.
    Nearby,
    /// A pass was better.
    ShouldPass,
}

/// Makes a reason from a number of stones and one of them.
type MakeReason = fn(usize, Point) -> Reason;

/// The opponent's stones that a move would take.
fn taken_by(game: &Game, played: Move) -> Vec<Point> {
    let (mut after, color) = (game.clone(), game.to_move());
    after.play_unchecked(color, played);
    let removed = after.turns().last().into_iter().flat_map(|turn| &turn.removed);
    removed.filter(|stone| stone.1 != color).map(|stone| stone.0).collect()
}

impl Reason {
    /// The name that protocols use.
    pub const fn name(self) -> &'static str {
        match self {
            Reason::Passed => "passed",
            Reason::LeftInAtari { .. } => "left_in_atari",
            Reason::MissedCapture { .. } => "missed_capture",
            Reason::LostGroup { .. } => "lost_group",
            Reason::SparedGroup { .. } => "spared_group",
            Reason::Doomed => "doomed",
            Reason::Needless => "needless",
            Reason::Forestalled { .. } => "forestalled",
            Reason::OnEdge => "on_edge",
            Reason::LostGround { .. } => "lost_ground",
            Reason::Elsewhere => "elsewhere",
            Reason::Nearby => "nearby",
            Reason::ShouldPass => "should_pass",
        }
    }

    /// `game` is the position before the move; the analyses are of that and of the next. With the
    /// reason come the stones that it is about.
    pub fn find(
        game: &Game,
        played: Move,
        before: &Analysis,
        after: &Analysis,
    ) -> (Reason, Vec<Point>) {
        let (color, mut next) = (game.to_move(), game.clone());
        next.play_unchecked(color, played);
        let hold = |analysis: &Analysis, at: Point| {
            let share = analysis.ownership.as_ref().map_or(0.0, |grid| grid[at]);
            if color == Color::Black { share } else { -share }
        };
        let turned = |owner: Color| {
            let stones =
                game.board().stones().filter(|&(at, of)| of == owner && next.board()[at].is_some());
            let has_turned = |&at: &Point| hold(before, at) > LEANING && hold(after, at) < -LEANING;
            stones.map(|(at, _)| at).filter(has_turned).collect::<Vec<_>>()
        };
        let mut lost = taken_by(&next, after.best());
        // Stones that the better line gives up at once are not the reason.
        if let [best, reply, ..] = before.line[..] {
            let mut better = game.clone();
            better.play_unchecked(color, best);
            let given_up = taken_by(&better, reply);
            lost.retain(|stone| !given_up.contains(stone));
        }
        let missed =
            Some(taken_by(game, before.best())).filter(|_| taken_by(game, played).is_empty());
        let [own, other] = [color, color.opponent()].map(turned);
        let stories: [(Vec<Point>, MakeReason); 4] = [
            (lost, |stones, at| Reason::LeftInAtari { stones, at }),
            (missed.unwrap_or_default(), |stones, at| Reason::MissedCapture { stones, at }),
            (own, |stones, at| Reason::LostGroup { stones, at }),
            (other, |stones, at| Reason::SparedGroup { stones, at }),
        ];
        // A stone or two in atari is not the story if a large group is at stake.
        let most = stories.iter().map(|(stones, _)| stones.len()).max().unwrap_or(0);
        let story =
            stories.iter().find(|(stones, _)| !stones.is_empty() && 3 * stones.len() >= most);
        if let Some((stones, reason)) = story {
            return (reason(stones.len(), stones[0]), stones.clone());
        }
        let size = game.size();
        let fall_around = |centre: Point| {
            let near = size.points().filter(|at| at.reach(centre) <= 1);
            (centre, near.map(|at| hold(before, at) - hold(after, at)).sum::<f32>())
        };
        // Far from the better move, a change is mostly the chance of which line the search followed.
        let is_by_best =
            |at: &Point| before.best().point().is_some_and(|best| best.distance(*at) <= NEAR);
        let ground =
            size.points().filter(is_by_best).map(fall_around).max_by(|a, b| a.1.total_cmp(&b.1));
        let ground = ground
            .filter(|&(_, fall)| fall >= GROUND)
            .map(|(around, _)| Reason::LostGround { around });
        let is_stray = |point: Point| {
            size.neighbors(point).count() < 4
                && game.board().stones().all(|(at, _)| at.reach(point) > 1)
        };
        let reason = match (played, before.best(), after.best()) {
            (Move::Pass, ..) => Reason::Passed,
            (_, Move::Pass, _) => Reason::ShouldPass,
            (Move::Play(point), Move::Play(best), _) if is_stray(point) && !is_stray(best) => {
                Reason::OnEdge
            }
            (Move::Play(point), ..) if hold(after, point) < -SETTLED / 2.0 => Reason::Doomed,
            (Move::Play(point), Move::Play(best), _) if point.distance(best) <= NEAR => {
                ground.unwrap_or(Reason::Nearby)
            }
            (Move::Play(point), ..) if hold(before, point) > SETTLED => Reason::Needless,
            (_, Move::Play(best), Move::Play(reply)) if reply.distance(best) <= 1 => {
                Reason::Forestalled { reply }
            }
            _ => ground.unwrap_or(Reason::Elsewhere),
        };
        (reason, Vec::new())
    }
}
