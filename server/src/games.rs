//! Games and their logs, in the database.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use hoshi_protocol::{Entry, Fact, GameState, Reason, Terms};
use hoshi_rules::Color;

use crate::db::{Tx, Value, failed};
use crate::hub::Topic;
use crate::{Result, players, pulse, values};

const MAX_ACTIVE_GAMES: i64 = 50;

/// A game as its log leaves it.
pub struct StoredGame {
    pub id: i64,
    /// Black, then White.
    pub players: [i64; 2],
    pub terms: Terms,
    pub state: GameState,
    began_at: i64,
    /// A hash of each entry's key.
    keys: Vec<u64>,
    /// As it is stored.
    last_entry: String,
}

const HEAD: &str = "SELECT black, white, terms, began_at FROM games WHERE id = $1";

fn hashed(key: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(key)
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
    StoredGame::new(id, players, terms, tx.now)?.summarise(tx)?;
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
        let mut game = StoredGame::lock_as_it_is(tx, row.number(0))?;
        let loser = game.color_of(player);
        if game.state.result.is_none() {
            game.append(tx, loser, "", Fact::lost_by(loser, 'F'))?;
        }
    }
    Ok(())
}

impl StoredGame {
    fn new(id: i64, players: [i64; 2], terms: Terms, began_at: i64) -> Result<StoredGame> {
        let (state, (keys, last_entry)) = (GameState::new(&terms, began_at)?, Default::default());
        Ok(StoredGame { id, players, terms, state, began_at, keys, last_entry })
    }

    pub fn read(tx: &mut Tx<'_>, id: i64) -> Result<StoredGame> {
        StoredGame::load(tx, id, HEAD, || None)
    }

    /// Holds it to the end of the transaction, and first ends it if its time is up.
    pub fn lock(tx: &mut Tx<'_>, id: i64) -> Result<StoredGame> {
        StoredGame::lock_with(tx, id, || None)
    }

    /// Likewise. Once it is held, `copy` may give an earlier state of it to build on.
    pub fn lock_with(
        tx: &mut Tx<'_>,
        id: i64,
        copy: impl FnOnce() -> Option<StoredGame>,
    ) -> Result<StoredGame> {
        let mut game = StoredGame::load(tx, id, &format!("{HEAD} FOR UPDATE"), copy)?;
        if game.state.deadline().is_some_and(|deadline| deadline <= tx.now) {
            pulse::need_no_outage(tx)?;
            let loser = game.state.game.to_move();
            game.append(tx, loser, "", Fact::lost_by(loser, 'T'))?;
        }
        Ok(game)
    }

    pub fn lock_as_it_is(tx: &mut Tx<'_>, id: i64) -> Result<StoredGame> {
        StoredGame::load(tx, id, &format!("{HEAD} FOR UPDATE"), || None)
    }

    fn load(
        tx: &mut Tx<'_>,
        id: i64,
        sql: &str,
        copy: impl FnOnce() -> Option<StoredGame>,
    ) -> Result<StoredGame> {
        let row = tx.first(sql, values![id])?.ok_or_else(not_found)?;
        if let Some(mut game) = copy().filter(|game| game.began_at == row.number(3))
            && game.read_on(tx)?
        {
            return Ok(game);
        }
        let players = [row.number(0), row.number(1)];
        let mut game = StoredGame::new(id, players, row.json(2)?, row.number(3))?;
        game.read_on(tx).map(|_| game)
    }

    /// Applies the entries that it lacks. Returns false if its own last entry was never committed.
    fn read_on(&mut self, tx: &mut Tx<'_>) -> Result<bool> {
        let sql = "SELECT action_key, entry FROM entries WHERE game = $1 AND number >= $2 ORDER BY number";
        let mut rows = tx.all(sql, values![self.id, i64::from(self.state.length)])?.into_iter();
        if self.state.length > 0 && rows.next().is_none_or(|row| row.text(1) != self.last_entry) {
            return Ok(false);
        }
        for row in rows {
            self.apply(&row.text(0), &row.json(1)?, row.text(1))?;
        }
        Ok(true)
    }

    fn apply(&mut self, key: &str, entry: &Entry, stored: String) -> Result<()> {
        self.state.apply(entry)?;
        self.keys.push(hashed(key));
        self.last_entry = stored;
        Ok(())
    }

    pub fn color_of(&self, player: i64) -> Color {
        if self.players[0] == player { Color::Black } else { Color::White }
    }

    pub fn has_done(&self, key: &str) -> bool {
        self.keys.contains(&hashed(key))
    }

    pub fn append(&mut self, tx: &mut Tx<'_>, by: Color, key: &str, fact: Fact) -> Result<()> {
        let entry = Entry { at: tx.now, by: by.into(), fact };
        self.apply(key, &entry, serde_json::to_string(&entry).map_err(failed)?)?;
        let values = values![self.id, i64::from(self.state.length), key, &*self.last_entry];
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
