//! A model file is words between white space. Lists of weights are words too, binary, or packed.

use std::io::{BufRead, Read};
use std::str::FromStr;

use super::packed::{self, BINARY_MARK, PACKED_MARK};
use crate::NetError;

const MAX_WORD_BYTES: usize = 200;
const MAX_CHANNELS: usize = 8192;
/// Weights below this change nothing, but their products would be slow subnormal numbers.
const TINY: f32 = 1e-15;
/// No training gives such a weight, but one wrong bit does, and a file without gzip has no sum.
const HUGE: f32 = 1e15;

pub struct Words<R> {
    source: R,
    word: Vec<u8>,
    /// The name of the layer that is being read.
    layer: String,
    pub weights: usize,
    /// What is left of the limit.
    room: usize,
    max_weights: usize,
    /// If there is one, all that is read is added to it, with the weights packed.
    pub copy: Option<Vec<u8>>,
}

impl<R: BufRead> Words<R> {
    pub fn new(source: R, max_weights: usize) -> Words<R> {
        Words {
            source,
            word: Vec::new(),
            layer: "the header".into(),
            weights: 0,
            room: max_weights,
            max_weights,
            copy: None,
        }
    }

    pub fn damaged(&self, what: impl std::fmt::Display) -> NetError {
        NetError::Damaged(format!("{what} in {}", self.layer))
    }

    fn peek(&mut self) -> Result<Option<u8>, NetError> {
        Ok(self.source.fill_buf()?.first().copied())
    }

    /// The first byte after the white space.
    fn skip_space(&mut self) -> Result<Option<u8>, NetError> {
        for _ in 0..MAX_WORD_BYTES {
            match self.peek()? {
                Some(byte) if byte.is_ascii_whitespace() => self.source.consume(1),
                next => return Ok(next),
            }
        }
        Err(self.damaged("too much white space"))
    }

    pub fn word(&mut self) -> Result<&str, NetError> {
        self.skip_space()?.ok_or(NetError::Truncated)?;
        self.word.clear();
        while let Some(byte) = self.peek()?.filter(|byte| !byte.is_ascii_whitespace()) {
            if !byte.is_ascii_graphic() || self.word.len() == MAX_WORD_BYTES {
                return Err(self.damaged("something that is no word"));
            }
            self.word.push(byte);
            self.source.consume(1);
        }
        // Every word of a whole file has white space after it.
        self.peek()?.ok_or(NetError::Truncated)?;
        self.copy.iter_mut().for_each(|copy| copy.extend(self.word.iter().chain(b"\n")));
        Ok(str::from_utf8(&self.word).unwrap_or_default())
    }

    /// Reads the name that each layer starts with.
    pub fn begin_layer(&mut self) -> Result<(), NetError> {
        self.layer = self.word()?.to_owned();
        Ok(())
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T, NetError> {
        let parsed = self.word()?.parse().ok();
        parsed.ok_or_else(|| self.damaged("a word in place of a number"))
    }

    pub fn flag(&mut self) -> Result<bool, NetError> {
        Ok(self.number::<u8>()? != 0)
    }

    pub fn count(&mut self) -> Result<usize, NetError> {
        let count = self.number()?;
        let is_sane = (1..=MAX_CHANNELS).contains(&count);
        is_sane.then_some(count).ok_or_else(|| self.damaged(format_args!("a size of {count}")))
    }

    /// A size that follows from the layers before.
    pub fn expect(&mut self, wanted: usize) -> Result<(), NetError> {
        match self.count()? {
            found if found == wanted => Ok(()),
            found => Err(self.damaged(format_args!("a size of {found} in place of {wanted}"))),
        }
    }

    /// Fields that are kept for kinds of network yet to come.
    pub fn reserved(&mut self, fields: usize) -> Result<(), NetError> {
        for _ in 0..fields {
            if self.number::<i64>()? != 0 {
                return Err(NetError::Unsupported("a later kind".to_owned()));
            }
        }
        Ok(())
    }

    pub fn take_room(&mut self, weights: usize) -> Result<(), NetError> {
        self.room = self.room.checked_sub(weights).ok_or(NetError::TooLarge(self.max_weights))?;
        Ok(())
    }

    /// Memory grows as weights arrive, so a size that lies costs nothing.
    pub fn floats(&mut self, count: usize) -> Result<Vec<f32>, NetError> {
        self.take_room(count)?;
        self.weights += count;
        let copy = self.copy.take();
        let mut floats: Vec<f32> = if self.skip_space()? != Some(BINARY_MARK[0]) {
            (0..count).map(|_| self.number()).collect::<Result<_, _>>()?
        } else {
            match self.bytes(BINARY_MARK.len())? {
                mark if mark == PACKED_MARK => packed::read(&self.bytes(packed::length(count))?),
                mark if mark == BINARY_MARK => {
                    let bytes = self.bytes(size_of::<f32>() * count)?;
                    bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
                }
                _ => return Err(self.damaged("a bad mark")),
            }
        };
        if !floats.iter().all(|weight| weight.is_finite()) {
            return Err(self.damaged("a weight that is no finite number"));
        }
        if floats.iter().any(|weight| weight.abs() > HUGE) {
            return Err(self.damaged("a weight that is far too large"));
        }
        floats.iter_mut().filter(|weight| weight.abs() < TINY).for_each(|weight| *weight = 0.0);
        self.copy = copy;
        if let Some(copy) = &mut self.copy {
            packed::write(&floats, copy);
            copy.push(b'\n');
        }
        Ok(floats)
    }

    fn bytes(&mut self, length: usize) -> Result<Vec<u8>, NetError> {
        let mut bytes = Vec::new();
        let found = self.source.by_ref().take(length as u64).read_to_end(&mut bytes)?;
        (found == length).then_some(bytes).ok_or(NetError::Truncated)
    }

    /// Reading to the end is what makes gzip check its sum.
    pub fn finish(&mut self) -> Result<(), NetError> {
        self.skip_space()?.map_or(Ok(()), |_| Err(self.damaged("more after the end")))
    }
}
