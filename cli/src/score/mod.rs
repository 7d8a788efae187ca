//! `hoshi score`: the dead stones and both tables of a record's final position.

mod report;

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use hoshi_engine::{Cancel, Config, Engine};
use hoshi_rules::{Count, Game, Point, Preset, count};

use crate::batch::Batch;
use crate::engine_options::EngineOptions;
use report::Scored;

/// Used unless `--seed` is given, so that a file always gets the same score.
const SEED: u64 = 1;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    counting: CountOptions,
}

/// The flags of every command that counts a record.
#[derive(clap::Args)]
pub struct CountOptions {
    /// The dead stones, one of each string being enough [default: find them]
    #[arg(long, value_name = "A1,B2|none")]
    dead: Option<String>,
    /// chinese, japanese, korean, aga, new-zealand or tromp-taylor [default: the record's]
    #[arg(long, value_name = "NAME")]
    rules: Option<Preset>,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut counter = args.counting.counter()?;
    args.batch.run(|mut record| {
        record.info.rules = args.counting.rules(record.info.rules);
        let count = counter.count(&record.replay())?;
        Ok(Scored { record, count })
    })
}

impl CountOptions {
    pub fn rules(&self, of_record: Preset) -> Preset {
        self.rules.unwrap_or(of_record)
    }

    pub fn names_dead(&self) -> bool {
        self.dead.is_some()
    }

    pub fn counter(&self) -> Result<Counter<'_>> {
        let config = Config { seed: self.engine.seed.unwrap_or(SEED), ..self.engine.config() };
        Ok(match &self.dead {
            Some(list) => Counter::Given(list),
            None => Counter::Finding(Box::new(self.engine.engine(config)?)),
        })
    }
}

pub enum Counter<'a> {
    Given(&'a str),
    Finding(Box<Engine>),
}

impl Counter<'_> {
    pub fn count(&mut self, game: &Game) -> Result<Count> {
        let dead = match self {
            Counter::Given(list) => named_stones(game, list).context("--dead")?,
            Counter::Finding(engine) => {
                engine.dead_stones(game, &Cancel::default()).context("the search was cancelled")?
            }
        };
        Ok(count(game, &dead))
    }
}

fn named_stones(game: &Game, list: &str) -> Result<Vec<Point>> {
    if list.trim().eq_ignore_ascii_case("none") {
        return Ok(Vec::new());
    }
    let stone = |vertex: &str| {
        let point = game.size().parse_vertex(vertex)?;
        ensure!(game.board()[point].is_some(), "there is no stone at {vertex}");
        Ok(point)
    };
    list.split([',', ' ']).filter(|vertex| !vertex.is_empty()).map(stone).collect()
}
