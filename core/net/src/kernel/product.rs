//! The matrix product, where nine tenths of the arithmetic is.

use super::{Job, Simd};
use crate::plane::{Aligned, ROW_MULTIPLE};

/// A panel of weights is this many vectors wide.
const VECTORS: usize = 3;

/// Matrices of one shape, each cut into panels that the product reads from end to end.
pub struct Packed {
    pub depth: usize,
    pub columns: usize,
    panel_width: usize,
    values: Aligned,
}

impl Packed {
    pub fn zeros(matrices: usize, depth: usize, columns: usize, lanes: usize) -> Packed {
        let columns = columns.next_multiple_of(ROW_MULTIPLE);
        let values = Aligned::zeros(matrices * depth * columns);
        Packed { depth, columns, panel_width: VECTORS * lanes, values }
    }

    pub fn set_row(&mut self, matrix: usize, row: usize, weights: &[f32]) {
        let start = matrix * self.depth * self.columns + row * self.panel_width;
        for (panel, part) in weights.chunks(self.panel_width).enumerate() {
            let at = start + panel * self.depth * self.panel_width;
            self.values[at..at + part.len()].copy_from_slice(part);
        }
    }
}

/// Multiplies `rows` rows of `input` by the first matrix, the next `rows` by the second, and so on.
pub struct Product<'a> {
    pub input: &'a [f32],
    pub input_stride: usize,
    pub rows: usize,
    pub weights: &'a Packed,
    pub output: &'a mut [f32],
    /// Add to the output, rather than replace it.
    pub adds: bool,
}

impl Job for Product<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Product { input, input_stride, rows, weights, output, adds } = self;
        let (width, panel_len) = (VECTORS * S::LANES, VECTORS * S::LANES * weights.depth);
        assert!(weights.panel_width == width && weights.depth <= input_stride);
        let (panels, blocks) = (weights.columns / width, rows.div_ceil(S::ROWS));
        for (index, panel) in weights.values.chunks_exact(panel_len).enumerate() {
            let (mut row, column) = (index / panels * rows, index % panels * width);
            for number in 0..blocks {
                // Blocks of even height: a last one of a row or two would wait on its own sums.
                let height = (rows + number) / blocks;
                let block = Block {
                    input: &input[row * input_stride..][..height * input_stride],
                    input_stride,
                    panel,
                    output: &mut output[row * weights.columns + column..],
                    output_stride: weights.columns,
                    adds,
                    ahead: panel.as_ptr().wrapping_add(panel_len + panel_len * number / blocks),
                    ahead_step: width.div_ceil(blocks),
                };
                match height {
                    1 => block.run::<S, 1>(simd),
                    2 => block.run::<S, 2>(simd),
                    3 => block.run::<S, 3>(simd),
                    4 if S::ROWS >= 4 => block.run::<S, 4>(simd),
                    5 if S::ROWS >= 5 => block.run::<S, 5>(simd),
                    6 if S::ROWS >= 6 => block.run::<S, 6>(simd),
                    7 if S::ROWS >= 7 => block.run::<S, 7>(simd),
                    8 if S::ROWS >= 8 => block.run::<S, 8>(simd),
                    9 if S::ROWS >= 9 => block.run::<S, 9>(simd),
                    _ => unreachable!("a block has from one row to `S::ROWS`"),
                }
                row += height;
            }
        }
    }
}

struct Block<'a> {
    input: &'a [f32],
    input_stride: usize,
    panel: &'a [f32],
    output: &'a mut [f32],
    output_stride: usize,
    adds: bool,
    /// The weights outgrow the caches, so each block fetches its share of the next panel.
    ahead: *const f32,
    ahead_step: usize,
}

impl Block<'_> {
    #[inline(always)]
    fn run<S: Simd, const ROWS: usize>(self, simd: S) {
        let width = VECTORS * S::LANES;
        assert!(self.input.len() == ROWS * self.input_stride);
        assert!(self.panel.len() / width <= self.input_stride);
        let mut sums = [[simd.splat(0.0); VECTORS]; ROWS];
        let mut ahead = self.ahead;
        for (step, weights) in self.panel.chunks_exact(width).enumerate() {
            simd.prefetch(ahead);
            ahead = ahead.wrapping_add(self.ahead_step);
            let weights = [
                simd.load(weights, 0),
                simd.load(weights, S::LANES),
                simd.load(weights, 2 * S::LANES),
            ];
            for row in 0..ROWS {
                // SAFETY: by the assertions, there are `ROWS` rows and `step` lies within a row.
                let value = unsafe { *self.input.get_unchecked(row * self.input_stride + step) };
                let value = simd.splat(value);
                for vector in 0..VECTORS {
                    sums[row][vector] = simd.mul_add(value, weights[vector], sums[row][vector]);
                }
            }
        }
        for row in 0..ROWS {
            let output = &mut self.output[row * self.output_stride..][..width];
            for vector in 0..VECTORS {
                let (at, mut sum) = (vector * S::LANES, sums[row][vector]);
                if self.adds {
                    sum = simd.add(sum, simd.load(output, at));
                }
                simd.store(output, at, sum);
            }
        }
    }
}
