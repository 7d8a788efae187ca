//! A matrix that is applied to each point, in 32 bits or in 8.

use once_cell::sync::OnceCell;

use crate::Kernel;
use crate::kernel::Constants;
use crate::kernel::bytes::TURN;
use crate::kernel::product::{Packed, Product};
use crate::kernel::tokens::Scale;
use crate::plane::{Aligned, Plane, Rows};

/// The arithmetic of a transformer's weights. A network of convolutions always has `Full`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Precision {
    /// 32-bit floating point.
    Full,
    /// 8 bits with 32-bit sums. Each point has a scale of its own, and so has each output channel.
    /// Attention has 16 bits where that is quicker than 32.
    Fast,
}

pub struct Linear {
    pub inputs: usize,
    pub outputs: usize,
    /// A row for each input.
    weights: Vec<f32>,
    /// With one, each point is first divided by its root mean square.
    epsilon: Option<f32>,
    floats: OnceCell<Packed>,
    bytes: OnceCell<Packed>,
}

#[derive(Default)]
pub struct Scratch {
    scales: Vec<f32>,
    bytes: Aligned,
}

impl Linear {
    pub fn new(inputs: usize, weights: Vec<f32>, epsilon: Option<f32>) -> Linear {
        let (outputs, floats, bytes) = (weights.len() / inputs, OnceCell::new(), OnceCell::new());
        Linear { inputs, outputs, weights, epsilon, floats, bytes }
    }

    /// Its multiplications and additions.
    pub fn operations(&self, points: usize) -> usize {
        2 * points * self.inputs * self.outputs
    }

    pub fn apply(
        &self,
        (kernel, precision): (Kernel, Precision),
        Rows { values: input, stride }: Rows<'_>,
        output: &mut [f32],
        adds: bool,
        Scratch { scales, bytes }: &mut Scratch,
    ) {
        let (rows, channels, epsilon) = (input.len() / stride, self.inputs, self.epsilon);
        scales.resize(rows, 1.0);
        if precision == Precision::Full {
            kernel.run(Scale { input, stride, channels, epsilon, scales, bytes: None });
            let weights = self.floats.get_or_init(|| self.pack_floats(kernel));
            return kernel.run(Product::<false> {
                input,
                input_stride: stride,
                rows,
                scales,
                weights,
                output,
                adds,
            });
        }
        bytes.resize(rows.next_multiple_of(2) * stride / 4);
        kernel.run(Scale { input, stride, channels, epsilon, scales, bytes: Some(bytes) });
        let (input, weights) = (&**bytes, self.bytes.get_or_init(|| self.pack_bytes(kernel)));
        kernel.run(Product::<true> {
            input,
            input_stride: stride / 4,
            rows,
            scales,
            weights,
            output,
            adds,
        });
    }

    fn pack_floats(&self, kernel: Kernel) -> Packed {
        let mut packed = Packed::zeros(1, self.inputs, self.outputs, kernel.lanes());
        self.weights
            .chunks(self.outputs)
            .enumerate()
            .for_each(|(at, row)| packed.set_row(0, at, row));
        packed
    }

    fn pack_bytes(&self, kernel: Kernel) -> Packed {
        let Constants { lanes, byte_offset, max_weight, weight_run } = kernel.constants();
        let mut units = vec![1e-12_f32; self.outputs];
        for row in self.weights.chunks(self.outputs) {
            units
                .iter_mut()
                .zip(row)
                .for_each(|(unit, weight)| *unit = unit.max(weight.abs() / f32::from(max_weight)));
        }
        let depth = self.inputs.next_multiple_of(TURN) / 4;
        let mut packed = Packed::zeros(1, depth + 2, self.outputs, lanes);
        let mut sums = vec![0; self.outputs];
        for (at, rows) in self.weights.chunks(4 * self.outputs).enumerate() {
            let mut fours = vec![[0; 4]; self.outputs];
            for (place, row) in rows.chunks(self.outputs).enumerate() {
                for (column, weight) in row.iter().enumerate() {
                    let byte = (weight / units[column] + 0.5_f32.copysign(*weight)) as i8;
                    fours[column][place] = byte.cast_unsigned();
                    sums[column] += i32::from(byte);
                }
            }
            packed.set_row(0, 1 + at, &Vec::from_iter(fours.into_iter().map(f32::from_le_bytes)));
        }
        let start = |sum: i32| f32::from_bits((-sum * i32::from(byte_offset)).cast_unsigned());
        packed.set_row(0, 0, &Vec::from_iter(sums.into_iter().map(start)));
        packed.set_row(0, depth + 1, &units);
        if weight_run != 4 {
            packed.regroup_bytes(weight_run);
        }
        packed
    }
}

impl Kernel {
    /// Repeats a transformer's product, from floats through 8 bits to floats, so that it can be timed.
    #[doc(hidden)]
    pub fn repeat_product(self, [rows, inputs, outputs]: [usize; 3], repeats: usize) {
        let value = |at: usize| (at * 7919 % 255) as f32 - 127.0;
        let linear = Linear::new(inputs, (0..inputs * outputs).map(value).collect(), None);
        let (mut input, mut output) = (Plane::default(), Plane::default());
        input.reshape(rows, 1, inputs);
        output.reshape(rows, 1, outputs);
        input.values.iter_mut().enumerate().for_each(|(at, to)| *to = value(at));
        let scratch = &mut Scratch::default();
        for _ in 0..repeats {
            let output = std::hint::black_box(&mut output.values);
            linear.apply((self, Precision::Fast), input.all(), output, false, scratch);
        }
    }
}

#[test]
fn every_kernel_gives_the_exact_sums_of_bytes_even_at_their_extremes() {
    // Each row and each column reaches the most, so that a unit is 1.
    let byte = |index: usize, most: usize| {
        [2 * most, 2 * most, 0, index * 7919 % (2 * most)][index % 7 % 4] as f32 - most as f32
    };
    let (outputs, stride) = (50, 48);
    for (kernel, inputs) in Kernel::available().into_iter().flat_map(|it| [(it, 45), (it, 35)]) {
        let most = kernel.constants().max_weight.into();
        let weight = |at: usize| byte(at / outputs + at % outputs, most);
        let linear = Linear::new(inputs, (0..inputs * outputs).map(weight).collect(), None);
        for (rows, precision) in
            (1..=19).flat_map(|rows| [(rows, Precision::Fast), (rows, Precision::Full)])
        {
            let values = Vec::from_iter((0..rows * stride).map(|at| byte(at, 127)));
            let (input, mut output) = (Rows { values: &values, stride }, vec![1.0; rows * 96]);
            linear.apply((kernel, precision), input, &mut output, true, &mut Scratch::default());
            for (row, column) in (0..rows * outputs).map(|at| (at / outputs, at % outputs)) {
                let product = |at| values[row * stride + at] * weight(at * outputs + column);
                let expected = 1.0 + (0..inputs).map(product).sum::<f32>();
                assert_eq!(output[row * 96 + column], expected, "{kernel:?} {precision:?}");
            }
        }
    }
}
