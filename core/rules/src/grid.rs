use std::ops::{Index, IndexMut};

use crate::{Point, Size};

/// One value for each point of a board.
///
/// ```
/// use hoshi_rules::{Grid, Point, Size};
/// let mut marks = Grid::filled(Size::new(3, 2)?, false);
/// marks[Point::new(1, 0)] = true;
/// assert_eq!(marks.rows(|&marked| if marked { '#' } else { '.' }), [".#.", "..."]);
/// # Ok::<(), hoshi_rules::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Grid<T>
    where
        T: Clone,
    {
        Grid { size, cells: vec![value; size.area()] }
    }

    pub fn from_fn(size: Size, value_at: impl FnMut(Point) -> T) -> Grid<T> {
        Grid { size, cells: size.points().map(value_at).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Each point with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.size.points().zip(&self.cells)
    }

    /// The grid as text, top row first.
    pub fn rows(&self, symbol: impl Fn(&T) -> char) -> Vec<String> {
        let width = usize::from(self.size.width());
        self.cells.chunks(width).map(|row| row.iter().map(&symbol).collect()).collect()
    }
}

#[cfg(feature = "serde")]
impl<T> Grid<T> {
    pub(crate) fn from_cells(size: Size, cells: Vec<T>) -> Option<Grid<T>> {
        (cells.len() == size.area()).then_some(Grid { size, cells })
    }

    pub(crate) fn cells(&self) -> &[T] {
        &self.cells
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        debug_assert!(self.size.contains(point));
        &self.cells[self.size.index(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        debug_assert!(self.size.contains(point));
        &mut self.cells[self.size.index(point)]
    }
}

impl Size {
    /// `start`, and every point joined to it by a path of points for which `passable` holds.
    pub fn flood(self, start: Point, mut passable: impl FnMut(Point) -> bool) -> Vec<Point> {
        let mut seen = [false; Size::MAX_AREA];
        seen[self.index(start)] = true;
        let mut reached = vec![start];
        let mut next = 0;
        while let Some(&point) = reached.get(next) {
            next += 1;
            for neighbor in self.neighbors(point) {
                if !std::mem::replace(&mut seen[self.index(neighbor)], true) && passable(neighbor) {
                    reached.push(neighbor);
                }
            }
        }
        reached
    }

    /// The connected sets of the points for which `member` holds, in reading order.
    pub fn components(self, member: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
        let mut taken = Grid::filled(self, false);
        let mut components = Vec::new();
        for point in self.points() {
            if !taken[point] && member(point) {
                let component = self.flood(point, &member);
                component.iter().for_each(|&inside| taken[inside] = true);
                components.push(component);
            }
        }
        components
    }
}
