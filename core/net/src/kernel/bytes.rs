//! The sums of the 8-bit product, and the order in which a kernel wants its bytes.

use super::Simd;
use super::product::{VECTORS, load_row};

/// With `PAIRS_ROWS`, two rows of the input take turns, so many bytes at a time.
pub const TURN: usize = 8;

/// Three vectors of whole numbers for each row.
pub type Sums<S, const ROWS: usize> = [[<S as Simd>::Vector; VECTORS]; ROWS];

/// A few rows, and a panel to multiply them by. Each float stands for four bytes.
pub struct Factors<'a> {
    pub input: &'a [f32],
    pub input_stride: usize,
    /// What the sums of each column start from, to make up for a `BYTE_OFFSET`.
    pub start: &'a [f32],
    pub panel: &'a [f32],
    /// Memory to prefetch: `ahead_step` floats for each row of the panel.
    pub ahead: *const f32,
    pub ahead_step: usize,
}

/// A kernel that multiplies four bytes of one row at a time.
pub trait Dot: Simd {
    /// Takes each lane of `a` and `b` as four bytes, and adds their four products
    /// to the lane of `sums`, which is a whole number.
    fn dot(self, a: Self::Vector, b: Self::Vector, sums: Self::Vector) -> Self::Vector;
}

#[inline(always)]
pub fn sums_by_dot<S: Dot, const ROWS: usize>(simd: S, factors: Factors<'_>) -> Sums<S, ROWS> {
    let Factors { input, input_stride, start, panel, mut ahead, ahead_step } = factors;
    let width = VECTORS * S::LANES;
    assert!(input.len() == ROWS * input_stride && panel.len() / width <= input_stride);
    let mut sums = [load_row(simd, start); ROWS];
    for (step, weights) in panel.chunks_exact(width).enumerate() {
        simd.prefetch(ahead);
        ahead = ahead.wrapping_add(ahead_step);
        let weights = load_row(simd, weights);
        for row in 0..ROWS {
            // SAFETY: by the assertion, there are `ROWS` rows and `step` lies within a row.
            let bytes = simd.splat(unsafe { *input.get_unchecked(row * input_stride + step) });
            for vector in 0..VECTORS {
                sums[row][vector] = simd.dot(bytes, weights[vector], sums[row][vector]);
            }
        }
    }
    sums
}

/// `Simd::byte_sums` for a kernel that is `Dot`.
macro_rules! byte_sums_by_dot {
    () => {
        #[inline(always)]
        fn byte_sums<const ROWS: usize>(
            self,
            factors: $crate::kernel::bytes::Factors<'_>,
        ) -> $crate::kernel::bytes::Sums<Self, ROWS> {
            $crate::kernel::bytes::sums_by_dot(self, factors)
        }
    };
}
pub(super) use byte_sums_by_dot;

/// Reorders rows of a panel, in which each column has four weights side by side, so that it has
/// `run`. The rows are an even number.
pub fn regroup(rows: &mut [f32], width: usize, run: usize) {
    let place = |column: usize, at: usize, run: usize| (at / run * width + column) * run + at % run;
    let mut sources = vec![0; TURN * width];
    for (column, at) in (0..TURN * width).map(|index| (index / TURN, index % TURN)) {
        sources[place(column, at, run)] = place(column, at, 4);
    }
    let mut bytes = Vec::new();
    for pair in rows.chunks_exact_mut(2 * width) {
        bytes.clear();
        bytes.extend(pair.iter().flat_map(|four| four.to_le_bytes()));
        for (four, sources) in pair.iter_mut().zip(sources.as_chunks::<4>().0) {
            *four = f32::from_le_bytes(sources.map(|source| bytes[source]));
        }
    }
}
