//! Opening the record that a command line names.

use std::fs::File;
use std::io;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result, bail};
use hoshi_record::Record;

#[derive(clap::Args)]
pub struct Input {
    /// Which game of a collection to read [default: the first]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

/// Reads a file, or standard input if `path` is `-`.
pub fn load(path: &Path) -> Result<Vec<u8>> {
    Ok(if path.as_os_str() == "-" {
        hoshi_record::load(io::stdin().lock())?
    } else {
        hoshi_record::load(File::open(path).context("cannot open the file")?)?
    })
}

impl Input {
    pub fn open(&self, path: &Path) -> Result<Record> {
        let bytes = load(path)?;
        let Some(number) = self.game else {
            return Ok(hoshi_record::read(&bytes)?);
        };
        let Some(game) = hoshi_record::games(&bytes)?.nth(number.get() - 1) else {
            let held = hoshi_record::games(&bytes)?.count();
            bail!("there is no game {number}: the file holds {held}");
        };
        Ok(game?.record)
    }
}
