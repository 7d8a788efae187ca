//! Makes games long by copying logs in the database. Playing them all out would take far longer than
//! the measurement.

use anyhow::Result;
use hoshi_server::Address;
use hoshi_server::db::{Both, Tx, sql};

use crate::game::Match;

/// So many are played through the server.
pub const MODELS: usize = 20;
pub const EXPORTED_GAMES: usize = 1000;

fn copy_log(tx: &mut Tx<'_>, from: i64, to: i64) -> Result<(), hoshi_protocol::Fault> {
    tx.run(sql!(
        Both,
        "INSERT INTO entries (game, number, action_key, entry)
         SELECT CAST({to} AS BIGINT), number, action_key, entry FROM entries WHERE game = {from}"
    ))
}

/// No server may be running. Each of the `accounts` gets its finished games.
pub fn lengthen(db: &str, models: &[Match], others: &mut [Match], accounts: &[i64]) -> Result<()> {
    Ok(Address::from(db).transact(|tx| {
        for (other, model) in others.iter_mut().zip(models.iter().cycle()) {
            copy_log(tx, model.id, other.id)?;
            other.game = model.game.clone();
        }
        for &account in accounts {
            for model in models.iter().cycle().take(EXPORTED_GAMES) {
                let copy = tx.count(sql!(
                    Both,
                    "INSERT INTO games (black, white, terms, began_at, moves, board, result)
                     SELECT CAST({account} AS BIGINT), 0, terms, began_at, moves, board, 'Void'
                     FROM games WHERE id = {model.id} RETURNING id"
                ))?;
                copy_log(tx, model.id, copy)?;
            }
        }
        // This stop is no outage.
        tx.run("UPDATE pulse SET beat_at = 0")
    })?)
}
