//! The matrix product, where nine tenths of the arithmetic is.

use super::bytes::{self, Factors};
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

    /// Puts `run` bytes of each column side by side, in place of four.
    pub fn regroup_bytes(&mut self, run: usize) {
        let width = self.panel_width;
        for panel in self.values.chunks_exact_mut(self.depth * width) {
            bytes::regroup(&mut panel[width..(self.depth - 1) * width], width, run);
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
        let tallest = if BYTES { S::BYTE_ROWS } else { S::ROWS };
        let (panels, blocks) = (weights.columns / width, rows.div_ceil(tallest));
        let together = if BYTES && S::PAIRS_ROWS { 2 } else { 1 };
        // Blocks of like height: a last one of a row or two would wait on its own sums.
        let groups = rows.div_ceil(together);
        let (least, short_blocks) = (groups / blocks.max(1), blocks - groups % blocks.max(1));
        let share = panel_len / blocks.max(1);
        for (index, panel) in weights.values.chunks_exact(panel_len).enumerate() {
            let (mut row, column) = (index / panels * rows, index % panels * width);
            let end = row + rows;
            for number in 0..blocks {
                let room = together * (least + usize::from(number >= short_blocks));
                let height = room.min(end - row);
                let block = Block::<BYTES> {
                    input: &input[row * input_stride..][..room * input_stride],
                    input_stride,
                    scales: scales.get(row..row + height),
                    panel,
                    output: &mut output[row * weights.columns + column..],
                    output_stride: weights.columns,
                    adds,
                    ahead: panel.as_ptr().wrapping_add(panel_len + share * number),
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
    fn run<S: Simd, const ROWS: usize>(mut self, simd: S) {
        let Block { input, input_stride, panel, ahead, ahead_step, .. } = self;
        if BYTES {
            let (start, rest) = panel.split_at(VECTORS * S::LANES);
            let (panel, units) = rest.split_at(rest.len() - start.len());
            let sums =
                simd.byte_sums(Factors { input, input_stride, start, panel, ahead, ahead_step });
            self.write::<S, ROWS>(simd, sums, Some(load_row(simd, units)));
        } else {
            let sums = self.float_sums(simd);
            self.write::<S, ROWS>(simd, sums, None);
        }
    }

    #[inline(always)]
    fn float_sums<S: Simd, const ROWS: usize>(&self, simd: S) -> [[S::Vector; VECTORS]; ROWS] {
        let width = VECTORS * S::LANES;
        assert!(self.input.len() == ROWS * self.input_stride);
        assert!(self.panel.len() / width <= self.input_stride);
        let (mut sums, mut ahead) = ([[simd.splat(0.0); VECTORS]; ROWS], self.ahead);
        for (step, weights) in self.panel.chunks_exact(width).enumerate() {
            simd.prefetch(ahead);
            ahead = ahead.wrapping_add(self.ahead_step);
            let weights = load_row(simd, weights);
            for row in 0..ROWS {
                // SAFETY: by the assertions, there are `ROWS` rows and `step` lies within a row.
                let value = unsafe { *self.input.get_unchecked(row * self.input_stride + step) };
                let value = simd.splat(value);
                for vector in 0..VECTORS {
                    sums[row][vector] = simd.mul_add(value, weights[vector], sums[row][vector]);
                }
            }
        }
        sums
    }

    /// With `units`, the sums are whole numbers of them.
    #[inline(always)]
    fn write<S: Simd, const ROWS: usize>(
        &mut self,
        simd: S,
        sums: [[S::Vector; VECTORS]; ROWS],
        units: Option<[S::Vector; VECTORS]>,
    ) {
        let (width, stride) = (VECTORS * S::LANES, self.output_stride);
        let output = &mut self.output[..(ROWS - 1) * stride + width];
        let scales = &self.scales.unwrap_or(&[1.0; ROWS])[..ROWS];
        // Written out, since a loop that is not unrolled would keep the sums in memory.
        macro_rules! write_rows {
            ($adds:literal: $($row:literal)*) => {$(
                if let (Some(sums), Some(&scale)) = (sums.get($row), scales.get($row)) {
                    let start = $row * stride;
                    // SAFETY: the output was cut to the end of the last row.
                    let output = unsafe { output.get_unchecked_mut(start..start + width) };
                    write_row::<S, $adds>(simd, *sums, units, scale, output);
                }
            )*};
        }
        if self.adds {
            write_rows!(true: 0 1 2 3 4 5 6 7 8);
        } else {
            write_rows!(false: 0 1 2 3 4 5 6 7 8);
        }
    }
}

#[inline(always)]
fn write_row<S: Simd, const ADDS: bool>(
    simd: S,
    sums: [S::Vector; VECTORS],
    units: Option<[S::Vector; VECTORS]>,
    scale: f32,
    output: &mut [f32],
) {
    for vector in 0..VECTORS {
        let (at, mut sum) = (vector * S::LANES, sums[vector]);
        if let Some(units) = units {
            sum = simd.mul(simd.to_float(sum), units[vector]);
        }
        sum = match ADDS {
            true => simd.mul_add(sum, simd.splat(scale), simd.load(output, at)),
            false => simd.mul(sum, simd.splat(scale)),
        };
        simd.store(output, at, sum);
    }
}
