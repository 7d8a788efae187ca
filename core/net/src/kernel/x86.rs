use std::arch::x86_64::*;

use super::{Job, Simd};

macro_rules! instruction_set {
    ($name:ident, [$($feature:tt),*], $vector:ty, $lanes:literal, $rows:literal,
     $splat:ident, $add:ident, $sub:ident, $max:ident, $mul_add:ident) => {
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
            type Vector = $vector;
            const LANES: usize = $lanes;
            const ROWS: usize = $rows;

            #[inline(always)]
            fn splat(self, value: f32) -> $vector {
                // SAFETY: as in `run`.
                unsafe { $splat(value) }
            }

            #[inline(always)]
            fn add(self, a: $vector, b: $vector) -> $vector {
                // SAFETY: as in `run`.
                unsafe { $add(a, b) }
            }

            #[inline(always)]
            fn sub(self, a: $vector, b: $vector) -> $vector {
                // SAFETY: as in `run`.
                unsafe { $sub(a, b) }
            }

            #[inline(always)]
            fn max(self, a: $vector, b: $vector) -> $vector {
                // SAFETY: as in `run`.
                unsafe { $max(a, b) }
            }

            #[inline(always)]
            fn mul_add(self, a: $vector, b: $vector, c: $vector) -> $vector {
                // SAFETY: as in `run`.
                unsafe { $mul_add(a, b, c) }
            }

            #[inline(always)]
            fn prefetch(self, address: *const f32) {
                // SAFETY: a prefetch never faults, and every x86-64 has it.
                unsafe { _mm_prefetch::<_MM_HINT_T1>(address.cast()) }
            }
        }
    };
}

#[rustfmt::skip]
instruction_set!(Avx2, ["avx2", "fma"], __m256, 8, 4,
    _mm256_set1_ps, _mm256_add_ps, _mm256_sub_ps, _mm256_max_ps, _mm256_fmadd_ps);
#[rustfmt::skip]
instruction_set!(Avx512, ["avx512f"], __m512, 16, 9,
    _mm512_set1_ps, _mm512_add_ps, _mm512_sub_ps, _mm512_max_ps, _mm512_fmadd_ps);
