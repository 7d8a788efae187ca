//! Players and their sessions, in the database.

use hoshi_protocol::calls::{Admission, Player};
use hoshi_protocol::{DAY, Reason};

use crate::db::{Both, Tx, sql};
use crate::hub::Topic;
use crate::{Result, games, secrets};

/// Queries add 0 to the age of a session, so that no planner finds one by that index.
pub const SESSION_LIFE: i64 = 180 * DAY;
const MAX_SESSIONS: i64 = 20;

pub fn is_guest(player: &Player) -> bool {
    player.name.is_empty()
}

pub fn need_account(player: &Player) -> Result<()> {
    Reason::NeedsAccount.unless(!is_guest(player), "a guest cannot do this")
}

/// Names that differ only in case are one name.
pub fn folded(name: &str) -> String {
    name.trim().to_lowercase()
}

pub fn by_token(tx: &mut Tx<'_>, token: &str) -> Result<Option<Player>> {
    let (session, oldest) = (secrets::digest(token), tx.now - SESSION_LIFE);
    tx.row(sql!(
        Both,
        "SELECT p.id, p.name FROM sessions s JOIN players p ON p.id = s.player
         WHERE s.token_hash = {session} AND s.created_at + 0 > {oldest}"
    ))
}

pub fn create(tx: &mut Tx<'_>) -> Result<i64> {
    tx.count(sql!(
        Both,
        "INSERT INTO players (created_at, seen_at) VALUES ({tx.now}, {tx.now}) RETURNING id"
    ))
}

pub fn admit(tx: &mut Tx<'_>, id: i64) -> Result<Admission> {
    let player =
        tx.row(sql!(Both, "SELECT id, name FROM players WHERE id = {id} AND banned = 0"))?;
    let player = player.ok_or(Reason::Banned.because("the account is banned"))?;
    let token = secrets::token();
    let session = secrets::digest(&token);
    tx.run(sql!(Both, "INSERT INTO sessions VALUES ({session}, {id}, {tx.now})"))?;
    tx.run(sql!(
        Both,
        "DELETE FROM sessions WHERE player = {id} AND token_hash NOT IN
         (SELECT token_hash FROM sessions WHERE player = {id} ORDER BY created_at + 0 DESC LIMIT {MAX_SESSIONS})"
    ))?;
    Ok(Admission { token, player })
}

/// At once, for those whom others are about to look for.
pub fn note_present(tx: &mut Tx<'_>, id: i64) -> Result<()> {
    tx.run(sql!(Both, "UPDATE players SET seen_at = {tx.now} WHERE id = {id}"))
}

pub fn end_sessions(tx: &mut Tx<'_>, id: i64) -> Result<()> {
    tx.wake(Topic::Lobby(id));
    tx.run(sql!(Both, "DELETE FROM sessions WHERE player = {id}"))
}

pub fn stop_seeking(tx: &mut Tx<'_>, id: i64) -> Result<()> {
    tx.wake(Topic::Lobby(id));
    tx.run(sql!(Both, "DELETE FROM seeks WHERE player = {id}"))
}

pub fn withdraw_offers(tx: &mut Tx<'_>, id: i64) -> Result<()> {
    let withdrawn =
        sql!(Both, "DELETE FROM invites WHERE creator = {id} AND game IS NULL RETURNING listed");
    if tx.values::<u8>(withdrawn)?.contains(&1) {
        tx.wake(Topic::Challenges);
    }
    stop_seeking(tx, id)
}

/// Takes the player out of sight and out of play.
pub fn expel(tx: &mut Tx<'_>, id: i64) -> Result<()> {
    games::forfeit_all(tx, id)?;
    tx.run(sql!(Both, "UPDATE games SET black_published = 0 WHERE black = {id}"))?;
    tx.run(sql!(Both, "UPDATE games SET white_published = 0 WHERE white = {id}"))?;
    withdraw_offers(tx, id)?;
    end_sessions(tx, id)
}

/// A game stays, with no name, for as long as the opponent does.
pub fn delete(tx: &mut Tx<'_>, id: i64) -> Result<()> {
    expel(tx, id)?;
    tx.run(sql!(Both, "DELETE FROM players WHERE id = {id}"))?;
    drop_unwanted_games(tx, id)
}

/// Those of this player's that have no player left, and no report.
pub fn drop_unwanted_games(tx: &mut Tx<'_>, id: i64) -> Result<()> {
    tx.run(sql!(
        Both,
        "DELETE FROM games WHERE (black = {id} OR white = {id})
         AND NOT EXISTS (SELECT 1 FROM players p WHERE p.id IN (black, white))
         AND NOT EXISTS (SELECT 1 FROM reports WHERE game = games.id)"
    ))
}

pub fn are_apart(tx: &mut Tx<'_>, [one, other]: [i64; 2]) -> Result<bool> {
    tx.finds(sql!(
        Both,
        "SELECT player FROM blocks
         WHERE (player = {one} AND blocked = {other}) OR (player = {other} AND blocked = {one})"
    ))
}
