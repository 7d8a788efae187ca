//! `hoshi info`: what a record says, and its final position.

use std::process::ExitCode;

use anyhow::Result;
use hoshi_record::Record;
use hoshi_rules::{Color, Game};
use serde::Serialize;
use serde_json::{Value, json};

use crate::batch::{Batch, Report};
use crate::text::{diagram, fact, number};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    batch: Batch,
}

pub fn run(args: Args) -> Result<ExitCode> {
    args.batch.run(|record| Ok(Description { game: record.replay(), record }))
}

struct Description {
    record: Record,
    game: Game,
}

#[derive(Serialize)]
struct Fields<'a> {
    size: Value,
    komi: Value,
    handicap: usize,
    rules: &'static str,
    black: Option<&'a str>,
    white: Option<&'a str>,
    black_rank: Option<&'a str>,
    white_rank: Option<&'a str>,
    date: Option<&'a str>,
    result: Option<&'a str>,
    moves: usize,
    board: Vec<String>,
    warnings: Vec<String>,
}

fn given(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}

impl Report for Description {
    fn json(&self) -> impl Serialize {
        let info = &self.record.info;
        let (width, height) = (info.size.width(), info.size.height());
        Fields {
            size: if width == height { json!(width) } else { json!([width, height]) },
            komi: number(info.komi),
            handicap: info.handicap,
            rules: info.rules.name(),
            black: given(&info.names[0]),
            white: given(&info.names[1]),
            black_rank: given(&info.ranks[0]),
            white_rank: given(&info.ranks[1]),
            date: given(&info.date),
            result: given(&info.result),
            moves: self.record.move_count(),
            board: self.game.board().rows(),
            warnings: self.record.warnings.iter().map(ToString::to_string).collect(),
        }
    }

    fn text(&self) -> Vec<String> {
        let info = &self.record.info;
        let player = |side: usize| format!("{} {}", info.names[side], info.ranks[side]);
        let facts = [
            ("Black", player(0).trim().to_owned()),
            ("White", player(1).trim().to_owned()),
            ("Date", info.date.clone()),
            ("Board", info.size.to_string()),
            ("Rules", info.rules.to_string()),
            ("Komi", info.komi.to_string()),
            ("Handicap", if info.handicap > 0 { info.handicap.to_string() } else { String::new() }),
            ("Moves", self.record.move_count().to_string()),
            ("Result", info.result.clone()),
        ];
        let known = facts.into_iter().filter(|(_, value)| !value.is_empty());
        let mut lines: Vec<String> = known.map(|(label, value)| fact(label, value)).collect();
        lines.extend(self.record.warnings.iter().map(|warning| fact("Warning", warning)));
        lines.push(String::new());
        lines.extend(diagram(info.size, |point| match self.game.board()[point] {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '.',
        }));
        lines
    }
}
