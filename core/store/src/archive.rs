//! Entries as a backup holds them. The fields' names are part of its format.

use rusqlite::{Transaction, params};
use serde::{Deserialize, Serialize};

use crate::error::unreadable;
use crate::write::{insert, insert_record, summarize};
use crate::{
    Entry, NewRecord, Result, Revision, SavedFinding, Setup, Store, StoreError, catalog, findings,
    house_rules, read, settings, starts, tags,
};

/// All of an entry but its files.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Archived {
    /// Of an entry that was played or begun in the app. An opened file is known by its content.
    pub uid: Option<String>,
    /// The states in which it has been backed up or restored before.
    pub versions: Vec<String>,
    pub created_at: i64,
    pub updated_at: i64,
    pub played: Option<Played>,
    pub is_edited: bool,
    pub is_recording: bool,
    pub is_last_game: bool,
    pub tags: Vec<String>,
    pub findings: Vec<SavedFinding>,
}

/// A game that was played in the app, in the words of the table `games`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Played {
    width: u8,
    height: u8,
    rules: String,
    komi: f64,
    handicap: u8,
    names: [String; 2],
    levels: [Option<String>; 2],
    start: Option<String>,
    timing: String,
    turn_millis: u32,
    capture_go: bool,
    free_handicap: bool,
    unaided: bool,
    color_drawn: bool,
    helped: bool,
    helped_colors: String,
    dead: Option<String>,
    pub result: Option<String>,
    /// The colour, the vertex, whether play was resumed after it, and its milliseconds.
    pub moves: Vec<(String, String, bool, Option<u32>)>,
}

/// Where an entry of a backup goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    New,
    /// This entry is an earlier state of it, and gives way.
    Replacing(Revision),
    /// This entry is the same or a later state, and only gains its tags and findings.
    Known(i64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Restored {
    pub entry: Archived,
    /// The opened file, unless the game was played.
    pub record: Option<NewRecord>,
    /// The record with its edits, if it has any.
    pub study: Option<Vec<u8>>,
    pub destination: Destination,
}

impl Store {
    pub fn archived(&self, id: i64) -> Result<Archived> {
        let snapshot = self.connection.unchecked_transaction()?;
        let sql = "SELECT uid, versions, created_at, updated_at, imported, recording,
                          CAST(id AS TEXT) IS (SELECT value FROM settings WHERE name = ?)
                   FROM games LEFT JOIN studies ON game = id WHERE id = ?";
        let key = params![settings::LAST_GAME, id];
        let (uid, versions, created_at, updated_at, is_file, recording, is_last_game) = snapshot
            .prepare_cached(sql)?
            .query_row(key, |row| <(_, String, _, _, bool, Option<bool>, _)>::try_from(row))?;
        Ok(Archived {
            uid,
            versions: versions.split_whitespace().map(str::to_owned).collect(),
            created_at,
            updated_at,
            played: if is_file { None } else { Some(played(&snapshot, id)?) },
            is_edited: recording.is_some(),
            is_recording: recording == Some(true),
            is_last_game,
            tags: self.tags_of(id)?,
            findings: self.findings(id)?,
        })
    }

    /// The entries that are some state of this one: it began as they did, or from the same file.
    pub fn relatives(&self, entry: &Archived, fingerprint: Option<i64>) -> Result<Vec<i64>> {
        let sql = "SELECT id FROM games WHERE (uid = ?1 OR fingerprint = ?2)
                   AND +deleted = 0 AND imported = ?3 ORDER BY +id";
        let fingerprint = fingerprint.filter(|_| entry.uid.is_none());
        let key = params![entry.uid, fingerprint, entry.played.is_none()];
        self.sound_rows(sql, key, |row| row.get(0).ok())
    }

    /// Notes that each of these entries has been backed up in this state.
    pub fn note_versions(&mut self, versions: &[(i64, String)]) -> Result<()> {
        let transaction = self.begin()?;
        versions.iter().try_for_each(|(id, version)| note_version(&transaction, *id, version))?;
        Ok(transaction.commit()?)
    }

    /// Writes them in one transaction, and gives each one's id. One that makes no sense is left out.
    pub fn restore(&mut self, entries: &[Restored]) -> Result<Vec<Result<i64>>> {
        self.empty_log();
        let (transaction, mut ids) = (self.begin()?, Vec::new());
        for entry in entries {
            transaction.execute_batch("SAVEPOINT entry")?;
            match restore(&transaction, entry) {
                Ok(id) => ids.push(Ok(id)),
                Err(error @ (StoreError::Unreadable(_) | StoreError::Missing)) => {
                    transaction.execute_batch("ROLLBACK TO entry")?;
                    ids.push(Err(error));
                }
                Err(error) => return Err(error),
            }
            transaction.execute_batch("RELEASE entry")?;
        }
        transaction.commit()?;
        Ok(ids)
    }
}

fn played(from: &Transaction<'_>, id: i64) -> Result<Played> {
    let sql = "SELECT color, vertex, resumed, min(max(millis, 0), 0xFFFFFFFF) FROM moves
               WHERE game = ? ORDER BY number";
    let mut query = from.prepare_cached(sql)?;
    let moves = query.query_map([id], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
    Ok(from.prepare_cached("SELECT * FROM games WHERE id = ?")?.query_row([id], |row| {
        Ok(Played {
            width: row.get("width")?,
            height: row.get("height")?,
            rules: row.get("rules")?,
            komi: row.get("komi")?,
            handicap: row.get("handicap")?,
            names: [row.get("black_name")?, row.get("white_name")?],
            levels: [row.get("black_level")?, row.get("white_level")?],
            start: row.get("start")?,
            timing: row.get("timing")?,
            turn_millis: row.get("turn_millis").unwrap_or(0),
            capture_go: row.get("capture_go")?,
            free_handicap: row.get("free_handicap")?,
            unaided: row.get("unaided")?,
            color_drawn: row.get("color_drawn")?,
            helped: row.get("helped")?,
            helped_colors: row.get("helped_colors")?,
            dead: row.get("dead")?,
            result: row.get("result")?,
            moves,
        })
    })?)
}

fn note_version(to: &Transaction<'_>, id: i64, version: &str) -> Result<()> {
    let sql = "UPDATE games SET versions = versions || ' ' || ?1
               WHERE id = ?2 AND NOT instr(versions, ?1)";
    to.prepare_cached(sql)?.execute(params![version, id])?;
    Ok(())
}

fn restore(to: &Transaction<'_>, restored: &Restored) -> Result<i64> {
    let entry = &restored.entry;
    let id = match restored.destination {
        Destination::Known(id) => id,
        Destination::Replacing(old) if catalog::is_current(to, old)? => {
            overwrite(to, old.id, restored)?
        }
        _ => {
            let id = match &restored.record {
                Some(record) => insert_record(to, &record.file, &record.summary, 0)?,
                None => insert(to, &Setup::even(hoshi_rules::Size::NINE), 0)?,
            };
            overwrite(to, id, restored)?
        }
    };
    entry.tags.iter().try_for_each(|tag| tags::add(to, id, tag))?;
    findings::save(to, id, &entry.findings, "IGNORE")?;
    if entry.is_last_game {
        let sql = "INSERT OR IGNORE INTO settings VALUES (?, ?)";
        to.execute(sql, [settings::LAST_GAME, &id.to_string()])?;
    }
    Ok(id)
}

fn overwrite(to: &Transaction<'_>, id: i64, restored: &Restored) -> Result<i64> {
    let Restored { entry, record, study, .. } = restored;
    let sql = "UPDATE games SET revision = revision + 1, uid = ?, created_at = ?, updated_at = ?,
                                indexed = 0 WHERE id = ?";
    to.prepare_cached(sql)?.execute(params![entry.uid, entry.created_at, entry.updated_at, id])?;
    entry.versions.iter().try_for_each(|version| note_version(to, id, version))?;
    if let Some(file) = study {
        to.execute("DELETE FROM studies WHERE game = ?", [id])?;
        let sql = "INSERT INTO studies (game, recording, file) VALUES (?, ?, ?)";
        to.execute(sql, params![id, entry.is_recording, file])?;
    }
    match (record, &entry.played) {
        (Some(record), None) => {
            summarize(to, id, &record.summary)?;
            catalog::save_card(to, id, &record.card)?;
        }
        (None, Some(game)) => overwrite_played(to, id, game)?,
        _ => return Err(unreadable("it is neither a game nor a file")),
    }
    findings::save(to, id, &entry.findings, "REPLACE")?;
    Ok(id)
}

fn overwrite_played(to: &Transaction<'_>, id: i64, game: &Played) -> Result<()> {
    let sql = "UPDATE games SET width = ?, height = ?, rules = ?, komi = ?, handicap = ?,
                   black_name = ?, white_name = ?, black_level = ?, white_level = ?, start = ?,
                   timing = ?, turn_millis = ?, capture_go = ?, free_handicap = ?, unaided = ?,
                   color_drawn = ?, helped = ?, helped_colors = ?, dead = ?, result = ?
               WHERE id = ?";
    to.prepare_cached(sql)?.execute(params![
        game.width,
        game.height,
        game.rules,
        game.komi,
        game.handicap,
        game.names[0],
        game.names[1],
        game.levels[0],
        game.levels[1],
        game.start,
        game.timing,
        game.turn_millis,
        game.capture_go,
        game.free_handicap,
        game.unaided,
        game.color_drawn,
        game.helped,
        game.helped_colors,
        game.dead,
        game.result,
        id
    ])?;
    to.execute("DELETE FROM moves WHERE game = ?", [id])?;
    let sql = "INSERT INTO moves (game, number, color, vertex, resumed, millis)
               VALUES (?, ?, ?, ?, ?, ?)";
    let mut add = to.prepare_cached(sql)?;
    for (number, (color, vertex, resumed, millis)) in (1..).zip(&game.moves) {
        add.execute(params![id, number, color, vertex, resumed, millis])?;
    }
    // A backup can hold anything, so the game is read back as the app will read it.
    match read::entry(to, id)? {
        Entry::Played(saved) => {
            let timing = house_rules::load(to, id)?.timing;
            saved.setup.terms().with_timing(timing).start().map_err(unreadable)?;
            starts::load(to, &saved).map(drop)
        }
        Entry::Unreadable { cause, .. } => Err(StoreError::Unreadable(cause)),
        Entry::Imported { .. } => Err(StoreError::Missing),
    }
}
