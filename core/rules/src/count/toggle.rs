//! Which stones one tap marks. The groups follow from the board alone, never from the marks: that is
//! what makes a second tap undo the first.

use super::position::Position;
use crate::point_set::PointSet;
use crate::{Board, Color, Point};

/// More stones than this in one area may be a living wall, with a stray stone beyond a gap.
const MOST_SHUT_IN: usize = 8;

/// The dead stones, in reading order, after a tap on `point`. The same tap again restores them.
///
/// Every stone of the group changes its mark, and no other does. A group is the strings that share
/// an eye, or a few stones without two eyes that are shut into the same area. A tap on an empty
/// point changes nothing.
///
/// ```
/// use hoshi_rules::{Board, Point, toggle_dead};
/// let board: Board = "O . O X . . .
///                     . . . X . . .".parse()?;
/// let dead = toggle_dead(&board, &[], Point::new(0, 0));
/// assert_eq!(dead, [Point::new(0, 0), Point::new(2, 0)]);
/// assert_eq!(toggle_dead(&board, &dead, Point::new(0, 0)), []);
/// # Ok::<(), hoshi_rules::DiagramError>(())
/// ```
pub fn toggle_dead(board: &Board, dead: &[Point], point: Point) -> Vec<Point> {
    let position = Position::new(board, dead);
    let color = board.size().contains(point).then(|| board[point]).flatten();
    let group = color.map(|color| group(&position, color, point)).unwrap_or_default();
    ((position.dead - group) | (group - position.dead)).iter().collect()
}

fn group(position: &Position, color: Color, point: Point) -> PointSet {
    let (empty, tapped) = (position.empty, PointSet::of(point));
    let area = tapped.spread(position.stones(color) | empty);
    let own = area - empty;
    let eyes = (area & empty) - position.stones(color.opponent()).spread(empty);
    // A string in atari may be lost while the others around its eye live.
    let joinable: PointSet =
        own.parts().filter(|string| (string.adjacent() & empty).len() > 1).collect();

    let has_two_eyes = |body: PointSet| (body & eyes).parts().nth(1).is_some();
    let is_shut_in = 2 * area.len() <= position.all.len()
        && own.len() <= MOST_SHUT_IN
        && !(joinable | eyes).parts().any(has_two_eyes);
    if is_shut_in {
        own
    } else if joinable.contains(point) {
        own & tapped.spread(joinable | eyes)
    } else {
        tapped.spread(own)
    }
}
