//! KataGo's model files, from version 8 on.

mod packed;
mod transformer;
mod words;

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use flate2::bufread::GzDecoder;
use flate2::{Crc, CrcReader};
use words::Words;

use crate::convolution::Convolution;
use crate::layers::{Activation, Block, Dense, Heads, Middle, Norm, Pooling, Residual, Stem};
use crate::linear::Linear;
use crate::plane::{Aligned, ROW_MULTIPLE};
use crate::transformer::Bottleneck;
use crate::{GLOBAL_FEATURES, Kernel, NetError, Network, POINT_FEATURES, Precision};

const VERSIONS: std::ops::RangeInclusive<usize> = 8..=17;
const MAX_BLOCKS: usize = 256;
/// The share of a transformer's optimistic policy in its logits, as at the root of KataGo's search.
const OPTIMISM: f32 = 0.2;
const GZIP_MARK: u8 = 0x1F;

type Parsed<T> = Result<T, NetError>;

impl Network {
    /// Enough for KataGo's 28-block networks. A weight takes about 20 bytes once it has run.
    pub const MAX_WEIGHTS: usize = 100_000_000;
    #[deprecated = "renamed to `MAX_WEIGHTS`"]
    pub const MOST_WEIGHTS: usize = Network::MAX_WEIGHTS;

    pub fn open(path: impl AsRef<Path>) -> Result<Network, NetError> {
        Network::read(File::open(path)?, Kernel::fastest(), Network::MAX_WEIGHTS)
    }

    /// Reads a model with binary or written weights, compressed or not.
    pub fn read(
        mut source: impl Read,
        kernel: Kernel,
        max_weights: usize,
    ) -> Result<Network, NetError> {
        Network::parse(&mut source, kernel, max_weights, &mut None)
    }

    /// The same model in about a quarter of the room, with its large lists rounded to 8 bits.
    /// Hoshi reads the result as it does any model, and KataGo does not.
    pub fn pack(mut source: impl Read) -> Result<Vec<u8>, NetError> {
        let mut copy = Some(Vec::new());
        Network::parse(&mut source, Kernel::fastest(), Network::MAX_WEIGHTS, &mut copy)?;
        Ok(copy.unwrap_or_default())
    }

    /// The [checksum](Network::checksum) that reading this file would give, without unpacking it.
    pub fn checksum_of(file: &[u8]) -> u32 {
        match file {
            // Gzip ends with that sum, and then the length.
            [GZIP_MARK, .., a, b, c, d, _, _, _, _] => u32::from_le_bytes([*a, *b, *c, *d]),
            _ => {
                let mut crc = Crc::new();
                crc.update(file);
                crc.sum()
            }
        }
    }

    /// Not generic, so that it is compiled here, and optimised even in a debug build.
    fn parse(
        source: &mut dyn Read,
        kernel: Kernel,
        max_weights: usize,
        copy: &mut Option<Vec<u8>>,
    ) -> Parsed<Network> {
        let mut source = BufReader::new(source);
        let unpacked: Box<dyn Read> = match source.fill_buf()?.first() {
            Some(&GZIP_MARK) => Box::new(GzDecoder::new(source)),
            _ => Box::new(source),
        };
        let mut text = BufReader::with_capacity(1 << 16, CrcReader::new(unpacked));
        refuse_lookalikes(text.fill_buf()?)?;
        let mut reader =
            Reader { words: Words::new(&mut text, max_weights), version: 0, blocks: 0 };
        reader.words.copy = copy.take();
        let network = reader.network(kernel)?;
        *copy = reader.words.copy;
        Ok(Network { checksum: text.get_ref().crc().sum(), ..network }
            .with_precision(Precision::Fast))
    }
}

/// The files that are most often mistaken for a model.
fn refuse_lookalikes(start: &[u8]) -> Parsed<()> {
    let is_weights = |line: &[u8]| {
        let first = line.trim_ascii_start().split(|&byte| byte == b' ').next().unwrap_or_default();
        str::from_utf8(first).is_ok_and(|word| word.parse::<f32>().is_ok())
    };
    match start {
        [b'P', b'K', 3, 4, ..] => unsupported("a zip archive; a model ends in .bin.gz or .txt.gz"),
        // Its version has a line to itself, and lines of weights follow.
        [b'1' | b'2', b'\r' | b'\n', rest @ ..] if is_weights(rest) => {
            unsupported("one in Leela Zero's format")
        }
        _ => Ok(()),
    }
}

fn unsupported<T>(what: impl ToString) -> Parsed<T> {
    Err(NetError::Unsupported(what.to_string()))
}

/// The weights of the first output, moved by this share towards those of the second if there is one.
fn blended(weights: &[f32], outputs: usize, share: f32) -> Vec<f32> {
    weights.chunks(outputs).map(|row| row[0] + share * (row[1 % outputs] - row[0])).collect()
}

struct Reader<R> {
    words: Words<R>,
    version: usize,
    blocks: usize,
}

impl<R: BufRead> Reader<R> {
    fn network(&mut self, kernel: Kernel) -> Parsed<Network> {
        let name = self.title().map_err(|error| match error {
            NetError::Io(_) => error,
            _ => NetError::NotANetwork,
        })?;
        if !VERSIONS.contains(&self.version) {
            let (first, last) = VERSIONS.into_inner();
            return unsupported(format!("version {}, not {first} to {last}", self.version));
        }
        self.words.expect(POINT_FEATURES)?;
        self.words.expect(GLOBAL_FEATURES)?;
        let mut units = [20.0_f32; 7];
        for unit in units.iter_mut().filter(|_| self.version >= 13) {
            *unit = self.words.number()?;
            if !unit.is_finite() {
                return Err(self.words.damaged("a unit that is no finite number"));
            }
        }
        let mut assumes_suicide = false;
        if self.version >= 15 {
            if self.words.number::<usize>()? != 0 {
                return unsupported("one that imitates human players");
            }
            assumes_suicide = self.words.number::<usize>()? != 0;
            self.words.reserved(6)?;
        }

        self.words.begin_layer()?;
        let (count, channels) = (self.words.count()?, self.words.count()?);
        // The widths inside the blocks, which each block states again.
        (0..4).try_for_each(|_| self.words.number::<usize>().map(drop))?;
        let tip_kind = if self.version >= 15 { self.words.number::<usize>()? } else { 0 };
        self.words.reserved(if self.version >= 15 { 5 } else { 0 })?;
        let stem = self.stem(channels)?;
        let blocks = self.blocks(count, channels, false)?;
        let (tip_rms, tip) = match tip_kind {
            0 => (None, self.norm(channels)?),
            1 => self.rms_norm(channels).map(|(rms, norm)| (Some(rms), norm))?,
            _ => return unsupported("a later kind"),
        };
        let is_transformer = blocks.iter().any(Block::is_transformer);
        let heads = self.heads(channels, if is_transformer { OPTIMISM } else { 0.0 })?;
        self.words.finish()?;
        let (version, weights) = (self.version, self.words.weights);
        let score_units = [units[1], units[2], units[3]];
        Ok(Network {
            name,
            checksum: 0,
            version,
            weights,
            kernel,
            precision: Precision::Full,
            assumes_suicide,
            score_units,
            stem,
            blocks,
            tip_rms,
            tip,
            heads,
        })
    }

    fn title(&mut self) -> Parsed<String> {
        let name = self.words.word()?.to_owned();
        self.version = self.words.number()?;
        Ok(name)
    }

    fn stem(&mut self, channels: usize) -> Parsed<Stem> {
        let first = self.convolution(&[1, 3, 5, 7], POINT_FEATURES, Some(channels))?;
        let (taps, stride) = (first.side.pow(2), channels.next_multiple_of(ROW_MULTIPLE));
        let mut patches = Aligned::zeros(POINT_FEATURES * taps * stride);
        for (index, weights) in first.weights.chunks(channels).enumerate() {
            // A point is to the right of the outputs for which it is the right-hand tap.
            let (feature, place) = (index % POINT_FEATURES, taps - 1 - index / POINT_FEATURES);
            patches[(feature * taps + place) * stride..][..channels].copy_from_slice(weights);
        }
        Ok(Stem {
            side: first.side,
            patches,
            globals: self.dense(GLOBAL_FEATURES, Some(channels))?,
        })
    }

    fn blocks(&mut self, count: usize, channels: usize, is_nested: bool) -> Parsed<Vec<Block>> {
        self.blocks += count;
        if self.blocks > MAX_BLOCKS {
            return unsupported(format!("more than {MAX_BLOCKS} blocks"));
        }
        (0..count).map(|_| self.block(channels, is_nested)).collect()
    }

    fn block(&mut self, channels: usize, is_nested: bool) -> Parsed<Block> {
        let kind = self.words.word()?.to_owned();
        self.words.begin_layer()?;
        let nested = match kind.as_str() {
            "ordinary_block" | "gpool_block" => None,
            "nested_bottleneck_block" if !is_nested => Some(self.words.count()?),
            "transformer_attention_block" => {
                return Ok(Block::Attention(self.attention(channels)?.into()));
            }
            "transformer_ffn_block" => {
                return Ok(Block::FeedForward(self.feed_forward(channels)?.into()));
            }
            _ => return unsupported(format!("one with a {kind}")),
        };
        let pre = self.norm(channels)?;
        let mut first = self.convolution(&[1, 3], channels, None)?;
        let inner = first.outputs;
        let middle = match nested {
            Some(count) => Middle::Nested(self.blocks(count, inner, true)?),
            None if kind == "gpool_block" => Middle::Pooling(self.pooling(&mut first)?),
            None => Middle::Nothing,
        };
        let post = self.norm(inner)?;
        let last = self.convolution(&[1, 3], inner, Some(channels))?;
        let linear = |own: Convolution| Linear::new(own.inputs, own.weights, None);
        Ok(match middle {
            Middle::Nested(blocks)
                if blocks.iter().any(Block::is_transformer)
                    && [first.side, last.side] == [1, 1] =>
            {
                Block::Bottleneck(
                    Bottleneck { pre, first: linear(first), blocks, post, last: linear(last) }
                        .into(),
                )
            }
            middle => Block::Convolutions(Residual { pre, first, middle, post, last }.into()),
        })
    }

    /// Its convolution has the same input as `beside`, and is joined to it.
    fn pooling(&mut self, beside: &mut Convolution) -> Parsed<Pooling> {
        let own = self.convolution(&[beside.side], beside.inputs, None)?;
        let (first, norm) = (beside.outputs, self.norm(own.outputs)?);
        *beside = beside.joined(&own);
        Ok(Pooling { first, norm, to_shift: self.dense(3 * own.outputs, Some(first))? })
    }

    fn heads(&mut self, channels: usize, optimism: f32) -> Parsed<Heads> {
        self.words.begin_layer()?;
        if self.version >= 17 {
            self.words.count()?;
            self.words.reserved(3)?;
        }
        let mut first = self.convolution(&[1], channels, None)?;
        let pooling = self.pooling(&mut first)?;
        let policy_norm = self.norm(pooling.first)?;
        let policy = self.first_output(pooling.first, optimism)?;
        let mut pass = vec![self.dense(3 * pooling.norm.scale.len(), None)?];
        if self.version >= 15 {
            self.bias(&mut pass[0])?;
            pass[0].activation = self.activation()?;
            let last = self.dense(pass[0].outputs(), None)?;
            pass.push(Dense {
                weights: blended(&last.weights, last.outputs(), optimism),
                bias: vec![0.0],
                ..last
            });
        }

        self.words.begin_layer()?;
        self.words.reserved(if self.version >= 17 { 3 } else { 0 })?;
        let own = self.convolution(&[1], channels, None)?;
        let value_norm = self.norm(own.outputs)?;
        let mut value = self.dense(3 * own.outputs, None)?;
        self.bias(&mut value)?;
        value.activation = self.activation()?;
        let mut outcome = self.dense(value.outputs(), Some(3))?;
        self.bias(&mut outcome)?;
        let mut score = self.dense(value.outputs(), Some(if self.version >= 9 { 6 } else { 4 }))?;
        self.bias(&mut score)?;
        let (ownership, first) = (self.first_output(own.outputs, 0.0)?, first.joined(&own));
        Ok(Heads {
            first,
            pooling,
            policy_norm,
            policy,
            pass,
            value_norm,
            value,
            outcome,
            score,
            ownership,
        })
    }

    fn first_output(&mut self, inputs: usize, optimism: f32) -> Parsed<Vec<f32>> {
        let all = self.convolution(&[1], inputs, None)?;
        Ok(blended(&all.weights, all.outputs, optimism))
    }

    /// The inputs and outputs of a layer, of which it returns the outputs.
    fn shape(&mut self, inputs: usize, outputs: Option<usize>) -> Parsed<usize> {
        self.words.expect(inputs)?;
        match outputs {
            Some(outputs) => self.words.expect(outputs).map(|()| outputs),
            None => self.words.count(),
        }
    }

    fn convolution(
        &mut self,
        sides: &[usize],
        inputs: usize,
        outputs: Option<usize>,
    ) -> Parsed<Convolution> {
        self.words.begin_layer()?;
        let (height, side) = (self.words.count()?, self.words.count()?);
        let outputs = self.shape(inputs, outputs)?;
        let dilation = [self.words.count()?, self.words.count()?];
        if height != side || !sides.contains(&side) || dilation != [1, 1] {
            return unsupported(format!("a convolution of {side}×{height} points"));
        }
        // Padding counts, or a small file of narrow layers could fill the memory.
        let padding = outputs.next_multiple_of(ROW_MULTIPLE) - outputs;
        self.words.take_room(side * side * inputs * padding)?;
        let weights = self.words.floats(side * side * inputs * outputs)?;
        Ok(Convolution::new(side, inputs, outputs, weights))
    }

    fn dense(&mut self, inputs: usize, outputs: Option<usize>) -> Parsed<Dense> {
        self.words.begin_layer()?;
        let outputs = self.shape(inputs, outputs)?;
        let weights = self.words.floats(inputs * outputs)?;
        Ok(Dense { weights, bias: vec![0.0; outputs], activation: Activation::Identity })
    }

    fn bias(&mut self, layer: &mut Dense) -> Parsed<()> {
        self.words.begin_layer()?;
        self.words.expect(layer.outputs())?;
        layer.bias = self.words.floats(layer.outputs())?;
        Ok(())
    }

    fn norm(&mut self, channels: usize) -> Parsed<Norm> {
        self.words.begin_layer()?;
        self.words.expect(channels)?;
        let epsilon: f32 = self.words.number()?;
        let given = [self.words.flag()?, self.words.flag()?];
        let (means, variances) = (self.words.floats(channels)?, self.words.floats(channels)?);
        let mut scale = if given[0] { self.words.floats(channels)? } else { vec![1.0; channels] };
        let mut shift = if given[1] { self.words.floats(channels)? } else { vec![0.0; channels] };
        for channel in 0..channels {
            scale[channel] /= (variances[channel] + epsilon).sqrt();
            shift[channel] -= scale[channel] * means[channel];
        }
        if !scale.iter().chain(&shift).all(|value| value.is_finite()) {
            return Err(self.words.damaged("a variance that is not positive"));
        }
        Ok(Norm { scale, shift, activation: self.activation()? })
    }

    fn activation(&mut self) -> Parsed<Activation> {
        self.words.begin_layer()?;
        if self.version < 11 {
            return Ok(Activation::Relu);
        }
        match self.words.word()? {
            "ACTIVATION_IDENTITY" => Ok(Activation::Identity),
            "ACTIVATION_RELU" => Ok(Activation::Relu),
            "ACTIVATION_MISH" => Ok(Activation::Mish),
            "ACTIVATION_SILU" => Ok(Activation::Silu),
            other => unsupported(other),
        }
    }
}
