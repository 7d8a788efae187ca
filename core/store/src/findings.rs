//! What the reviews of games have found.

use rusqlite::{Transaction, params};
use serde::{Deserialize, Serialize};

use crate::{Result, Store};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedFinding {
    /// How many moves had been made.
    pub position: u32,
    /// What it rests on. If the game or the evaluator changes, so does this.
    pub basis: String,
    pub pass: u32,
    pub black_lead: f32,
    /// Vertices, with spaces between them.
    pub line: String,
    /// For each point in reading order, from 0 if it will be White's to 200 if Black's.
    pub ownership: Option<Vec<u8>>,
}

impl Store {
    /// One that makes no sense is left out, to be found again.
    pub fn findings(&self, game: i64) -> Result<Vec<SavedFinding>> {
        let sql = "SELECT position, basis, pass, black_lead, line, ownership
                   FROM findings WHERE game = ?";
        self.sound_rows(sql, [game], |row| {
            let (position, basis, pass, black_lead, line, ownership) = row.try_into().ok()?;
            Some(SavedFinding { position, basis, pass, black_lead, line, ownership })
        })
    }

    /// The ids of the newest `limit` entries that have findings.
    pub fn reviewed_games(&self, limit: u32) -> Result<Vec<i64>> {
        let sql = "SELECT game FROM findings JOIN games ON games.id = game
                   WHERE position = 0 AND NOT deleted ORDER BY game DESC LIMIT ?";
        self.sound_rows(sql, [limit], |row| row.get(0).ok())
    }

    /// Each replaces what was known of its position.
    pub fn save_findings(&mut self, game: i64, findings: &[SavedFinding]) -> Result<()> {
        let transaction = self.begin()?;
        transaction.query_row("SELECT id FROM games WHERE id = ?", [game], |_| Ok(()))?;
        save(&transaction, game, findings, "REPLACE")?;
        Ok(transaction.commit()?)
    }
}

/// `if_known` is SQL's word for what becomes of a finding whose position has one already.
pub(crate) fn save(
    to: &Transaction<'_>,
    game: i64,
    findings: &[SavedFinding],
    if_known: &str,
) -> Result<()> {
    let sql = format!("INSERT OR {if_known} INTO findings VALUES (?, ?, ?, ?, ?, ?, ?)");
    for SavedFinding { position, basis, pass, black_lead, line, ownership } in findings {
        let values = params![game, position, basis, pass, black_lead, line, ownership];
        to.prepare_cached(&sql)?.execute(values)?;
    }
    Ok(())
}
