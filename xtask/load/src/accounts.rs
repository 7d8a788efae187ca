//! The slow work that goes on beside the games: hashing passwords, and exporting.

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use hoshi_protocol::calls::{ExportAccount, Register};
use tokio::time::{Instant, sleep_until};

use crate::game::Pool;
use crate::http::Caller;
use crate::seed::EXPORTED_GAMES;

pub const REGISTRATION_PACE: Duration = Duration::from_millis(500);

/// Returns the account's id too.
pub async fn register(pool: Arc<Pool>, number: u32, due: Instant) -> Result<(i64, Caller)> {
    sleep_until(due).await;
    let caller = Caller { address: Ipv4Addr::from_bits((11 << 24) + number), token: String::new() };
    let call =
        Register { name: format!("player{number}"), password: "three stones".into(), email: None };
    let admission = pool.call(&caller, call).await?;
    Ok((admission.player.id, Caller { token: admission.token, ..caller }))
}

/// Returns how long it took.
pub async fn export(pool: Arc<Pool>, caller: Caller, due: Instant) -> Result<Duration> {
    sleep_until(due).await;
    let export = pool.call(&caller, ExportAccount {}).await?;
    ensure!(export.games.len() == EXPORTED_GAMES, "an export is not whole");
    Ok(due.elapsed())
}
