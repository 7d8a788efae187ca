//! People's games, and the moves in them.

use std::path::Path;

use anyhow::{Context, Result};
use hoshi_engine::{Level, Rank};
use hoshi_record::Record;
use hoshi_rules::{Color, Game, Point};
use serde_json::Value;

/// Games with an even id are fitted to, and the others are kept for comparing.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Half {
    Fitted,
    HeldOut,
}

pub struct RankedGame {
    pub id: u64,
    pub record: Record,
    /// Black's and White's.
    ranks: [Option<Rank>; 2],
}

/// A stone that a person placed.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub game: &'a RankedGame,
    /// How many moves came before.
    pub number: usize,
    pub rank: Option<Rank>,
    pub point: Point,
}

impl Turn<'_> {
    pub fn position(&self) -> Game {
        self.game.record.replay_to(self.number)
    }
}

impl RankedGame {
    pub fn turns(&self) -> Vec<Turn<'_>> {
        let mut turns = Vec::new();
        self.record.replay_with(|before, color, played| {
            if let Some(point) = played.point().filter(|_| color == before.to_move()) {
                let rank = self.ranks[usize::from(color == Color::White)];
                turns.push(Turn { game: self, number: before.turns().len(), rank, point });
            }
        });
        turns
    }
}

pub fn read(file: &Path, half: Half) -> Result<Vec<RankedGame>> {
    let parse = |line: &str| -> Result<RankedGame> {
        let case: Value = serde_json::from_str(line)?;
        let text = |field: &str| case[field].as_str().with_context(|| format!("no {field}"));
        let rank = |field: &str| match text(field).ok()?.parse() {
            Ok(Level::Rank(rank)) => Some(rank),
            _ => None,
        };
        Ok(RankedGame {
            id: text("id")?.parse()?,
            record: hoshi_record::read(text("sgf")?.as_bytes())?,
            ranks: ["black_rank", "white_rank"].map(rank),
        })
    };
    let mut games: Vec<_> =
        std::fs::read_to_string(file)?.lines().map(parse).collect::<Result<_>>()?;
    games.retain(|game| game.id.is_multiple_of(2) == (half == Half::Fitted));
    Ok(games)
}
