//! A network's layers, as they are kept in memory.

use std::fmt;

use crate::convolution::Convolution;
use crate::plane::Aligned;
use crate::transformer::{Attention, Bottleneck, FeedForward, RmsNorm};
use crate::{Kernel, Precision};

/// A network, ready to run. Threads share it, and each has its own [`crate::Workspace`].
pub struct Network {
    pub(crate) name: String,
    pub(crate) checksum: u32,
    pub(crate) version: usize,
    pub(crate) weights: usize,
    pub(crate) kernel: Kernel,
    pub(crate) precision: Precision,
    pub(crate) assumes_suicide: bool,
    /// Points for one unit of the mean score, its deviation, and the lead.
    pub(crate) score_units: [f32; 3],
    pub(crate) stem: Stem,
    pub(crate) blocks: Vec<Block>,
    pub(crate) tip_rms: Option<RmsNorm>,
    pub(crate) tip: Norm,
    pub(crate) heads: Heads,
}

impl Network {
    /// The name that the file gives it, in letters, digits and punctuation.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The CRC-32 of its file, unpacked. It tells networks apart, even two of one name.
    pub fn checksum(&self) -> u32 {
        self.checksum
    }

    /// The version of its format.
    pub fn version(&self) -> usize {
        self.version
    }

    pub fn weights(&self) -> usize {
        self.weights
    }

    pub fn kernel(&self) -> Kernel {
        self.kernel
    }

    /// A transformer is read as `Fast`.
    pub fn precision(&self) -> Precision {
        self.precision
    }

    #[must_use]
    pub fn with_precision(self, precision: Precision) -> Network {
        let is_transformer = self.blocks.iter().any(Block::is_transformer);
        Network { precision: if is_transformer { precision } else { Precision::Full }, ..self }
    }

    /// Whether it was taught unconditional life as if suicide were always allowed.
    pub fn assumes_suicide(&self) -> bool {
        self.assumes_suicide
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Network({})", self.name)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activation {
    Identity,
    Relu,
    Mish,
    Silu,
}

/// A batch normalisation, and the activation that follows it.
pub struct Norm {
    pub scale: Vec<f32>,
    pub shift: Vec<f32>,
    pub activation: Activation,
}

pub struct Dense {
    /// A row for each input.
    pub weights: Vec<f32>,
    pub bias: Vec<f32>,
    pub activation: Activation,
}

impl Dense {
    pub fn outputs(&self) -> usize {
        self.bias.len()
    }

    pub fn apply(&self, input: &[f32]) -> Vec<f32> {
        let mut output = self.bias.clone();
        for (value, row) in input.iter().zip(self.weights.chunks_exact(self.outputs())) {
            output.iter_mut().zip(row).for_each(|(sum, weight)| *sum += value * weight);
        }
        output.iter_mut().for_each(|sum| *sum = self.activation.of(*sum));
        output
    }
}

pub struct Stem {
    pub side: usize,
    /// For each feature, what it adds to the points around it, in reading order.
    pub patches: Aligned,
    pub globals: Dense,
}

/// Each adds something to the trunk.
pub enum Block {
    Convolutions(Box<Residual>),
    Attention(Box<Attention>),
    FeedForward(Box<FeedForward>),
    Bottleneck(Box<Bottleneck>),
}

impl Block {
    pub fn is_transformer(&self) -> bool {
        !matches!(self, Block::Convolutions(_))
    }
}

/// What it adds is `last(post(middle(first(pre(trunk)))))`.
pub struct Residual {
    pub pre: Norm,
    pub first: Convolution,
    pub middle: Middle,
    pub post: Norm,
    pub last: Convolution,
}

pub enum Middle {
    Nothing,
    Pooling(Pooling),
    /// A narrower trunk with blocks of its own.
    Nested(Vec<Block>),
}

/// The channels from `first` on are summed up over the board, and shift those before them.
pub struct Pooling {
    pub first: usize,
    pub norm: Norm,
    pub to_shift: Dense,
}

pub struct Heads {
    /// Gives the policy's channels, then those that it pools, then the value's.
    pub first: Convolution,
    pub pooling: Pooling,
    pub policy_norm: Norm,
    pub policy: Vec<f32>,
    pub pass: Vec<Dense>,
    pub value_norm: Norm,
    pub value: Dense,
    pub outcome: Dense,
    pub score: Dense,
    pub ownership: Vec<f32>,
}
