//! Attention of every point to every other.
//!
//! Each lane has a query of its own, so a softmax needs no sum across a vector, and the scores of
//! one panel of queries stay in the cache from their product to their use.

use super::product::{VECTORS, load_row};
use super::{Job, Simd};
use crate::Precision;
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

/// The queries are scaled so that a score is a power of two. The input is used up.
pub struct Attend<'a> {
    pub input: &'a mut Plane,
    pub layout: Layout,
    pub precision: Precision,
    pub output: &'a mut Plane,
    pub scratch: &'a mut Scratch,
}

impl Job for Attend<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        match self.precision {
            Precision::Full => self.in_floats(simd),
            Precision::Fast => simd.attend_fast(self),
        }
    }
}

/// What the lanes of the two products hold.
pub trait Arithmetic<S: Simd> {
    /// So many channels of a query, or weights of points, share a lane.
    const PER_LANE: usize;

    fn mul_add(simd: S, a: S::Vector, b: S::Vector, sums: S::Vector) -> S::Vector;
    fn to_float(simd: S, sums: S::Vector) -> S::Vector;
    /// Turns each lane's scores, which count in this unit, into weights, and returns their sums.
    fn exponentiate(simd: S, scores: &mut [f32], unit: f32) -> [S::Vector; VECTORS];
}

impl Attend<'_> {
    #[inline(always)]
    pub fn in_floats<S: Simd>(self, simd: S) {
        let units = vec![1.0; self.input.stride];
        self.compute::<S, InFloats>(simd, &units);
    }

    /// Each channel of the input counts in its unit.
    #[inline(always)]
    pub fn compute<S: Simd, A: Arithmetic<S>>(self, simd: S, units: &[f32]) {
        if S::ROWS >= 7 {
            self.with::<S, A, 8>(simd, units)
        } else {
            self.with::<S, A, 3>(simd, units)
        }
    }

    #[inline(always)]
    fn with<S: Simd, A: Arithmetic<S>, const ROWS: usize>(self, simd: S, units: &[f32]) {
        let Attend { input, layout, output, scratch, .. } = self;
        let Layout { heads, key_heads, pairs, value_channels, half } = layout;
        let Scratch { keys, values, queries, scores, results } = scratch;
        let (points, width, depth) = (input.area(), VECTORS * S::LANES, 2 * pairs / A::PER_LANE);
        let steps = points.div_ceil(A::PER_LANE);
        let value_stride = value_channels.next_multiple_of(ROWS);
        keys.resize(points.next_multiple_of(ROWS) * depth);
        values.resize(steps * value_stride);
        queries.resize(depth * width);
        scores.resize(points.next_multiple_of(ROWS * A::PER_LANE) * width);
        results.resize(value_stride * width);
        for head in 0..heads {
            let own = head / (heads / key_heads);
            let (key_at, value_at) = ((heads + own) * pairs, 2 * half + own * value_channels);
            if head % (heads / key_heads) == 0 {
                for (row, key) in input.rows().zip(keys.chunks_exact_mut(depth)) {
                    for (part, at) in key.chunks_exact_mut(pairs).zip([0, half]) {
                        part.copy_from_slice(&row[at + key_at..][..pairs]);
                    }
                }
                for (step, row) in input.rows().step_by(A::PER_LANE).enumerate() {
                    // In blocks of `ROWS` channels, each of which is then read from end to end.
                    let (whole, rest) = row[value_at..][..value_channels].as_chunks::<ROWS>();
                    let blocks = values.as_chunks_mut::<ROWS>().0;
                    for (block, &part) in whole.iter().enumerate() {
                        blocks[block * steps + step] = part;
                    }
                    for (at, &value) in rest.iter().enumerate() {
                        blocks[whole.len() * steps + step][at] = value;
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
                    multiply::<S, A, ROWS>(simd, keys, [depth, 1], queries, to);
                }
                let scores = &mut scores[..steps * A::PER_LANE * width];
                scores[points * width..].fill(f32::MIN);
                let totals = A::exponentiate(simd, scores, units[head * pairs] * units[key_at]);
                for (block, to) in results.chunks_exact_mut(ROWS * width).enumerate() {
                    let values = &values[block * steps * ROWS..];
                    multiply::<S, A, ROWS>(simd, values, [1, ROWS], &scores[..steps * width], to);
                }
                for (lanes, &unit) in results.chunks_exact_mut(width).zip(&units[value_at..]) {
                    for vector in 0..VECTORS {
                        let sum = simd.mul(simd.load(lanes, vector * S::LANES), simd.splat(unit));
                        let mean = simd.div(sum, totals[vector]);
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
fn multiply<S: Simd, A: Arithmetic<S>, const ROWS: usize>(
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
                    A::mul_add(simd, simd.splat(value), lanes[vector], sums[row][vector]);
            }
        }
    }
    let output = &mut output[..ROWS * width];
    for row in 0..ROWS {
        for vector in 0..VECTORS {
            simd.store(
                output,
                row * width + vector * S::LANES,
                A::to_float(simd, sums[row][vector]),
            );
        }
    }
}

/// The highest score of each lane.
#[inline(always)]
pub fn peaks_of<S: Simd>(simd: S, scores: &[f32]) -> [S::Vector; VECTORS] {
    let mut peaks = load_row(simd, scores);
    for lanes in scores.chunks_exact(VECTORS * S::LANES) {
        for vector in 0..VECTORS {
            peaks[vector] = simd.max(peaks[vector], simd.load(lanes, vector * S::LANES));
        }
    }
    peaks
}

/// All of its units are 1.
struct InFloats;

impl<S: Simd> Arithmetic<S> for InFloats {
    const PER_LANE: usize = 1;

    #[inline(always)]
    fn mul_add(simd: S, a: S::Vector, b: S::Vector, sums: S::Vector) -> S::Vector {
        simd.mul_add(a, b, sums)
    }

    #[inline(always)]
    fn to_float(_: S, sums: S::Vector) -> S::Vector {
        sums
    }

    #[inline(always)]
    fn exponentiate(simd: S, scores: &mut [f32], _: f32) -> [S::Vector; VECTORS] {
        let (peaks, mut totals) = (peaks_of(simd, scores), [simd.splat(0.0); VECTORS]);
        for lanes in scores.chunks_exact_mut(VECTORS * S::LANES) {
            for vector in 0..VECTORS {
                let at = vector * S::LANES;
                let weight = simd.exp2(simd.sub(simd.load(lanes, at), peaks[vector]));
                totals[vector] = simd.add(totals[vector], weight);
                simd.store(lanes, at, weight);
            }
        }
        totals
    }
}
