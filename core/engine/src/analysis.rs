//! What the search thinks of a position, for hints and reviews.

use hoshi_rules::{Color, Game, Grid, Move};

use crate::position::{Layout, Loc};

pub const MAX_LINE_LENGTH: usize = 8;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Analysis {
    /// In points, with the komi.
    pub black_lead: f32,
    /// The best move, then as much of the play that follows as the search is sure of.
    pub line: Vec<Move>,
    /// From 1 if the point will be Black's, to −1 if White's. A single visit gives none.
    pub ownership: Option<Grid<f32>>,
}

impl Analysis {
    pub fn best(&self) -> Move {
        self.line.first().copied().unwrap_or(Move::Pass)
    }
}

/// Who hears of an analysis while it deepens, and when.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    pub report: &'a dyn Fn(Analysis),
    /// The visits at the first report. The others come at each doubling.
    pub first: u32,
    /// The visits of the whole analysis, which needs no report.
    pub total: u32,
}

impl Progress<'_> {
    /// The visits at which a report is due, on the way from `done` to `goal`.
    pub fn stops(self, done: u32, goal: u32) -> impl Iterator<Item = u32> + use<> {
        let total = self.total;
        std::iter::successors(Some(self.first), |visits| visits.checked_mul(2))
            .filter(move |&visits| done < visits && visits <= goal && visits < total)
    }
}

/// Black's lead, given that of `color`.
pub fn for_black(color: Color, lead: f32) -> f32 {
    if color == Color::Black { lead } else { -lead }
}

/// As much of a line as the rules allow. Deep in a tree, playouts know no superko.
pub fn playable(game: &Game, first: Color, line: impl IntoIterator<Item = Loc>) -> Vec<Move> {
    let (mut game, layout) = (game.clone(), Layout::new(game.size()));
    let moves = line.into_iter().map(|loc| layout.move_at(loc));
    let turns = moves.zip([first, first.opponent()].into_iter().cycle());
    turns.map_while(|(next, color)| game.play(color, next).is_ok().then_some(next)).collect()
}
