//! What the players of a game agreed beyond its setup, and the time that they took.

use hoshi_game::Timing;
use hoshi_rules::Game;
use rusqlite::{Connection, params};

use crate::error::unreadable;
use crate::{Result, SavedGame, Store, StoreError, starts};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HouseRules {
    pub timing: Timing,
    /// The first capture wins.
    pub is_capture_go: bool,
    /// Black places the handicap stones.
    pub is_handicap_free: bool,
    /// No hints and no estimates.
    pub is_unaided: bool,
    /// The colours were drawn by lot.
    pub is_color_drawn: bool,
}

impl Default for HouseRules {
    fn default() -> HouseRules {
        HouseRules {
            timing: Timing::None,
            is_capture_go: false,
            is_handicap_free: false,
            is_unaided: false,
            is_color_drawn: false,
        }
    }
}

/// In milliseconds. A game's clock follows from these.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Times {
    /// For each move; `None` if no clock was running.
    pub moves: Vec<Option<i64>>,
    /// Of the turn that has not ended.
    pub turn: i64,
}

pub(crate) fn save(to: &Connection, id: i64, house: HouseRules) -> Result<()> {
    to.execute(
        "UPDATE games SET timing = ?, capture_go = ?, free_handicap = ?, unaided = ?, color_drawn = ?
         WHERE id = ?",
        params![
            house.timing.to_string(),
            house.is_capture_go,
            house.is_handicap_free,
            house.is_unaided,
            house.is_color_drawn,
            id
        ],
    )?;
    Ok(())
}

pub(crate) fn load(from: &Connection, id: i64) -> Result<HouseRules> {
    let sql =
        "SELECT timing, capture_go, free_handicap, unaided, color_drawn FROM games WHERE id = ?";
    let (timing, is_capture_go, is_handicap_free, is_unaided, is_color_drawn): (
        String,
        _,
        _,
        _,
        _,
    ) = from.query_row(sql, [id], |row| row.try_into())?;
    let timing = timing.parse().map_err(unreadable)?;
    Ok(HouseRules { timing, is_capture_go, is_handicap_free, is_unaided, is_color_drawn })
}

impl Store {
    pub fn house_rules(&self, id: i64) -> Result<HouseRules> {
        load(&self.connection, id)
    }

    /// As [`SavedGame::replay`], but a free handicap that has no stone yet leaves the board empty, and
    /// a game that was [begun from a position](Store::create_from) has that.
    pub fn replay(&self, game: &SavedGame) -> Result<Game> {
        if let Some(start) = starts::load(&self.connection, game)? {
            return Ok(hoshi_game::replay(start, game.moves.iter().copied()));
        }
        if game.moves.is_empty() && self.house_rules(game.id)?.is_handicap_free {
            return Ok(game.setup.terms().start_with(&[]));
        }
        game.replay()
    }

    pub fn times(&self, id: i64) -> Result<Times> {
        let snapshot = self.connection.unchecked_transaction()?;
        let sql = "SELECT turn_millis FROM games WHERE id = ?";
        let turn = snapshot.query_row(sql, [id], |row| row.get(0))?;
        let mut query =
            snapshot.prepare("SELECT millis FROM moves WHERE game = ? ORDER BY number")?;
        let moves = query.query_map([id], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
        Ok(Times { moves, turn })
    }

    /// Notes how long the present turn has lasted. This is no change to the game, and its revision
    /// stays.
    pub fn save_turn_time(&mut self, game: &SavedGame, millis: i64) -> Result<()> {
        let sql = "UPDATE games SET turn_millis = ? WHERE id = ? AND revision = ?";
        match self.connection.execute(sql, [millis, game.id, game.revision])? {
            0 => Err(StoreError::Stale),
            _ => Ok(()),
        }
    }
}
