//! What happens with time alone. Every process does it, and the locks keep that harmless.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use hoshi_protocol::{DAY, MINUTE};

use crate::db::{Both, Tx, sql};
use crate::games::StoredGame;
use crate::hub::Topic;
use crate::matchmaking::{self, SEEKER_SILENCE};
use crate::players::{self, SESSION_LIFE};
use crate::{Result, Server, notices, now, push};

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
    tokio::join!(
        every(1, || end_overdue_games(&server)),
        every(1, || widen_searches(&server)),
        every(5, || tidy(&server)),
        every(5, || push::send_due(&server)),
    );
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
    let overdue = server.db.read(|tx| {
        tx.values(sql!(
            Both,
            "SELECT id FROM games WHERE deadline IS NOT NULL AND deadline <= {tx.now} LIMIT 100"
        ))
    });
    for id in overdue.await? {
        server.db.write(move |tx| StoredGame::lock_as_it_is(tx, id)?.end_if_overdue(tx)).await?;
    }
    Ok(())
}

async fn widen_searches(server: &Server) -> Result<()> {
    if server.db.read(matchmaking::find).await?.is_empty() {
        return Ok(());
    }
    server.db.write(|tx| tx.lock_lobby().and_then(|()| matchmaking::pair(tx))).await
}

async fn tidy(server: &Server) -> Result<()> {
    server.hub.tidy();
    server.limits.tidy();
    server.games.tidy();
    server.pulse.catch_up(&server.db).await?;
    let (recent, seen_at) = (server.recent_players.take(), now());
    for players in recent.chunks(ROWS_AT_ONCE) {
        // Always the same number of them, so that it is one prepared statement.
        let players = Vec::from_iter(players.iter().copied().cycle().take(ROWS_AT_ONCE));
        server.db.write(move |tx| note_seen(tx, players, seen_at)).await?;
    }
    server.db.write(drop_expired).await?;
    // Apart, since a move holds its game and then changes a notice.
    server.db.write(notices::drop_stale).await
}

fn note_seen(tx: &mut Tx<'_>, players: Vec<i64>, time: i64) -> Result<()> {
    tx.lock_lobby()?;
    tx.run(sql!(Both, "UPDATE pulse SET called_at = {tx.now}"))?;
    tx.run(sql!(
        Both,
        "UPDATE players SET seen_at = {time} WHERE id IN ({..players}) AND seen_at < {time}"
    ))
}

fn drop_expired(tx: &mut Tx<'_>) -> Result<()> {
    tx.lock_lobby()?;
    let [guests, reports, sessions, seekers] =
        [GUEST_SILENCE, REPORT_LIFE, SESSION_LIFE, SEEKER_SILENCE].map(|life| tx.now - life);
    let gone =
        sql!(Both, "SELECT id FROM players WHERE name = '' AND seen_at < {guests} LIMIT 100");
    for guest in tx.values(gone)? {
        players::delete(tx, guest)?;
    }
    let unreported = sql!(
        Both,
        "DELETE FROM reports WHERE created_at < {reports}
         RETURNING (SELECT black FROM games WHERE id = game)"
    );
    for player in tx.values(unreported)? {
        players::drop_unwanted_games(tx, player)?;
    }
    tx.run(sql!(Both, "DELETE FROM counters WHERE expires_at <= {tx.now}"))?;
    for statement in [
        sql!(Both, "DELETE FROM invites WHERE expires_at <= {tx.now} RETURNING creator"),
        sql!(Both, "DELETE FROM resets WHERE expires_at <= {tx.now} RETURNING player"),
        sql!(Both, "DELETE FROM sessions WHERE created_at <= {sessions} RETURNING player"),
        sql!(
            Both,
            "DELETE FROM seeks WHERE (SELECT seen_at FROM players WHERE id = player) <= {seekers}
             RETURNING player"
        ),
    ] {
        tx.values(statement)?.into_iter().for_each(|player| tx.wake(Topic::Lobby(player)));
    }
    Ok(())
}
