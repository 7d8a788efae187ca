//! Trains the engine's move priors to imitate a stronger program.

mod fit;
mod labels;
mod model;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use hoshi_rules::Size;

#[derive(Parser)]
#[command(name = "hoshi-train")]
enum Task {
    /// Let KataGo's network play itself, and print its policy for each position
    Label {
        /// The command line of a KataGo in GTP mode
        teacher: String,
        #[arg(long)]
        size: usize,
        #[arg(long)]
        games: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Fit the priors to the files that `label` printed
    Fit {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[arg(long, default_value_t = 30)]
        epochs: usize,
        #[arg(long, short)]
        output: PathBuf,
    },
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Label { teacher, size, games, seed } => {
            labels::label(&teacher, Size::square(size)?, games, seed)
        }
        Task::Fit { files, epochs, output } => {
            let mut games = Vec::new();
            for file in &files {
                games.extend(labels::read(file).with_context(|| file.display().to_string())?);
            }
            anyhow::ensure!(games.len() >= 2, "too few games to learn from");
            Ok(fs::write(output, fit::fit(&games, epochs).to_bytes())?)
        }
    }
}
