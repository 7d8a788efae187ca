//! Games and their logs, in the database.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use hoshi_protocol::{Entry, Fact, GameState, Phrase, Reason, Terms};
use hoshi_rules::Color;
use serde::Deserialize;

use crate::db::{Both, Tx, failed, sql, to_json};
use crate::hub::Topic;
use crate::listed_game::{GameNews, ListedGame};
use crate::{Result, listing, notices, players, pulse, ratings};

const MAX_ACTIVE_GAMES: i64 = 50;

/// A game as its log leaves it.
pub struct StoredGame {
    pub listed: Arc<ListedGame>,
    pub state: GameState,
    /// A short hash of each entry's key.
    keys: Vec<u16>,
    /// As it is stored.
    last_entry: String,
}

/// The call that an entry comes from.
#[derive(Clone, Copy)]
pub struct Cause<'a> {
    pub key: &'a str,
    pub phrase: Option<Phrase>,
}

fn hashed(key: &str) -> u16 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(key) as u16
}

pub fn not_found() -> hoshi_protocol::Fault {
    Reason::NotFound.because("there is no such game")
}

fn active(tx: &mut Tx<'_>, player: i64) -> Result<Vec<i64>> {
    tx.values(sql!(
        Both,
        "SELECT id FROM games WHERE (black = {player} OR white = {player}) AND result IS NULL"
    ))
}

pub fn has_room(tx: &mut Tx<'_>, player: i64) -> Result<bool> {
    let name = sql!(Both, "SELECT name FROM players WHERE id = {player} AND banned = 0");
    let Some(name) = tx.value::<String>(name)? else { return Ok(false) };
    Ok((active(tx, player)?.len() as i64) < if name.is_empty() { 1 } else { MAX_ACTIVE_GAMES })
}

pub fn need_room(tx: &mut Tx<'_>, player: i64) -> Result<()> {
    Reason::TooManyGames
        .unless(has_room(tx, player)?, "a guest has one active game, and an account 50")
}

/// The lobby must be locked.
pub fn start(tx: &mut Tx<'_>, players: [i64; 2], terms: &Terms, is_rated: bool) -> Result<i64> {
    players.into_iter().try_for_each(|player| need_room(tx, player))?;
    let ([black, white], terms) = (players, to_json(terms));
    let mut ratings = None;
    if is_rated && black != white {
        ratings = Some(to_json(&[ratings::shown(tx, black)?, ratings::shown(tx, white)?]));
    }
    let id = tx.count(sql!(
        Both,
        "INSERT INTO games (black, white, terms, began_at, ratings)
         VALUES ({black}, {white}, {terms}, {tx.now}, {ratings}) RETURNING id"
    ))?;
    let mut game = StoredGame::read(tx, id)?;
    game.summarise(tx)?;
    notices::note_start(tx, &game.listed)?;
    tx.run(sql!(Both, "DELETE FROM seeks WHERE player IN ({..players})")).map(|()| id)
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
    // All are held before the first one ends, which may take the lock of the ratings.
    let held = active(tx, player)?.into_iter().map(|id| StoredGame::lock_as_it_is(tx, id));
    for mut game in held.collect::<Result<Vec<_>>>()? {
        let loser = game.color_of(player);
        if game.state.result.is_none() {
            game.append(tx, loser, None, Fact::lost_by(loser, 'F'))?;
        }
    }
    Ok(())
}

impl StoredGame {
    pub fn read(tx: &mut Tx<'_>, id: i64) -> Result<StoredGame> {
        let listed = listing::find(tx, id)?;
        StoredGame::load(tx, listed, None)
    }

    pub fn lock_as_it_is(tx: &mut Tx<'_>, id: i64) -> Result<StoredGame> {
        let listed = listing::lock(tx, id, None)?;
        StoredGame::load(tx, listed, None)
    }

    /// `copy` may be an earlier state of it, to build on.
    pub fn load(
        tx: &mut Tx<'_>,
        listed: ListedGame,
        copy: Option<StoredGame>,
    ) -> Result<StoredGame> {
        let listed = Arc::new(listed);
        let summary = &listed.summary;
        let is_current = |copy: &ListedGame| {
            copy.revision == listed.revision && copy.summary.updated_at == summary.updated_at
        };
        if let Some(mut game) = copy.filter(|game| game.listed.summary.began_at == summary.began_at)
            && (is_current(&game.listed) || game.read_on(tx)?)
        {
            return Ok(StoredGame { listed, ..game });
        }
        let state = GameState::new(&summary.terms, summary.began_at)?;
        let mut game = StoredGame { listed, state, keys: Vec::new(), last_entry: String::new() };
        game.read_on(tx).map(|_| game)
    }

    /// It must be held.
    pub fn end_if_overdue(&mut self, tx: &mut Tx<'_>) -> Result<()> {
        if self.state.deadline().is_none_or(|deadline| deadline > tx.now) {
            return Ok(());
        }
        pulse::need_no_outage(tx)?;
        let loser = self.state.game.to_move();
        self.append(tx, loser, None, Fact::lost_by(loser, 'T'))
    }

    /// Applies the entries that it lacks. Returns false if its own last entry was never committed.
    fn read_on(&mut self, tx: &mut Tx<'_>) -> Result<bool> {
        #[derive(Deserialize)]
        struct Row {
            action_key: String,
            entry: String,
        }
        let (id, known) = (self.listed.summary.id, self.state.length);
        let rows = tx.rows::<Row>(sql!(
            Both,
            "SELECT action_key, entry FROM entries WHERE game = {id} AND number >= {known}
             ORDER BY number"
        ));
        let mut rows = rows?.into_iter();
        if known > 0 && rows.next().is_none_or(|row| row.entry != self.last_entry) {
            return Ok(false);
        }
        for Row { action_key, entry } in rows {
            self.apply(&action_key, &serde_json::from_str(&entry).map_err(failed)?, entry)?;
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
        if self.listed.players[0] == player { Color::Black } else { Color::White }
    }

    pub fn has_done(&self, tx: &mut Tx<'_>, key: &str) -> Result<bool> {
        let id = self.listed.summary.id;
        let entry =
            sql!(Both, "SELECT number FROM entries WHERE game = {id} AND action_key = {key}");
        Ok(self.keys.contains(&hashed(key)) && tx.finds(entry)?)
    }

    /// With no cause, it is the server's own doing.
    pub fn append(
        &mut self,
        tx: &mut Tx<'_>,
        by: Color,
        cause: Option<Cause<'_>>,
        fact: Fact,
    ) -> Result<()> {
        let (key, phrase) = cause.map_or(("", None), |cause| (cause.key, cause.phrase));
        let (entry, after) = (Entry { at: tx.now, by: by.into(), fact }, self.state.length);
        let (id, number, stored) = (self.listed.summary.id, after + 1, to_json(&entry));
        let said = phrase.as_ref().map(to_json);
        tx.run(sql!(
            Both,
            "INSERT INTO entries (game, number, action_key, entry, phrase)
             VALUES ({id}, {number}, {key}, {stored}, {said})"
        ))?;
        // Before anything can fail, so that a copy that is ahead never passes for current.
        Arc::make_mut(&mut self.listed).revision = rand::random();
        self.apply(key, &entry, stored)?;
        if matches!(entry.fact, Fact::Ended { .. }) {
            ratings::settle(tx, Arc::make_mut(&mut self.listed), &self.state)?;
        }
        self.summarise(tx)?;
        notices::note(tx, &self.listed, cause.map(|_| by), &entry.fact)?;
        tx.tell(GameNews { game: self.listed.clone(), after, entry, phrase });
        Ok(())
    }

    fn summarise(&mut self, tx: &mut Tx<'_>) -> Result<()> {
        let (state, listed) = (&self.state, Arc::make_mut(&mut self.listed));
        listed.players.into_iter().for_each(|player| tx.wake(Topic::Lobby(player)));
        listed.waits_for = Color::BOTH.map(|color| state.waits_for(color));
        let (game, [black, white], deadline) =
            (&mut listed.summary, listed.waits_for, state.deadline());
        (game.moves, game.board) =
            (state.game.turns().len() as u32, state.game.board().rows().join("\n"));
        (game.updated_at, game.result) = (tx.now, state.result.clone());
        tx.run(sql!(
            Both,
            "UPDATE games SET moves = {game.moves}, board = {game.board}, waits_for_black = {black},
             waits_for_white = {white}, updated_at = {game.updated_at}, deadline = {deadline},
             result = {game.result}, revision = {listed.revision} WHERE id = {game.id}"
        ))
    }
}
