use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};

use super::{Job, Simd, instructions};

/// Every 64-bit ARM processor has NEON.
pub type Neon = Vectors<false>;
/// With the dot product, which phones have had since about 2018.
pub type NeonDot = Vectors<true>;

#[derive(Clone, Copy, Debug)]
pub struct Vectors<const HAS_DOT: bool>(());

impl<const HAS_DOT: bool> Vectors<HAS_DOT> {
    pub fn detect() -> Option<Self> {
        (!HAS_DOT || is_aarch64_feature_detected!("dotprod")).then_some(Vectors(()))
    }

    pub fn run(self, job: impl Job) {
        #[target_feature(enable = "dotprod")]
        fn enabled(simd: impl Simd, job: impl Job) {
            job.run(simd);
        }
        if HAS_DOT {
            // SAFETY: only `detect` makes this type, and only if the instruction is there.
            unsafe { enabled(self, job) }
        } else {
            job.run(self);
        }
    }
}

/// Stable Rust has no intrinsic for it.
#[inline]
#[target_feature(enable = "dotprod")]
fn sdot(a: int8x16_t, b: int8x16_t, mut sums: int32x4_t) -> int32x4_t {
    // SAFETY: it touches nothing but these registers.
    unsafe {
        asm!(
            "sdot {sums:v}.4s, {a:v}.16b, {b:v}.16b",
            sums = inout(vreg) sums, a = in(vreg) a, b = in(vreg) b,
            options(pure, nomem, nostack, preserves_flags)
        );
    }
    sums
}

impl<const HAS_DOT: bool> Simd for Vectors<HAS_DOT> {
    type Vector = float32x4_t;
    const LANES: usize = 4;
    const ROWS: usize = 7;
    const DOT_ROWS: usize = 7;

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
        dot(a, b, sums) => {
            let (a, b) = (vreinterpretq_s8_f32(a), vreinterpretq_s8_f32(b));
            let sums = vreinterpretq_s32_f32(sums);
            vreinterpretq_f32_s32(if HAS_DOT {
                sdot(a, b, sums)
            } else {
                let low = vmull_s8(vget_low_s8(a), vget_low_s8(b));
                vpadalq_s16(sums, vpaddq_s16(low, vmull_high_s8(a, b)))
            })
        };
    }

    #[inline(always)]
    fn prefetch(self, address: *const f32) {
        // SAFETY: a prefetch never faults, and changes no register.
        unsafe {
            asm!("prfm pldl2keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
        }
    }
}
