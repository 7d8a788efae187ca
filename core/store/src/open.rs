//! Opening a folder, whatever state it is in.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, OpenFlags};

use crate::{Result, Store, StoreError, schema};

/// The database's name within its folder.
pub const FILE_NAME: &str = "hoshi.db";

const COMPANIONS: [&str; 4] = ["", "-wal", "-shm", "-journal"];
const WAIT_FOR_OTHER_WRITER: Duration = Duration::from_secs(5);
const SHARED_LOG: &str = "PRAGMA journal_mode = WAL";
const OWN_JOURNAL: &str = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = TRUNCATE";

impl Store {
    /// Opens the database in `folder`, and makes both if need be. A damaged one is renamed (see
    /// [`Store::set_aside`]) and a new one begun. One from a newer version is refused untouched.
    pub fn open(folder: &Path) -> Result<Store> {
        fs::create_dir_all(folder)?;
        // Two programs that start together take turns. Not every system can lock a folder, and
        // SQLite's own locks still guard the data there.
        let _turn = File::open(folder).and_then(|folder| folder.lock().map(|()| folder));
        let path = std::path::absolute(folder.join(FILE_NAME))?;
        if let Some(found) = peek_version(&path).filter(|&found| found > 0) {
            schema::steps_done(found)?;
        }
        match connect(&path, SHARED_LOG) {
            Err(StoreError::Damaged(_) | StoreError::Unreadable(_)) => {
                let set_aside = Some(move_aside(&path)?);
                Ok(Store { connection: connect(&path, SHARED_LOG)?, set_aside })
            }
            connection => Ok(Store { connection: connection?, set_aside: None }),
        }
    }

    /// Opens the database for one connection alone, on a file system that cannot lock, rename or
    /// share memory: a browser's. A damaged one stays where it is, and the next number is begun.
    pub fn open_alone(folder: &Path, exists: impl Fn(&Path) -> bool) -> Result<Store> {
        let numbered = |number: u32| match number {
            1 => folder.join(FILE_NAME),
            _ => folder.join(format!("hoshi-{number}.db")),
        };
        let latest = (2..).take_while(|&number| exists(&numbered(number))).last().unwrap_or(1);
        let connect = |number| connect(&numbered(number), OWN_JOURNAL);
        match connect(latest) {
            Err(StoreError::Damaged(_) | StoreError::Unreadable(_)) => {
                Ok(Store { connection: connect(latest + 1)?, set_aside: Some(numbered(latest)) })
            }
            connection => Ok(Store { connection: connection?, set_aside: None }),
        }
    }

    /// A store that keeps nothing once it is dropped.
    pub fn in_memory() -> Result<Store> {
        let mut connection = Connection::open_in_memory()?;
        connection.pragma_update(None, "foreign_keys", true)?;
        schema::migrate(&mut connection)?;
        Ok(Store { connection, set_aside: None })
    }

    /// Where the database went, if opening found it damaged. Tell the user.
    pub fn set_aside(&self) -> Option<&Path> {
        self.set_aside.as_deref()
    }
}

fn connect(path: &Path, journal: &str) -> Result<Connection> {
    // SQLite would delete such a log.
    if length(&companion(path, "-wal")) > 0 && length(path) == 0 {
        return Err(StoreError::Damaged("only its log is left".to_owned()));
    }
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(WAIT_FOR_OTHER_WRITER)?;
    // Closing must not fold the log into a file that turns out to be damaged or too new.
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    schema::verify(&connection).map_err(|error| match error {
        // A header that names an unknown format gives SQLite's generic error.
        StoreError::Io(cause) if cause.contains("unsupported file format") => {
            StoreError::Damaged(cause)
        }
        other => other,
    })?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    connection.execute_batch(journal)?;
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
    schema::migrate(&mut connection)?;
    Ok(connection)
}

/// Reads the version without making or changing any file, as a plain read-only connection would.
fn peek_version(path: &Path) -> Option<i64> {
    if length(path) == 0 {
        return None;
    }
    let has_log = length(&companion(path, "-wal")) > 0;
    let escaped: String =
        path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
    let uri = format!("file:{escaped}?{}=1", if has_log { "readonly_shm" } else { "immutable" });
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    schema::version(&Connection::open_with_flags(uri, flags).ok()?).ok()
}

fn move_aside(path: &Path) -> Result<PathBuf> {
    let mut number = 1;
    let fresh = loop {
        let name = path.with_file_name(format!("hoshi-damaged-{number}.db"));
        if COMPANIONS.iter().all(|suffix| !companion(&name, suffix).exists()) {
            break name;
        }
        number += 1;
    };
    for suffix in COMPANIONS {
        if companion(path, suffix).exists() {
            fs::rename(companion(path, suffix), companion(&fresh, suffix))?;
        }
    }
    Ok(fresh)
}

fn companion(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn length(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |metadata| metadata.len())
}
