use hoshi_rules::{Color, Score, Size};
use rusqlite::{Connection, OptionalExtension, Params, Row};

use crate::error::unreadable;
use crate::{Entry, Imported, Player, Result, SavedGame, SavedMove, Setup, Store, StoreError};

impl Store {
    /// The newest `limit` entries, by their last change.
    pub fn list(&self, limit: usize) -> Result<Vec<Entry>> {
        let snapshot = self.connection.unchecked_transaction()?;
        let sql =
            "SELECT id FROM games WHERE deleted = 0 ORDER BY updated_at DESC, id DESC LIMIT ?";
        let mut query = snapshot.prepare(sql)?;
        let ids = query.query_map([i64::try_from(limit).unwrap_or(i64::MAX)], |row| row.get(0))?;
        ids.map(|id| entry(&snapshot, id?)).collect()
    }

    pub fn entry(&self, id: i64) -> Result<Entry> {
        entry(&*self.connection.unchecked_transaction()?, id)
    }

    /// A game that was played here.
    pub fn game(&self, id: i64) -> Result<SavedGame> {
        match self.entry(id)? {
            Entry::Played(game) => Ok(game),
            Entry::Imported { .. } => Err(StoreError::Missing),
            Entry::Unreadable { cause, .. } => Err(StoreError::Unreadable(cause)),
        }
    }

    /// The id of the unfinished game that was changed last.
    pub fn latest_unfinished(&self) -> Result<Option<i64>> {
        let sql = "SELECT id FROM games WHERE result IS NULL AND NOT imported AND NOT deleted
                   ORDER BY updated_at DESC, id DESC LIMIT 1";
        Ok(self.connection.query_row(sql, [], |row| row.get(0)).optional()?)
    }

    /// What `read` makes of each row. A row that makes no sense to it is left out.
    pub(crate) fn sound_rows<T, All: FromIterator<T>>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl Fn(&Row<'_>) -> Option<T>,
    ) -> Result<All> {
        let mut query = self.connection.prepare_cached(sql)?;
        let rows = query.query_map(parameters, |row| Ok(read(row)))?;
        Ok(rows.filter_map(|row| row.transpose()).collect::<rusqlite::Result<_>>()?)
    }

    /// An imported file, byte for byte.
    pub fn imported_file(&self, id: i64) -> Result<Vec<u8>> {
        let sql = "SELECT file FROM records WHERE game = ?";
        Ok(self.connection.query_row(sql, [id], |row| row.get(0))?)
    }
}

pub(crate) fn entry(snapshot: &Connection, id: i64) -> Result<Entry> {
    let mut query = snapshot.prepare_cached(
        "SELECT games.*, records.moves, records.board
         FROM games LEFT JOIN records ON records.game = games.id WHERE id = ? AND NOT deleted",
    )?;
    let mut rows = query.query([id])?;
    let row = rows.next()?.ok_or(StoreError::Missing)?;
    let is_imported = row.get_ref("board")? != rusqlite::types::ValueRef::Null;
    let entry = if is_imported { imported(row) } else { played(snapshot, row).map(Entry::Played) };
    match entry {
        Err(StoreError::Unreadable(cause)) => Ok(Entry::Unreadable { id, cause }),
        other => other,
    }
}

fn imported(row: &Row<'_>) -> Result<Entry> {
    let summary = Imported {
        names: [row.get("black_name")?, row.get("white_name")?],
        result: row.get("result")?,
        moves: number(row, "moves")?,
        board: row.get::<_, String>("board")?.parse().map_err(unreadable)?,
    };
    Ok(Entry::Imported { id: row.get("id")?, updated_at: row.get("updated_at")?, summary })
}

fn played(snapshot: &Connection, row: &Row<'_>) -> Result<SavedGame> {
    let id = row.get("id")?;
    let size = Size::new(number(row, "width")?, number(row, "height")?).map_err(unreadable)?;
    let setup = Setup {
        size,
        rules: row.get::<_, String>("rules")?.parse().map_err(unreadable)?,
        komi: Score::from_f64(row.get("komi")?).map_err(unreadable)?,
        handicap: number(row, "handicap")?,
        players: [
            Player { name: row.get("black_name")?, level: row.get("black_level")? },
            Player { name: row.get("white_name")?, level: row.get("white_level")? },
        ],
    };
    setup.start()?;
    let points = |text: String| {
        text.split_whitespace().map(|name| size.parse_vertex(name).map_err(unreadable)).collect()
    };
    Ok(SavedGame {
        id,
        revision: row.get("revision")?,
        created_at: row.get("created_at")?,
        updated_at: row.get("updated_at")?,
        setup,
        moves: moves(snapshot, id, size)?,
        dead: row.get::<_, Option<String>>("dead")?.map(points).transpose()?,
        outcome: row.get::<_, Option<String>>("result")?.map(|text| text.parse()).transpose()?,
        helped: row.get("helped")?,
    })
}

fn moves(snapshot: &Connection, id: i64, size: Size) -> Result<Vec<SavedMove>> {
    let mut query = snapshot.prepare_cached(
        "SELECT number, color, vertex, resumed FROM moves WHERE game = ? ORDER BY number",
    )?;
    let mut rows = query.query([id])?;
    let mut moves = Vec::new();
    while let Some(row) = rows.next()? {
        if number(row, "number")? != moves.len() + 1 {
            return Err(unreadable(format!("move {} is missing", moves.len() + 1)));
        }
        let color = match row.get::<_, String>("color")?.as_str() {
            "B" => Color::Black,
            "W" => Color::White,
            other => return Err(unreadable(format!("{other:?} is not a colour"))),
        };
        let played = size.parse_move(&row.get::<_, String>("vertex")?).map_err(unreadable)?;
        moves.push(SavedMove { color, played, resumed: row.get("resumed")? });
    }
    Ok(moves)
}

fn number(row: &Row<'_>, column: &str) -> Result<usize> {
    Ok(row.get::<_, u32>(column)? as usize)
}
