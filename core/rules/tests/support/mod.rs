use hoshi_rules::{Board, Point};

/// A board, and its stones that are drawn in lower case.
pub fn marked(diagram: &str) -> (Board, Vec<Point>) {
    let board: Board = diagram.to_uppercase().parse().unwrap();
    let symbols = diagram.chars().filter(|c| !c.is_whitespace());
    let dead = board.size().points().zip(symbols).filter(|(_, c)| c.is_lowercase());
    let dead = dead.map(|(point, _)| point).collect();
    (board, dead)
}
