use super::position::Position;
use super::survey::survey;
use crate::point_set::PointSet;
use crate::{Board, Color, Point};

/// The dead stones, in reading order, after a tap on `point`.
///
/// The whole group changes, as a player sees it: strings that share an eye, and eyeless strings
/// shut into the same area. Dead stones cannot kill, so when a group dies, the opponent's dead
/// stones in and beside it come back to life. A tap on an empty point changes nothing.
///
/// ```
/// use hoshi_rules::{Board, Point, toggle_dead};
/// let board: Board = "O . O X .
///                     . . . X .".parse()?;
/// assert_eq!(toggle_dead(&board, &[], Point::new(0, 0)), [Point::new(0, 0), Point::new(2, 0)]);
/// # Ok::<(), hoshi_rules::DiagramError>(())
/// ```
pub fn toggle_dead(board: &Board, dead: &[Point], point: Point) -> Vec<Point> {
    let position = Position::new(board, dead);
    let dead = match board.size().contains(point).then(|| board[point]).flatten() {
        None => position.dead,
        Some(color) if position.dead.contains(point) => {
            position.dead - group(&position, color, point)
        }
        Some(color) => {
            let group = group(&position, color, point);
            let revived = group.spread(position.vacant()) & position.stones(color.opponent());
            (position.dead | group) - revived
        }
    };
    dead.iter().collect()
}

fn group(marked: &Position, color: Color, point: Point) -> PointSet {
    let own = marked.stones(color);
    // The group is the same whichever way it is marked now.
    let mut position = marked.clone();
    position.dead = marked.dead - own;

    let (area, tapped) = (position.area(color), PointSet::of(point));
    let eyes = &survey(&position)[color.index()].eyes;
    let has_two_eyes = |body: &PointSet| {
        let inside = eyes.iter().filter(|eye| eye.points.overlaps(*body));
        inside.map(|eye| eye.value).sum::<usize>() >= 2
    };
    let enclosure = tapped.spread(own | position.vacant());
    let leaks_to_life = (enclosure & area).parts().any(|body| has_two_eyes(&body));
    own & if leaks_to_life { tapped.spread(area) } else { enclosure }
}
