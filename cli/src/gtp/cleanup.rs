//! Taking dead stones off the board by play, where the search would pass.

use hoshi_rules::{Color, Game, Point};

/// A dead group's eye may have to be filled, at the cost of so many stones at a time.
const MAX_SACRIFICE: usize = 6;

/// The liberty of the opponent's dead stones that captures most, or else is safest to fill.
pub fn capturing_move(game: &Game, color: Color, dead: &[Point]) -> Option<Point> {
    let board = game.board();
    let targets = dead.iter().filter(|&&stone| board[stone] == Some(color.opponent()));
    let worth = |point: Point| {
        let mut after = game.clone();
        after.play(color, point).ok().filter(|()| !game.repeats(color, point))?;
        let strings = after.board().strings();
        let own = strings.iter().find(|string| string.contains(&point))?;
        let liberties = after.board().liberties(point).len();
        (liberties > 1 || own.len() <= MAX_SACRIFICE).then_some((
            after.captures(color),
            liberties,
            point,
        ))
    };
    targets.flat_map(|&stone| board.liberties(stone)).filter_map(worth).max().map(|best| best.2)
}
