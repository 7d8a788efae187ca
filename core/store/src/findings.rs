//! What the reviews of games have found.

use rusqlite::params;

use crate::{Result, Store};

#[derive(Clone, Debug, PartialEq)]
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

    /// Each replaces what was known of its position.
    pub fn save_findings(&mut self, game: i64, findings: &[SavedFinding]) -> Result<()> {
        let transaction = self.begin()?;
        transaction.query_row("SELECT id FROM games WHERE id = ?", [game], |_| Ok(()))?;
        for SavedFinding { position, basis, pass, black_lead, line, ownership } in findings {
            let sql = "INSERT OR REPLACE INTO findings VALUES (?, ?, ?, ?, ?, ?, ?)";
            let values = params![game, position, basis, pass, black_lead, line, ownership];
            transaction.prepare_cached(sql)?.execute(values)?;
        }
        Ok(transaction.commit()?)
    }
}
