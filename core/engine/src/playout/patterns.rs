//! The 3×3 shapes worth answering with, after Gelly, Wang, Munos and Teytaud's MoGo (2006).

use hoshi_rules::Color;
use once_cell::sync::Lazy;

use crate::position::{Cell, Neighborhood};

/// Who may play the centre of a shape.
#[derive(Clone, Copy, PartialEq)]
enum Player {
    Either,
    X,
    O,
}

/// `X` and `O` are stones, `x` and `o` anything but, `.` is empty, `#` the edge, `?` anything.
const SHAPES: [(&str, Player); 13] = [
    // Hane: enclosing, uncuttable, bending round, and against a wall.
    ("XOX ... ???", Player::Either),
    ("XO. ... ?.?", Player::Either),
    ("XO? X.. ?.?", Player::Either),
    ("XOO ... ?.?", Player::X),
    // Cuts: unprotected, peeped at, and pushing between.
    ("XO? O.o ?o?", Player::Either),
    ("XO? O.X ???", Player::Either),
    ("XO? O.O ?O?", Player::Either),
    ("?X? O.O ooo", Player::Either),
    // On the edge: chasing, blocking a cut, descending, blocking, and cutting.
    ("X.? O.? ###", Player::Either),
    ("?X? x.O ###", Player::Either),
    ("?XO ?.? ###", Player::X),
    ("?XO ?.x ###", Player::O),
    ("?XO O.X ###", Player::O),
];

/// The offsets of `Layout::ring`.
const RING: [(i32, i32); 8] =
    [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// One bit for each colour and neighbourhood: 16 KB, so it stays in the first-level cache.
pub struct Patterns([[u64; 1 << 10]; 2]);

pub static PATTERNS: Lazy<Patterns> = Lazy::new(|| {
    let mut patterns = Patterns([[0; 1 << 10]; 2]);
    for (shape, player) in SHAPES {
        for x in Color::BOTH {
            for code in (0..8).flat_map(|symmetry| codes(shape, x, symmetry)) {
                for (color, barred) in [(x, Player::O), (x.opponent(), Player::X)] {
                    patterns.0[color.index()][code / 64] |=
                        u64::from(player != barred) << (code % 64);
                }
            }
        }
    }
    patterns
});

impl Patterns {
    pub fn matches(&self, color: Color, around: Neighborhood) -> bool {
        self.0[color.index()][usize::from(around.0 / 64)] >> (around.0 % 64) & 1 == 1
    }
}

/// Every neighbourhood code that fits one orientation of a shape.
fn codes(shape: &str, x: Color, symmetry: u8) -> Vec<usize> {
    let (x, o) = (Cell::from(x), Cell::from(x.opponent()));
    RING.iter().rev().fold(vec![0], |prefixes, &(dx, dy)| {
        let (dx, dy) = if symmetry & 1 == 0 { (dx, dy) } else { (dy, dx) };
        let dx = if symmetry & 2 == 0 { dx } else { -dx };
        let dy = if symmetry & 4 == 0 { dy } else { -dy };
        let cells: &[Cell] = match shape.as_bytes()[((dy + 1) * 4 + dx + 1) as usize] {
            b'X' => &[x],
            b'O' => &[o],
            b'x' => &[o, Cell::Empty, Cell::Edge],
            b'o' => &[x, Cell::Empty, Cell::Edge],
            b'.' => &[Cell::Empty],
            b'#' => &[Cell::Edge],
            _ => &[x, o, Cell::Empty, Cell::Edge],
        };
        let extend = |prefix: &usize| {
            cells.iter().map(|&cell| prefix << 2 | cell as usize).collect::<Vec<_>>()
        };
        prefixes.iter().flat_map(extend).collect()
    })
}
