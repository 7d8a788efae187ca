use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::{Point, Size};

const ROWS: usize = Size::MAX_SIDE as usize;

/// A set of points, one bit each, so that whole areas combine and spread in a few instructions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PointSet([u32; ROWS]);

impl PointSet {
    pub fn of(point: Point) -> PointSet {
        PointSet::from_iter([point])
    }

    pub fn contains(&self, point: Point) -> bool {
        self.0[usize::from(point.y)] >> point.x & 1 == 1
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    pub fn overlaps(self, other: PointSet) -> bool {
        !(self & other).is_empty()
    }

    /// The points in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Point> {
        let mut y = 0;
        std::iter::from_fn(move || {
            y += self.0[y..].iter().position(|&row| row != 0)?;
            let x = self.0[y].trailing_zeros();
            self.0[y] &= self.0[y] - 1;
            Some(Point::new(x as u8, y as u8))
        })
    }

    pub fn filter(self, keep: impl Fn(Point) -> bool) -> PointSet {
        self.iter().filter(|&point| keep(point)).collect()
    }

    /// Every point next to one of these. Some may be off the board, so intersect the result.
    pub fn adjacent(self) -> PointSet {
        let mut padded = [0; ROWS + 2];
        padded[1..=ROWS].copy_from_slice(&self.0);
        PointSet(std::array::from_fn(|y| {
            padded[y] | padded[y + 2] | self.0[y] << 1 | self.0[y] >> 1
        }))
    }

    pub fn touches(self, other: PointSet) -> bool {
        self.adjacent().overlaps(other)
    }

    /// How many neighbours of `point` are in the set.
    pub fn around(self, point: Point) -> usize {
        let (x, y) = (u32::from(point.x), usize::from(point.y));
        let at = |y: usize| self.0.get(y).map_or(0, |row| row >> x & 1);
        ((self.0[y] << 1 >> x & 0b101).count_ones() + at(y.wrapping_sub(1)) + at(y + 1)) as usize
    }

    /// These points, and all that paths inside `within` join to them.
    pub fn spread(mut self, within: PointSet) -> PointSet {
        loop {
            let new = (self.adjacent() & within) - self;
            if new.is_empty() {
                return self;
            }
            self |= new;
        }
    }

    /// The connected parts, in reading order.
    pub fn parts(mut self) -> impl Iterator<Item = PointSet> {
        std::iter::from_fn(move || {
            let part = PointSet::of(self.iter().next()?).spread(self);
            self = self - part;
            Some(part)
        })
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> PointSet {
        let mut set = PointSet::default();
        points.into_iter().for_each(|point| set.0[usize::from(point.y)] |= 1 << point.x);
        set
    }
}

/// The union.
impl FromIterator<PointSet> for PointSet {
    fn from_iter<I: IntoIterator<Item = PointSet>>(sets: I) -> PointSet {
        sets.into_iter().fold(PointSet::default(), BitOr::bitor)
    }
}

impl BitOr for PointSet {
    type Output = PointSet;

    fn bitor(self, other: PointSet) -> PointSet {
        PointSet(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }
}

impl BitOrAssign for PointSet {
    fn bitor_assign(&mut self, other: PointSet) {
        *self = *self | other;
    }
}

impl BitAnd for PointSet {
    type Output = PointSet;

    fn bitand(self, other: PointSet) -> PointSet {
        PointSet(std::array::from_fn(|y| self.0[y] & other.0[y]))
    }
}

impl Sub for PointSet {
    type Output = PointSet;

    fn sub(self, other: PointSet) -> PointSet {
        PointSet(std::array::from_fn(|y| self.0[y] & !other.0[y]))
    }
}
