//! Game records: out of the store, in from other apps, and out to them.

use hoshi_game::{GameClock, Player, SECOND, Timing};
use hoshi_record::{Info, Record, TimeLeft};
use hoshi_store::{Entry, Imported, Outcome, SavedGame, Store, StoreError, Study};
use time::UtcDateTime;

use crate::api::Effect;
use crate::ui::display::Display;
use crate::ui::failure::Failure;
use crate::ui::texts::Texts;
use crate::ui::words::{MAX_NAME_LENGTH, lone_person, sanitize};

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
            Entry::Played(saved) => {
                let mut record = Record::from_game(&store.replay(&saved)?, info(&saved, display));
                add_times(&mut record, &saved, store)?;
                (record, Some(saved))
            }
            Entry::Imported { .. } => (read(&store.imported_file(id)?)?, None),
            Entry::Unreadable { cause, .. } => return Err(StoreError::Unreadable(cause).into()),
        };
        Ok(StoredRecord { id, record, saved, study: None })
    }

    /// Keeps a file with the saved games.
    pub fn import(store: &mut Store, file: &[u8], now: i64) -> Result<StoredRecord, Failure> {
        let record = read(file)?;
        let id = store.import(file, &summary(&record), now)?;
        Ok(StoredRecord { id, record, saved: None, study: None })
    }
}

/// What the list shows of it.
pub fn summary(record: &Record) -> Imported {
    Imported {
        names: record.info.names.each_ref().map(|name| sanitize(name, MAX_NAME_LENGTH)),
        result: result_of(&record.info.result),
        moves: record.move_count(),
        board: record.replay().board().clone(),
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

pub fn share(texts: Texts, record: &Record) -> Effect {
    let [black, white] = texts.names_or_colors(&record.info.names);
    // Letters and digits only, so that no name can be taken for a path.
    let title = format!("{} {black} {white}", sanitize(&record.info.date, 10));
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = sanitize(&["hoshi"].into_iter().chain(words).collect::<Vec<_>>().join("-"), 60);
    Effect::Share {
        file_name: format!("{stem}.sgf"),
        media_type: "application/x-go-sgf".to_owned(),
        text: record.to_sgf(),
    }
}

fn add_times(record: &mut Record, saved: &SavedGame, store: &Store) -> Result<(), StoreError> {
    let timing = store.house_rules(saved.id)?.timing;
    // In the words that servers write, and other programs read.
    let (main, overtime) = match timing {
        Timing::Fischer { main, increment: 0 } => (main, String::new()),
        Timing::Fischer { main, increment } => (main, format!("{increment} fischer")),
        Timing::ByoYomi { main, period, periods } => (main, format!("{periods}x{period} byo-yomi")),
        Timing::Canadian { main, period, stones } => (main, format!("{stones}/{period} Canadian")),
        Timing::None | Timing::Days { .. } => return Ok(()),
    };
    let (mut clock, mut left) = (GameClock::new(timing), Vec::new());
    for (made, time) in saved.moves.iter().zip(store.times(saved.id)?.moves).skip(saved.placed()) {
        time.into_iter().for_each(|millis| clock.take_turn(made.color, millis));
        let millis = clock.reading(made.color, 0).map_or(0, |reading| reading.millis);
        left.push(TimeLeft::new(
            millis as f64 / SECOND as f64,
            clock.overtime_count(made.color, 0),
        ));
    }
    record.set_times(main, &overtime, &left);
    Ok(())
}

/// SGF has no letter for a win by the first capture.
fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Capture { winner } => format!("{}+", winner.letter()),
        _ => outcome.to_string(),
    }
}

fn info(saved: &SavedGame, display: &Display) -> Info {
    let players = &saved.setup.players;
    let mut names = display.texts.players(players);
    // "You" would mean someone else to whoever receives the record.
    if let Some(person) = lone_person(players) {
        names[person.index()].clone_from(&players[person.index()].name);
    }
    let offset = i64::from(display.environment.utc_offset_minutes) * 60;
    let begun = UtcDateTime::from_unix_timestamp(saved.created_at.saturating_add(offset));
    Info {
        rules: saved.setup.rules,
        names,
        date: begun.map(|time| time.date().to_string()).unwrap_or_default(),
        result: saved.outcome.map(result).unwrap_or_default(),
        ..Info::default()
    }
}
