//! The arithmetic, written once over a trait of vectors and compiled for each instruction set.
//!
//! Everything below a [`Job`] is `#[inline(always)]` and uses plain loops. Code that is left in a
//! function of its own, as a closure may be, is compiled without the instruction set.

// Vector instructions, and loads without bounds checks in the innermost loop.
#![allow(unsafe_code)]
#![allow(clippy::needless_range_loop)]

#[cfg(target_arch = "aarch64")]
mod neon;
mod plain;
pub mod pointwise;
pub mod product;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
pub mod winograd;
#[cfg(target_arch = "x86_64")]
mod x86;

/// A value of this type is proof that the processor has its instructions.
pub trait Simd: Copy {
    type Vector: Copy;
    const LANES: usize;
    /// How many rows of three vectors fit in the registers, beside the four vectors in use.
    const ROWS: usize;

    fn splat(self, value: f32) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `a × b + c`.
    fn mul_add(self, a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Self::Vector;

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

pub trait Job {
    fn run<S: Simd>(self, simd: S);
}

/// An instruction set that this processor has.
///
/// ```
/// assert_eq!(hoshi_net::Kernel::available().last().unwrap().name(), "plain");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Kernel(InstructionSet);

#[derive(Clone, Copy, Debug)]
enum InstructionSet {
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Wasm,
    Plain,
}

impl Kernel {
    /// The fastest first.
    pub fn available() -> Vec<Kernel> {
        let sets = [
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(InstructionSet::Avx512),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(InstructionSet::Avx2),
            #[cfg(target_arch = "aarch64")]
            Some(InstructionSet::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(InstructionSet::Wasm),
            Some(InstructionSet::Plain),
        ];
        sets.into_iter().flatten().map(Kernel).collect()
    }

    pub fn fastest() -> Kernel {
        Kernel::available()[0]
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(_) => "avx2",
            #[cfg(target_arch = "aarch64")]
            InstructionSet::Neon => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            InstructionSet::Wasm => "wasm",
            InstructionSet::Plain => "plain",
        }
    }

    pub(crate) fn run(self, job: impl Job) {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(simd) => simd.run(job),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(simd) => simd.run(job),
            #[cfg(target_arch = "aarch64")]
            InstructionSet::Neon => job.run(neon::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            InstructionSet::Wasm => job.run(wasm::Wasm),
            InstructionSet::Plain => job.run(plain::Plain),
        }
    }

    pub(crate) fn lanes(self) -> usize {
        struct Lanes<'a>(&'a mut usize);
        impl Job for Lanes<'_> {
            fn run<S: Simd>(self, _: S) {
                *self.0 = S::LANES;
            }
        }
        let mut lanes = 0;
        self.run(Lanes(&mut lanes));
        lanes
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
