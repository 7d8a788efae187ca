//! The layers that cost little beside the convolutions.

use super::{Job, ROUNDER, Simd};
use crate::layers::{Activation, Norm, Stem};
use crate::plane::Plane;

/// eˣ to within two parts in ten million, with no call that would stop the loop being vectorised.
#[inline(always)]
fn exp(x: f32) -> f32 {
    let power = x.clamp(-40.0, 40.0) * std::f32::consts::LOG2_E;
    let rounded = power + ROUNDER;
    let rest = (power - (rounded - ROUNDER)) * std::f32::consts::LN_2;
    let mut series = 1.0 / 720.0;
    for term in [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0] {
        series = series * rest + term;
    }
    series * f32::from_bits(rounded.to_bits().wrapping_add(127) << 23)
}

impl Activation {
    #[inline(always)]
    pub fn of(self, x: f32) -> f32 {
        match self {
            Activation::Identity => x,
            Activation::Relu if x > 0.0 => x,
            Activation::Relu => 0.0,
            Activation::Mish => {
                let grown = exp(x);
                let square = grown * (grown + 2.0);
                x * (square / (square + 2.0))
            }
            Activation::Silu => x / (1.0 + exp(-x)),
        }
    }
}

/// Scales, shifts and activates the channels from `first` on, into a plane of their own.
pub struct Normalize<'a> {
    pub input: &'a Plane,
    pub first: usize,
    pub norm: &'a Norm,
    /// In place of the norm's own.
    pub shift: &'a [f32],
    pub output: &'a mut Plane,
}

impl Normalize<'_> {
    #[inline(always)]
    fn with(self, activation: Activation) {
        let (scale, channels) = (&self.norm.scale[..], self.norm.scale.len());
        let shift = &self.shift[..channels];
        for (from, to) in self.input.rows().zip(self.output.rows_mut()) {
            let (from, to) = (&from[self.first..][..channels], &mut to[..channels]);
            for channel in 0..channels {
                to[channel] = activation.of(from[channel] * scale[channel] + shift[channel]);
            }
        }
    }
}

impl Job for Normalize<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let channels = self.norm.scale.len();
        // Rows are too short for the compiler's own vectors, which it unrolls four times.
        if self.norm.activation == Activation::Relu && channels.is_multiple_of(S::LANES) {
            for (from, to) in self.input.rows().zip(self.output.rows_mut()) {
                for at in (0..channels).step_by(S::LANES) {
                    let (scale, shift) =
                        (simd.load(&self.norm.scale, at), simd.load(self.shift, at));
                    let value = simd.mul_add(simd.load(from, self.first + at), scale, shift);
                    simd.store(to, at, simd.max(value, simd.splat(0.0)));
                }
            }
            return;
        }
        match self.norm.activation {
            Activation::Identity => self.with(Activation::Identity),
            Activation::Relu => self.with(Activation::Relu),
            Activation::Mish => self.with(Activation::Mish),
            Activation::Silu => self.with(Activation::Silu),
        }
    }
}

/// The sum and the largest value of each channel, padding included.
pub struct Pool<'a> {
    pub input: &'a Plane,
    pub sums: &'a mut [f32],
    pub peaks: &'a mut [f32],
}

impl Job for Pool<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        for at in (0..self.input.stride).step_by(S::LANES) {
            let (mut sum, mut peak) = (simd.splat(0.0), simd.splat(-1.0));
            for row in self.input.rows() {
                let value = simd.load(row, at);
                (sum, peak) = (simd.add(sum, value), simd.max(peak, value));
            }
            simd.store(self.sums, at, sum);
            simd.store(self.peaks, at, peak);
        }
    }
}

/// The first convolution. Its inputs are bits, and few are set, so each adds its own patch.
pub struct Scatter<'a> {
    pub stem: &'a Stem,
    pub points: &'a [u32],
    pub output: &'a mut Plane,
}

impl Job for Scatter<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Plane { width, height, stride, .. } = *self.output;
        let (side, reach) = (self.stem.side, self.stem.side / 2);
        let (values, patches) = (&mut *self.output.values, &*self.stem.patches);
        for (point, &features) in self.points.iter().enumerate() {
            let (x, y) = (point % width, point / width);
            let (left, right) = (x.saturating_sub(reach), width.min(x + reach + 1));
            let len = (right - left) * stride;
            for row in y.saturating_sub(reach)..height.min(y + reach + 1) {
                let to = &mut values[(row * width + left) * stride..][..len];
                let within = (row + reach - y) * side + left + reach - x;
                let mut rest = features;
                while rest != 0 {
                    let feature = rest.trailing_zeros() as usize;
                    rest &= rest - 1;
                    let from = &patches[(feature * side * side + within) * stride..][..len];
                    for (to, from) in to.chunks_exact_mut(S::LANES).zip(from.chunks_exact(S::LANES))
                    {
                        simd.store(to, 0, simd.add(simd.load(to, 0), simd.load(from, 0)));
                    }
                }
            }
        }
    }
}

#[test]
fn activations_match_their_definitions() {
    for x in (-600..=600).map(|step| f64::from(step) / 10.0) {
        let definitions = [
            (Activation::Mish, x * x.exp().ln_1p().tanh()),
            (Activation::Silu, x / (1.0 + (-x).exp())),
        ];
        for (activation, expected) in definitions {
            assert!((f64::from(activation.of(x as f32)) - expected).abs() < 1e-5, "{x}");
        }
    }
}
