//! `hoshi analyze`: the best moves of a position, with their win rates and lines.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use hoshi_engine::{Cancel, Candidate, Snapshot};
use hoshi_rules::{Color, Size};
use serde::Serialize;

use crate::batch::{Batch, Report};
use crate::engine_options::EngineOptions;
use crate::text::fact;

const MOVES_IN_TEXT: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    batch: Batch,
    /// The position after N moves [default: the last]
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,
    /// Evaluations by the network, or else playouts
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    visits: u32,
    #[command(flatten)]
    engine: EngineOptions,
}

#[derive(Serialize)]
struct Analysis {
    to_move: &'static str,
    visits: u32,
    black_win: f32,
    black_lead: f32,
    moves: Vec<Choice>,
}

#[derive(Serialize)]
struct Choice {
    point: String,
    visits: u32,
    prior: f32,
    black_win: f32,
    black_lead: f32,
    line: Vec<String>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let engine = args.engine.engine(args.engine.config())?;
    args.batch.run(|record| {
        let (moves, length) = (args.moves.unwrap_or(usize::MAX), record.move_count());
        ensure!(args.moves.is_none() || moves <= length, "the record has only {length} moves");
        let game = record.replay_to(moves);
        let mut search = engine.search(&game, game.to_move());
        search.step(args.visits, &Cancel::default());
        Ok(Analysis::new(search.snapshot(), game.to_move(), game.size()))
    })
}

impl Analysis {
    fn new(snapshot: Snapshot, to_move: Color, size: Size) -> Analysis {
        let choice = |Candidate { played, visits, prior, black_win, black_lead, line, .. }| {
            let line = line.into_iter().map(|played| size.move_name(played)).collect();
            Choice { point: size.move_name(played), visits, prior, black_win, black_lead, line }
        };
        let Snapshot { visits, black_win, black_lead, candidates, .. } = snapshot;
        let moves = candidates.into_iter().map(choice).collect();
        Analysis { to_move: to_move.name(), visits, black_win, black_lead, moves }
    }
}

impl Report for Analysis {
    fn json(&self) -> impl Serialize {
        self
    }

    fn text(&self) -> Vec<String> {
        let standing = |win: f32, lead: f32| format!("{:5.1}% {lead:+6.1}", 100.0 * win);
        let choice = |Choice { point, visits, black_win, black_lead, line, .. }: &Choice| {
            fact(
                point,
                format!(
                    "{} {visits:6} visits  {}",
                    standing(*black_win, *black_lead),
                    line.join(" ")
                ),
            )
        };
        let whole = format!(
            "{} {:6} visits  for Black",
            standing(self.black_win, self.black_lead),
            self.visits
        );
        let head = [fact("To move", self.to_move), fact("Position", whole)];
        head.into_iter().chain(self.moves.iter().take(MOVES_IN_TEXT).map(choice)).collect()
    }
}
