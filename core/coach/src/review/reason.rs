//! Why a move was a mistake. A reason is true of the played move and false of the better one.

use hoshi_engine::Analysis;
use hoshi_rules::{Game, Move, Point};

use super::comparison::Comparison;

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
    /// The opponent's best reply is the better move itself.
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
    /// The move ran out of atari, into a ladder that catches the stones.
    CaughtInLadder {
        stones: usize,
        at: Point,
    },
    /// The move is an atari in a ladder that the opponent's stones escape.
    BrokenLadder {
        at: Point,
    },
    /// The opponent's best reply cuts there, which the better move prevents.
    CutAllowed {
        cut: Point,
    },
    /// The stones have as many liberties as their rivals, who move first. The better move leaves
    /// them more.
    LostRace {
        stones: usize,
        at: Point,
    },
    /// The player's stones are much less safe than after the better move.
    WeakGroup {
        stones: usize,
        at: Point,
    },
    /// The opponent's stones are much safer than after the better move.
    MissedAttack {
        stones: usize,
        at: Point,
    },
    /// Far less changes hands around the move than around the better one, which is `big`.
    SmallMove {
        big: Point,
    },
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
            Reason::CaughtInLadder { .. } => "caught_in_ladder",
            Reason::BrokenLadder { .. } => "broken_ladder",
            Reason::CutAllowed { .. } => "cut_allowed",
            Reason::LostRace { .. } => "lost_race",
            Reason::WeakGroup { .. } => "weak_group",
            Reason::MissedAttack { .. } => "missed_attack",
            Reason::SmallMove { .. } => "small_move",
        }
    }

    /// The point that its sentence names.
    pub const fn point(self) -> Option<Point> {
        match self {
            Reason::LeftInAtari { at, .. }
            | Reason::MissedCapture { at, .. }
            | Reason::LostGroup { at, .. }
            | Reason::SparedGroup { at, .. }
            | Reason::CaughtInLadder { at, .. }
            | Reason::BrokenLadder { at }
            | Reason::LostRace { at, .. }
            | Reason::WeakGroup { at, .. }
            | Reason::MissedAttack { at, .. }
            | Reason::CutAllowed { cut: at }
            | Reason::SmallMove { big: at }
            | Reason::Forestalled { reply: at }
            | Reason::LostGround { around: at } => Some(at),
            _ => None,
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
        let moves = Comparison::new(game, played, before, after);
        // What the rules can show comes before what the search expects.
        let stories = [
            moves.caught_in_ladder(),
            moves.broken_ladder(),
            moves.left_in_atari(),
            moves.lost_race(),
            moves.missed_capture(),
            moves.cut_allowed(),
            moves.lost_group(),
            moves.spared_group(),
            moves.weak_group(),
            moves.missed_attack(),
        ];
        // A stone or two in atari is not the story if a large group is at stake.
        let most = stories.iter().flatten().fold(0.0, |most, story| story.weight.max(most));
        let story = stories.into_iter().flatten().find(|story| 3.0 * story.weight >= most);
        match (story, played, before.best()) {
            (Some(story), Move::Play(_), _) => (story.reason, story.stones),
            (_, Move::Pass, _) => (Reason::Passed, Vec::new()),
            (.., Move::Pass) => (Reason::ShouldPass, Vec::new()),
            (_, Move::Play(point), Move::Play(best)) => (moves.placement(point, best), Vec::new()),
        }
    }
}
