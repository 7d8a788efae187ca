//! The layers that only a transformer has. A norm's weights, and the order of channels that the
//! kernels want, go into the matrix that follows it.

use std::f32::consts::LOG2_E;
use std::io::BufRead;

use super::{Parsed, Reader, unsupported};
use crate::kernel::MAX_LANES;
use crate::kernel::attention::Layout;
use crate::layers::{Dense, Norm};
use crate::linear::Linear;
use crate::plane::ROW_MULTIPLE;
use crate::transformer::{Attention, FeedForward, RmsNorm};

/// A run takes memory for each point and channel, and time for each head, beyond what the weights show.
const MAX_ATTENTION_CHANNELS: usize = 8192;

/// A column of a matrix, and a factor for it. With none, the column is padding.
type Column<'a> = Option<(&'a Dense, usize, f32)>;

impl<R: BufRead> Reader<R> {
    pub(super) fn attention(&mut self, channels: usize) -> Parsed<Attention> {
        let (heads, key_heads) = (self.words.count()?, self.words.count()?);
        let (depth, value_channels) = (self.words.count()?, self.words.count()?);
        let (rotates, is_learned) = (self.words.flag()?, self.words.flag()?);
        if heads % key_heads != 0
            || depth % 2 != 0
            || heads * depth.max(value_channels) > MAX_ATTENTION_CHANNELS
        {
            return unsupported(format!(
                "{heads} heads of {depth} channels, with {key_heads} for keys"
            ));
        }
        let norm = self.token_norm(channels)?;
        let queries = self.dense(channels, Some(heads * depth))?;
        let keys = self.dense(channels, Some(key_heads * depth))?;
        let values = self.dense(channels, Some(key_heads * value_channels))?;
        let combine = self.linear(heads * value_channels, channels)?;
        let pairs = depth / 2;
        let half = ((heads + key_heads) * pairs).next_multiple_of(MAX_LANES);
        let layout = Layout { heads, key_heads, pairs, value_channels, half };
        let rotation = rotates.then(|| self.rotation(layout, is_learned)).transpose()?;

        let (mut columns, factor) = (Vec::new(), LOG2_E / (depth as f32).sqrt());
        for second in 0..2 {
            for (matrix, factor) in [(&queries, factor), (&keys, 1.0)] {
                columns.extend(
                    (second..matrix.outputs()).step_by(2).map(|at| Some((matrix, at, factor))),
                );
            }
            columns.resize((second + 1) * half, None);
        }
        columns.extend((0..values.outputs()).map(|at| Some((&values, at, 1.0))));
        Ok(Attention { layout, project: self.after_norm(norm, &columns)?, rotation, combine })
    }

    fn rotation(&mut self, layout: Layout, is_learned: bool) -> Parsed<[[Vec<f32>; 2]; 2]> {
        let Layout { heads, key_heads, pairs, half, .. } = layout;
        self.words.begin_layer()?;
        // The angles across and down, for each pair of each key.
        let angles = if is_learned {
            [key_heads, pairs, 2].into_iter().try_for_each(|size| self.words.expect(size))?;
            self.words.floats(key_heads * pairs * 2)?
        } else {
            let theta: f32 = self.words.number()?;
            if !(theta > 0.0 && theta.is_finite()) {
                return Err(self.words.damaged("a base that is not positive"));
            }
            let angle = |step: usize| theta.powf(-2.0 * step as f32 / pairs as f32);
            let of_pair = |pair: usize| match pair.checked_sub(pairs / 2) {
                Some(step) => [angle(step), 0.0],
                None => [0.0, angle(pair)],
            };
            Vec::from_iter((0..pairs).flat_map(of_pair)).repeat(key_heads)
        };
        let table = |axis: usize, function: fn(f32) -> f32| {
            let keys = (0..heads).map(|head| head * key_heads / heads).chain(0..key_heads);
            let places = keys.flat_map(|key| key * pairs..(key + 1) * pairs);
            let mut table = Vec::from_iter(places.map(|at| function(angles[2 * at + axis])));
            table.resize(half, 0.0);
            table
        };
        Ok([0, 1].map(|axis| [table(axis, f32::cos), table(axis, f32::sin)]))
    }

    pub(super) fn feed_forward(&mut self, channels: usize) -> Parsed<FeedForward> {
        self.words.expect(channels)?;
        let width = self.words.count()?;
        if !self.words.flag()? {
            return unsupported("a transformer without SwiGLU");
        }
        let norm = self.token_norm(channels)?;
        let halves = [self.dense(channels, Some(width))?, self.dense(channels, Some(width))?];
        let narrow = self.linear(width, channels)?;
        let padded = |half| {
            (0..width.next_multiple_of(MAX_LANES))
                .map(move |at| (at < width).then_some((half, at, 1.0)))
        };
        let columns = Vec::from_iter(halves.iter().flat_map(padded));
        Ok(FeedForward { widen: self.after_norm(norm, &columns)?, narrow })
    }

    pub(super) fn rms_norm(&mut self, channels: usize) -> Parsed<(RmsNorm, Norm)> {
        let (epsilon, is_spatial) = (self.epsilon(channels)?, self.words.flag()?);
        self.words.reserved(1)?;
        let (scale, shift) = (self.words.floats(channels)?, self.words.floats(channels)?);
        Ok((RmsNorm { epsilon, is_spatial }, Norm { scale, shift, activation: self.activation()? }))
    }

    fn epsilon(&mut self, channels: usize) -> Parsed<f32> {
        self.words.begin_layer()?;
        self.words.expect(channels)?;
        let epsilon: f32 = self.words.number()?;
        let is_sane = epsilon > 0.0 && epsilon <= 1.0;
        is_sane.then_some(epsilon).ok_or_else(|| self.words.damaged("an epsilon beyond 0 to 1"))
    }

    fn token_norm(&mut self, channels: usize) -> Parsed<(f32, Vec<f32>)> {
        Ok((self.epsilon(channels)?, self.words.floats(channels)?))
    }

    fn linear(&mut self, inputs: usize, outputs: usize) -> Parsed<Linear> {
        self.words.take_room(inputs * (outputs.next_multiple_of(ROW_MULTIPLE) - outputs))?;
        Ok(Linear::new(inputs, self.dense(inputs, Some(outputs))?.weights, None))
    }

    fn after_norm(
        &mut self,
        (epsilon, scales): (f32, Vec<f32>),
        columns: &[Column<'_>],
    ) -> Parsed<Linear> {
        let padding =
            columns.len().next_multiple_of(ROW_MULTIPLE) - columns.iter().flatten().count();
        self.words.take_room(scales.len() * padding)?;
        let mut weights = Vec::with_capacity(scales.len() * columns.len());
        for (row, scale) in scales.iter().enumerate() {
            let weight = |(matrix, at, factor): (&Dense, usize, f32)| {
                scale * factor * matrix.weights[row * matrix.outputs() + at]
            };
            weights.extend(columns.iter().map(|column| column.map_or(0.0, weight)));
        }
        Ok(Linear::new(scales.len(), weights, Some(epsilon)))
    }
}
