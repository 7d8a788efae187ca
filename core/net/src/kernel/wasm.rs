use std::arch::wasm32::*;

use super::attention::Attend;
use super::bytes::{Dot, byte_sums_by_dot};
use super::shorts::{self, Shorts};
use super::{Job, Simd, instructions};

#[derive(Clone, Copy, Debug)]
pub struct Wasm;

impl Wasm {
    pub fn detect() -> Option<Wasm> {
        Some(Wasm)
    }

    pub fn run(self, job: impl Job) {
        job.run(self);
    }
}

/// The even bytes and the odd ones, each widened to 16 bits.
#[inline(always)]
fn widened(bytes: v128) -> [v128; 2] {
    [i16x8_shr(i16x8_shl(bytes, 8), 8), i16x8_shr(bytes, 8)]
}

impl Simd for Wasm {
    type Vector = v128;
    const LANES: usize = 4;
    /// The browser may be on a processor with sixteen registers, and a product needs one more.
    const ROWS: usize = 3;
    const BYTE_ROWS: usize = 3;

    #[inline(always)]
    fn splat(self, value: f32) -> v128 {
        f32x4_splat(value)
    }

    instructions! {
        add(a, b) => f32x4_add(a, b);
        sub(a, b) => f32x4_sub(a, b);
        mul(a, b) => f32x4_mul(a, b);
        div(a, b) => f32x4_div(a, b);
        max(a, b) => f32x4_pmax(a, b);
        mul_add(a, b, c) => f32x4_add(f32x4_mul(a, b), c);
        to_exponent(a) => i32x4_shl(a, 23);
        to_float(sums) => f32x4_convert_i32x4(sums);
    }

    byte_sums_by_dot!();

    #[inline(always)]
    fn attend_fast(self, job: Attend<'_>) {
        shorts::attend(self, job);
    }
}

impl Shorts for Wasm {
    instructions! {
        pair(a, b) => i16x8_shuffle::<0, 8, 2, 10, 4, 12, 6, 14>(a, b);
        pair_dot(a, b, sums) => i32x4_add(sums, i32x4_dot_i16x8(a, b));
    }
}

impl Dot for Wasm {
    instructions! {
        dot(a, b, sums) => {
            let (a, b) = (widened(a), widened(b));
            i32x4_add(sums, i32x4_add(i32x4_dot_i16x8(a[0], b[0]), i32x4_dot_i16x8(a[1], b[1])))
        };
    }
}
