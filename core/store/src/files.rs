//! The database's file, and those that lie beside it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Result;

pub const LOG: &str = "-wal";
const SHARED_MEMORY: &str = "-shm";
/// An empty file, there until a new database has its tables. Without it, an empty one was cut.
pub const UNFINISHED: &str = "-new";
/// An empty file that asks the next start to check every page.
pub const SUSPECT: &str = "-suspect";

const PARTS: [&str; 4] = ["", LOG, SHARED_MEMORY, "-journal"];

pub fn companion(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn length(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |metadata| metadata.len())
}

/// Whether so little is left that SQLite would take it for a new database, and delete its log.
pub fn is_emptied(path: &Path) -> bool {
    // SQLite counts a file of one byte as empty.
    let is_empty = || length(path) <= 1;
    let has_log = || length(&companion(path, LOG)) > 0;
    let was_finished = || path.exists() && !companion(path, UNFINISHED).exists();
    // The length is read again, in case another program finished the database meanwhile.
    is_empty() && (has_log() || was_finished()) && is_empty()
}

pub fn move_aside(path: &Path) -> Result<PathBuf> {
    let mut number = 1;
    let fresh = loop {
        let name = path.with_file_name(format!("hoshi-damaged-{number}.db"));
        if PARTS.iter().all(|suffix| !companion(&name, suffix).exists()) {
            break name;
        }
        number += 1;
    };
    for suffix in PARTS {
        if companion(path, suffix).exists() {
            fs::rename(companion(path, suffix), companion(&fresh, suffix))?;
        }
    }
    Ok(fresh)
}

/// SQLite gives the log and the shared memory the database's permissions when it makes them, and
/// so they stay read-only after the database is made writable.
pub fn unlock_companions(path: &Path) {
    let permissions = |path: &Path| fs::metadata(path).ok().map(|metadata| metadata.permissions());
    let Some(writable) = permissions(path).filter(|own| !own.readonly()) else { return };
    for file in [LOG, SHARED_MEMORY].map(|suffix| companion(path, suffix)) {
        if permissions(&file).is_some_and(|found| found.readonly()) {
            // If it fails, so will a write, and that is reported.
            fs::set_permissions(file, writable.clone()).ok();
        }
    }
}
