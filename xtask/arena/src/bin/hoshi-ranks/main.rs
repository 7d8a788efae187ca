//! Fits the ranks to people's games, and compares them on games that the fit has not seen.

mod compare;
mod fit;
mod games;
mod judge;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::{Parser, Subcommand};
use hoshi_engine::{Level, Network};
use hoshi_rules::Size;

use games::Half;

#[derive(Parser)]
struct Args {
    /// The network that the ranks play with
    #[arg(long)]
    net: PathBuf,
    /// ranked-games.jsonl
    #[arg(long)]
    games: PathBuf,
    /// The network that says what a move lost
    #[arg(long)]
    judge: PathBuf,
    /// Where the judge's answers are kept
    #[arg(long)]
    cache: PathBuf,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Print the weights of the ranks' intuition, as Rust
    Fit,
    /// Let ranks move in the positions of people within a stone of them, and judge both
    Compare {
        #[arg(default_values = ["8k", "2k", "2d"])]
        ranks: Vec<Level>,
        #[arg(long, default_value_t = 19)]
        size: usize,
        /// For each rank
        #[arg(long, default_value_t = 600)]
        positions: usize,
        #[arg(long, value_enum, default_value_t = Half::HeldOut)]
        half: Half,
    },
}

fn main() -> Result<()> {
    let args = Args::parse();
    let network = Arc::new(Network::open(&args.net)?);
    match args.task {
        Task::Fit => fit::run(&network, &games::read(&args.games, Half::Fitted)?),
        Task::Compare { ranks, size, positions, half } => {
            let (mut games, size) = (games::read(&args.games, half)?, Size::square(size)?);
            games.retain(|game| game.record.info.size == size);
            let judge = judge::Judge::open(&args.judge, &args.cache)?;
            ranks
                .into_iter()
                .try_for_each(|it| compare::run(&network, &judge, &games, it, positions))
        }
    }
}
