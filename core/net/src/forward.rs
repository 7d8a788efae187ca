//! One run of the network.

use crate::convolution::Scratch;
use crate::kernel::pointwise::{Normalize, Pool, Scatter};
use crate::layers::{Block, Middle, Norm, Pooling, Residual};
use crate::plane::Plane;
use crate::{GLOBAL_FEATURES, Kernel, Network, Precision, transformer};

/// A position in the terms of version 7 of KataGo's features.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub width: usize,
    /// A bit for each feature of each point, in reading order.
    pub points: Vec<u32>,
    pub globals: [f32; GLOBAL_FEATURES],
}

/// What the network says, for the player to move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Output {
    /// The logit of each point's move.
    pub policy: Vec<f32>,
    pub pass: f32,
    /// The logits of a win, a loss, and a game without result.
    pub outcome: [f32; 3],
    /// The final margin that it expects, and its standard deviation.
    pub score: f32,
    pub deviation: f32,
    /// The change of komi that would make the game even.
    pub lead: f32,
    /// For each point, the inverse hyperbolic tangent of its expected owner, from −1 to 1.
    pub ownership: Vec<f32>,
}

/// The memory that a run needs. Keep it from run to run.
#[derive(Default)]
pub struct Workspace {
    /// The trunk, and the inside of a block at each depth.
    trunks: [Plane; 3],
    activated: Plane,
    scratch: Scratch,
    tokens: transformer::Scratch,
}

impl Network {
    /// # Panics
    /// If the points are no rectangle of the input's width, or have bits that are no feature.
    pub fn run(&self, input: &Input, workspace: &mut Workspace) -> Output {
        let Workspace { trunks, activated, scratch, tokens } = workspace;
        let mut run =
            Run { kernel: self.kernel, precision: self.precision, activated, scratch, tokens };
        let shift = self.stem.globals.apply(&input.globals);
        let trunk = &mut trunks[0];
        trunk.reshape(input.width, input.points.len() / input.width, shift.len());
        for row in trunk.rows_mut() {
            let (channels, padding) = row.split_at_mut(shift.len());
            channels.copy_from_slice(&shift);
            padding.fill(0.0);
        }
        self.kernel.run(Scatter { stem: &self.stem, points: &input.points, output: trunk });
        run.blocks(&self.blocks, trunks);

        let ([trunk, both, _], heads) = (trunks, &self.heads);
        if let Some(norm) = self.tip_rms {
            norm.apply(trunk, shift.len(), self.kernel);
        }
        run.activate(trunk, 0, &self.tip, &self.tip.shift);
        heads.first.apply(self.kernel, run.activated, both, false, run.scratch);
        let pooled = run.activate_with_pooling(both, &heads.pooling, &heads.policy_norm);
        let policy = run.weighted_sums(&heads.policy);
        let pass = heads.pass.iter().fold(pooled, |values, layer| layer.apply(&values))[0];

        let first = heads.first.outputs - heads.value_norm.scale.len();
        let value = heads.value.apply(&run.pool(both, first, &heads.value_norm, false));
        let (outcome, scores) = (heads.outcome.apply(&value), heads.score.apply(&value));
        let softplus = |x: f32| x.max(0.0) + (-x.abs()).exp().ln_1p();
        Output {
            policy,
            pass,
            outcome: [outcome[0], outcome[1], outcome[2]],
            score: scores[0] * self.score_units[0],
            deviation: softplus(scores[1]) * self.score_units[1],
            lead: scores[2] * self.score_units[2],
            ownership: run.weighted_sums(&heads.ownership),
        }
    }

    /// The multiplications and additions in the matrix products of one run, for benchmarks.
    pub fn operations(&self, width: usize, height: usize) -> usize {
        fn count(blocks: &[Block], width: usize, height: usize) -> usize {
            let points = width * height;
            let of = |block: &Block| match block {
                Block::Convolutions(block) => {
                    let inner =
                        if let Middle::Nested(blocks) = &block.middle { &blocks[..] } else { &[] };
                    let own =
                        [&block.first, &block.last].map(|each| each.operations(width, height));
                    own[0] + own[1] + count(inner, width, height)
                }
                Block::Attention(block) => block.operations(points),
                Block::FeedForward(block) => {
                    block.widen.operations(points) + block.narrow.operations(points)
                }
                Block::Bottleneck(block) => {
                    2 * block.first.operations(points) + count(&block.blocks, width, height)
                }
            };
            blocks.iter().map(of).sum()
        }
        count(&self.blocks, width, height) + self.heads.first.operations(width, height)
    }
}

struct Run<'a> {
    kernel: Kernel,
    precision: Precision,
    /// The output of the last activation.
    activated: &'a mut Plane,
    scratch: &'a mut Scratch,
    tokens: &'a mut transformer::Scratch,
}

impl Run<'_> {
    fn blocks(&mut self, blocks: &[Block], trunks: &mut [Plane]) {
        let ([trunk, inner @ ..], arithmetic) = (trunks, (self.kernel, self.precision)) else {
            return;
        };
        for block in blocks {
            match block {
                Block::Convolutions(block) => self.convolutions(block, trunk, inner),
                Block::Attention(block) => block.add_to(trunk, arithmetic, self.tokens),
                Block::FeedForward(block) => block.add_to(trunk, arithmetic, self.tokens),
                Block::Bottleneck(block) => {
                    self.activate(trunk, 0, &block.pre, &block.pre.shift);
                    inner[0].reshape(trunk.width, trunk.height, block.first.outputs);
                    let (input, scratch) = (self.activated.all(), &mut self.tokens.linear);
                    block.first.apply(arithmetic, input, &mut inner[0].values, false, scratch);
                    self.blocks(&block.blocks, inner);
                    self.activate(&inner[0], 0, &block.post, &block.post.shift);
                    let (input, scratch) = (self.activated.all(), &mut self.tokens.linear);
                    block.last.apply(arithmetic, input, &mut trunk.values, true, scratch);
                }
            }
        }
    }

    fn convolutions(&mut self, block: &Residual, trunk: &mut Plane, inner: &mut [Plane]) {
        self.activate(trunk, 0, &block.pre, &block.pre.shift);
        block.first.apply(self.kernel, self.activated, &mut inner[0], false, self.scratch);
        if let Middle::Nested(blocks) = &block.middle {
            self.blocks(blocks, inner);
        }
        if let Middle::Pooling(pooling) = &block.middle {
            self.activate_with_pooling(&inner[0], pooling, &block.post);
        } else {
            self.activate(&inner[0], 0, &block.post, &block.post.shift);
        }
        block.last.apply(self.kernel, self.activated, trunk, true, self.scratch);
    }

    fn activate(&mut self, input: &Plane, first: usize, norm: &Norm, shift: &[f32]) {
        self.activated.reshape(input.width, input.height, norm.scale.len());
        self.kernel.run(Normalize { input, first, norm, shift, output: self.activated });
    }

    /// Returns the pooled values.
    fn activate_with_pooling(&mut self, input: &Plane, pooling: &Pooling, norm: &Norm) -> Vec<f32> {
        let pooled = self.pool(input, pooling.first, &pooling.norm, true);
        let mut shift = pooling.to_shift.apply(&pooled);
        for ((shift, scale), own) in shift.iter_mut().zip(&norm.scale).zip(&norm.shift) {
            *shift = *shift * scale + own;
        }
        self.activate(input, 0, norm, &shift);
        pooled
    }

    /// Three numbers for each channel: its mean, the mean scaled by the size of the board, and
    /// either its peak or the mean scaled by the square of the size.
    fn pool(&mut self, input: &Plane, first: usize, norm: &Norm, with_peaks: bool) -> Vec<f32> {
        self.activate(input, first, norm, &norm.shift);
        let [mut sums, mut peaks] = [(); 2].map(|()| vec![0.0; self.activated.stride]);
        self.kernel.run(Pool { input: self.activated, sums: &mut sums, peaks: &mut peaks });
        let (area, channels) = (input.area() as f32, norm.scale.len());
        let size = (area.sqrt() - 14.0) / 10.0;
        let means = |factor: f32| sums[..channels].iter().map(move |sum| sum / area * factor);
        let mut pooled: Vec<f32> = means(1.0).chain(means(size)).collect();
        if with_peaks {
            pooled.extend(&peaks[..channels]);
        } else {
            pooled.extend(means(size * size - 0.1));
        }
        pooled
    }

    fn weighted_sums(&self, weights: &[f32]) -> Vec<f32> {
        let sum = |row: &[f32]| row.iter().zip(weights).map(|(value, weight)| value * weight).sum();
        self.activated.rows().map(sum).collect()
    }
}
