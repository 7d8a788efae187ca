//! Attention of every point to every other.
//!
//! Each lane has a query of its own, so a softmax needs no sum across a vector, and the scores of
//! one panel of queries stay in the cache from their product to their use.

use super::product::{VECTORS, load_row};
use super::{Job, Simd};
use crate::plane::{Aligned, Plane};

/// How a row holds the heads. Queries, then keys, have their first halves from the start, and their
/// second halves from `half` on; the values follow from twice that.
#[derive(Clone, Copy)]
pub struct Layout {
    pub heads: usize,
    /// Each serves an equal share of the heads.
    pub key_heads: usize,
    /// Half the channels of a query or a key.
    pub pairs: usize,
    pub value_channels: usize,
    pub half: usize,
}

#[derive(Default)]
pub struct Scratch {
    keys: Aligned,
    values: Aligned,
    queries: Aligned,
    scores: Aligned,
    results: Aligned,
}

/// The queries are scaled so that a score is a power of two.
pub struct Attend<'a> {
    pub input: &'a Plane,
    pub layout: Layout,
    pub output: &'a mut Plane,
    pub scratch: &'a mut Scratch,
}

impl Job for Attend<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        if S::ROWS >= 7 { self.with::<S, 8>(simd) } else { self.with::<S, 3>(simd) }
    }
}

impl Attend<'_> {
    #[inline(always)]
    fn with<S: Simd, const ROWS: usize>(self, simd: S) {
        let Attend { input, layout, output, scratch } = self;
        let Layout { heads, key_heads, pairs, value_channels, half } = layout;
        let Scratch { keys, values, queries, scores, results } = scratch;
        let (points, width, depth) = (input.area(), VECTORS * S::LANES, 2 * pairs);
        let value_stride = value_channels.next_multiple_of(ROWS);
        keys.resize(points.next_multiple_of(ROWS) * depth);
        values.resize(points * value_stride);
        queries.resize(depth * width);
        scores.resize(points.next_multiple_of(ROWS) * width);
        results.resize(value_stride * width);
        for head in 0..heads {
            if head % (heads / key_heads) == 0 {
                let own = head / (heads / key_heads);
                let (key_at, value_at) = ((heads + own) * pairs, 2 * half + own * value_channels);
                for (point, (row, key)) in
                    input.rows().zip(keys.chunks_exact_mut(depth)).enumerate()
                {
                    key[..pairs].copy_from_slice(&row[key_at..][..pairs]);
                    key[pairs..].copy_from_slice(&row[half + key_at..][..pairs]);
                    // In blocks of `ROWS` channels, each of which is then read from end to end.
                    let (whole, rest) = row[value_at..][..value_channels].as_chunks::<ROWS>();
                    let blocks = values.as_chunks_mut::<ROWS>().0;
                    for (block, &part) in whole.iter().enumerate() {
                        blocks[block * points + point] = part;
                    }
                    for (at, &value) in rest.iter().enumerate() {
                        blocks[whole.len() * points + point][at] = value;
                    }
                }
            }
            let outputs = output.values.chunks_mut(width * output.stride);
            for (from, to) in input.values.chunks(width * input.stride).zip(outputs) {
                // Lanes that are left over keep earlier queries, whose results go nowhere.
                for (lane, row) in from.chunks_exact(input.stride).enumerate() {
                    for (part, at) in queries.chunks_exact_mut(pairs * width).zip([0, half]) {
                        let query = &row[at + head * pairs..][..pairs];
                        for (lanes, &value) in part.chunks_exact_mut(width).zip(query) {
                            lanes[lane] = value;
                        }
                    }
                }
                for (keys, to) in
                    keys.chunks_exact(ROWS * depth).zip(scores.chunks_exact_mut(ROWS * width))
                {
                    multiply::<S, ROWS>(simd, keys, [depth, 1], queries, to);
                }
                let weights = &mut scores[..points * width];
                let totals = exponentiate(simd, weights);
                for (block, to) in results.chunks_exact_mut(ROWS * width).enumerate() {
                    multiply::<S, ROWS>(
                        simd,
                        &values[block * points * ROWS..],
                        [1, ROWS],
                        weights,
                        to,
                    );
                }
                for lanes in results.chunks_exact_mut(width) {
                    for vector in 0..VECTORS {
                        let mean = simd.div(simd.load(lanes, vector * S::LANES), totals[vector]);
                        simd.store(lanes, vector * S::LANES, mean);
                    }
                }
                for (lane, row) in to.chunks_exact_mut(output.stride).enumerate() {
                    let own = &mut row[head * value_channels..][..value_channels];
                    for (value, lanes) in own.iter_mut().zip(results.chunks_exact(width)) {
                        *value = lanes[lane];
                    }
                }
            }
        }
    }
}

/// `ROWS` rows of a matrix times a panel. The matrix has these strides between its rows and columns.
#[inline(always)]
fn multiply<S: Simd, const ROWS: usize>(
    simd: S,
    matrix: &[f32],
    [row_stride, column_stride]: [usize; 2],
    panel: &[f32],
    output: &mut [f32],
) {
    let width = VECTORS * S::LANES;
    assert!(
        (ROWS - 1) * row_stride + (panel.len() / width).saturating_sub(1) * column_stride
            < matrix.len()
    );
    let mut sums = [[simd.splat(0.0); VECTORS]; ROWS];
    for (column, lanes) in panel.chunks_exact(width).enumerate() {
        let lanes = load_row(simd, lanes);
        for row in 0..ROWS {
            // SAFETY: by the assertion, the last row's last column lies within the matrix.
            let value = unsafe { *matrix.get_unchecked(row * row_stride + column * column_stride) };
            for vector in 0..VECTORS {
                sums[row][vector] =
                    simd.mul_add(simd.splat(value), lanes[vector], sums[row][vector]);
            }
        }
    }
    let output = &mut output[..ROWS * width];
    for row in 0..ROWS {
        for vector in 0..VECTORS {
            simd.store(output, row * width + vector * S::LANES, sums[row][vector]);
        }
    }
}

/// Turns each lane's scores into weights of which the largest is 1, and returns their sums.
#[inline(always)]
fn exponentiate<S: Simd>(simd: S, scores: &mut [f32]) -> [S::Vector; VECTORS] {
    let (width, mut peaks) = (VECTORS * S::LANES, load_row(simd, scores));
    for lanes in scores.chunks_exact(width) {
        for vector in 0..VECTORS {
            peaks[vector] = simd.max(peaks[vector], simd.load(lanes, vector * S::LANES));
        }
    }
    let mut totals = [simd.splat(0.0); VECTORS];
    for lanes in scores.chunks_exact_mut(width) {
        for vector in 0..VECTORS {
            let weight = simd.exp2(simd.sub(simd.load(lanes, vector * S::LANES), peaks[vector]));
            totals[vector] = simd.add(totals[vector], weight);
            simd.store(lanes, vector * S::LANES, weight);
        }
    }
    totals
}
