use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use hoshi_engine::{NetOutput, Precision, evaluate};
use hoshi_rules::{Grid, Move};
use serde::Serialize;

use crate::batch::{Batch, Report};
use crate::engine_options::EngineOptions;
use crate::text::fact;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    batch: Batch,
    /// The arithmetic of a transformer: 32 bits, or the 8 that the search uses
    #[arg(long, value_name = "full|fast", default_value = "full", value_parser = ["full", "fast"])]
    precision: String,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let network = args.engine.required_network("net eval")?;
    let precision = if args.precision == "fast" { Precision::Fast } else { Precision::Full };
    let network =
        Arc::into_inner(network).context("the network is in use")?.with_precision(precision);
    args.batch.run(|record| Ok(evaluate(&network, &record.replay())))
}

#[derive(Serialize)]
struct Fields {
    white_win: f32,
    white_lead: f32,
    policy: Vec<f32>,
    pass: f32,
    white_ownership: Vec<f32>,
}

impl Report for NetOutput {
    fn json(&self) -> impl Serialize {
        let list = |grid: &Grid<f32>| grid.iter().map(|(_, &value)| value).collect();
        Fields {
            white_win: self.white_win,
            white_lead: self.white_lead,
            policy: list(&self.policy),
            pass: self.pass,
            white_ownership: list(&self.white_ownership),
        }
    }

    fn text(&self) -> Vec<String> {
        let points = self.policy.iter().map(|(point, &share)| (Move::Play(point), share));
        let mut moves: Vec<_> = points.chain([(Move::Pass, self.pass)]).collect();
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        let name = |&(played, share): &(Move, f32)| {
            format!("{} {:.0}%", self.policy.size().move_name(played), 100.0 * share)
        };
        let likely = moves.iter().take(5).filter(|(_, share)| *share > 0.0).map(name);
        let (chance, lead) = (100.0 * self.white_win, self.white_lead);
        vec![
            fact("White", format!("wins {chance:.1}%, leads by {lead:.1}")),
            fact("Moves", likely.collect::<Vec<_>>().join(", ")),
        ]
    }
}
