//! Which stones are dead when play has ended.

use hoshi_rules::{Board, Point};

use crate::survey::Outlook;

const DOOMED_HOLD: f32 = 0.0;

/// The strings that are captured in most playouts.
pub fn doomed_stones(board: &Board, outlook: &Outlook) -> Vec<Point> {
    let is_doomed = |string: &Vec<Point>| {
        board[string[0]].is_some_and(|color| outlook.mean_hold(color, string) < DOOMED_HOLD)
    };
    board.strings().into_iter().filter(is_doomed).flatten().collect()
}
