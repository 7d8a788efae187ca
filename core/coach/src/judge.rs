//! What every kind of problem is asked about a student's moves.

use hoshi_rules::{Game, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    Failed,
    /// It would work only by winning a ko.
    Ko,
    /// The written solution does not have the move.
    Unlisted,
}

/// What a judge makes of the student's last move.
#[derive(Clone, Copy, Default)]
pub struct Response {
    pub reply: Option<Move>,
    pub verdict: Option<Verdict>,
}

/// Both calls are given the game, and how many of its turns were made in this attempt.
pub trait Judge: Send {
    /// Every right move for the student.
    fn answers(&mut self, game: &Game, made: usize) -> Vec<Move>;
    fn respond(&mut self, game: &Game, made: usize) -> Response;
}
