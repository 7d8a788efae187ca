//! Attention in 16 bits, for the kernels that multiply two pairs of them as fast as two floats.

use super::attention::{Arithmetic, Attend, Layout, peaks_of};
use super::product::VECTORS;
use super::{ROUNDER, Simd};
use crate::plane::Plane;

/// The heaviest weight is two to this power. The values get the bits that are left.
const WEIGHT_BITS: u32 = 12;
/// Of 2ˣ, which is then right to one part in ten thousand.
const SERIES: [f32; 4] = [0.055_008_9, 0.242_211, 0.693_282_9, 1.0];

/// A kernel whose lanes can each hold two whole numbers of 16 bits.
pub trait Shorts: Simd {
    /// The low halves of the lanes of `a` and `b`, side by side.
    fn pair(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Adds the two products of each lane to the lane of `sums`, which is a whole number.
    fn pair_dot(self, a: Self::Vector, b: Self::Vector, sums: Self::Vector) -> Self::Vector;
}

#[inline(always)]
pub fn attend<S: Shorts>(simd: S, job: Attend<'_>) {
    let units = shorten(simd, job.input, job.layout);
    job.compute::<S, InShorts>(simd, &units);
}

/// Rounds the plane to pairs, and returns the worth of a unit in each channel. The halves of a query
/// or a key pair up in the place of the first, and the values of two points in the first one's row.
#[inline(always)]
fn shorten<S: Shorts>(simd: S, plane: &mut Plane, layout: Layout) -> Vec<f32> {
    let (half, stride, zero) = (layout.half, plane.stride, simd.splat(0.0));
    let mut peaks = vec![f32::EPSILON; stride];
    for row in plane.rows() {
        for at in (0..stride).step_by(S::LANES) {
            let value = simd.load(row, at);
            let peak = simd.max(simd.load(&peaks, at), simd.max(value, simd.sub(zero, value)));
            simd.store(&mut peaks, at, peak);
        }
    }
    let units = units_for(peaks, layout, plane.area());
    let factors = &Vec::from_iter(units.iter().map(|unit| unit.recip()));
    for row in plane.rows_mut() {
        for at in (0..half).step_by(S::LANES) {
            let [a, b] = [rounded(simd, row, factors, at), rounded(simd, row, factors, half + at)];
            simd.store(row, at, simd.pair(a, b));
        }
    }
    for rows in plane.values.chunks_mut(2 * stride) {
        // A last point that is alone pairs with itself, and that copy gets no weight.
        let second = rows.len() - stride;
        for at in (2 * half..stride).step_by(S::LANES) {
            let a = rounded(simd, rows, factors, at);
            let b = rounded(simd, &rows[second..], factors, at);
            simd.store(rows, at, simd.pair(a, b));
        }
    }
    units
}

#[inline(always)]
fn rounded<S: Simd>(simd: S, row: &[f32], factors: &[f32], at: usize) -> S::Vector {
    simd.mul_add(simd.load(row, at), simd.load(factors, at), simd.splat(ROUNDER))
}

/// The finest with which no sum can overflow. The channels of a query or a key share theirs.
fn units_for(mut peaks: Vec<f32>, layout: Layout, points: usize) -> Vec<f32> {
    let Layout { pairs, half, .. } = layout;
    let room = |terms: usize| i32::MAX as usize / terms;
    let largest_key = room(2 * pairs).isqrt() as f32;
    let largest_value = room(points << WEIGHT_BITS).min(i16::MAX as usize) as f32;
    let (keys, values) = peaks.split_at_mut(2 * half);
    let (firsts, seconds) = keys.split_at_mut(half);
    for (first, second) in firsts.chunks_mut(pairs).zip(seconds.chunks_mut(pairs)) {
        let unit = first.iter().chain(&*second).copied().fold(0.0, f32::max) / largest_key;
        first.fill(unit);
        second.fill(unit);
    }
    values.iter_mut().for_each(|peak| *peak /= largest_value);
    peaks
}

struct InShorts;

impl<S: Shorts> Arithmetic<S> for InShorts {
    const PER_LANE: usize = 2;

    #[inline(always)]
    fn mul_add(simd: S, a: S::Vector, b: S::Vector, sums: S::Vector) -> S::Vector {
        simd.pair_dot(a, b, sums)
    }

    #[inline(always)]
    fn to_float(simd: S, sums: S::Vector) -> S::Vector {
        simd.to_float(sums)
    }

    #[inline(always)]
    fn exponentiate(simd: S, scores: &mut [f32], unit: f32) -> [S::Vector; VECTORS] {
        let (width, peaks) = (VECTORS * S::LANES, peaks_of(simd, scores));
        let ones = simd.pair(simd.splat(ROUNDER + 1.0), simd.splat(ROUNDER + 1.0));
        let mut totals = [simd.splat(0.0); VECTORS];
        for step in 0..scores.len() / (2 * width) {
            for vector in 0..VECTORS {
                let (at, peak) = (vector * S::LANES, peaks[vector]);
                let a = weight(simd, simd.load(scores, 2 * step * width + at), peak, unit);
                let b = weight(simd, simd.load(scores, (2 * step + 1) * width + at), peak, unit);
                let weights = simd.pair(a, b);
                totals[vector] = simd.pair_dot(weights, ones, totals[vector]);
                simd.store(scores, step * width + at, weights);
            }
        }
        for vector in 0..VECTORS {
            totals[vector] = simd.to_float(totals[vector]);
        }
        totals
    }
}

#[inline(always)]
fn weight<S: Simd>(simd: S, score: S::Vector, peak: S::Vector, unit: f32) -> S::Vector {
    let x = simd.mul_add(simd.sub(score, peak), simd.splat(unit), simd.splat(WEIGHT_BITS as f32));
    let [fraction, power] = simd.exp2_factors(x, SERIES);
    simd.mul_add(fraction, power, simd.splat(ROUNDER))
}

#[test]
fn sixteen_bits_stay_near_thirty_two_even_where_every_sum_is_at_its_largest() {
    use crate::{Kernel, Precision};

    let layout = Layout { heads: 4, key_heads: 2, pairs: 5, value_channels: 7, half: 32 };
    let numbers: [fn(usize) -> f32; 4] =
        [|at| (at as f32 * 0.77).sin() * (1 + at % 3) as f32 / 2.0, |_| 3.0, |_| -3.0, |_| 0.0];
    let mut scratch = Default::default();
    for (kernel, number) in Kernel::available().into_iter().flat_map(|it| numbers.map(|n| (it, n)))
    {
        for (width, height) in [(25, 25), (3, 3), (4, 2)] {
            let [found, expected] = [Precision::Fast, Precision::Full].map(|precision| {
                let (input, mut output) = (&mut Plane::default(), Plane::default());
                input.reshape(width, height, 2 * 32 + 2 * 7);
                output.reshape(width, height, 4 * 7);
                input.values.iter_mut().enumerate().for_each(|(at, value)| *value = number(at));
                let scratch = &mut scratch;
                kernel.run(Attend { input, layout, precision, output: &mut output, scratch });
                output.values
            });
            let agree = |(a, b): (&f32, &f32)| (a - b).abs() < 0.005;
            assert!(found.iter().zip(expected.iter()).all(agree), "{kernel:?}, {width}×{height}");
        }
    }
}
