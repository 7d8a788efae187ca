//! Tells an outage from the players' own time. While anyone is there, some process writes the time
//! down each second, so a gap means that no move could have been taken.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use hoshi_protocol::{DAY, Fact, MAX_ENTRIES, MINUTE, SECOND};
use hoshi_rules::Color;

use crate::db::{Both, Db, Tx, failed, sql};
use crate::games::StoredGame;
use crate::{Result, now};

const MIN_OUTAGE: i64 = 5 * SECOND;
/// In place of a time, while nobody calls and no clock is near its end.
const ASLEEP: i64 = 0;
const NEAR_DEADLINE: i64 = DAY / 4;

#[derive(Default)]
pub struct Pulse {
    /// When this process last saw that every outage had been made up for.
    checked_at: AtomicI64,
    turn: tokio::sync::Mutex<()>,
}

impl Pulse {
    fn is_fresh(&self) -> bool {
        now() - self.checked_at.load(Relaxed) < MIN_OUTAGE
    }

    pub async fn keep(&self, db: &Db) -> Result<()> {
        // Only a write can show that writing works again.
        let must_write = db.is_failing();
        db.write_first(move |tx| beat(tx, must_write)).await?;
        db.note_recovery();
        self.checked_at.store(now(), Relaxed);
        Ok(())
    }

    /// Comes before anything that judges by the time.
    pub async fn catch_up(&self, db: &Db) -> Result<()> {
        if self.is_fresh() {
            return Ok(());
        }
        let _turn = self.turn.lock().await;
        if self.is_fresh() { Ok(()) } else { self.keep(db).await }
    }
}

/// The last beat, if the gap since then is an outage.
fn outage_start(tx: &mut Tx<'_>) -> Result<Option<i64>> {
    let last = tx.count("SELECT beat_at FROM pulse")?;
    Ok(Some(last).filter(|&last| last != ASLEEP && tx.now - last >= MIN_OUTAGE))
}

/// For work that waited through an outage in the queue.
pub fn need_no_outage(tx: &mut Tx<'_>) -> Result<()> {
    outage_start(tx)?.map_or(Ok(()), |_| Err(failed("an outage has yet to be made up for")))
}

pub fn beat(tx: &mut Tx<'_>, must_write: bool) -> Result<()> {
    tx.lock_lobby()?;
    if let Some(start) = outage_start(tx)? {
        forgive(tx, start)?;
    }
    let (lately, soon) = (tx.now - MINUTE, tx.now + NEAR_DEADLINE);
    let is_busy = tx.finds(sql!(
        Both,
        "SELECT called_at FROM pulse WHERE called_at > {lately}
         OR EXISTS (SELECT 1 FROM games WHERE deadline IS NOT NULL AND deadline < {soon})"
    ))?;
    // The time is read again, or a long forgiving would pass for the next outage.
    let beat = if must_write || is_busy { now() } else { ASLEEP };
    tx.run(sql!(Both, "UPDATE pulse SET beat_at = {beat} WHERE beat_at <> {beat}"))
}

/// The outage counts against no live game's clock, and those who were there have not left.
fn forgive(tx: &mut Tx<'_>, start: i64) -> Result<()> {
    let (moved_since, seen_since) = (start - DAY / 2, start - MINUTE);
    let live =
        sql!(Both, "SELECT id FROM games WHERE result IS NULL AND updated_at > {moved_since}");
    for id in tx.values(live)? {
        let mut game = StoredGame::lock_as_it_is(tx, id)?;
        if game.state.result.is_none() && game.state.length < MAX_ENTRIES {
            game.append(tx, Color::Black, None, Fact::Paused { millis: tx.now - start })?;
        }
    }
    tx.run(sql!(Both, "UPDATE players SET seen_at = {tx.now} WHERE seen_at > {seen_since}"))
}
