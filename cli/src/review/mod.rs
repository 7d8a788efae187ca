//! `hoshi review`: the lead after each move of a record, and the moves that cost most.

mod plot;
mod report;

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use hoshi_app::{Texts, annotated_record};
use hoshi_coach::{Plan, Review};
use hoshi_engine::{Cancel, Engine};
use hoshi_record::Record;
use hoshi_rules::Color;
use indicatif::{ProgressBar, ProgressStyle};
use report::Reviewed;

use crate::batch::Batch;
use crate::engine_options::EngineOptions;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    batch: Batch,
    /// Look for one player's mistakes only
    #[arg(long, value_parser = ["black", "white"])]
    color: Option<String>,
    /// Also write the game with comments and better lines, to a new file
    #[arg(long, value_name = "FILE")]
    sgf: Option<PathBuf>,
    #[command(flatten)]
    engine: EngineOptions,
}

/// A network with more weights than this is given as few visits as the large one.
const MAX_SMALL_WEIGHTS: usize = 3_000_000;

struct Engines {
    first: Engine,
    /// If it is installed, and no one file was named for all.
    large: Option<Engine>,
}

impl Engines {
    fn new(options: &EngineOptions) -> Result<Engines> {
        let large = options.large_network()?.map(|network| {
            let mut engine = Engine::new(options.config());
            engine.set_network(Some(network));
            engine
        });
        Ok(Engines { first: options.engine(options.config())?, large })
    }

    fn plan(&self) -> Plan {
        match (&self.large, self.first.network()) {
            (Some(_), _) => Plan::Large,
            (_, Some(network)) if network.weights() > MAX_SMALL_WEIGHTS => Plan::LargeOnly,
            _ => Plan::Small,
        }
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    if let Some(path) = &args.sgf {
        ensure!(args.batch.is_single(), "--sgf takes the review of one file");
        ensure!(!path.exists(), "{} is there already", path.display());
    }
    let engines = Engines::new(&args.engine)?;
    if engines.first.network().is_none() && !args.engine.wants_no_network() {
        eprintln!("hoshi: with no network the review is rough; `hoshi net install` fetches one");
    }
    let texts = Texts::for_locale(&crate::text::locale());
    let side = Color::BOTH.into_iter().find(|color| args.color.as_deref() == Some(color.name()));
    args.batch.run(|record| {
        let reviewed = review(record, side, &engines, texts, args.batch.is_single())?;
        if let Some(path) = &args.sgf {
            let sgf = annotated_record(texts, &reviewed.review).to_sgf();
            write_new(path, &sgf).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(reviewed)
    })
}

fn write_new(path: &Path, text: &str) -> std::io::Result<()> {
    File::create_new(path)?.write_all(text.as_bytes())
}

/// Several files have one bar for them all.
fn review(
    record: Record,
    side: Option<Color>,
    engines: &Engines,
    texts: Texts,
    has_bar: bool,
) -> Result<Reviewed> {
    let started = Instant::now();
    let mut review = Review::new(record, side)?.with_plan(engines.plan());
    let bar = if has_bar { ProgressBar::new(100) } else { ProgressBar::hidden() };
    bar.set_style(ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?);
    let mut graph_time = None;
    while let Some(batch) = review.next_batch() {
        let large = engines.large.as_ref().filter(|_| batch.is_for_large_network());
        let engine = large.unwrap_or(&engines.first);
        let found =
            engine.analyse(&review.games(&batch.positions), batch.visits, &Cancel::default());
        review.take(&batch, found.context("the search was cancelled")?);
        bar.set_position((100.0 * review.progress()) as u64);
        if review.finding(review.move_count()).is_some() {
            graph_time.get_or_insert(started.elapsed());
        }
    }
    bar.finish_and_clear();
    Ok(Reviewed {
        review,
        texts,
        graph_time: graph_time.unwrap_or_default(),
        time: started.elapsed(),
    })
}
