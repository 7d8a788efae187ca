//! The report of the last technical failure, for the user to share if they choose.

use std::path::Path;
use std::time::SystemTime;

use hoshi_store::Store;

use crate::ui::words::sanitize_lines;

/// A backup leaves it out.
pub const SETTING: &str = "last-failure";
const MAX_CAUSE_LENGTH: usize = 4000;

/// In English, for developers. `now` is in seconds since 1970.
pub fn report(cause: &str, now: i64) -> String {
    use std::env::consts::{ARCH, OS};
    let (version, date) = (env!("CARGO_PKG_VERSION"), hoshi_library::date_of(now, 0));
    let platform = format!("{OS} {ARCH}");
    format!(
        "Hoshi {version}, {}, {date}\n{}",
        platform.trim(),
        sanitize_lines(cause, MAX_CAUSE_LENGTH)
    )
}

/// For a shell whose own code is about to end the process. The About page has it after that.
pub fn note_crash(folder: &Path, cause: &str) {
    let now = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |age| age.as_secs() as i64);
    Store::open(folder)
        .and_then(|mut store| store.save_settings(&[(SETTING, report(cause, now))]))
        .ok();
}
