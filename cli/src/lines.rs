//! Commands that come a line at a time.

use std::io::{self, BufRead, Read};

pub const MAX_LINE_BYTES: usize = 65_536;

pub struct InputLine {
    pub bytes: Vec<u8>,
    /// It was too long, and the rest of it has been skipped.
    pub is_cut: bool,
}

/// `None` at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<InputLine>> {
    let mut bytes = Vec::new();
    input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
    let is_cut = bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n");
    if is_cut {
        input.skip_until(b'\n')?;
    }
    Ok((!bytes.is_empty()).then_some(InputLine { bytes, is_cut }))
}
