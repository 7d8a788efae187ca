use std::arch::wasm32::*;

use super::Simd;

#[derive(Clone, Copy)]
pub struct Wasm;

impl Simd for Wasm {
    type Vector = v128;
    const LANES: usize = 4;
    /// The browser may be on a processor with sixteen registers, and a product needs one more.
    const ROWS: usize = 3;

    #[inline(always)]
    fn splat(self, value: f32) -> v128 {
        f32x4_splat(value)
    }

    #[inline(always)]
    fn add(self, a: v128, b: v128) -> v128 {
        f32x4_add(a, b)
    }

    #[inline(always)]
    fn sub(self, a: v128, b: v128) -> v128 {
        f32x4_sub(a, b)
    }

    #[inline(always)]
    fn max(self, a: v128, b: v128) -> v128 {
        f32x4_pmax(a, b)
    }

    #[inline(always)]
    fn mul_add(self, a: v128, b: v128, c: v128) -> v128 {
        f32x4_add(f32x4_mul(a, b), c)
    }
}
