//! The user's own words for groups of entries.

use rusqlite::{Transaction, params};

use crate::{Result, Store};

impl Store {
    /// Every tag that an entry has, in order.
    pub fn tags(&self) -> Result<Vec<String>> {
        let sql = "SELECT tag FROM (SELECT DISTINCT tag FROM tags) AS used
                   WHERE EXISTS (SELECT 1 FROM tags CROSS JOIN games ON id = game
                                 WHERE tag = used.tag AND NOT deleted)
                   ORDER BY tag COLLATE NOCASE";
        self.sound_rows(sql, [], |row| row.get(0).ok())
    }

    pub fn tags_of(&self, id: i64) -> Result<Vec<String>> {
        self.sound_rows("SELECT tag FROM tags WHERE game = ?", [id], |row| row.get(0).ok())
    }

    /// Gives a tag to all these entries, or takes it from them.
    pub fn set_tag(&mut self, ids: &[i64], tag: &str, is_on: bool) -> Result<()> {
        let transaction = self.begin()?;
        for &id in ids {
            if is_on {
                add(&transaction, id, tag)?;
            } else {
                let sql = "DELETE FROM tags WHERE game = ? AND tag = ?";
                transaction.prepare_cached(sql)?.execute(params![id, tag])?;
            }
        }
        Ok(transaction.commit()?)
    }
}

pub(crate) fn add(to: &Transaction<'_>, id: i64, tag: &str) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO tags SELECT id, ? FROM games WHERE id = ?";
    to.prepare_cached(sql)?.execute(params![tag, id])?;
    Ok(())
}
