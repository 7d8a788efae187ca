//! `hoshi bench`: the speed of a whole search from the empty board.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use hoshi_engine::{Config, search_empty_board};
use hoshi_rules::Size;
use indicatif::ProgressBar;
use serde_json::json;

use crate::engine_options::EngineOptions;

/// Playouts times points: a few seconds on one core, at any size.
const WORK: usize = 5_000_000;
/// The signature has its own short search, as it must not depend on the seed or the threads.
const SIGNATURE_SEARCH: Config = Config { threads: 1, seed: 0 };

#[derive(clap::Args)]
pub struct Args {
    /// The side of the board
    #[arg(long, value_name = "N", default_value_t = 19, value_parser = clap::value_parser!(u8).range(2..=25))]
    size: u8,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (size, config) = (Size::square(args.size.into())?, args.engine.config()?);
    let playouts = (WORK / size.area().max(64)) as u32;
    let progress =
        ProgressBar::new_spinner().with_message(format!("{playouts} playouts on {size}"));
    progress.enable_steady_tick(Duration::from_millis(200));
    let signature = format!("{:016x}", search_empty_board(size, playouts / 10, SIGNATURE_SEARCH));
    let started = Instant::now();
    search_empty_board(size, playouts, config);
    let rate = (f64::from(playouts) / started.elapsed().as_secs_f64()).round();
    progress.finish_and_clear();

    let threads = config.threads;
    let report = if args.json {
        json!({
            "playouts_per_second": rate,
            "net_evals_per_second": null,
            "kernel": "scalar",
            "signature": signature,
            "size": args.size,
            "threads": threads,
            "playouts": playouts,
        })
        .to_string()
    } else {
        format!(
            "board      {size}\nthreads    {threads}\nplayouts/s {rate}\nsignature  {signature}"
        )
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(ExitCode::SUCCESS)
}
