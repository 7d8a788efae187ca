//! Everything in one ZIP file, and back. `docs/library.md` describes the format.

mod merge;
mod problems;
mod restore;
mod write;

use std::collections::BTreeMap;

use hoshi_record::Record;
use hoshi_store::{Archived, Progress, Totals};
pub(crate) use restore::Restore;
pub use restore::games_in_backup;
use serde::{Deserialize, Serialize};
pub use write::{Backup, BackupError};

use crate::fingerprint::{Digest, fingerprint};

/// It rises only if an older program would restore the file wrongly. Fields may be added within one.
const VERSION: u32 = 1;
const MANIFEST: &str = "hoshi-backup.json";

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
    /// How many this file holds, and in how many lists.
    games: usize,
    lists: usize,
    settings: BTreeMap<String, String>,
    totals: Totals,
    /// In the lessons and the problems that come with the app.
    progress: BTreeMap<String, Progress>,
    problem_sets: Vec<problems::ListedSet>,
}

/// One game in a list.
#[derive(Serialize, Deserialize)]
struct Listed {
    /// The game as the app shows it, in SGF.
    file: String,
    /// The file that was opened, if that is not the same.
    original: Option<String>,
    entry: Archived,
}

fn list_name(number: usize) -> String {
    format!("lists/{number}.json")
}

/// A login must not leave the device, and the rest mean nothing on another.
fn is_portable(setting: &str) -> bool {
    let family = setting.split('.').next().unwrap_or_default();
    !matches!(family, "online" | "network" | "place" | "daily" | "last-game" | "last-failure")
        && setting != "clock.turns"
}

/// Names the state that a played or edited game is in. An opened file that is as it came has none.
fn version_of(entry: &Archived, edited: Option<&Record>) -> Option<String> {
    let mut digest = Digest::default();
    if let Some(game) = &entry.played {
        for (color, vertex, resumed, _) in &game.moves {
            digest.add(&format!("{color} {vertex} {resumed}"));
        }
        digest.add(game.result.as_deref().unwrap_or_default());
    }
    if let Some(record) = edited {
        digest.add(&format!("{} {}", fingerprint(record), entry.is_recording));
    }
    (entry.played.is_some() || edited.is_some()).then(|| format!("{:016x}", digest.finish()))
}
