use std::fmt;

use crate::{Move, Point};

const COLUMN_LETTERS: &[u8; Size::MAX_SIDE as usize] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// The width and height of a board, and all that follows from them.
///
/// ```
/// use hoshi_rules::Size;
/// let size = Size::new(13, 9)?;
/// let corner = size.parse_vertex("n9")?;
/// assert_eq!(size.neighbors(corner).count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a {width}×{height} board is not supported: sides run from 2 to 25")]
pub struct SizeError {
    pub width: usize,
    pub height: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a point of a {size} board")]
pub struct VertexError {
    pub text: String,
    pub size: Size,
}

impl Size {
    pub const MAX_SIDE: u8 = 25;
    pub const MAX_AREA: usize = Size::MAX_SIDE as usize * Size::MAX_SIDE as usize;
    pub const NINE: Size = Size { width: 9, height: 9 };
    pub const THIRTEEN: Size = Size { width: 13, height: 13 };
    pub const NINETEEN: Size = Size { width: 19, height: 19 };

    /// Sides run from 2 to 25. A strip one point wide is allowed too, since rule studies use it.
    pub fn new(width: usize, height: usize) -> Result<Size, SizeError> {
        let sides = 1..=usize::from(Size::MAX_SIDE);
        if sides.contains(&width) && sides.contains(&height) && width * height > 1 {
            Ok(Size { width: width as u8, height: height as u8 })
        } else {
            Err(SizeError { width, height })
        }
    }

    pub fn square(side: usize) -> Result<Size, SizeError> {
        Size::new(side, side)
    }

    pub const fn width(self) -> u8 {
        self.width
    }

    pub const fn height(self) -> u8 {
        self.height
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub const fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The point's place in reading order.
    pub const fn index(self, point: Point) -> usize {
        point.y as usize * self.width as usize + point.x as usize
    }

    /// Every point, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }

    /// The point `dx` to the right and `dy` below, if that is on the board.
    pub fn offset(self, point: Point, dx: i8, dy: i8) -> Option<Point> {
        let moved = Point::new(point.x.checked_add_signed(dx)?, point.y.checked_add_signed(dy)?);
        self.contains(moved).then_some(moved)
    }

    pub fn neighbors(self, point: Point) -> impl Iterator<Item = Point> + Clone {
        [(0, -1), (-1, 0), (1, 0), (0, 1)]
            .into_iter()
            .filter_map(move |(dx, dy)| self.offset(point, dx, dy))
    }

    /// The letter of a column. There is no `I`, which looks like `J`.
    pub fn column_letter(x: u8) -> char {
        COLUMN_LETTERS.get(usize::from(x)).map_or('?', |&letter| char::from(letter))
    }

    /// The point's name, with `A1` at the bottom left.
    pub fn vertex(self, point: Point) -> String {
        let row = i32::from(self.height) - i32::from(point.y);
        format!("{}{row}", Size::column_letter(point.x))
    }

    /// A vertex, or `pass`.
    pub fn move_name(self, played: Move) -> String {
        played.point().map_or_else(|| "pass".to_owned(), |point| self.vertex(point))
    }

    /// Reads a vertex in either case.
    pub fn parse_vertex(self, text: &str) -> Result<Point, VertexError> {
        let parse = || {
            let (letter, digits) = text.as_bytes().split_first()?;
            let x = COLUMN_LETTERS.iter().position(|known| known.eq_ignore_ascii_case(letter))?;
            digits.iter().all(u8::is_ascii_digit).then_some(())?;
            let row: u8 = text[1..].parse().ok()?;
            Some(Point::new(x as u8, self.height.checked_sub(row)?))
        };
        parse()
            .filter(|&point| self.contains(point))
            .ok_or_else(|| VertexError { text: text.chars().take(20).collect(), size: self })
    }

    /// Reads a vertex or `pass`, in either case.
    pub fn parse_move(self, text: &str) -> Result<Move, VertexError> {
        if text.eq_ignore_ascii_case("pass") {
            Ok(Move::Pass)
        } else {
            self.parse_vertex(text).map(Move::Play)
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}
