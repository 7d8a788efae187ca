//! Game records: out of the store, in from other apps, and out to them.

use hoshi_game::Player;
pub use hoshi_library::summary;
use hoshi_library::{new_record, played_record};
use hoshi_record::{Record, Warning};
use hoshi_store::{Entry, SavedGame, Store, StoreError, Study};

use crate::api::Effect;
use crate::ui::display::Display;
use crate::ui::failure::Failure;
use crate::ui::texts::Texts;
use crate::ui::words::{lone_person, sanitize};

pub const SGF_TYPE: &str = "application/x-go-sgf";
const MAX_RESULT_LENGTH: usize = 40;

/// Any entry of the saved games, as a record.
pub struct StoredRecord {
    pub id: i64,
    pub record: Record,
    /// If it was played here.
    pub saved: Option<SavedGame>,
    /// If it has been edited.
    pub study: Option<Study>,
}

impl StoredRecord {
    /// As it has been edited.
    pub fn load(store: &Store, id: i64, display: &Display) -> Result<StoredRecord, Failure> {
        let Some(study) = store.study(id)? else {
            return StoredRecord::original(store, id, display);
        };
        let record = read(&study.file)?.with_edits(&study.edits);
        Ok(StoredRecord { id, record, saved: store.game(id).ok(), study: Some(study) })
    }

    /// As it was played or opened.
    pub fn original(store: &Store, id: i64, display: &Display) -> Result<StoredRecord, Failure> {
        let (record, saved) = match store.entry(id)? {
            Entry::Played(saved) => (as_played(&saved, store, display)?, Some(saved)),
            Entry::Imported { .. } => {
                let mut record = read(&store.imported_file(id)?)?;
                // An older version kept a collection as one entry. Its other games get their own.
                record.warnings.retain(|warning| !matches!(warning, Warning::Collection(_)));
                (record, None)
            }
            Entry::Unreadable { cause, .. } => return Err(StoreError::Unreadable(cause).into()),
        };
        Ok(StoredRecord { id, record, saved, study: None })
    }

    /// Keeps a file with the saved games.
    pub fn import(store: &mut Store, file: &[u8], now: i64) -> Result<StoredRecord, Failure> {
        let record = read(file)?;
        let id = store.add_records(&[new_record(&record, file.to_vec())], now)?[0].id;
        Ok(StoredRecord { id, record, saved: None, study: None })
    }
}

/// `players` are there if the game was played here.
pub fn names(texts: Texts, record: &Record, players: Option<&[Player; 2]>) -> [String; 2] {
    players.map_or_else(|| texts.names_or_colors(&record.info.names), |both| texts.players(both))
}

/// A result as a file gives it.
pub fn result_of(text: &str) -> Option<String> {
    Some(sanitize(text, MAX_RESULT_LENGTH)).filter(|result| !result.is_empty())
}

pub fn read(file: &[u8]) -> Result<Record, Failure> {
    Ok(hoshi_record::read(file)?)
}

pub fn file_name(texts: Texts, record: &Record, extension: &str) -> String {
    let [black, white] = texts.names_or_colors(&record.info.names);
    // Letters and digits only, so that no name can be taken for a path.
    let title = format!("{} {black} {white}", sanitize(&record.info.date, 10));
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = sanitize(&["hoshi"].into_iter().chain(words).collect::<Vec<_>>().join("-"), 60);
    format!("{stem}.{extension}")
}

pub fn share(texts: Texts, record: &Record) -> Effect {
    Effect::Share {
        file_name: file_name(texts, record, "sgf"),
        media_type: SGF_TYPE.to_owned(),
        text: record.to_sgf(),
    }
}

fn as_played(saved: &SavedGame, store: &Store, display: &Display) -> Result<Record, StoreError> {
    let players = &saved.setup.players;
    let mut names = display.texts.players(players);
    // "You" would mean someone else to whoever receives the record.
    if let Some(person) = lone_person(players) {
        names[person.index()].clone_from(&players[person.index()].name);
    }
    played_record(store, saved, names, display.environment.utc_offset_minutes)
}
