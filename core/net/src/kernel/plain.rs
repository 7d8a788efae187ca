use std::array::from_fn;

use super::bytes::{Dot, byte_sums_by_dot};
use super::{Job, Simd, instructions};

/// For any processor. The compiler makes of the arrays what it can.
#[derive(Clone, Copy, Debug)]
pub struct Plain;

impl Plain {
    pub fn detect() -> Option<Plain> {
        Some(Plain)
    }

    pub fn run(self, job: impl Job) {
        job.run(self);
    }
}

#[inline(always)]
fn dot(a: f32, b: f32, sum: f32) -> f32 {
    let pairs = a.to_le_bytes().into_iter().zip(b.to_le_bytes());
    let products = pairs.map(|(a, b)| i32::from(a.cast_signed()) * i32::from(b.cast_signed()));
    f32::from_bits(sum.to_bits().wrapping_add_signed(products.sum()))
}

impl Simd for Plain {
    type Vector = [f32; 4];
    const LANES: usize = 4;
    const ROWS: usize = 3;
    const BYTE_ROWS: usize = 3;

    #[inline(always)]
    fn splat(self, value: f32) -> [f32; 4] {
        [value; 4]
    }

    instructions! {
        add(a, b) => from_fn(|lane| a[lane] + b[lane]);
        sub(a, b) => from_fn(|lane| a[lane] - b[lane]);
        mul(a, b) => from_fn(|lane| a[lane] * b[lane]);
        div(a, b) => from_fn(|lane| a[lane] / b[lane]);
        max(a, b) => from_fn(|lane| a[lane].max(b[lane]));
        mul_add(a, b, c) => from_fn(|lane| a[lane] * b[lane] + c[lane]);
        to_exponent(a) => a.map(|lane| f32::from_bits(lane.to_bits() << 23));
        to_float(sums) => sums.map(|lane| lane.to_bits().cast_signed() as f32);
    }

    byte_sums_by_dot!();
}

impl Dot for Plain {
    instructions! {
        dot(a, b, sums) => from_fn(|lane| dot(a[lane], b[lane], sums[lane]));
    }
}
