//! Small networks with seeded weights, in KataGo's format, for tests that have no real one.

#![allow(dead_code)]

pub struct Writer {
    pub bytes: Vec<u8>,
    version: usize,
    binary: bool,
    state: u32,
}

/// From version 11 on it has Mish activations and a nested block too.
pub fn tiny_network(version: usize, channels: usize, binary: bool) -> Vec<u8> {
    let (nests, head) = (version >= 11, channels.min(5));
    let mut out = stem(version, binary, 2 + usize::from(nests), channels, 0);
    out.block(channels, false);
    out.block(channels, true);
    if nests {
        out.words("nested_bottleneck_block block 1");
        out.norm(channels);
        out.convolution(1, channels, head);
        out.block(head, true);
        out.norm(head);
        out.convolution(1, head, channels);
    }
    out.norm(channels);
    with_heads(out, channels)
}

/// With each kind of rotation, keys that heads share, and sizes that fit no vector.
pub fn tiny_transformer(channels: usize, binary: bool) -> Vec<u8> {
    let mut out = stem(17, binary, 4, channels, 1);
    out.attention(channels, [4, 2, 6, 5], "1 1");
    out.words("freqs 2 3 2");
    out.floats(12, 0.0, 1.0);
    out.feed_forward(channels, 21);
    out.attention(channels, [1, 1, 2, 1], "0 0");
    out.words("nested_bottleneck_block block 2");
    out.norm(channels);
    out.convolution(1, channels, 9);
    out.attention(9, [2, 2, 8, 8], "1 0");
    out.words("theta 100");
    out.feed_forward(9, 16);
    out.norm(9);
    out.convolution(1, 9, channels);
    out.words(&format!("tip {channels} 1e-06 1 0"));
    [1.0, 0.0].into_iter().for_each(|middle| out.floats(channels, middle, 0.25));
    out.activation();
    with_heads(out, channels)
}

fn stem(version: usize, binary: bool, blocks: usize, channels: usize, tip_kind: u8) -> Writer {
    let mut out = Writer { bytes: Vec::new(), version, binary, state: 1 };
    out.words(&format!("tiny {version} 22 19"));
    out.words_from(13, "20 20 20 20 40 0.25 30");
    out.words_from(15, "0 0 0 0 0 0 0 0");
    out.words(&format!("trunk {blocks} {channels} 1 1 1 1"));
    out.words_from(15, &format!("{tip_kind} 0 0 0 0 0"));
    out.convolution(5, 22, channels);
    out.dense(19, channels);
    out
}

fn with_heads(mut out: Writer, channels: usize) -> Vec<u8> {
    let (version, head) = (out.version, channels.min(5));
    out.words("policy");
    out.words_from(17, "1 0 0 0");
    out.convolution(1, channels, head);
    out.pooling(1, channels, head);
    out.norm(head);
    out.convolution(1, head, 1);
    out.dense(3 * head, 1);
    if version >= 15 {
        out.bias(1);
        out.activation();
        out.dense(1, 1);
    }

    out.words("value");
    out.words_from(17, "0 0 0");
    out.convolution(1, channels, head);
    out.norm(head);
    out.dense(3 * head, head);
    out.bias(head);
    out.activation();
    for outputs in [3, if version >= 9 { 6 } else { 4 }] {
        out.dense(head, outputs);
        out.bias(outputs);
    }
    out.convolution(1, head, 1);
    out.bytes
}

impl Writer {
    fn words(&mut self, text: &str) {
        self.bytes.extend(text.bytes().chain(*b"\n"));
    }

    fn words_from(&mut self, version: usize, text: &str) {
        if self.version >= version {
            self.words(text);
        }
    }

    fn floats(&mut self, count: usize, middle: f32, spread: f32) {
        self.bytes.extend(if self.binary { &b"@BIN@"[..] } else { b"" });
        for _ in 0..count {
            self.state = self.state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let value = middle + spread * (f32::from((self.state >> 24) as u8) / 128.0 - 1.0);
            match self.binary {
                true => self.bytes.extend(value.to_le_bytes()),
                false => self.words(&value.to_string()),
            }
        }
        self.words("");
    }

    fn convolution(&mut self, side: usize, inputs: usize, outputs: usize) {
        self.words(&format!("conv {side} {side} {inputs} {outputs} 1 1"));
        self.floats(
            side * side * inputs * outputs,
            0.0,
            2.0 / (inputs as f32).sqrt() / side as f32,
        );
    }

    fn dense(&mut self, inputs: usize, outputs: usize) {
        self.words(&format!("dense {inputs} {outputs}"));
        self.floats(inputs * outputs, 0.0, 1.0 / (inputs as f32).sqrt());
    }

    fn bias(&mut self, channels: usize) {
        self.words(&format!("bias {channels}"));
        self.floats(channels, 0.0, 0.1);
    }

    fn activation(&mut self) {
        self.words("activation");
        self.words_from(11, "ACTIVATION_MISH");
    }

    fn norm(&mut self, channels: usize) {
        self.words(&format!("norm {channels} 0.001 1 1"));
        [0.0, 1.0, 1.0, 0.0].into_iter().for_each(|middle| self.floats(channels, middle, 0.25));
        self.activation();
    }

    fn pooling(&mut self, side: usize, inputs: usize, outputs: usize) {
        self.convolution(side, inputs, outputs);
        self.norm(outputs);
        self.dense(3 * outputs, outputs);
    }

    fn token_norm(&mut self, channels: usize) {
        self.words(&format!("rms {channels} 1e-06"));
        self.floats(channels, 1.0, 0.25);
    }

    fn attention(
        &mut self,
        channels: usize,
        [heads, keys, depth, values]: [usize; 4],
        rotation: &str,
    ) {
        self.words(&format!(
            "transformer_attention_block block {heads} {keys} {depth} {values} {rotation}"
        ));
        self.token_norm(channels);
        [heads * depth, keys * depth, keys * values]
            .into_iter()
            .for_each(|outputs| self.dense(channels, outputs));
        self.dense(heads * values, channels);
    }

    fn feed_forward(&mut self, channels: usize, width: usize) {
        self.words(&format!("transformer_ffn_block block {channels} {width} 1"));
        self.token_norm(channels);
        self.dense(channels, width);
        self.dense(channels, width);
        self.dense(width, channels);
    }

    fn block(&mut self, channels: usize, pools: bool) {
        self.words(if pools { "gpool_block block" } else { "ordinary_block block" });
        self.norm(channels);
        self.convolution(3, channels, channels);
        if pools {
            self.pooling(3, channels, channels);
        }
        self.norm(channels);
        self.convolution(3, channels, channels);
    }
}
