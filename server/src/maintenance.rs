//! What happens with time alone. Every process does it, and the locks keep that harmless.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use hoshi_protocol::{DAY, MINUTE};

use crate::api::SEEKER_SILENCE;
use crate::db::{Tx, Value};
use crate::games::StoredGame;
use crate::hub::Topic;
use crate::players::{self, SESSION_LIFE};
use crate::{Result, Server, values};

/// A guest who is silent for this long has left.
const GUEST_SILENCE: i64 = 10 * MINUTE;
const REPORT_LIFE: i64 = 90 * DAY;
const ROWS_AT_ONCE: usize = 100;

/// Who has called lately. Writing each call down would double the writes.
#[derive(Default)]
pub struct RecentPlayers(Mutex<BTreeSet<i64>>);

impl RecentPlayers {
    pub fn mark(&self, player: i64) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(player);
    }

    fn take(&self) -> Vec<i64> {
        std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner))
            .into_iter()
            .collect()
    }
}

/// Side by side, or a long tidying under load would stop the pulse and pass for an outage.
pub async fn run(server: Arc<Server>) {
    tokio::join!(every(1, || end_overdue_games(&server)), every(5, || tidy(&server)));
}

async fn every<F: Future<Output = Result<()>>>(seconds: u64, task: impl Fn() -> F) {
    loop {
        tokio::time::sleep(Duration::from_secs(seconds)).await;
        if let Err(fault) = task().await {
            tracing::error!(cause = fault.message, "maintenance failed");
        }
    }
}

async fn end_overdue_games(server: &Server) -> Result<()> {
    server.pulse.keep(&server.db).await?;
    let sql = "SELECT id FROM games WHERE deadline IS NOT NULL AND deadline <= $1 LIMIT 100";
    for row in server.db.read(|tx| tx.all(sql, values![tx.now])).await? {
        server.db.write(move |tx| StoredGame::lock(tx, row.number(0)).map(drop)).await?;
    }
    Ok(())
}

async fn tidy(server: &Server) -> Result<()> {
    server.hub.tidy();
    server.limits.tidy();
    server.games.tidy();
    server.pulse.catch_up(&server.db).await?;
    for players in server.recent_players.take().chunks(ROWS_AT_ONCE) {
        let players = players.to_vec();
        server.db.write(move |tx| note_seen(tx, &players)).await?;
    }
    server.db.write(drop_expired).await
}

fn note_seen(tx: &mut Tx<'_>, players: &[i64]) -> Result<()> {
    tx.lock_lobby()?;
    tx.run("UPDATE pulse SET called_at = $1", values![tx.now])?;
    // Always the same number of them, so that it is one prepared statement.
    let places: Vec<String> = (0..ROWS_AT_ONCE).map(|index| format!("${}", index + 2)).collect();
    let ids = players.iter().copied().cycle().take(ROWS_AT_ONCE);
    let values: Vec<Value> = [tx.now].into_iter().chain(ids).map(Value::from).collect();
    tx.run(&format!("UPDATE players SET seen_at = $1 WHERE id IN ({})", places.join(",")), &values)
}

fn drop_expired(tx: &mut Tx<'_>) -> Result<()> {
    tx.lock_lobby()?;
    let now = tx.now;
    let sql = "SELECT id FROM players WHERE name = '' AND seen_at < $1 LIMIT $2";
    for guest in tx.all(sql, values![now - GUEST_SILENCE, ROWS_AT_ONCE as i64])? {
        players::delete(tx, guest.number(0))?;
    }
    for report in tx.all(
        "DELETE FROM reports WHERE created_at < $1 RETURNING game",
        values![now - REPORT_LIFE],
    )? {
        tx.run(
            &format!("DELETE FROM games WHERE id = $1 AND {}", players::UNWANTED),
            values![report.number(0)],
        )?;
    }
    tx.run("DELETE FROM counters WHERE expires_at <= $1", values![now])?;
    for (sql, before) in [
        ("DELETE FROM invites WHERE expires_at <= $1 RETURNING creator", now),
        ("DELETE FROM resets WHERE expires_at <= $1 RETURNING player", now),
        ("DELETE FROM sessions WHERE created_at <= $1 RETURNING player", now - SESSION_LIFE),
        (
            "DELETE FROM seeks WHERE (SELECT seen_at FROM players WHERE id = player) <= $1 RETURNING player",
            now - SEEKER_SILENCE,
        ),
    ] {
        tx.all(sql, values![before])?.iter().for_each(|row| tx.wake(Topic::Lobby(row.number(0))));
    }
    Ok(())
}
