//! Opening a folder, whatever state it is in.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, MAIN_DB, OpenFlags};

use crate::files::{self, LOG, SUSPECT, UNFINISHED, companion, length};
use crate::schema::{self, Check};
use crate::{Result, Store, StoreError};

/// The database's name within its folder.
pub const FILE_NAME: &str = "hoshi.db";

/// The log is folded in at about 260 KB. SQLite's own 4 MB can fill a disk, and then never is.
const LOG_PAGES: u32 = 64;
/// After a large write, the log is cut back to this.
const MAX_LOG_BYTES: u64 = 320 << 10;
const LOG_HEADER_BYTES: u64 = 32;
pub(crate) const WAIT_FOR_OTHER_WRITER: Duration = Duration::from_secs(5);
const SHARED_LOG: &str = "PRAGMA journal_mode = WAL";
const OWN_JOURNAL: &str = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = TRUNCATE";

impl Store {
    /// Opens the database in `folder`, and makes both if need be. A damaged one is renamed (see
    /// [`Store::set_aside`]) and a new one begun. One from a newer version is refused untouched.
    ///
    /// Only a small file is checked whole. For a large one, see [`Store::recover_from`].
    pub fn open(folder: &Path) -> Result<Store> {
        fs::create_dir_all(folder)?;
        // Two programs that start together take turns. Not every system can lock a folder, and
        // SQLite's own locks still guard the data there.
        let _turn = File::open(folder).and_then(|folder| folder.lock().map(|()| folder));
        let path = std::path::absolute(folder.join(FILE_NAME))?;
        if let Some(found) = peek_version(&path).filter(|&found| found > 0) {
            schema::steps_done(found)?;
        }
        let suspect = companion(&path, SUSPECT);
        let (connection, set_aside) = match connect_shared(&path, Check::of(suspect.exists())) {
            Err(StoreError::Damaged(_) | StoreError::Unreadable(_)) => {
                let set_aside = files::move_aside(&path)?;
                (connect_shared(&path, Check::IfSmall)?, Some(set_aside))
            }
            connection => (connection?, None),
        };
        fs::remove_file(suspect).ok();
        let is_log_long = length(&companion(&path, LOG)) > MAX_LOG_BYTES;
        let store = Store { connection, path: Some(path), set_aside };
        if is_log_long {
            store.empty_log();
        }
        Ok(store)
    }

    /// Opens the database for one connection alone, on a file system that cannot lock, rename or
    /// share memory: a browser's. A damaged one stays where it is, and the next number is begun.
    pub fn open_alone(folder: &Path, exists: impl Fn(&Path) -> bool) -> Result<Store> {
        let numbered = |number: u32| match number {
            1 => folder.join(FILE_NAME),
            _ => folder.join(format!("hoshi-{number}.db")),
        };
        let latest = (2..).take_while(|&number| exists(&numbered(number))).last().unwrap_or(1);
        let open = |number, set_aside| {
            let path = numbered(number);
            let check = Check::of(exists(&companion(&path, SUSPECT)));
            Ok(Store {
                connection: connect(&path, OWN_JOURNAL, check)?,
                path: Some(path),
                set_aside,
            })
        };
        match open(latest, None) {
            Err(StoreError::Damaged(_) | StoreError::Unreadable(_)) => {
                open(latest + 1, Some(numbered(latest)))
            }
            store => store,
        }
    }

    /// A store that keeps nothing once it is dropped.
    pub fn in_memory() -> Result<Store> {
        let mut connection = Connection::open_in_memory()?;
        connection.pragma_update(None, "foreign_keys", true)?;
        schema::migrate(&mut connection)?;
        Ok(Store { connection, path: None, set_aside: None })
    }

    /// Where the database went, if opening found it damaged. Tell the user.
    pub fn set_aside(&self) -> Option<&Path> {
        self.set_aside.as_deref()
    }
}

pub(crate) fn connect_shared(path: &Path, check: Check) -> Result<Connection> {
    if files::is_emptied(path) {
        return Err(StoreError::Damaged("its file is empty".to_owned()));
    }
    let unfinished = companion(path, UNFINISHED);
    if !path.exists() {
        File::create(&unfinished)?;
    }
    files::unlock_companions(path);
    let connection = connect(path, SHARED_LOG, check)?;
    connection.pragma_update(None, "wal_autocheckpoint", LOG_PAGES)?;
    connection.pragma_update(None, "journal_size_limit", MAX_LOG_BYTES as i64)?;
    fs::remove_file(unfinished).ok();
    Ok(connection)
}

fn connect(path: &Path, journal: &str, check: Check) -> Result<Connection> {
    let mut connection = Connection::open(path)?;
    let is_file_writable = !connection.is_readonly(MAIN_DB)?;
    connection.busy_timeout(WAIT_FOR_OTHER_WRITER)?;
    // Closing must not fold the log into a file that turns out to be damaged or too new.
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    schema::verify(&connection, check).map_err(|error| match error {
        // A header that names an unknown format gives SQLite's generic error.
        StoreError::Io(cause) if cause.contains("unsupported file format") => {
            StoreError::Damaged(cause)
        }
        other => other,
    })?;
    if is_file_writable && connection.is_readonly(MAIN_DB)? {
        return Err(StoreError::Damaged("its header forbids writing".to_owned()));
    }
    connection.execute_batch(journal)?;
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
    schema::migrate(&mut connection)?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(connection)
}

/// Reads the version without making or changing any file, as a plain read-only connection would.
fn peek_version(path: &Path) -> Option<i64> {
    if length(path) == 0 {
        return None;
    }
    // A kill can leave a log that is only a header, on which a reader would spin for ten seconds.
    let has_log = length(&companion(path, LOG)) > LOG_HEADER_BYTES;
    let escaped: String =
        path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
    let uri = format!("file:{escaped}?{}=1", if has_log { "readonly_shm" } else { "immutable" });
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    schema::version(&Connection::open_with_flags(uri, flags).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_version_can_be_read_beside_a_log_that_is_only_a_header() {
        let [folder, copy] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let store = Store::open(folder.path()).unwrap();
        for file in folder.path().read_dir().unwrap().map(|file| file.unwrap()) {
            fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
        }
        let path = copy.path().join(FILE_NAME);
        let log = File::options().write(true).open(companion(&path, LOG)).unwrap();
        log.set_len(LOG_HEADER_BYTES).unwrap();
        assert_eq!(peek_version(&path), schema::version(&store.connection).ok());
    }
}
