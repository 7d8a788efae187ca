use crate::point_set::PointSet;
use crate::{Board, Color, Point, Size};

/// A board with its dead stones marked, as sets of points.
#[derive(Clone)]
pub(super) struct Position {
    pub size: Size,
    pub all: PointSet,
    pub empty: PointSet,
    pub dead: PointSet,
    stones: [PointSet; 2],
}

impl Position {
    /// One stone named in `dead` marks its whole string. A point with no stone marks nothing.
    pub fn new(board: &Board, dead: &[Point]) -> Position {
        let size = board.size();
        let stones = Color::BOTH.map(|color| board.points_with(Some(color)));
        let named: PointSet = dead.iter().copied().filter(|&point| size.contains(point)).collect();
        let dead = stones.iter().map(|&own| (named & own).spread(own)).collect();
        let all: PointSet = size.points().collect();
        Position { size, all, empty: all - stones[0] - stones[1], dead, stones }
    }

    /// The position with one more living stone.
    pub fn with_stone(&self, color: Color, point: Point) -> Position {
        let mut next = self.clone();
        next.stones[color.index()] |= PointSet::of(point);
        next.empty = next.empty - PointSet::of(point);
        next
    }

    pub fn stones(&self, color: Color) -> PointSet {
        self.stones[color.index()]
    }

    pub fn living(&self, color: Color) -> PointSet {
        self.stones(color) - self.dead
    }

    /// The points that are empty once the dead stones are gone.
    pub fn vacant(&self) -> PointSet {
        self.empty | self.dead
    }

    /// The living stones of `color`, and the vacant points that paths join to them.
    pub fn reach(&self, color: Color) -> PointSet {
        self.living(color).spread(self.vacant())
    }

    /// The living stones of `color`, and the vacant points that they alone surround.
    pub fn area(&self, color: Color) -> PointSet {
        self.reach(color) - self.reach(color.opponent())
    }

    /// The vacant points from which living stones of both colours can be reached.
    pub fn contested(&self) -> PointSet {
        self.reach(Color::Black) & self.reach(Color::White)
    }

    /// Whether `color` could put a stone here without being smothered by the neighbours alone.
    pub fn is_playable(&self, color: Color, point: Point) -> bool {
        let enemy = self.stones(color.opponent());
        let gives_room = |near: Point| {
            !enemy.contains(near)
                || (PointSet::of(near).spread(enemy).adjacent() & self.empty).len() <= 1
        };
        self.empty.contains(point) && self.size.neighbors(point).any(gives_room)
    }
}
