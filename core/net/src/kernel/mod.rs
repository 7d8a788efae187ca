//! The arithmetic, written once over a trait of vectors and compiled for each instruction set.
//!
//! Everything below a [`Job`] is `#[inline(always)]` and uses plain loops. Code that is left in a
//! function of its own, as a closure may be, is compiled without the instruction set.

// Vector instructions, and loads without bounds checks in the innermost loop.
#![allow(unsafe_code)]
#![allow(clippy::needless_range_loop)]

pub mod attention;
pub mod bytes;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_arch = "aarch64")]
mod neon_bytes;
mod plain;
pub mod pointwise;
pub mod product;
#[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128")))]
mod shorts;
pub mod tokens;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
pub mod winograd;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::f32::consts::LN_2;

use attention::Attend;
use bytes::{Factors, Sums};

/// Adding this leaves a float's whole part in its low bits.
const ROUNDER: f32 = 12_582_912.0;
/// The most floats in a vector of any kernel.
pub const MAX_LANES: usize = 16;

/// A value of this type is proof that the processor has its instructions.
pub trait Simd: Copy {
    type Vector: Copy;
    const LANES: usize;
    /// How many rows of three vectors fit in the registers, beside the four vectors in use.
    const ROWS: usize;
    /// Likewise for `byte_sums`, which may need more.
    const BYTE_ROWS: usize;
    /// What `byte_sums` wants added to each byte of its input, which is then unsigned.
    const BYTE_OFFSET: u8 = 0;
    /// The largest byte that it takes as a weight.
    const MAX_WEIGHT: u8 = 127;
    /// Whether it wants the rows of its input in pairs, which take [turns](bytes::TURN).
    const PAIRS_ROWS: bool = false;
    /// How many weights of a column it wants side by side.
    const WEIGHT_RUN: usize = 4;

    fn splat(self, value: f32) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn mul(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn div(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `a × b + c`.
    fn mul_add(self, a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Self::Vector;
    /// Moves the lowest bits of each lane to where a float has its exponent.
    fn to_exponent(self, a: Self::Vector) -> Self::Vector;

    /// The 8-bit product of `ROWS` rows and a panel.
    fn byte_sums<const ROWS: usize>(self, factors: Factors<'_>) -> Sums<Self, ROWS>;
    /// Turns such sums into floats.
    fn to_float(self, sums: Self::Vector) -> Self::Vector;

    /// In the quickest arithmetic that the kernel has for it.
    #[inline(always)]
    fn attend_fast(self, job: Attend<'_>) {
        job.in_floats(self);
    }

    /// 2ˣ to within three parts in a million.
    #[inline(always)]
    fn exp2(self, x: Self::Vector) -> Self::Vector {
        let series = [0.001_333_355_8, 0.009_618_129, 0.055_504_11, 0.240_226_5, LN_2, 1.0];
        let [fraction, power] = self.exp2_factors(x, series);
        self.mul(fraction, power)
    }

    /// Two to the fraction of x, by this series, and to its whole part, for x up to 127. Below −60
    /// it stays as there, since subnormal numbers are slow.
    #[inline(always)]
    fn exp2_factors<const N: usize>(self, x: Self::Vector, series: [f32; N]) -> [Self::Vector; 2] {
        let (x, rounder) = (self.max(x, self.splat(-60.0)), self.splat(ROUNDER + 127.0));
        let rounded = self.add(x, rounder);
        let rest = self.sub(x, self.sub(rounded, rounder));
        let mut fraction = self.splat(series[0]);
        for term in 1..N {
            fraction = self.mul_add(fraction, rest, self.splat(series[term]));
        }
        [fraction, self.to_exponent(rounded)]
    }

    /// A hint that the memory will be read soon. Any address will do.
    #[inline(always)]
    fn prefetch(self, _address: *const f32) {}

    #[inline(always)]
    fn load(self, from: &[f32], at: usize) -> Self::Vector {
        let lanes = &from[at..at + Self::LANES];
        // SAFETY: a vector is `LANES` floats, and the slice holds that many.
        unsafe { lanes.as_ptr().cast::<Self::Vector>().read_unaligned() }
    }

    #[inline(always)]
    fn store(self, to: &mut [f32], at: usize, vector: Self::Vector) {
        let lanes = &mut to[at..at + Self::LANES];
        // SAFETY: a vector is `LANES` floats, and the slice holds that many.
        unsafe { lanes.as_mut_ptr().cast::<Self::Vector>().write_unaligned(vector) }
    }
}

/// Methods of `Simd` that are one instruction each.
macro_rules! instructions {
    ($($method:ident($($argument:ident),*) => $instruction:expr;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe)]
        fn $method(self, $($argument: Self::Vector),*) -> Self::Vector {
            // SAFETY: a value of the type is made only if the processor has its instructions.
            unsafe { $instruction }
        }
    )*};
}
use instructions;

pub trait Job {
    fn run<S: Simd>(self, simd: S);
}

/// Those of a kernel's `Simd`, for packing its weights.
#[derive(Default)]
pub struct Constants {
    pub lanes: usize,
    pub byte_offset: u8,
    pub max_weight: u8,
    pub weight_run: usize,
}

impl Job for &mut Constants {
    fn run<S: Simd>(self, _: S) {
        *self = Constants {
            lanes: S::LANES,
            byte_offset: S::BYTE_OFFSET,
            max_weight: S::MAX_WEIGHT,
            weight_run: S::WEIGHT_RUN,
        };
    }
}

/// An instruction set that this processor has.
///
/// ```
/// assert_eq!(hoshi_net::Kernel::available().last().unwrap().name(), "plain");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Kernel(InstructionSet);

macro_rules! instruction_sets {
    ($(#[cfg($condition:meta)] $name:literal => $module:ident::$set:ident,)*) => {
        #[derive(Clone, Copy, Debug)]
        enum InstructionSet {
            $(#[cfg($condition)] $set($module::$set),)*
        }

        impl Kernel {
            /// The fastest first.
            pub fn available() -> Vec<Kernel> {
                let sets = [$(#[cfg($condition)] $module::$set::detect().map(InstructionSet::$set),)*];
                sets.into_iter().flatten().map(Kernel).collect()
            }

            pub fn name(self) -> &'static str {
                match self.0 {
                    $(#[cfg($condition)] InstructionSet::$set(_) => $name,)*
                }
            }

            pub(crate) fn run(self, job: impl Job) {
                match self.0 {
                    $(#[cfg($condition)] InstructionSet::$set(simd) => simd.run(job),)*
                }
            }
        }
    };
}

instruction_sets! {
    #[cfg(target_arch = "x86_64")] "avx512-vnni" => x86::Avx512Vnni,
    #[cfg(target_arch = "x86_64")] "avx512" => x86::Avx512,
    #[cfg(target_arch = "x86_64")] "avx2-vnni" => x86::Avx2Vnni,
    #[cfg(target_arch = "x86_64")] "avx2" => x86::Avx2,
    #[cfg(target_arch = "aarch64")] "neon-i8mm" => neon::NeonI8mm,
    #[cfg(target_arch = "aarch64")] "neon-dot" => neon::NeonDot,
    #[cfg(target_arch = "aarch64")] "neon" => neon::Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))] "wasm" => wasm::Wasm,
    #[cfg(all())] "plain" => plain::Plain,
}

impl Kernel {
    pub fn fastest() -> Kernel {
        Kernel::available()[0]
    }

    pub(crate) fn lanes(self) -> usize {
        self.constants().lanes
    }

    pub(crate) fn constants(self) -> Constants {
        let mut constants = Constants::default();
        self.run(&mut constants);
        constants
    }

    /// Does nothing but multiply and add in registers, and returns how many operations that was.
    /// Timing it gives the peak that the kernel could reach.
    #[doc(hidden)]
    pub fn spin(self, rounds: usize) -> usize {
        const CHAINS: usize = 12;
        struct Spin(usize);
        impl Job for Spin {
            #[inline(always)]
            fn run<S: Simd>(self, simd: S) {
                let mut sums = std::hint::black_box([simd.splat(1.0); CHAINS]);
                let half = simd.splat(std::hint::black_box(0.5));
                for _ in 0..self.0 {
                    for sum in &mut sums {
                        *sum = simd.mul_add(*sum, half, half);
                    }
                }
                let mut total = half;
                for sum in sums {
                    total = simd.add(total, sum);
                }
                std::hint::black_box(total);
            }
        }
        self.run(Spin(rounds));
        2 * CHAINS * self.lanes() * rounds
    }
}
