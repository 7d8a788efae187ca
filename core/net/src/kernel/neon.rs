use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};

use super::bytes::{Factors, Sums};
use super::neon_bytes::{self, DOT_PRODUCT, MATRIX_MULTIPLY, WIDENING};
use super::product::VECTORS;
use super::{Job, Simd, instructions};
use crate::plane::CACHE_LINE;

/// Every 64-bit ARM processor has NEON.
pub type Neon = Vectors<WIDENING>;
/// With the dot product, which phones have had since about 2018.
pub type NeonDot = Vectors<DOT_PRODUCT>;
/// With the 8-bit matrix multiply, which many have had since about 2022.
pub type NeonI8mm = Vectors<MATRIX_MULTIPLY>;

/// They differ only in the 8-bit product, whose instruction `RUN` names.
#[derive(Clone, Copy, Debug)]
pub struct Vectors<const RUN: usize>(());

impl<const RUN: usize> Vectors<RUN> {
    pub fn detect() -> Option<Self> {
        let is_there = match RUN {
            MATRIX_MULTIPLY => is_aarch64_feature_detected!("i8mm"),
            DOT_PRODUCT => is_aarch64_feature_detected!("dotprod"),
            _ => true,
        };
        is_there.then_some(Vectors(()))
    }

    pub fn run(self, job: impl Job) {
        #[target_feature(enable = "i8mm")]
        fn with_i8mm(simd: impl Simd, job: impl Job) {
            job.run(simd);
        }
        #[target_feature(enable = "dotprod")]
        fn with_dotprod(simd: impl Simd, job: impl Job) {
            job.run(simd);
        }
        match RUN {
            // SAFETY: only `detect` makes this type, and only if the instruction is there.
            MATRIX_MULTIPLY => unsafe { with_i8mm(self, job) },
            // SAFETY: likewise.
            DOT_PRODUCT => unsafe { with_dotprod(self, job) },
            _ => job.run(self),
        }
    }
}

impl<const RUN: usize> Simd for Vectors<RUN> {
    type Vector = float32x4_t;
    const LANES: usize = 4;
    const ROWS: usize = 7;
    const BYTE_ROWS: usize = neon_bytes::max_rows(RUN);
    const PAIRS_ROWS: bool = true;
    const WEIGHT_RUN: usize = RUN;

    #[inline(always)]
    fn splat(self, value: f32) -> float32x4_t {
        // SAFETY: every 64-bit ARM processor has NEON.
        unsafe { vdupq_n_f32(value) }
    }

    instructions! {
        add(a, b) => vaddq_f32(a, b);
        sub(a, b) => vsubq_f32(a, b);
        mul(a, b) => vmulq_f32(a, b);
        div(a, b) => vdivq_f32(a, b);
        max(a, b) => vmaxq_f32(a, b);
        mul_add(a, b, c) => vfmaq_f32(c, a, b);
        to_exponent(a) => vreinterpretq_f32_s32(vshlq_n_s32::<23>(vreinterpretq_s32_f32(a)));
        to_float(sums) => vcvtq_f32_s32(vreinterpretq_s32_f32(sums));
    }

    #[inline(always)]
    fn byte_sums<const ROWS: usize>(self, factors: Factors<'_>) -> Sums<Self, ROWS> {
        // These are a few lines, and cost less here than an instruction in each step.
        let share = factors.ahead_step * (factors.panel.len() / (VECTORS * Self::LANES));
        for line in 0..share.div_ceil(CACHE_LINE) {
            self.prefetch(factors.ahead.wrapping_add(line * CACHE_LINE));
        }
        // SAFETY: as in `run`.
        let sums = unsafe { neon_bytes::sums::<RUN, ROWS>(&factors) };
        // SAFETY: both are as many vectors of 128 bits, and any bits are floats.
        unsafe { std::mem::transmute_copy(&sums) }
    }

    #[inline(always)]
    fn prefetch(self, address: *const f32) {
        // SAFETY: a prefetch never faults, and changes no register.
        unsafe {
            asm!("prfm pldl2keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
        }
    }
}
