//! Opening the record that a command line names.

use std::fs::File;
use std::io;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result};
use hoshi_record::Record;

#[derive(clap::Args)]
pub struct Input {
    /// Which game of a collection to read [default: the first]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

impl Input {
    /// Reads a file, or standard input if `path` is `-`.
    pub fn open(&self, path: &Path) -> Result<Record> {
        let bytes = if path.as_os_str() == "-" {
            hoshi_record::load(io::stdin().lock())?
        } else {
            hoshi_record::load(File::open(path).context("cannot open the file")?)?
        };
        let Some(number) = self.game else {
            return Ok(hoshi_record::read(&bytes)?);
        };
        let games = hoshi_record::read_all(&bytes)?;
        let held = games.len();
        let game = games.into_iter().nth(number.get() - 1);
        game.with_context(|| format!("there is no game {number}: the file holds {held}"))
    }
}
