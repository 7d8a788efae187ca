//! The computer's own view of the dead stones, beside the players' marks.

use hoshi_rules::{Color, Count, Game, Point, Status, count};

pub enum Proposal {
    /// It will be added to whatever has been marked by then.
    Due,
    /// The game was opened with its marks, which stay.
    Forgotten,
    Known(Vec<Point>),
}

impl Proposal {
    pub fn known(&self) -> Option<&[Point]> {
        if let Proposal::Known(dead) = self { Some(dead) } else { None }
    }

    /// Takes the computer's answer, and returns the marks to show if they change.
    pub fn arrive(&mut self, mut dead: Vec<Point>, marked: Option<&[Point]>) -> Option<Vec<Point>> {
        dead.sort_unstable();
        let was_due =
            matches!(std::mem::replace(self, Proposal::Known(dead.clone())), Proposal::Due);
        dead.extend(marked.unwrap_or_default());
        dead.sort_unstable();
        dead.dedup();
        was_due.then_some(dead)
    }

    /// Marks are plainly wrong if they take stones of the computer's that can never be captured, or
    /// give the person a game that they have not won by the computer's count.
    pub fn is_disputed(&self, game: &Game, marked: &Count, person: Color) -> bool {
        let Some(dead) = self.known() else { return false };
        let own = count(game, dead);
        let is_won = |by: &Count| by.margin.winner() == Some(person);
        let mut safe = (own.shapes.iter())
            .filter(|shape| shape.color != person && shape.status == Status::UnconditionallyAlive);
        is_won(marked) && !is_won(&own) || safe.any(|shape| marked.dead.contains(&shape.stones[0]))
    }
}
