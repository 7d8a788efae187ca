//! The composed life-and-death problems of the first release. The catalog lists them too.

use hoshi_rules::{Board, Color, Game, Point, Preset, Score, Size};
use once_cell::sync::OnceCell;

use crate::problem::{Goal, Problem};

pub const GRADES: usize = 5;

/// A line of `problems.txt`: the grade, the board's side, and the rows from the top left with `/`
/// between them. `B` or `W` is a stone of the string that Black must save or kill.
#[derive(Clone, Debug)]
pub struct Graded {
    /// From 0, the easiest.
    pub grade: usize,
    /// It follows from the position, so a student's progress outlasts a change to the collection.
    pub id: u32,
    side: u8,
    rows: &'static str,
}

/// The easiest first. In WebAssembly it is empty until [`load_collection`] has succeeded.
pub fn collection() -> &'static [Graded] {
    load_collection(|| None).unwrap_or_default()
}

/// WebAssembly is built without `problems.txt`, and asks `fetch` for it until it has come.
pub fn load_collection(fetch: impl FnOnce() -> Option<String>) -> Option<&'static [Graded]> {
    static ALL: OnceCell<Vec<Graded>> = OnceCell::new();
    let read = || {
        let text: &str = if cfg!(target_family = "wasm") {
            fetch()?.leak()
        } else {
            include_str!("../problems.txt")
        };
        Some(text.lines().filter_map(Graded::parse).collect())
    };
    ALL.get_or_try_init(|| read().ok_or(())).ok().map(Vec::as_slice)
}

pub(crate) fn id_of(rows: &str) -> u32 {
    rows.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

impl Graded {
    fn parse(line: &'static str) -> Option<Graded> {
        let [grade, side, rows] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        Some(Graded { grade: grade.parse().ok()?, id: id_of(rows), side: side.parse().ok()?, rows })
    }

    /// Turned and mirrored by its id, so that not all are in one corner.
    pub fn problem(&self) -> Problem {
        let size = Size::square(self.side.into()).unwrap_or(Size::NINETEEN);
        let turned = |x: u8, y: u8| {
            let flip =
                |at: u8, bit: u32| if self.id >> bit & 1 == 0 { at } else { self.side - 1 - at };
            let (x, y) = if self.id >> 16 & 1 == 0 { (x, y) } else { (y, x) };
            Point::new(flip(x, 17), flip(y, 18))
        };
        let (mut board, mut goal) = (Board::empty(size), Goal::Explore);
        for (y, row) in (0..).zip(self.rows.split('/')) {
            for (x, symbol) in (0..).zip(row.chars()).filter(|&(_, symbol)| symbol != '.') {
                let (point, is_black) = (turned(x, y), matches!(symbol, 'X' | 'B'));
                board.set(point, Some(if is_black { Color::Black } else { Color::White }));
                match symbol {
                    'B' => goal = Goal::Live(point),
                    'W' => goal = Goal::Kill(point),
                    _ => {}
                }
            }
        }
        let rules = Preset::Japanese.rules();
        Problem::new(Game::from_position(board, Color::Black, rules, Score::ZERO), goal)
    }
}
