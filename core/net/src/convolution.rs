//! Convolutions of 1×1 and 3×3 points.

use once_cell::sync::OnceCell;

use crate::Kernel;
use crate::kernel::product::{Packed, Product};
use crate::kernel::winograd::{InputTransform, OutputTransform, filter_transform};
use crate::plane::{Aligned, Plane};

pub struct Convolution {
    pub side: usize,
    pub inputs: usize,
    pub outputs: usize,
    /// By row, column, input and output.
    pub weights: Vec<f32>,
    /// For tiles of three points and of four, made when a board first needs them.
    packed: [OnceCell<Packed>; 2],
}

#[derive(Default)]
pub struct Scratch {
    zeros: Aligned,
    spread: Aligned,
    products: Aligned,
}

/// The side of the tiles that take the fewest products, and how many tiles there are.
fn tiling(width: usize, height: usize) -> (usize, usize) {
    let [small, large] = [3, 4].map(|tile| (tile, width.div_ceil(tile) * height.div_ceil(tile)));
    if 25 * small.1 <= 36 * large.1 { small } else { large }
}

impl Convolution {
    pub fn new(side: usize, inputs: usize, outputs: usize, weights: Vec<f32>) -> Convolution {
        Convolution { side, inputs, outputs, weights, packed: Default::default() }
    }

    /// Two of the same shape and input as one, with this one's outputs first.
    pub fn joined(&self, other: &Convolution) -> Convolution {
        let rows = self.weights.chunks(self.outputs).zip(other.weights.chunks(other.outputs));
        let weights = rows.flat_map(|(left, right)| left.iter().chain(right)).copied().collect();
        Convolution::new(self.side, self.inputs, self.outputs + other.outputs, weights)
    }

    /// The multiplications and additions of its matrix products on one board.
    pub fn operations(&self, width: usize, height: usize) -> usize {
        let (tile, tiles) = tiling(width, height);
        let rows = if self.side == 1 { width * height } else { tiles * (tile + 2).pow(2) };
        2 * rows * self.inputs * self.outputs
    }

    /// With `adds`, the output has its shape already and is added to.
    pub fn apply(
        &self,
        kernel: Kernel,
        input: &Plane,
        output: &mut Plane,
        adds: bool,
        scratch: &mut Scratch,
    ) {
        output.reshape(input.width, input.height, self.outputs);
        let (channels, input_stride, scales) = (self.inputs, input.stride, &[]);
        if self.side == 1 {
            let weights = self.packed[0].get_or_init(|| self.pack(kernel, &[[1.0]]));
            let (rows, input, output) = (input.area(), &*input.values, &mut *output.values);
            return kernel.run(Product::<false> {
                input,
                input_stride,
                rows,
                scales,
                weights,
                output,
                adds,
            });
        }
        let (tile, rows) = tiling(input.width, input.height);
        let weights =
            self.packed[tile - 3].get_or_init(|| self.pack(kernel, filter_transform(tile)));
        let Scratch { zeros, spread, products } = scratch;
        zeros.resize(input.stride);
        spread.resize((tile + 2).pow(2) * rows * input.stride);
        products.resize((tile + 2).pow(2) * rows * output.stride);
        match tile {
            3 => kernel.run(InputTransform::<5> { input, channels, zeros, output: spread }),
            _ => kernel.run(InputTransform::<6> { input, channels, zeros, output: spread }),
        }
        let input = &**spread;
        kernel.run(Product::<false> {
            input,
            input_stride,
            rows,
            scales,
            weights,
            output: products,
            adds: false,
        });
        match tile {
            3 => kernel.run(OutputTransform::<5> { input: products, output, adds }),
            _ => kernel.run(OutputTransform::<6> { input: products, output, adds }),
        }
    }

    fn pack<const SIDE: usize>(&self, kernel: Kernel, transform: &[[f32; SIDE]]) -> Packed {
        let pairs =
            transform.iter().flat_map(|down| transform.iter().map(move |over| (down, over)));
        let matrices = transform.len().pow(2);
        let mut packed = Packed::zeros(matrices, self.inputs, self.outputs, kernel.lanes());
        let mut row = vec![0.0; self.outputs];
        for (matrix, (down, over)) in pairs.enumerate() {
            for input in 0..self.inputs {
                row.fill(0.0);
                for tap in 0..SIDE * SIDE {
                    let share = down[tap / SIDE] * over[tap % SIDE];
                    let taps = &self.weights[(tap * self.inputs + input) * self.outputs..];
                    if share != 0.0 {
                        row.iter_mut().zip(taps).for_each(|(sum, weight)| *sum += share * weight);
                    }
                }
                packed.set_row(matrix, input, &row);
            }
        }
        packed
    }
}

#[test]
fn every_kernel_gives_the_sums_of_the_definition() {
    let noise = |index: usize| (index * 7919 % 101) as f32 / 50.0 - 1.0;
    let (inputs, outputs) = (19, 50);
    for kernel in Kernel::available() {
        for (side, width, height) in [(1, 5, 2), (3, 9, 9), (3, 19, 7), (3, 8, 4), (3, 2, 2)] {
            let weights = (0..side * side * inputs * outputs).map(noise).collect();
            let convolution = Convolution::new(side, inputs, outputs, weights);
            let (mut input, mut output) = (Plane::default(), Plane::default());
            input.reshape(width, height, inputs);
            input.values.iter_mut().enumerate().for_each(|(at, value)| *value = noise(3 * at));
            for adds in [false, true] {
                convolution.apply(kernel, &input, &mut output, adds, &mut Scratch::default());
            }
            for (at, to) in (0..width * height).flat_map(|at| (0..outputs).map(move |to| (at, to)))
            {
                let mut sum = 0.0;
                for (index, weights) in convolution.weights.chunks(outputs).enumerate() {
                    let (tap, from) = (index / inputs, index % inputs);
                    let x = (at % width + tap % side).wrapping_sub(side / 2);
                    let y = (at / width + tap / side).wrapping_sub(side / 2);
                    if x < width && y < height {
                        sum += weights[to] * input.values[(y * width + x) * input.stride + from];
                    }
                }
                let found = output.values[at * output.stride + to];
                assert!((found - 2.0 * sum).abs() < 2e-3, "{kernel:?} {side} {width}×{height}");
            }
        }
    }
}
