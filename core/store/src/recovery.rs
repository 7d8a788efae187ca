//! Getting back to work after a failure.

use std::time::Duration;

use rusqlite::{Connection, MAIN_DB, OpenFlags};

use crate::files::{SUSPECT, companion};
use crate::schema::Check;
use crate::{Result, Store, StoreError, open};

impl Store {
    /// Call it with each error that the user is told of. After damage, the next start checks the
    /// whole file and sets it aside. After a failed write, the log gives its room back.
    pub fn recover_from(&mut self, error: &StoreError) {
        match (error, &self.path) {
            // By way of SQLite, since nothing else can make a file in a browser.
            (StoreError::Damaged(_), Some(path)) => {
                drop(Connection::open(companion(path, SUSPECT)))
            }
            (StoreError::Full | StoreError::Io(_), _) => self.empty_log(),
            _ => {}
        }
    }

    /// Folds the log into the database, if that can be done without waiting.
    ///
    /// Do so before a large write: if that fills the disk, the log can give the room back only if
    /// it holds no page for which the database would have to grow.
    pub(crate) fn empty_log(&self) {
        self.connection.busy_timeout(Duration::ZERO).ok();
        self.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").ok();
        self.connection.busy_timeout(open::WAIT_FOR_OTHER_WRITER).ok();
    }

    /// A connection to a read-only file stays read-only, whatever becomes of the file.
    pub(crate) fn reopen_if_read_only(&mut self) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        let is_writable = || path.metadata().is_ok_and(|file| !file.permissions().readonly());
        if self.connection.is_readonly(MAIN_DB)? && is_writable() {
            // Closed first, or the next would inherit its shared memory. What stands in is read-only
            // too, so that a failure is tried again.
            self.connection =
                Connection::open_in_memory_with_flags(OpenFlags::SQLITE_OPEN_READ_ONLY)?;
            self.connection = open::connect_shared(path, Check::IfSmall)?;
        }
        Ok(())
    }
}
