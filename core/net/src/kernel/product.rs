//! The matrix product, where nine tenths of the arithmetic is.

use super::{Job, Simd};
use crate::plane::{Aligned, ROW_MULTIPLE};

/// A panel of weights is this many vectors wide.
pub const VECTORS: usize = 3;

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
///
/// With `BYTES`, each float of both factors stands for four bytes, and a matrix has two more rows:
/// first the whole numbers that its sums start from, and last the worth of a unit in each column.
pub struct Product<'a, const BYTES: bool> {
    pub input: &'a [f32],
    pub input_stride: usize,
    pub rows: usize,
    /// A factor for each row, or none.
    pub scales: &'a [f32],
    pub weights: &'a Packed,
    pub output: &'a mut [f32],
    /// Add to the output, rather than replace it.
    pub adds: bool,
}

impl<const BYTES: bool> Job for Product<'_, BYTES> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Product { input, input_stride, rows, scales, weights, output, adds } = self;
        let (width, panel_len) = (VECTORS * S::LANES, VECTORS * S::LANES * weights.depth);
        assert!(weights.panel_width == width);
        let tallest = if BYTES { S::DOT_ROWS } else { S::ROWS };
        let (panels, blocks) = (weights.columns / width, rows.div_ceil(tallest));
        for (index, panel) in weights.values.chunks_exact(panel_len).enumerate() {
            let (mut row, column) = (index / panels * rows, index % panels * width);
            for number in 0..blocks {
                // Blocks of even height: a last one of a row or two would wait on its own sums.
                let height = (rows + number) / blocks;
                let block = Block::<BYTES> {
                    input: &input[row * input_stride..][..height * input_stride],
                    input_stride,
                    scales: scales.get(row..row + height),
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
                    4 if tallest >= 4 => block.run::<S, 4>(simd),
                    5 if tallest >= 5 => block.run::<S, 5>(simd),
                    6 if tallest >= 6 => block.run::<S, 6>(simd),
                    7 if tallest >= 7 => block.run::<S, 7>(simd),
                    8 if tallest >= 8 => block.run::<S, 8>(simd),
                    9 if tallest >= 9 => block.run::<S, 9>(simd),
                    _ => unreachable!("a block has from one row to the tallest"),
                }
                row += height;
            }
        }
    }
}

#[inline(always)]
pub fn load_row<S: Simd>(simd: S, row: &[f32]) -> [S::Vector; VECTORS] {
    [simd.load(row, 0), simd.load(row, S::LANES), simd.load(row, 2 * S::LANES)]
}

struct Block<'a, const BYTES: bool> {
    input: &'a [f32],
    input_stride: usize,
    scales: Option<&'a [f32]>,
    panel: &'a [f32],
    output: &'a mut [f32],
    output_stride: usize,
    adds: bool,
    /// The weights outgrow the caches, so each block fetches its share of the next panel.
    ahead: *const f32,
    ahead_step: usize,
}

impl<const BYTES: bool> Block<'_, BYTES> {
    #[inline(always)]
    fn run<S: Simd, const ROWS: usize>(self, simd: S) {
        let width = VECTORS * S::LANES;
        let (first, rest) = self.panel.split_at(if BYTES { width } else { 0 });
        let (panel, units) = rest.split_at(rest.len() - first.len());
        assert!(self.input.len() == ROWS * self.input_stride);
        assert!(panel.len() / width <= self.input_stride);
        let mut sums =
            [if BYTES { load_row(simd, first) } else { [simd.splat(0.0); VECTORS] }; ROWS];
        let mut ahead = self.ahead;
        for (step, weights) in panel.chunks_exact(width).enumerate() {
            simd.prefetch(ahead);
            ahead = ahead.wrapping_add(self.ahead_step);
            let weights = load_row(simd, weights);
            for row in 0..ROWS {
                // SAFETY: by the assertions, there are `ROWS` rows and `step` lies within a row.
                let value = unsafe { *self.input.get_unchecked(row * self.input_stride + step) };
                let value = simd.splat(value);
                for vector in 0..VECTORS {
                    sums[row][vector] = match BYTES {
                        true => simd.dot(value, weights[vector], sums[row][vector]),
                        false => simd.mul_add(value, weights[vector], sums[row][vector]),
                    };
                }
            }
        }
        if let Some(scales) = self.scales {
            // A copy. This loop is not unrolled, and would keep the sums in memory during the last.
            for (row, sums) in std::hint::black_box(sums).iter().enumerate() {
                let output = &mut self.output[row * self.output_stride..][..width];
                for vector in 0..VECTORS {
                    let (at, mut sum) = (vector * S::LANES, sums[vector]);
                    if BYTES {
                        sum = simd.mul(simd.to_float(sum), simd.load(units, at));
                    }
                    let before = if self.adds { simd.load(output, at) } else { simd.splat(0.0) };
                    simd.store(output, at, simd.mul_add(sum, simd.splat(scales[row]), before));
                }
            }
            return;
        }
        assert!(!BYTES, "bytes have scales");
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
