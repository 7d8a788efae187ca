//! Games and their logs, in the database.

use hoshi_protocol::{Entry, Fact, GameState, Reason, Terms};
use hoshi_rules::Color;

use crate::db::{Tx, Value};
use crate::hub::Topic;
use crate::{Result, players, values};

const MAX_ACTIVE_GAMES: i64 = 50;

/// A game as its log leaves it.
pub struct StoredGame {
    pub id: i64,
    /// Black, then White.
    pub players: [i64; 2],
    pub terms: Terms,
    pub state: GameState,
    keys: Vec<String>,
}

pub fn not_found() -> hoshi_protocol::Fault {
    Reason::NotFound.because("there is no such game")
}

pub fn has_room(tx: &mut Tx<'_>, player: i64) -> Result<bool> {
    let Some(row) =
        tx.first("SELECT name FROM players WHERE id = $1 AND banned = 0", values![player])?
    else {
        return Ok(false);
    };
    let sql = "SELECT COUNT(*) FROM games WHERE (black = $1 OR white = $1) AND result IS NULL";
    Ok(tx.number(sql, values![player])? < if row.text(0).is_empty() { 1 } else { MAX_ACTIVE_GAMES })
}

pub fn need_room(tx: &mut Tx<'_>, player: i64) -> Result<()> {
    Reason::TooManyGames
        .unless(has_room(tx, player)?, "a guest has one active game, and an account 50")
}

/// The lobby must be locked.
pub fn start(tx: &mut Tx<'_>, players: [i64; 2], terms: Terms) -> Result<i64> {
    players.into_iter().try_for_each(|player| need_room(tx, player))?;
    let id = tx.number(
        "INSERT INTO games (black, white, terms, began_at) VALUES ($1, $2, $3, $4) RETURNING id",
        values![players[0], players[1], Value::json(&terms), tx.now],
    )?;
    let state = GameState::new(&terms, tx.now)?;
    StoredGame { id, players, terms, state, keys: Vec::new() }.summarise(tx)?;
    for player in players {
        tx.run("DELETE FROM seeks WHERE player = $1", values![player])?;
    }
    Ok(id)
}

/// After a game has begun, a player with no room for another has no use for open invites.
pub fn close_doors(tx: &mut Tx<'_>, players: [i64; 2]) -> Result<()> {
    for player in players {
        if !has_room(tx, player)? {
            players::withdraw_offers(tx, player)?;
        }
    }
    Ok(())
}

pub fn forfeit_all(tx: &mut Tx<'_>, player: i64) -> Result<()> {
    let sql = "SELECT id FROM games WHERE (black = $1 OR white = $1) AND result IS NULL";
    for row in tx.all(sql, values![player])? {
        let mut game = StoredGame::lock(tx, row.number(0))?;
        let loser = if game.players[0] == player { Color::Black } else { Color::White };
        if game.state.result.is_none() {
            game.append(tx, loser, "", Fact::lost_by(loser, 'F'))?;
        }
    }
    Ok(())
}

impl StoredGame {
    pub fn read(tx: &mut Tx<'_>, id: i64) -> Result<StoredGame> {
        StoredGame::load(tx, id, "SELECT black, white, terms, began_at FROM games WHERE id = $1")
    }

    /// Holds it to the end of the transaction, and first ends it if its time is up.
    pub fn lock(tx: &mut Tx<'_>, id: i64) -> Result<StoredGame> {
        let mut game = StoredGame::lock_as_it_is(tx, id)?;
        if game.state.deadline().is_some_and(|deadline| deadline <= tx.now) {
            let loser = game.state.game.to_move();
            game.append(tx, loser, "", Fact::lost_by(loser, 'T'))?;
        }
        Ok(game)
    }

    pub fn lock_as_it_is(tx: &mut Tx<'_>, id: i64) -> Result<StoredGame> {
        StoredGame::load(
            tx,
            id,
            "SELECT black, white, terms, began_at FROM games WHERE id = $1 FOR UPDATE",
        )
    }

    fn load(tx: &mut Tx<'_>, id: i64, sql: &str) -> Result<StoredGame> {
        let row = tx.first(sql, values![id])?.ok_or_else(not_found)?;
        let terms: Terms = row.json(2)?;
        let (mut state, mut keys) = (GameState::new(&terms, row.number(3))?, Vec::new());
        for row in tx.all(
            "SELECT action_key, entry FROM entries WHERE game = $1 ORDER BY number",
            values![id],
        )? {
            keys.push(row.text(0));
            state.apply(&row.json(1)?)?;
        }
        Ok(StoredGame { id, players: [row.number(0), row.number(1)], terms, state, keys })
    }

    pub fn has_done(&self, key: &str) -> bool {
        self.keys.iter().any(|done| done == key)
    }

    pub fn append(&mut self, tx: &mut Tx<'_>, by: Color, key: &str, fact: Fact) -> Result<()> {
        let entry = Entry { at: tx.now, by: by.into(), fact };
        self.state.apply(&entry)?;
        let values = values![self.id, i64::from(self.state.length), key, Value::json(&entry)];
        tx.run("INSERT INTO entries VALUES ($1, $2, $3, $4)", values)?;
        self.summarise(tx)
    }

    fn summarise(&self, tx: &mut Tx<'_>) -> Result<()> {
        let StoredGame { state, .. } = self;
        tx.wake(Topic::Game(self.id));
        self.players.into_iter().for_each(|player| tx.wake(Topic::Lobby(player)));
        tx.run(
            "UPDATE games SET moves = $2, board = $3, waits_for_black = $4, waits_for_white = $5,
             updated_at = $6, deadline = $7, result = $8 WHERE id = $1",
            values![
                self.id,
                state.game.turns().len() as i64,
                state.game.board().rows().join("\n"),
                state.waits_for(Color::Black),
                state.waits_for(Color::White),
                tx.now,
                state.deadline(),
                state.result.clone(),
            ],
        )
    }
}
