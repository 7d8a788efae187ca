//! A board that makes and takes back moves without allocating.

use hoshi_rules::{Board, Color, Point, Size};

/// A row has a border cell at its end, and there is a border row above and below.
const STRIDE: usize = Size::MAX_SIDE as usize + 1;
const CELLS: usize = STRIDE * (STRIDE + 1) + 1;

pub type Loc = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Stone(Color),
    Border,
}

pub fn loc(point: Point) -> Loc {
    (usize::from(point.y) + 1) * STRIDE + usize::from(point.x) + 1
}

pub fn point(loc: Loc) -> Point {
    Point::new(((loc - 1) % STRIDE) as u8, ((loc - 1) / STRIDE - 1) as u8)
}

pub fn neighbors(loc: Loc) -> [Loc; 4] {
    [loc - STRIDE, loc - 1, loc + 1, loc + STRIDE]
}

/// A move that has been made.
pub struct Made {
    changes_before: usize,
    /// Where the opponent may not retake at once.
    pub ko: Option<Loc>,
}

#[derive(Default)]
pub struct Chain {
    pub stones: Vec<Loc>,
    pub liberties: Vec<Loc>,
}

pub struct Field {
    cells: [Cell; CELLS],
    pub hash: u64,
    /// Each cell that has changed, with what it held.
    changes: Vec<(Loc, Cell)>,
    /// A cell has been seen by the present walk if it holds that walk's number.
    seen: [u32; CELLS],
    walks: u32,
    scratch: Chain,
}

fn key(loc: Loc, cell: Cell) -> u64 {
    let Cell::Stone(color) = cell else { return 0 };
    let mixed = (2 * loc + color.index() + 1) as u64;
    let mixed = mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9)
}

impl Field {
    pub fn new(board: &Board) -> Field {
        let (changes, scratch) = Default::default();
        let mut field = Field {
            cells: [Cell::Border; CELLS],
            hash: 0,
            changes,
            seen: [0; CELLS],
            walks: 0,
            scratch,
        };
        board
            .size()
            .points()
            .for_each(|at| field.put(loc(at), board[at].map_or(Cell::Empty, Cell::Stone)));
        field
    }

    pub fn at(&self, loc: Loc) -> Cell {
        self.cells[loc]
    }

    /// Fills `chain` with the string on a point, but stops once that has more liberties than `most`.
    pub fn trace(&mut self, start: Loc, most: usize, chain: &mut Chain) {
        self.walks += 1;
        chain.stones.clear();
        chain.liberties.clear();
        chain.stones.push(start);
        self.seen[start] = self.walks;
        let mut next = 0;
        while next < chain.stones.len() && chain.liberties.len() <= most {
            for near in neighbors(chain.stones[next]) {
                if std::mem::replace(&mut self.seen[near], self.walks) == self.walks {
                    continue;
                }
                if self.cells[near] == Cell::Empty {
                    chain.liberties.push(near);
                } else if self.cells[near] == self.cells[start] {
                    chain.stones.push(near);
                }
            }
            next += 1;
        }
    }

    /// `None` if the point is taken, or the move a suicide.
    pub fn play(&mut self, at: Loc, color: Color) -> Option<Made> {
        if self.cells[at] != Cell::Empty {
            return None;
        }
        let (changes_before, mut chain) = (self.changes.len(), std::mem::take(&mut self.scratch));
        self.change(at, Cell::Stone(color));
        for near in neighbors(at) {
            if self.cells[near] == Cell::Stone(color.opponent()) {
                self.trace(near, 0, &mut chain);
                if chain.liberties.is_empty() {
                    chain.stones.iter().for_each(|&stone| self.change(stone, Cell::Empty));
                }
            }
        }
        self.trace(at, 1, &mut chain);
        let is_ko = self.changes.len() == changes_before + 2
            && chain.stones.len() == 1
            && chain.liberties.len() == 1;
        let made = Made { changes_before, ko: is_ko.then(|| chain.liberties[0]) };
        let is_suicide = chain.liberties.is_empty();
        self.scratch = chain;
        if is_suicide {
            self.undo(made);
            return None;
        }
        Some(made)
    }

    pub fn undo(&mut self, made: Made) {
        while self.changes.len() > made.changes_before {
            let Some((at, cell)) = self.changes.pop() else { break };
            self.put(at, cell);
        }
    }

    fn change(&mut self, at: Loc, cell: Cell) {
        self.changes.push((at, self.cells[at]));
        self.put(at, cell);
    }

    fn put(&mut self, at: Loc, cell: Cell) {
        self.hash ^= key(at, self.cells[at]) ^ key(at, cell);
        self.cells[at] = cell;
    }
}
