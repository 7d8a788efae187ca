//! Edited records. An entry's own file or moves never change: its study lies over them.

use rusqlite::{OptionalExtension, Transaction, params};

use crate::write::{give_uid, insert_record, summarize};
use crate::{Imported, Result, Store, StoreError};

/// A record as it has been edited: `file`, and then each of the `edits`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Study {
    pub file: Vec<u8>,
    /// An edit is kept by itself, so that saving it does not cost the whole file.
    pub edits: Vec<String>,
    /// It is being written down beside a real board, and has no result yet.
    pub is_recording: bool,
}

/// An entry as it was when it was read. A change through one that is behind is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    pub(crate) id: i64,
    pub(crate) number: i64,
}

impl Revision {
    pub fn id(self) -> i64 {
        self.id
    }
}

impl Store {
    pub fn revision(&self, id: i64) -> Result<Revision> {
        let sql = "SELECT revision FROM games WHERE id = ?";
        Ok(Revision { id, number: self.connection.query_row(sql, [id], |row| row.get(0))? })
    }

    /// `None` if the entry has never been edited.
    pub fn study(&self, id: i64) -> Result<Option<Study>> {
        let snapshot = self.connection.unchecked_transaction()?;
        let sql = "SELECT coalesce(studies.file, records.file), recording
                   FROM studies LEFT JOIN records USING (game) WHERE game = ?";
        let found = snapshot.query_row(sql, [id], |row| row.try_into()).optional()?;
        let Some((file, is_recording)) = found else { return Ok(None) };
        let mut query =
            snapshot.prepare("SELECT edit FROM edits WHERE game = ? ORDER BY number")?;
        let edits = query.query_map([id], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
        Ok(Some(Study { file, edits, is_recording }))
    }

    /// A new entry that began on the study board. It is never taken for a double of another.
    pub fn create_study(
        &mut self,
        file: &[u8],
        summary: &Imported,
        is_recording: bool,
        now: i64,
    ) -> Result<Revision> {
        let transaction = self.begin()?;
        let id = insert_record(&transaction, file, summary, now)?;
        give_uid(&transaction, id)?;
        let sql = "INSERT INTO studies (game, recording) VALUES (?, ?)";
        transaction.execute(sql, params![id, is_recording])?;
        transaction.commit()?;
        self.revision(id)
    }

    /// Adds an edit to an opened file, or to a study. A played game must first be
    /// [rewritten](Store::rewrite_study), since it has no file.
    pub fn add_edit(&mut self, of: &mut Revision, edit: &str, now: i64) -> Result<()> {
        self.change_study(of, now, |transaction, id| {
            let sql = "INSERT INTO edits (game, number, edit)
                       SELECT ?1, coalesce(max(number), 0) + 1, ?2 FROM edits WHERE game = ?1";
            transaction.prepare_cached(sql)?.execute(params![id, edit])?;
            Ok(())
        })
    }

    /// Replaces a study's file and its edits. The list goes on showing a played game as it was played.
    pub fn rewrite_study(
        &mut self,
        of: &mut Revision,
        file: &[u8],
        summary: &Imported,
        is_recording: bool,
        now: i64,
    ) -> Result<()> {
        self.change_study(of, now, |transaction, id| {
            transaction.execute("DELETE FROM edits WHERE game = ?", [id])?;
            let sql = "UPDATE studies SET file = ?, recording = ? WHERE game = ?";
            transaction.execute(sql, params![file, is_recording, id])?;
            summarize(transaction, id, summary)
        })
    }

    fn change_study(
        &mut self,
        of: &mut Revision,
        now: i64,
        change: impl FnOnce(&Transaction<'_>, i64) -> Result<()>,
    ) -> Result<()> {
        let (transaction, number) = (self.begin()?, of.number.wrapping_add(1));
        let sql = "UPDATE games SET revision = ?, updated_at = ?, indexed = 0
                   WHERE id = ? AND revision = ?";
        if transaction.execute(sql, [number, now, of.id, of.number])? == 0 {
            return Err(StoreError::Stale);
        }
        transaction.execute("INSERT OR IGNORE INTO studies (game) VALUES (?)", [of.id])?;
        change(&transaction, of.id)?;
        transaction.commit()?;
        of.number = number;
        Ok(())
    }
}
