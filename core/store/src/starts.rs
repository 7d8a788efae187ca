//! Games that go on from a position of the study board.

use hoshi_game::History;
use hoshi_rules::{Color, Game};
use rusqlite::{Connection, params};

use crate::error::unreadable;
use crate::write::{add_move, create, resume};
use crate::{HouseRules, Result, SavedGame, Setup, Store};

/// Who moves first, the handicap, and from the next line on the board.
fn stored(from: &Connection, id: i64) -> Result<Option<String>> {
    Ok(from.query_row("SELECT start FROM games WHERE id = ?", [id], |row| row.get(0))?)
}

pub(crate) fn has_start(from: &Connection, id: i64) -> Result<bool> {
    Ok(stored(from, id)?.is_some())
}

/// The position before the game's first move, if it has one of its own.
pub(crate) fn load(from: &Connection, game: &SavedGame) -> Result<Option<Game>> {
    let Some(text) = stored(from, game.id)? else { return Ok(None) };
    let (head, board) = text.split_once('\n').ok_or_else(|| unreadable("it has no start"))?;
    let first = if head.starts_with('W') { Color::White } else { Color::Black };
    let (rules, komi) = (game.setup.rules.rules(), game.setup.komi);
    let mut start = Game::from_position(board.parse().map_err(unreadable)?, first, rules, komi);
    start.handicap = head.trim_start_matches(['B', 'W', ' ']).parse().map_err(unreadable)?;
    if start.size() != game.setup.size {
        return Err(unreadable("its start is on another board"));
    }
    Ok(Some(start))
}

impl Store {
    /// As [`Store::create_with`], for a game that goes on after `history`, which gives its board and
    /// its handicap. Its result is not counted, since the players did not earn the position.
    pub fn create_from(
        &mut self,
        setup: Setup,
        house: HouseRules,
        history: &History,
        now: i64,
    ) -> Result<SavedGame> {
        let transaction = self.begin()?;
        let setup = Setup { size: history.start.size(), handicap: 0, ..setup };
        let mut game = create(&transaction, setup, house, now)?;
        let first = history.first_player.letter();
        let start = format!("{first} {}\n{}", history.handicap, history.start);
        transaction.execute("UPDATE games SET start = ? WHERE id = ?", params![start, game.id])?;
        for made in &history.moves {
            add_move(&transaction, &mut game, made.color, made.played, None)?;
            if made.resumed {
                resume(&transaction, &mut game)?;
            }
        }
        transaction.commit()?;
        Ok(game)
    }

    /// Whether a game was begun with [`Store::create_from`].
    pub fn has_own_start(&self, id: i64) -> Result<bool> {
        has_start(&self.connection, id)
    }
}
