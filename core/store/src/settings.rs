use std::collections::BTreeMap;

use rusqlite::Transaction;

use crate::{Result, Store};

pub(crate) const LAST_GAME: &str = "last-game";

impl Store {
    /// Every setting by name. One that is not text is left out, so that its default applies.
    pub fn settings(&self) -> Result<BTreeMap<String, String>> {
        self.sound_rows("SELECT name, value FROM settings", [], |row| row.try_into().ok())
    }

    /// Saves all of these, or none.
    pub fn save_settings(&mut self, settings: &[(&str, String)]) -> Result<()> {
        let transaction = self.begin()?;
        settings.iter().try_for_each(|(name, value)| put(&transaction, name, value))?;
        Ok(transaction.commit()?)
    }

    /// The id of the game that was begun or opened last. It may have been deleted since.
    pub fn last_game(&self) -> Result<Option<i64>> {
        Ok(self.settings()?.get(LAST_GAME).and_then(|id| id.parse().ok()))
    }

    pub fn set_last_game(&mut self, id: i64) -> Result<()> {
        self.save_settings(&[(LAST_GAME, id.to_string())])
    }
}

/// A value that is there already costs no write to the disk.
pub(crate) fn put(transaction: &Transaction<'_>, name: &str, value: &str) -> Result<()> {
    transaction.execute(
        "INSERT INTO settings (name, value) VALUES (?1, ?2)
         ON CONFLICT (name) DO UPDATE SET value = ?2 WHERE value IS NOT ?2",
        [name, value],
    )?;
    Ok(())
}
