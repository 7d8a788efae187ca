//! Points as indexes into a padded array, so that a neighbour is one addition away.

use std::ops::{Index, IndexMut};

use hoshi_rules::{Color, Move, Point, Size};

/// A point's index in the padded board.
pub type Spot = usize;

/// Index 0 is padding, so it can stand for a pass, or for no point at all.
pub const PASS: Spot = 0;

/// A power of two that holds a padded 25×25 board.
const CAPACITY: usize = 1024;

/// What is on a spot. The values are the two bits of a neighbourhood code.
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

/// One value for each spot. Masking the index spares a bounds check without `unsafe`.
#[derive(Clone)]
pub struct PerSpot<T>([T; CAPACITY]);

impl<T: Copy + Default> Default for PerSpot<T> {
    fn default() -> Self {
        PerSpot([T::default(); CAPACITY])
    }
}

impl<T: Copy> PerSpot<T> {
    pub fn filled(value: T) -> PerSpot<T> {
        PerSpot([value; CAPACITY])
    }

    pub fn first(&self, count: usize) -> &[T] {
        &self.0[..count]
    }

    pub fn copy_first(&mut self, count: usize, source: &PerSpot<T>) {
        self.0[..count].copy_from_slice(&source.0[..count]);
    }

    pub fn fill_first(&mut self, count: usize, value: T) {
        self.0[..count].fill(value);
    }
}

impl<T> Index<Spot> for PerSpot<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.0[spot % CAPACITY]
    }
}

impl<T> IndexMut<Spot> for PerSpot<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot % CAPACITY]
    }
}

/// How a board's points map to spots: one padding column, and a padding row above and below.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub size: Size,
    stride: usize,
}

impl Layout {
    pub fn new(size: Size) -> Layout {
        Layout { size, stride: usize::from(size.width()) + 1 }
    }

    /// How many spots are in use, padding included.
    pub fn span(self) -> usize {
        self.stride * (usize::from(self.size.height()) + 2) + 1
    }

    pub fn spot(self, point: Point) -> Spot {
        (usize::from(point.y) + 1) * self.stride + usize::from(point.x) + 1
    }

    /// The spots on the board, in reading order.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        let row =
            move |y: u8| self.spot(Point::new(0, y))..self.spot(Point::new(self.size.width(), y));
        (0..self.size.height()).flat_map(row)
    }

    pub fn point(self, spot: Spot) -> Point {
        Point::new((spot % self.stride - 1) as u8, (spot / self.stride - 1) as u8)
    }

    pub fn spot_of(self, played: Move) -> Spot {
        played.point().map_or(PASS, |point| self.spot(point))
    }

    pub fn move_at(self, spot: Spot) -> Move {
        if spot == PASS { Move::Pass } else { Move::Play(self.point(spot)) }
    }

    /// North, west, east, south.
    pub fn sides(self, spot: Spot) -> [Spot; 4] {
        [spot - self.stride, spot - 1, spot + 1, spot + self.stride]
    }

    /// North-west, north-east, south-west, south-east.
    pub fn corners(self, spot: Spot) -> [Spot; 4] {
        let (above, below) = (spot - self.stride, spot + self.stride);
        [above - 1, above + 1, below - 1, below + 1]
    }

    /// The sides, then the corners.
    pub fn ring(self, spot: Spot) -> [Spot; 8] {
        let ([a, b, c, d], [e, f, g, h]) = (self.sides(spot), self.corners(spot));
        [a, b, c, d, e, f, g, h]
    }
}

/// A short list that lives on the stack. What does not fit is dropped.
#[derive(Clone, Copy)]
pub struct SpotList<const N: usize> {
    spots: [u16; N],
    len: usize,
}

impl<const N: usize> Default for SpotList<N> {
    fn default() -> Self {
        SpotList { spots: [0; N], len: 0 }
    }
}

impl<const N: usize> SpotList<N> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn capacity(&self) -> usize {
        N
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub fn get(&self, index: usize) -> Spot {
        self.spots[index].into()
    }

    pub fn iter(&self) -> impl Iterator<Item = Spot> {
        self.spots[..self.len].iter().map(|&spot| spot.into())
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.iter().any(|listed| listed == spot)
    }

    pub fn push(&mut self, spot: Spot) {
        self.push_if(true, spot);
    }

    /// Appends without a branch on `wanted`, which the processor could not predict.
    pub fn push_if(&mut self, wanted: bool, spot: Spot) {
        if self.len < N {
            self.spots[self.len] = spot as u16;
            self.len += usize::from(wanted);
        }
    }

    /// Appends a spot that is not listed yet, and says whether it was new.
    pub fn insert(&mut self, spot: Spot) -> bool {
        let is_new = !self.contains(spot);
        self.push_if(is_new, spot);
        is_new
    }

    pub fn swap_remove(&mut self, index: usize) -> Spot {
        let spot = self.get(index);
        self.len -= 1;
        self.spots[index] = self.spots[self.len];
        spot
    }
}
