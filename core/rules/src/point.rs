/// An intersection, counted from zero at the top left.
///
/// ```
/// use hoshi_rules::{Point, Size};
/// assert_eq!(Size::NINE.vertex(Point::new(0, 8)), "A1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    // The row comes first so that points sort in reading order.
    pub y: u8,
    pub x: u8,
}

impl Point {
    pub const fn new(x: u8, y: u8) -> Point {
        Point { y, x }
    }

    /// Along the lines.
    pub const fn distance(self, other: Point) -> u8 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// With diagonal steps allowed.
    pub fn reach(self, other: Point) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

/// What a player does on a turn.
///
/// ```
/// use hoshi_rules::{Move, Point};
/// assert_eq!(Move::from(Point::new(2, 3)).point(), Some(Point::new(2, 3)));
/// assert_eq!(Move::Pass.point(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    Play(Point),
    Pass,
}

impl Move {
    pub const fn point(self) -> Option<Point> {
        match self {
            Move::Play(point) => Some(point),
            Move::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Move {
        Move::Play(point)
    }
}
