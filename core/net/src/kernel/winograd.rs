//! Winograd's 3×3 convolution, after Lavin and Gray (2015). The board is cut into tiles; a tile of
//! M×M points is read as N×N, where N is M + 2, and costs N² products in place of 9M².

use super::{Job, Simd};
use crate::plane::Plane;

/// What a filter's three taps contribute to each of the N products.
pub fn filter_transform(tile: usize) -> &'static [[f32; 3]] {
    const SIXTH: f32 = 1.0 / 6.0;
    match tile {
        3 => &[
            [0.5, 0.0, 0.0],
            [-0.5, -0.5, -0.5],
            [-SIXTH, SIXTH, -SIXTH],
            [SIXTH, 2.0 * SIXTH, 4.0 * SIXTH],
            [0.0, 0.0, 1.0],
        ],
        _ => &[
            [0.25, 0.0, 0.0],
            [-SIXTH, -SIXTH, -SIXTH],
            [-SIXTH, SIXTH, -SIXTH],
            [SIXTH / 4.0, SIXTH / 2.0, SIXTH],
            [SIXTH / 4.0, -SIXTH / 2.0, SIXTH],
            [0.0, 0.0, 1.0],
        ],
    }
}

#[inline(always)]
fn scaled<S: Simd>(simd: S, factor: f32, a: S::Vector, plus: S::Vector) -> S::Vector {
    simd.mul_add(simd.splat(factor), a, plus)
}

#[inline(always)]
fn input_transform<S: Simd, const N: usize>(simd: S, d: [S::Vector; N]) -> [S::Vector; N] {
    let mut out = d;
    if N == 5 {
        out[3] = simd.sub(d[3], d[1]);
        out[0] = scaled(simd, 2.0, simd.sub(d[0], d[2]), out[3]);
        out[1] = scaled(simd, -2.0, d[1], simd.sub(d[3], d[2]));
        out[2] = scaled(simd, 2.0, d[1], scaled(simd, -3.0, d[2], d[3]));
        out[4] = scaled(simd, -2.0, out[3], simd.sub(d[4], d[2]));
    } else {
        let (even, odd) = (scaled(simd, -4.0, d[2], d[4]), scaled(simd, -4.0, d[1], d[3]));
        let (near_even, near_odd) = (simd.sub(d[4], d[2]), simd.sub(d[3], d[1]));
        out[0] = scaled(simd, 4.0, d[0], simd.sub(even, d[2]));
        out[1] = simd.add(even, odd);
        out[2] = simd.sub(even, odd);
        out[3] = scaled(simd, 2.0, near_odd, near_even);
        out[4] = scaled(simd, -2.0, near_odd, near_even);
        out[N - 1] = scaled(simd, -4.0, near_odd, simd.sub(d[N - 1], d[3]));
    }
    out
}

/// The last two of the result mean nothing.
#[inline(always)]
fn output_transform<S: Simd, const N: usize>(simd: S, m: [S::Vector; N]) -> [S::Vector; N] {
    let mut out = m;
    let (sum, difference) = (simd.add(m[1], m[2]), simd.sub(m[1], m[2]));
    if N == 5 {
        out[0] = simd.add(simd.add(m[0], m[3]), sum);
        out[1] = scaled(simd, 2.0, m[3], difference);
        out[2] = scaled(simd, 4.0, m[3], simd.add(sum, m[4]));
    } else {
        let (far_sum, far_difference) = (simd.add(m[3], m[4]), simd.sub(m[3], m[4]));
        out[0] = simd.add(simd.add(m[0], sum), far_sum);
        out[1] = scaled(simd, 2.0, far_difference, difference);
        out[2] = scaled(simd, 4.0, far_sum, sum);
        out[3] = scaled(simd, 8.0, far_difference, simd.add(difference, m[N - 1]));
    }
    out
}

/// From a plane to N² matrices, with a row for each tile.
pub struct InputTransform<'a, const N: usize> {
    pub input: &'a Plane,
    pub channels: usize,
    /// A row of zeros, which stands for the points off the board.
    pub zeros: &'a [f32],
    pub output: &'a mut [f32],
}

impl<const N: usize> Job for InputTransform<'_, N> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Plane { width, height, stride, .. } = *self.input;
        let (across, values) = (width.div_ceil(N - 2), &*self.input.values);
        let tiles = across * height.div_ceil(N - 2);
        let channels = self.channels.next_multiple_of(S::LANES);
        assert!(channels <= stride && self.output.len() >= N * N * tiles * stride);
        for tile in 0..tiles {
            let mut points = [[self.zeros[..stride].as_ptr(); N]; N];
            for row in 0..N {
                for column in 0..N {
                    let y = (tile / across * (N - 2) + row).wrapping_sub(1);
                    let x = (tile % across * (N - 2) + column).wrapping_sub(1);
                    if x < width && y < height {
                        points[row][column] = values[(y * width + x) * stride..][..stride].as_ptr();
                    }
                }
            }
            for channel in (0..channels).step_by(S::LANES) {
                let mut columns = [[simd.splat(0.0); N]; N];
                for column in 0..N {
                    for row in 0..N {
                        // SAFETY: each pointer is to `stride` floats, and `channels` is no more.
                        columns[column][row] = unsafe {
                            points[row][column].add(channel).cast::<S::Vector>().read_unaligned()
                        };
                    }
                    columns[column] = input_transform(simd, columns[column]);
                }
                let mut at = tile * stride + channel;
                for row in 0..N {
                    let mut line = columns[0];
                    for column in 0..N {
                        line[column] = columns[column][row];
                    }
                    for vector in input_transform(simd, line) {
                        // SAFETY: it lies in one of the N² matrices, whose length is asserted.
                        unsafe {
                            let to = self.output.as_mut_ptr().add(at);
                            to.cast::<S::Vector>().write_unaligned(vector);
                        }
                        at += tiles * stride;
                    }
                }
            }
        }
    }
}

/// From the N² products back to a plane.
pub struct OutputTransform<'a, const N: usize> {
    pub input: &'a [f32],
    pub output: &'a mut Plane,
    /// Add to the output, rather than replace it.
    pub adds: bool,
}

impl<const N: usize> Job for OutputTransform<'_, N> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Plane { width, height, stride, .. } = *self.output;
        let (across, values) = (width.div_ceil(N - 2), &mut *self.output.values);
        let tiles = across * height.div_ceil(N - 2);
        assert!(stride.is_multiple_of(S::LANES) && self.input.len() >= N * N * tiles * stride);
        for tile in 0..tiles {
            let (left, top) = (tile % across * (N - 2), tile / across * (N - 2));
            for channel in (0..stride).step_by(S::LANES) {
                let mut rows = [[simd.splat(0.0); N]; N];
                let mut at = tile * stride + channel;
                for row in 0..N {
                    for column in 0..N {
                        // SAFETY: it lies in one of the N² matrices, whose length is asserted.
                        rows[row][column] = unsafe {
                            self.input.as_ptr().add(at).cast::<S::Vector>().read_unaligned()
                        };
                        at += tiles * stride;
                    }
                    rows[row] = output_transform(simd, rows[row]);
                }
                for column in 0..N - 2 {
                    let mut line = rows[0];
                    for row in 0..N {
                        line[row] = rows[row][column];
                    }
                    let line = output_transform(simd, line);
                    for row in 0..N - 2 {
                        if left + column < width && top + row < height {
                            let at = ((top + row) * width + left + column) * stride + channel;
                            let mut vector = line[row];
                            if self.adds {
                                vector = simd.add(vector, simd.load(values, at));
                            }
                            simd.store(values, at, vector);
                        }
                    }
                }
            }
        }
    }
}
