use std::arch::x86_64::*;

use super::attention::Attend;
use super::bytes::{Dot, byte_sums_by_dot};
use super::shorts::{self, Shorts};
use super::{Job, Simd, instructions};

macro_rules! instruction_set {
    ($name:ident, [$($feature:tt),*], $vectors:ident, rows: $rows:literal, weights: $weights:literal,
     |$a:ident, $b:ident, $sums:ident| bytes: $dot:expr, shorts: $pair_dot:expr) => {
        #[derive(Clone, Copy, Debug)]
        pub struct $name(());

        impl $name {
            pub fn detect() -> Option<$name> {
                ($(is_x86_feature_detected!($feature))&&*).then_some($name(()))
            }

            pub fn run(self, job: impl Job) {
                $(#[target_feature(enable = $feature)])*
                fn enabled(simd: $name, job: impl Job) {
                    job.run(simd);
                }
                // SAFETY: only `detect` makes this type, and only if the instructions are there.
                unsafe { enabled(self, job) }
            }
        }

        impl Simd for $name {
            const BYTE_ROWS: usize = $rows;
            const BYTE_OFFSET: u8 = 128;
            const MAX_WEIGHT: u8 = $weights;

            $vectors!();
            byte_sums_by_dot!();

            #[inline(always)]
            fn attend_fast(self, job: Attend<'_>) {
                shorts::attend(self, job);
            }

            #[inline(always)]
            fn prefetch(self, address: *const f32) {
                // SAFETY: a prefetch never faults, and every x86-64 has it.
                unsafe { _mm_prefetch::<_MM_HINT_T1>(address.cast()) }
            }
        }

        impl Dot for $name {
            $vectors!(dot: |$a, $b, $sums| $dot);
        }

        impl Shorts for $name {
            $vectors!(pair);
            $vectors!(pair_dot: |$a, $b, $sums| $pair_dot);
        }
    };
}

macro_rules! vectors_of_256_bits {
    () => {
        type Vector = __m256;
        const LANES: usize = 8;
        const ROWS: usize = 4;

        #[inline(always)]
        fn splat(self, value: f32) -> __m256 {
            // SAFETY: as in `run`.
            unsafe { _mm256_set1_ps(value) }
        }

        instructions! {
            add(a, b) => _mm256_add_ps(a, b);
            sub(a, b) => _mm256_sub_ps(a, b);
            mul(a, b) => _mm256_mul_ps(a, b);
            div(a, b) => _mm256_div_ps(a, b);
            max(a, b) => _mm256_max_ps(a, b);
            mul_add(a, b, c) => _mm256_fmadd_ps(a, b, c);
            to_exponent(a) => _mm256_castsi256_ps(_mm256_slli_epi32::<23>(_mm256_castps_si256(a)));
            to_float(sums) => _mm256_cvtepi32_ps(_mm256_castps_si256(sums));
        }
    };
    (pair) => {
        instructions! {
            pair(a, b) => {
                let (a, b) = (_mm256_castps_si256(a), _mm256_castps_si256(b));
                _mm256_castsi256_ps(_mm256_blend_epi16::<0xaa>(a, _mm256_slli_epi32::<16>(b)))
            };
        }
    };
    ($method:ident: |$a:ident, $b:ident, $sums:ident| $dot:expr) => {
        instructions! {
            $method(a, b, sums) => {
                let ($a, $b) = (_mm256_castps_si256(a), _mm256_castps_si256(b));
                let $sums = _mm256_castps_si256(sums);
                _mm256_castsi256_ps($dot)
            };
        }
    };
}

macro_rules! vectors_of_512_bits {
    () => {
        type Vector = __m512;
        const LANES: usize = 16;
        const ROWS: usize = 9;

        #[inline(always)]
        fn splat(self, value: f32) -> __m512 {
            // SAFETY: as in `run`.
            unsafe { _mm512_set1_ps(value) }
        }

        instructions! {
            add(a, b) => _mm512_add_ps(a, b);
            sub(a, b) => _mm512_sub_ps(a, b);
            mul(a, b) => _mm512_mul_ps(a, b);
            div(a, b) => _mm512_div_ps(a, b);
            max(a, b) => _mm512_max_ps(a, b);
            mul_add(a, b, c) => _mm512_fmadd_ps(a, b, c);
            to_exponent(a) => _mm512_castsi512_ps(_mm512_slli_epi32::<23>(_mm512_castps_si512(a)));
            to_float(sums) => _mm512_cvtepi32_ps(_mm512_castps_si512(sums));
        }
    };
    (pair) => {
        instructions! {
            pair(a, b) => {
                let (a, b) = (_mm512_castps_si512(a), _mm512_castps_si512(b));
                _mm512_castsi512_ps(_mm512_mask_blend_epi16(0xaaaa_aaaa, a, _mm512_slli_epi32::<16>(b)))
            };
        }
    };
    ($method:ident: |$a:ident, $b:ident, $sums:ident| $dot:expr) => {
        instructions! {
            $method(a, b, sums) => {
                let ($a, $b) = (_mm512_castps_si512(a), _mm512_castps_si512(b));
                let $sums = _mm512_castps_si512(sums);
                _mm512_castsi512_ps($dot)
            };
        }
    };
}

// Without VNNI a pair of products must fit in 16 bits, so weights have only 7. To move signs about
// and keep all 8 takes a third longer.
instruction_set!(Avx2, ["avx2", "fma"], vectors_of_256_bits, rows: 3, weights: 63, |a, b, sums|
    bytes: _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_maddubs_epi16(a, b), _mm256_set1_epi16(1))),
    shorts: _mm256_add_epi32(sums, _mm256_madd_epi16(a, b)));
instruction_set!(Avx512, ["avx512f", "avx512bw"], vectors_of_512_bits, rows: 8, weights: 63, |a, b, sums|
    bytes: _mm512_add_epi32(sums, _mm512_madd_epi16(_mm512_maddubs_epi16(a, b), _mm512_set1_epi16(1))),
    shorts: _mm512_add_epi32(sums, _mm512_madd_epi16(a, b)));
instruction_set!(Avx2Vnni, ["avx2", "fma", "avxvnni"], vectors_of_256_bits, rows: 4, weights: 127,
    |a, b, sums| bytes: _mm256_dpbusd_avx_epi32(sums, a, b), shorts: _mm256_dpwssd_avx_epi32(sums, a, b));
instruction_set!(Avx512Vnni, ["avx512f", "avx512bw", "avx512vnni"], vectors_of_512_bits, rows: 9, weights: 127,
    |a, b, sums| bytes: _mm512_dpbusd_epi32(sums, a, b), shorts: _mm512_dpwssd_epi32(sums, a, b));
