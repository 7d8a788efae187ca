//! ARM's three loops for the 8-bit product. A step takes eight bytes from each row of up to four
//! pairs, and their weights in twelve columns.
//!
//! They are in assembly: stable Rust has no intrinsic for `sdot` or `smmla`, and the compiler
//! spills when nearly every register is in use. The weights are in v0 to v5, a pair's bytes in v6
//! or v7, and the sums in the rest, six for each pair.

use std::arch::aarch64::*;
use std::arch::asm;

use super::bytes::{Factors, TURN};
use super::product::VECTORS;

// How many products of bytes one instruction adds to each sum.
pub const WIDENING: usize = 2;
pub const DOT_PRODUCT: usize = 4;
pub const MATRIX_MULTIPLY: usize = 8;

const FLOATS_IN_STEP: usize = 4 * VECTORS * TURN / size_of::<f32>();

type Row = [int32x4_t; VECTORS];

/// Adds to the six sums of a pair. Each is a square of both rows by two columns.
#[rustfmt::skip]
macro_rules! smmla {
    (load $bytes:tt $place:tt) => { concat!("ldr q", $bytes, ", [", $place, "], #16") };
    ($bytes:tt $place:tt: $a:tt $b:tt $c:tt $d:tt $e:tt $f:tt) => {
        smmla!($bytes: $a 0, $d 1, $b 2, $e 3, $c 4, $f 5)
    };
    ($bytes:tt: $($sums:tt $weights:tt),*) => {
        concat!($("smmla v", $sums, ".4s, v", $bytes, ".16b, v", $weights, ".16b\n",)*)
    };
}

/// Four bytes of a row are named by their lane, which saves copying them across a vector.
#[rustfmt::skip]
macro_rules! sdot {
    (load $bytes:tt $place:tt) => { smmla!(load $bytes $place) };
    ($bytes:tt $place:tt: $a:tt $b:tt $c:tt $d:tt $e:tt $f:tt) => {
        sdot!($bytes: $a 0 0, $b 1 0, $c 2 0, $d 0 2, $e 1 2, $f 2 2,
                      $a 3 1, $b 4 1, $c 5 1, $d 3 3, $e 4 3, $f 5 3)
    };
    ($bytes:tt: $($sums:tt $weights:tt $lane:tt),*) => {
        concat!($("sdot v", $sums, ".4s, v", $weights, ".16b, v", $bytes, ".4b[", $lane, "]\n",)*)
    };
}

/// Each two bytes of a row are copied across a vector, and half a vector of weights is four columns
/// of two. Two products of bytes up to 127 fit in 16 bits, and are added there. It overwrites the
/// fourth pair's registers.
#[rustfmt::skip]
macro_rules! smull {
    (load $bytes:tt $place:tt) => { "" };
    ($bytes:tt $place:tt: $a:tt $b:tt $c:tt $d:tt $e:tt $f:tt) => {
        concat!(smull!($place: $a $b $c), smull!($place: $d $e $f))
    };
    ($place:tt: $($sums:tt)*) => { concat!(
        "ld4r {{v6.8h, v7.8h, v8.8h, v9.8h}}, [", $place, "], #8
         smull  v10.8h, v6.8b,  v0.8b
         smull2 v11.8h, v6.16b, v0.16b
         smull  v12.8h, v6.8b,  v1.8b
         smlal2 v10.8h, v7.16b, v1.16b
         smlal  v11.8h, v7.8b,  v2.8b
         smlal2 v12.8h, v7.16b, v2.16b
         smull  v6.8h,  v8.8b,  v3.8b
         smull2 v7.8h,  v8.16b, v3.16b
         smull  v8.8h,  v8.8b,  v4.8b
         smlal2 v6.8h,  v9.16b, v4.16b
         smlal  v7.8h,  v9.8b,  v5.8b
         smlal2 v8.8h,  v9.16b, v5.16b\n",
        sadalp!($($sums)*, 10 11 12), sadalp!($($sums)*, 6 7 8),
    ) };
}

#[rustfmt::skip]
macro_rules! sadalp {
    ($a:tt $b:tt $c:tt, $x:tt $y:tt $z:tt) => { concat!(
        "sadalp v", $a, ".4s, v", $x, ".8h\n",
        "sadalp v", $b, ".4s, v", $y, ".8h\n",
        "sadalp v", $c, ".4s, v", $z, ".8h\n",
    ) };
}

/// The loop. A pair's bytes are loaded one pair ahead, for the cores that run in order.
#[rustfmt::skip]
macro_rules! byte_loop {
    ($name:ident, $feature:literal, $step:ident) => {
        #[inline]
        #[target_feature(enable = "neon", enable = $feature)]
        fn $name<const ROWS: usize>(factors: &Factors<'_>) -> [[Row; 2]; 4] {
            let Factors { input, input_stride, panel, .. } = *factors;
            let steps = panel.len() / FLOATS_IN_STEP;
            assert!(input.len() == ROWS.next_multiple_of(2) * input_stride);
            assert!(steps > 0 && steps * TURN <= size_of::<f32>() * input_stride);
            let place = |pair: usize| input.as_ptr().wrapping_add(2 * pair * input_stride);
            let [mut a, mut b, mut c, mut d] = [[[vdupq_n_s32(0); VECTORS]; 2]; 4];
            // SAFETY: it changes only these registers. By the assertions, the panel and each pair
            // that it reads hold that many steps.
            unsafe {
                asm!(
                    "2:",
                    $step!(load 6 "{a}"),
                    "ldp q0, q1, [{weights}], #96",
                    "ldp q2, q3, [{weights}, #-64]",
                    "ldp q4, q5, [{weights}, #-32]",
                    ".if {rows} > 2", $step!(load 7 "{b}"), ".endif",
                    "subs {steps}, {steps}, #1",
                    $step!(6 "{a}": 26 27 28 29 30 31),
                    ".if {rows} > 4", $step!(load 6 "{c}"), ".endif",
                    ".if {rows} > 2", $step!(7 "{b}": 20 21 22 23 24 25), ".endif",
                    ".if {rows} > 6", $step!(load 7 "{d}"), ".endif",
                    ".if {rows} > 4", $step!(6 "{c}": 14 15 16 17 18 19), ".endif",
                    ".if {rows} > 6", $step!(7 "{d}": 8 9 10 11 12 13), ".endif",
                    "b.ne 2b",
                    rows = const ROWS,
                    steps = inout(reg) steps => _,
                    weights = inout(reg) panel.as_ptr() => _,
                    a = inout(reg) place(0) => _, b = inout(reg) place(1) => _,
                    c = inout(reg) place(2) => _, d = inout(reg) place(3) => _,
                    out("v0") _, out("v1") _, out("v2") _, out("v3") _,
                    out("v4") _, out("v5") _, out("v6") _, out("v7") _,
                    inout("v26") a[0][0], inout("v27") a[0][1], inout("v28") a[0][2],
                    inout("v29") a[1][0], inout("v30") a[1][1], inout("v31") a[1][2],
                    inout("v20") b[0][0], inout("v21") b[0][1], inout("v22") b[0][2],
                    inout("v23") b[1][0], inout("v24") b[1][1], inout("v25") b[1][2],
                    inout("v14") c[0][0], inout("v15") c[0][1], inout("v16") c[0][2],
                    inout("v17") c[1][0], inout("v18") c[1][1], inout("v19") c[1][2],
                    inout("v8") d[0][0], inout("v9") d[0][1], inout("v10") d[0][2],
                    inout("v11") d[1][0], inout("v12") d[1][1], inout("v13") d[1][2],
                    options(pure, readonly, nostack)
                );
            }
            [a, b, c, d]
        }
    };
}

byte_loop!(by_matrix_multiply, "i8mm", smmla);
byte_loop!(by_dot_product, "dotprod", sdot);
byte_loop!(by_widening, "neon", smull);

pub const fn max_rows(run: usize) -> usize {
    if run == WIDENING { 6 } else { 8 }
}

/// # Safety
/// The processor must have the instruction that `RUN` stands for.
#[inline(always)]
pub unsafe fn sums<const RUN: usize, const ROWS: usize>(factors: &Factors<'_>) -> [Row; ROWS] {
    assert!(ROWS <= max_rows(RUN));
    // SAFETY: the caller vouches for the instruction.
    let pairs = unsafe {
        match RUN {
            MATRIX_MULTIPLY => by_matrix_multiply::<ROWS>(factors),
            DOT_PRODUCT => by_dot_product::<ROWS>(factors),
            _ => by_widening::<ROWS>(factors),
        }
    };
    let mut rows = [pairs[0][0]; ROWS];
    for row in 0..ROWS {
        rows[row] = match RUN {
            MATRIX_MULTIPLY => row_of_squares(pairs[row / 2], row % 2),
            _ => pairs[row / 2][row % 2],
        };
    }
    rows
}

/// Of each four columns, the squares of the left two and those of the right two.
#[inline(always)]
fn row_of_squares([mut left, right]: [Row; 2], row: usize) -> Row {
    for vector in 0..VECTORS {
        // SAFETY: every 64-bit ARM processor has NEON.
        left[vector] = unsafe {
            let (a, b) =
                (vreinterpretq_s64_s32(left[vector]), vreinterpretq_s64_s32(right[vector]));
            vreinterpretq_s32_s64(if row == 0 { vzip1q_s64(a, b) } else { vzip2q_s64(a, b) })
        };
    }
    left
}
