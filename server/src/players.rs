//! Players and their sessions, in the database.

use hoshi_protocol::calls::{Admission, Player};
use hoshi_protocol::{DAY, Reason};

use crate::db::Tx;
use crate::hub::Topic;
use crate::{Result, games, secrets, values};

pub const SESSION_LIFE: i64 = 180 * DAY;
/// Of a game that has no player left, and no report.
pub const UNWANTED: &str = "NOT EXISTS (SELECT 1 FROM players p WHERE p.id IN (black, white))
    AND NOT EXISTS (SELECT 1 FROM reports WHERE game = games.id)";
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
    let row = tx.first(
        "SELECT p.id, p.name FROM sessions s JOIN players p ON p.id = s.player
         WHERE s.token_hash = $1 AND s.created_at > $2",
        values![secrets::digest(token), tx.now - SESSION_LIFE],
    )?;
    Ok(row.map(|row| Player { id: row.number(0), name: row.text(1) }))
}

pub fn create(tx: &mut Tx<'_>) -> Result<i64> {
    tx.number(
        "INSERT INTO players (created_at, seen_at) VALUES ($1, $1) RETURNING id",
        values![tx.now],
    )
}

pub fn admit(tx: &mut Tx<'_>, id: i64) -> Result<Admission> {
    let row = tx.first("SELECT name FROM players WHERE id = $1 AND banned = 0", values![id])?;
    let name = row.ok_or(Reason::Banned.because("the account is banned"))?.text(0);
    let token = secrets::token();
    tx.run(
        "INSERT INTO sessions VALUES ($1, $2, $3)",
        values![secrets::digest(&token), id, tx.now],
    )?;
    tx.run(
        "DELETE FROM sessions WHERE player = $1 AND token_hash NOT IN
         (SELECT token_hash FROM sessions WHERE player = $1 ORDER BY created_at DESC LIMIT $2)",
        values![id, MAX_SESSIONS],
    )?;
    Ok(Admission { token, player: Player { id, name } })
}

pub fn end_sessions(tx: &mut Tx<'_>, id: i64) -> Result<()> {
    tx.wake(Topic::Lobby(id));
    tx.run("DELETE FROM sessions WHERE player = $1", values![id])
}

pub fn withdraw_offers(tx: &mut Tx<'_>, id: i64) -> Result<()> {
    tx.run("DELETE FROM invites WHERE creator = $1 AND game IS NULL", values![id])?;
    tx.run("DELETE FROM seeks WHERE player = $1", values![id])
}

/// Takes the player out of sight and out of play.
pub fn expel(tx: &mut Tx<'_>, id: i64) -> Result<()> {
    games::forfeit_all(tx, id)?;
    tx.run("UPDATE games SET black_published = 0 WHERE black = $1", values![id])?;
    tx.run("UPDATE games SET white_published = 0 WHERE white = $1", values![id])?;
    withdraw_offers(tx, id)?;
    end_sessions(tx, id)
}

/// A game stays, with no name, for as long as the opponent does.
pub fn delete(tx: &mut Tx<'_>, id: i64) -> Result<()> {
    expel(tx, id)?;
    tx.run("DELETE FROM players WHERE id = $1", values![id])?;
    tx.run(
        &format!("DELETE FROM games WHERE (black = $1 OR white = $1) AND {UNWANTED}"),
        values![id],
    )
}

pub fn are_apart(tx: &mut Tx<'_>, [one, other]: [i64; 2]) -> Result<bool> {
    let sql = "SELECT COUNT(*) FROM blocks WHERE (player = $1 AND blocked = $2) OR (player = $2 AND blocked = $1)";
    Ok(tx.number(sql, values![one, other])? > 0)
}
