use hoshi_rules::{Board, Color, Game, Move, Point};

use crate::choice::Choice;
use crate::lines::Lines;

/// What the student, who is to move, has to do. A point names the string that stands on it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Goal {
    /// Save an enclosed string without a ko. Seki will do.
    Live(Point),
    /// Kill an enclosed string without a ko.
    Kill(Point),
    /// Take a string off the open board, in a ladder or a net.
    Capture(Point),
    /// Capture-go, against an opponent whose choices follow from the seed.
    FirstCapture { seed: u64 },
    /// Follow a written solution.
    Follow(Lines),
    /// There is no solution, so the student plays both colours.
    Explore,
    /// Get a ko for the life of an enclosed string, of either colour.
    Ko(Point),
    /// Capture the opponent's string, or save one's own, as [`Tactics`](crate::Tactics) reads it.
    Tactic { target: Point, quiet: u8 },
    /// Find the best move.
    Choose(Choice),
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub start: Game,
    pub goal: Goal,
    /// What its author says about it.
    pub text: String,
}

impl Problem {
    pub fn new(start: Game, goal: Goal) -> Problem {
        Problem { start, goal, text: String::new() }
    }

    /// Whether the student has any use for a pass.
    pub fn offers_pass(&self) -> bool {
        match &self.goal {
            Goal::Follow(lines) => lines.needs_pass(),
            goal => matches!(goal, Goal::Explore),
        }
    }

    /// The stones that the goal is about.
    pub fn target(&self) -> Vec<Point> {
        match self.goal {
            Goal::Live(point)
            | Goal::Kill(point)
            | Goal::Capture(point)
            | Goal::Ko(point)
            | Goal::Tactic { target: point, .. } => self.start.board().string(point),
            _ => Vec::new(),
        }
    }

    /// As [`Listed::problem`](crate::Listed::problem) describes it. The board is square.
    pub(crate) fn variant(self, variant: u8) -> Problem {
        let (size, is_set) = (self.start.size(), |bit: u8| variant >> bit & 1 == 1);
        let turned = |at: Point| {
            let (x, y) = if is_set(0) { (at.y, at.x) } else { (at.x, at.y) };
            let flip = |line: u8, bit| if is_set(bit) { size.width() - 1 - line } else { line };
            Point::new(flip(x, 1), flip(y, 2))
        };
        let swapped = |color: Color| if is_set(3) { color.opponent() } else { color };
        let (mut before, mut board) = (self.start.clone(), Board::empty(size));
        let last = before.undo();
        before.board().stones().for_each(|(at, color)| board.set(turned(at), Some(swapped(color))));
        let komi = if is_set(3) { -before.komi } else { before.komi };
        let mut start = Game::from_position(board, swapped(before.to_move()), before.rules, komi);
        if let Some(turn) = last {
            start.play_unchecked(
                swapped(turn.color),
                turn.played.point().map_or(Move::Pass, |at| turned(at).into()),
            );
        }
        let goal = match self.goal {
            Goal::Live(at) => Goal::Live(turned(at)),
            Goal::Kill(at) => Goal::Kill(turned(at)),
            Goal::Ko(at) => Goal::Ko(turned(at)),
            Goal::Tactic { target, quiet } => Goal::Tactic { target: turned(target), quiet },
            Goal::Choose(Choice { answers, refutations, punishment }) => Goal::Choose(Choice {
                answers: answers.into_iter().map(turned).collect(),
                refutations: refutations
                    .into_iter()
                    .map(|it| (turned(it.0), turned(it.1)))
                    .collect(),
                punishment: turned(punishment),
            }),
            other => other,
        };
        Problem { start, goal, ..self }
    }
}
