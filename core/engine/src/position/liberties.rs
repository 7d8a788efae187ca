use super::Loc;

const SUM_SHIFT: u32 = 10;
const SQUARES_SHIFT: u32 = 32;

/// A string's liberties in one word: their count, their sum and the sum of their squares.
/// That is enough to name them when there are one or two, which is when tactics care.
#[derive(Clone, Copy, Debug, Default)]
pub struct Liberties(u64);

impl Liberties {
    fn term(loc: Loc) -> u64 {
        let loc = loc as u64;
        1 | loc << SUM_SHIFT | (loc * loc) << SQUARES_SHIFT
    }

    pub fn add_if(&mut self, wanted: bool, loc: Loc) {
        self.0 += Liberties::term(loc) * u64::from(wanted);
    }

    pub fn remove(&mut self, loc: Loc) {
        self.0 -= Liberties::term(loc);
    }

    pub fn count(self) -> usize {
        self.0 as usize & ((1 << SUM_SHIFT) - 1)
    }

    fn sum(self) -> usize {
        (self.0 as u32 >> SUM_SHIFT) as usize
    }

    /// The liberty of a string in atari.
    pub fn only(self) -> Loc {
        debug_assert_eq!(self.count(), 1);
        self.sum()
    }

    /// Of two liberties, the one that is not `known`.
    pub fn other_than(self, known: Loc) -> Loc {
        debug_assert_eq!(self.count(), 2);
        self.sum() - known
    }

    /// Both liberties of a string that has two, from (a − b)² = 2(a² + b²) − (a + b)².
    pub fn pair(self) -> [Loc; 2] {
        debug_assert_eq!(self.count(), 2);
        let (sum, squares) = (self.sum(), (self.0 >> SQUARES_SHIFT) as usize);
        let gap = ((2 * squares - sum * sum) as i32 as f32).sqrt() as i32 as usize;
        [(sum - gap) / 2, (sum + gap) / 2]
    }
}
