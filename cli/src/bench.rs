//! `hoshi bench`: the speed of a whole search from the empty board.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use hoshi_engine::{Config, Kernel, Precision, search_empty_board, search_empty_board_with};
use hoshi_rules::Size;
use indicatif::ProgressBar;
use serde_json::json;

use crate::engine_options::EngineOptions;

/// Playouts times points: a few seconds on one core, at any size.
const WORK: usize = 5_000_000;
/// Visits times points times weights: as long again, for the default network.
const NETWORK_WORK: f64 = 4e11;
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
    let (size, config) = (Size::square(args.size.into())?, args.engine.config());
    let network = args.engine.network()?;
    let playouts = (WORK / size.area().max(64)) as u32;
    let progress = ProgressBar::new_spinner().with_message(format!("searching {size}"));
    progress.enable_steady_tick(Duration::from_millis(200));
    let signature = format!("{:016x}", search_empty_board(size, playouts / 10, SIGNATURE_SEARCH));
    let started = Instant::now();
    search_empty_board(size, playouts, config);
    let rate = (f64::from(playouts) / started.elapsed().as_secs_f64()).round();
    let net_rate = network.as_ref().map(|network| {
        let visits = NETWORK_WORK / (size.area().max(64) * network.weights().max(1 << 20)) as f64;
        // The first run prepares the weights for this size of board.
        search_empty_board_with(network, size, 1, config);
        let started = Instant::now();
        let runs = search_empty_board_with(network, size, visits.max(10.0) as u32, config);
        (10.0 * f64::from(runs) / started.elapsed().as_secs_f64()).round() / 10.0
    });
    let is_fast = network.as_ref().is_some_and(|it| it.precision() == Precision::Fast);
    let precision = if is_fast { "fast" } else { "full" };
    let kernel = network.map_or_else(Kernel::fastest, |network| network.kernel()).name();
    progress.finish_and_clear();

    let threads = config.threads;
    let report = if args.json {
        json!({
            "playouts_per_second": rate,
            "net_evals_per_second": net_rate,
            "kernel": kernel,
            "precision": precision,
            "signature": signature,
            "size": args.size,
            "threads": threads,
            "playouts": playouts,
        })
        .to_string()
    } else {
        let net_rate = net_rate
            .map_or("none".to_owned(), |rate| format!("{rate} runs/s ({kernel}, {precision})"));
        format!(
            "board      {size}\nthreads    {threads}\nplayouts/s {rate}\nnetwork    {net_rate}\n\
             signature  {signature}"
        )
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(ExitCode::SUCCESS)
}
