use hoshi_rules::{Game, Point};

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
            Goal::Live(point) | Goal::Kill(point) | Goal::Capture(point) => {
                self.start.board().string(point)
            }
            _ => Vec::new(),
        }
    }
}
