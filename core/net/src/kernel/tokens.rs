//! What a transformer does to each point by itself.

use std::f32::consts::LOG2_E;

use super::bytes::TURN;
use super::{Job, MAX_LANES, ROUNDER, Simd};
use crate::plane::Plane;

const MAX_BYTE: f32 = 127.0;

/// Gives each row the factor that its products need: that of its RMS norm, if there is an `epsilon`,
/// times the worth of a unit, if it is turned into `bytes`.
pub struct Scale<'a> {
    pub input: &'a [f32],
    pub stride: usize,
    pub channels: usize,
    pub epsilon: Option<f32>,
    pub scales: &'a mut [f32],
    /// Rows of a quarter of the stride, with four bytes in each float, and room for an even number.
    pub bytes: Option<&'a mut [f32]>,
}

/// The sum of the squares, and the largest square.
#[inline(always)]
fn squares<S: Simd>(simd: S, row: &[f32]) -> (f32, f32) {
    let (mut sum, mut peak) = (simd.splat(0.0), simd.splat(0.0));
    let vectors = row.chunks_exact(S::LANES);
    let rest = vectors.remainder();
    for vector in vectors {
        let square = simd.mul(simd.load(vector, 0), simd.load(vector, 0));
        (sum, peak) = (simd.add(sum, square), simd.max(peak, square));
    }
    let (mut sums, mut peaks) = ([0.0; MAX_LANES], [0.0; MAX_LANES]);
    simd.store(&mut sums, 0, sum);
    simd.store(&mut peaks, 0, peak);
    // The bits of squares are in the order of their values, and whole numbers are reduced at once.
    let (mut sum, mut peak) = (0.0, 0);
    for lane in 0..S::LANES {
        (sum, peak) = (sum + sums[lane], peak.max(peaks[lane].to_bits()));
    }
    for value in rest {
        (sum, peak) = (sum + value * value, peak.max((value * value).to_bits()));
    }
    (sum, f32::from_bits(peak))
}

impl Job for Scale<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Scale { input, stride, channels, epsilon, scales, bytes } = self;
        // SAFETY: any bits are both floats and bytes.
        let bytes = unsafe { bytes.unwrap_or_default().align_to_mut::<u8>().1 };
        let together = if S::PAIRS_ROWS { 2 } else { 1 };
        for (index, (row, scale)) in input.chunks_exact(stride).zip(scales).enumerate() {
            let (sum, peak) = squares(simd, &row[..channels]);
            *scale = match epsilon {
                Some(epsilon) => (sum / channels as f32 + epsilon).sqrt().recip(),
                None => 1.0,
            };
            let (first, place) = (index - index % together, index % together);
            let Some(bytes) = bytes.get_mut(first * stride..(first + together) * stride) else {
                continue;
            };
            let unit = peak.sqrt().max(1e-12) / MAX_BYTE;
            let (factor, rounder) = (unit.recip(), ROUNDER + f32::from(S::BYTE_OFFSET));
            *scale *= unit;
            // A stride is whole parts of this length, and each part becomes a few instructions.
            let parts = bytes.chunks_exact_mut(together * MAX_LANES);
            for (to, from) in parts.zip(row.as_chunks::<MAX_LANES>().0) {
                let mut rounded = [0.0; MAX_LANES];
                for at in (0..MAX_LANES).step_by(S::LANES) {
                    let value = simd.mul(simd.load(from, at), simd.splat(factor));
                    simd.store(&mut rounded, at, simd.add(value, simd.splat(rounder)));
                }
                let mut part = [0; MAX_LANES];
                for at in 0..MAX_LANES {
                    part[at] = rounded[at].to_bits() as u8;
                }
                for at in (0..MAX_LANES).step_by(TURN) {
                    to[at * together + place * TURN..][..TURN].copy_from_slice(&part[at..][..TURN]);
                }
            }
        }
    }
}

/// SwiGLU: the SiLU of each of the first `half` channels, times its fellow among the next.
pub struct Gate<'a> {
    pub input: &'a Plane,
    /// A multiple of `MAX_LANES`.
    pub half: usize,
    pub output: &'a mut Plane,
}

impl Job for Gate<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        for (from, to) in self.input.rows().zip(self.output.rows_mut()) {
            let (gates, values) = from.split_at(self.half);
            let pairs = gates.chunks_exact(S::LANES).zip(values.chunks_exact(S::LANES));
            for ((gate, value), to) in pairs.zip(to.chunks_exact_mut(S::LANES)) {
                let gate = simd.max(simd.load(gate, 0), simd.splat(-40.0));
                let fall = simd.exp2(simd.mul(gate, simd.splat(-LOG2_E)));
                let product = simd.mul(gate, simd.load(value, 0));
                simd.store(to, 0, simd.div(product, simd.add(fall, simd.splat(1.0))));
            }
        }
    }
}

/// Rotary position encoding. Channel `i` and channel `half + i` are a pair, which is turned by an
/// angle of its own for each step across the board, and another for each step down.
pub struct Rotate<'a> {
    pub plane: &'a mut Plane,
    /// The cosines and the sines of the step across, then of the step down. Each is `half` long, a
    /// multiple of `MAX_LANES`.
    pub steps: &'a [[Vec<f32>; 2]; 2],
}

#[inline(always)]
fn turned<S: Simd>(simd: S, [x, y]: [S::Vector; 2], [cos, sin]: [S::Vector; 2]) -> [S::Vector; 2] {
    [simd.sub(simd.mul(x, cos), simd.mul(y, sin)), simd.mul_add(x, sin, simd.mul(y, cos))]
}

impl Job for Rotate<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let ([across, down], Plane { width, stride, .. }) = (self.steps, &*self.plane);
        let (half, width, stride) = (across[0].len(), *width, *stride);
        let mut at_edge = [vec![1.0; half], vec![0.0; half]];
        for line in self.plane.values.chunks_exact_mut(width * stride) {
            for at in (0..half).step_by(S::LANES) {
                let first = [simd.load(&at_edge[0], at), simd.load(&at_edge[1], at)];
                let (mut turn, step) =
                    (first, [simd.load(&across[0], at), simd.load(&across[1], at)]);
                for row in line.chunks_exact_mut(stride) {
                    let [x, y] =
                        turned(simd, [simd.load(row, at), simd.load(row, half + at)], turn);
                    simd.store(row, at, x);
                    simd.store(row, half + at, y);
                    turn = turned(simd, turn, step);
                }
                let [cos, sin] =
                    turned(simd, first, [simd.load(&down[0], at), simd.load(&down[1], at)]);
                simd.store(&mut at_edge[0], at, cos);
                simd.store(&mut at_edge[1], at, sin);
            }
        }
    }
}
