//! Deleting that can be undone. An entry is first hidden, and only later removed.

use crate::{Result, Store};

impl Store {
    /// A hidden entry counts as deleted until it is shown again.
    pub fn set_hidden(&mut self, ids: &[i64], is_hidden: bool) -> Result<()> {
        let transaction = self.begin()?;
        for &id in ids {
            // The new revision stops a window that still shows the entry from changing it.
            let sql = "UPDATE games SET deleted = ?, revision = revision + 1 WHERE id = ?";
            transaction.prepare_cached(sql)?.execute([is_hidden.into(), id])?;
        }
        Ok(transaction.commit()?)
    }

    /// Removes up to `limit` hidden entries for good. Returns whether more may be left.
    pub fn remove_hidden(&mut self, limit: u32) -> Result<bool> {
        if !self.connection.prepare_cached("SELECT 1 FROM games WHERE deleted = 1")?.exists([])? {
            return Ok(false);
        }
        let transaction = self.begin()?;
        let sql = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE deleted = 1 LIMIT ?)";
        let removed = transaction.execute(sql, [limit])?;
        transaction.commit()?;
        Ok(removed == limit as usize)
    }
}
