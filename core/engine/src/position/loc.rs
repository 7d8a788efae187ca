//! Points as indexes into a padded array, so that a neighbour is one addition away.

use std::ops::{Index, IndexMut};

use hoshi_rules::{Color, Move, Point, Size};

/// A point's index in the padded board.
pub type Loc = usize;

/// Index 0 is padding, so it can stand for a pass, or for no point at all.
pub const PASS: Loc = 0;

/// A power of two that holds a padded 25×25 board.
const CAPACITY: usize = 1024;

/// What is on a location. The values are the two bits of a neighbourhood code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cell {
    Empty = 0,
    Black = 1,
    White = 2,
    #[default]
    Edge = 3,
}

impl From<Color> for Cell {
    fn from(color: Color) -> Cell {
        match color {
            Color::Black => Cell::Black,
            Color::White => Cell::White,
        }
    }
}

impl Cell {
    pub fn is_stone(self) -> bool {
        matches!(self, Cell::Black | Cell::White)
    }
}

/// One value for each location. Masking the index spares a bounds check without `unsafe`.
#[derive(Clone)]
pub struct PerLoc<T>([T; CAPACITY]);

impl<T: Copy + Default> Default for PerLoc<T> {
    fn default() -> Self {
        PerLoc([T::default(); CAPACITY])
    }
}

impl<T: Copy> PerLoc<T> {
    pub fn filled(value: T) -> PerLoc<T> {
        PerLoc([value; CAPACITY])
    }

    pub fn first(&self, count: usize) -> &[T] {
        &self.0[..count]
    }

    pub fn copy_first(&mut self, count: usize, source: &PerLoc<T>) {
        self.0[..count].copy_from_slice(&source.0[..count]);
    }

    pub fn fill_first(&mut self, count: usize, value: T) {
        self.0[..count].fill(value);
    }
}

impl<T> Index<Loc> for PerLoc<T> {
    type Output = T;

    fn index(&self, loc: Loc) -> &T {
        &self.0[loc % CAPACITY]
    }
}

impl<T> IndexMut<Loc> for PerLoc<T> {
    fn index_mut(&mut self, loc: Loc) -> &mut T {
        &mut self.0[loc % CAPACITY]
    }
}

/// How a board's points map to locations: one padding column, and a padding row above and below.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub size: Size,
    stride: usize,
}

impl Layout {
    pub fn new(size: Size) -> Layout {
        Layout { size, stride: usize::from(size.width()) + 1 }
    }

    /// How many locations are in use, padding included.
    pub fn span(self) -> usize {
        self.stride * (usize::from(self.size.height()) + 2) + 1
    }

    pub fn loc(self, point: Point) -> Loc {
        (usize::from(point.y) + 1) * self.stride + usize::from(point.x) + 1
    }

    /// The locations on the board, in reading order.
    pub fn locs(self) -> impl Iterator<Item = Loc> {
        let row =
            move |y: u8| self.loc(Point::new(0, y))..self.loc(Point::new(self.size.width(), y));
        (0..self.size.height()).flat_map(row)
    }

    pub fn point(self, loc: Loc) -> Point {
        Point::new((loc % self.stride - 1) as u8, (loc / self.stride - 1) as u8)
    }

    pub fn loc_of(self, played: Move) -> Loc {
        played.point().map_or(PASS, |point| self.loc(point))
    }

    pub fn move_at(self, loc: Loc) -> Move {
        if loc == PASS { Move::Pass } else { Move::Play(self.point(loc)) }
    }

    /// North, west, east, south.
    pub fn sides(self, loc: Loc) -> [Loc; 4] {
        [loc - self.stride, loc - 1, loc + 1, loc + self.stride]
    }

    /// North-west, north-east, south-west, south-east.
    pub fn corners(self, loc: Loc) -> [Loc; 4] {
        let (above, below) = (loc - self.stride, loc + self.stride);
        [above - 1, above + 1, below - 1, below + 1]
    }

    /// The sides, then the corners.
    pub fn ring(self, loc: Loc) -> [Loc; 8] {
        let ([a, b, c, d], [e, f, g, h]) = (self.sides(loc), self.corners(loc));
        [a, b, c, d, e, f, g, h]
    }
}

/// A short list that lives on the stack. What does not fit is dropped.
#[derive(Clone, Copy)]
pub struct LocList<const N: usize> {
    locs: [u16; N],
    len: usize,
}

impl<const N: usize> Default for LocList<N> {
    fn default() -> Self {
        LocList { locs: [0; N], len: 0 }
    }
}

impl<const N: usize> LocList<N> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn capacity(&self) -> usize {
        N
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub fn get(&self, index: usize) -> Loc {
        self.locs[index].into()
    }

    pub fn iter(&self) -> impl Iterator<Item = Loc> {
        self.locs[..self.len].iter().map(|&loc| loc.into())
    }

    pub fn contains(&self, loc: Loc) -> bool {
        self.iter().any(|listed| listed == loc)
    }

    pub fn push(&mut self, loc: Loc) {
        self.push_if(true, loc);
    }

    /// Appends without a branch on `wanted`, which the processor could not predict.
    pub fn push_if(&mut self, wanted: bool, loc: Loc) {
        if self.len < N {
            self.locs[self.len] = loc as u16;
            self.len += usize::from(wanted);
        }
    }

    /// Appends a location that is not listed yet, and says whether it was new.
    pub fn insert(&mut self, loc: Loc) -> bool {
        let is_new = !self.contains(loc);
        self.push_if(is_new, loc);
        is_new
    }

    pub fn swap_remove(&mut self, index: usize) -> Loc {
        let loc = self.get(index);
        self.len -= 1;
        self.locs[index] = self.locs[self.len];
        loc
    }
}
