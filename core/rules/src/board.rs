use std::fmt;
use std::ops::Index;
use std::str::FromStr;

use crate::{Color, Grid, Point, Size, SizeError};

/// The stones on the board, with no memory of how they got there.
///
/// ```
/// use hoshi_rules::{Board, Point};
/// let board: Board = "X X .
///                     O . .".parse()?;
/// assert_eq!(board.liberties(Point::new(0, 0)).len(), 2);
/// # Ok::<(), hoshi_rules::DiagramError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    stones: Grid<Option<Color>>,
    hash: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiagramError {
    #[error("{0:?} in a diagram: only X, O and . are known")]
    Symbol(char),
    #[error("the rows of the diagram differ in length")]
    Ragged,
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl Board {
    pub fn empty(size: Size) -> Board {
        Board { stones: Grid::filled(size, None), hash: 0 }
    }

    pub fn size(&self) -> Size {
        self.stones.size()
    }

    /// A Zobrist hash of the stones.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// Puts or removes one stone, and captures nothing.
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        for color in [self.stones[point], stone].into_iter().flatten() {
            self.hash ^= stone_key(point, color);
        }
        self.stones[point] = stone;
    }

    /// Every stone, in reading order.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        self.stones.iter().filter_map(|(point, stone)| stone.map(|color| (point, color)))
    }

    /// The solidly connected stones at `point`; none if it is empty.
    pub fn string(&self, point: Point) -> Vec<Point> {
        match self[point] {
            None => Vec::new(),
            stone => self.size().flood(point, |other| self[other] == stone),
        }
    }

    /// Every string: Black's, then White's.
    pub fn strings(&self) -> Vec<Vec<Point>> {
        let strings_of = |color| self.size().components(move |point| self[point] == Some(color));
        Color::BOTH.into_iter().flat_map(strings_of).collect()
    }

    /// The empty points next to the string at `point`, in reading order.
    pub fn liberties(&self, point: Point) -> Vec<Point> {
        let around = self.string(point).into_iter().flat_map(|stone| self.size().neighbors(stone));
        let mut liberties: Vec<Point> = around.filter(|&near| self[near].is_none()).collect();
        liberties.sort_unstable();
        liberties.dedup();
        liberties
    }

    /// The board as `X` (black), `O` (white) and `.`, top row first.
    pub fn rows(&self) -> Vec<String> {
        self.stones.rows(|stone| match stone {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '.',
        })
    }

    /// The stones that would leave the board if `color` played at `point`: the opponent's if it
    /// captures, or the player's own, `point` among them, if it is suicide.
    pub(crate) fn removed_by(&self, color: Color, point: Point) -> Vec<(Point, Color)> {
        let enemy = color.opponent();
        let mut removed = Vec::new();
        for neighbor in self.size().neighbors(point) {
            if self[neighbor] == Some(enemy) && !removed.contains(&(neighbor, enemy)) {
                removed.extend(self.smothered(neighbor, enemy, point));
            }
        }
        if removed.is_empty() { self.smothered(point, color, point) } else { removed }
    }

    /// The `color` string through `start`, if it has no liberty once `filled` is taken.
    fn smothered(&self, start: Point, color: Color, filled: Point) -> Vec<(Point, Color)> {
        let is_liberty = |point: Point| point != filled && self[point].is_none();
        if self.size().neighbors(start).any(is_liberty) {
            return Vec::new();
        }
        let mut breathes = false;
        let string = self.size().flood(start, |point| {
            breathes |= is_liberty(point);
            !breathes && point != filled && self[point] == Some(color)
        });
        if breathes { Vec::new() } else { string.into_iter().map(|at| (at, color)).collect() }
    }
}

/// A well-mixed key for one stone (the SplitMix64 finaliser), so no table is needed.
pub(crate) fn stone_key(point: Point, color: Color) -> u64 {
    let index = u64::from_le_bytes([point.x, point.y, color as u8, 1, 0, 0, 0, 0]);
    let mut key = index.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    key = (key ^ (key >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    key = (key ^ (key >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    key ^ (key >> 31)
}

impl Index<Point> for Board {
    type Output = Option<Color>;

    fn index(&self, point: Point) -> &Option<Color> {
        &self.stones[point]
    }
}

impl FromStr for Board {
    type Err = DiagramError;

    /// Reads lines of `X`, `O` and `.`. Spaces and blank lines do not matter.
    fn from_str(diagram: &str) -> Result<Board, DiagramError> {
        let rows: Vec<Vec<char>> = diagram
            .lines()
            .map(|line| line.chars().filter(|c| !c.is_whitespace()).collect::<Vec<char>>())
            .filter(|row| !row.is_empty())
            .collect();
        let width = rows.first().map_or(0, Vec::len);
        if rows.iter().any(|row| row.len() != width) {
            return Err(DiagramError::Ragged);
        }
        let mut board = Board::empty(Size::new(width, rows.len())?);
        for (point, symbol) in board.size().points().zip(rows.into_iter().flatten()) {
            match symbol {
                'X' => board.set(point, Some(Color::Black)),
                'O' => board.set(point, Some(Color::White)),
                '.' => {}
                other => return Err(DiagramError::Symbol(other)),
            }
        }
        Ok(board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}
