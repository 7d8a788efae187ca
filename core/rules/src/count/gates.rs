//! Gates: empty points in a loose wall, which the opponent may enter but cannot get through.

use super::position::Position;
use crate::point_set::PointSet;
use crate::{Color, Point};

/// Each shape is drawn around its gate, in the centre. `X` is a living stone of the wall, `.` is
/// free of the opponent, `#` is off the board and `?` is anything.
const SHAPES: [[&[u8; 3]; 3]; 6] = [
    [b"?XX", b"?..", b"?X."], // a one-point jump, thickened on one side
    [b".X?", b"...", b".X?"], // a one-point jump with room around it
    [b"X..", b"..X", b"X.."], // two knight's moves
    [b"?.?", b"X.X", b"###"], // a one-point jump along the edge
    [b"?XX", b"?..", b"?##"], // two stones on the second line
    [b".X?", b"...", b"###"], // one stone on the second line, with room around it
];

/// The gates of `color` among `candidates`.
pub(super) fn gates(position: &Position, color: Color, candidates: PointSet) -> PointSet {
    let wall = position.living(color);
    let free = position.empty | wall | (position.stones(color.opponent()) & position.dead);
    let fits = |gate: Point, shape: &[&[u8; 3]; 3], symmetry: u8| {
        (0..9).all(|cell| {
            let (dx, dy) = turned((cell % 3) as i8 - 1, (cell / 3) as i8 - 1, symmetry);
            match (shape[cell / 3][cell % 3], position.size.offset(gate, dx, dy)) {
                (b'?', _) | (b'#', None) => true,
                (b'X', Some(point)) => wall.contains(point),
                (b'.', Some(point)) => free.contains(point),
                _ => false,
            }
        })
    };
    (candidates & position.empty & wall.adjacent())
        .filter(|gate| SHAPES.iter().any(|shape| (0..8).any(|turn| fits(gate, shape, turn))))
}

/// One of the eight rotations and reflections of an offset.
fn turned(dx: i8, dy: i8, symmetry: u8) -> (i8, i8) {
    let dx = if symmetry & 1 == 0 { dx } else { -dx };
    let dy = if symmetry & 2 == 0 { dy } else { -dy };
    if symmetry & 4 == 0 { (dx, dy) } else { (dy, dx) }
}
