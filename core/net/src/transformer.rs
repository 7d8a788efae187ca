//! The blocks of a transformer, in which each point of the board is a token.

use crate::kernel::attention::{self, Attend, Layout};
use crate::kernel::tokens::{Gate, Rotate, Scale};
use crate::layers::{Block, Norm};
use crate::linear::{self, Linear};
use crate::plane::{Plane, Rows};
use crate::{Kernel, Precision};

/// So many points go through a feed-forward block together, which keeps its wide middle in the cache.
const MAX_POINTS_AT_ONCE: usize = 96;

pub struct Attention {
    pub layout: Layout,
    /// The queries, keys and values at once, with the norm before them.
    pub project: Linear,
    pub rotation: Option<[[Vec<f32>; 2]; 2]>,
    pub combine: Linear,
}

pub struct FeedForward {
    /// The gates and then their values, with the norm before them.
    pub widen: Linear,
    pub narrow: Linear,
}

/// A narrower trunk, whose blocks are a transformer's.
pub struct Bottleneck {
    pub pre: Norm,
    pub first: Linear,
    pub blocks: Vec<Block>,
    pub post: Norm,
    pub last: Linear,
}

/// The RMS norm of the trunk's end, less its scale and shift.
#[derive(Clone, Copy)]
pub struct RmsNorm {
    pub epsilon: f32,
    /// The mean is that of the whole board, and not of each point.
    pub is_spatial: bool,
}

#[derive(Default)]
pub struct Scratch {
    pub linear: linear::Scratch,
    attention: attention::Scratch,
    wide: Plane,
    middle: Plane,
}

impl Attention {
    pub fn add_to(
        &self,
        trunk: &mut Plane,
        arithmetic: (Kernel, Precision),
        scratch: &mut Scratch,
    ) {
        let (Scratch { linear, attention, wide, middle }, kernel) = (scratch, arithmetic.0);
        wide.reshape(trunk.width, trunk.height, self.project.outputs);
        middle.reshape(trunk.width, trunk.height, self.combine.inputs);
        self.project.apply(arithmetic, trunk.all(), &mut wide.values, false, linear);
        if let Some(steps) = &self.rotation {
            kernel.run(Rotate { plane: wide, steps });
        }
        let (layout, precision) = (self.layout, arithmetic.1);
        kernel.run(Attend { input: wide, layout, precision, output: middle, scratch: attention });
        self.combine.apply(arithmetic, middle.all(), &mut trunk.values, true, linear);
    }

    pub fn operations(&self, points: usize) -> usize {
        let Layout { heads, pairs, value_channels, .. } = self.layout;
        let own = 2 * points * points * heads * (2 * pairs + value_channels);
        own + self.project.operations(points) + self.combine.operations(points)
    }
}

impl FeedForward {
    pub fn add_to(
        &self,
        trunk: &mut Plane,
        arithmetic: (Kernel, Precision),
        scratch: &mut Scratch,
    ) {
        let (Scratch { linear, wide, middle, .. }, stride) = (scratch, trunk.stride);
        let at_once = trunk.area().div_ceil(trunk.area().div_ceil(MAX_POINTS_AT_ONCE));
        for values in trunk.values.chunks_mut(at_once * stride) {
            wide.reshape(values.len() / stride, 1, self.widen.outputs);
            middle.reshape(values.len() / stride, 1, self.narrow.inputs);
            self.widen.apply(arithmetic, Rows { values, stride }, &mut wide.values, false, linear);
            arithmetic.0.run(Gate { input: wide, half: self.widen.outputs / 2, output: middle });
            self.narrow.apply(arithmetic, middle.all(), values, true, linear);
        }
    }
}

impl RmsNorm {
    pub fn apply(self, trunk: &mut Plane, channels: usize, kernel: Kernel) {
        let (input, stride, epsilon) = (&*trunk.values, trunk.stride, Some(self.epsilon));
        let scales = &mut vec![0.0; trunk.area()];
        kernel.run(Scale { input, stride, channels, epsilon, scales, bytes: None });
        if self.is_spatial {
            let mean = scales.iter().map(|scale| scale.powi(-2)).sum::<f32>() / scales.len() as f32;
            scales.fill(mean.sqrt().recip());
        }
        for (row, scale) in trunk.rows_mut().zip(scales) {
            row.iter_mut().for_each(|value| *value *= *scale);
        }
    }
}
