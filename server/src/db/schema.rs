//! Migrations. The table `versions` has a row for each that a database has had.

use super::{Tx, failed};
use crate::{Result, values};

/// A released step is never edited: add another, and a fixture of the version that it makes.
const STEPS: [&str; 2] =
    [include_str!("../../migrations/1.sql"), include_str!("../../migrations/2.sql")];

pub fn migrate(tx: &mut Tx<'_>) -> Result<()> {
    tx.lock_lobby()?;
    tx.connection.script("CREATE TABLE IF NOT EXISTS versions (version BIGINT PRIMARY KEY)")?;
    let found = tx.number("SELECT MAX(version) FROM versions", &[])? as usize;
    let Some(missing) = STEPS.get(found..) else {
        let known = STEPS.len();
        return Err(failed(format!(
            "the database has version {found}, and this program knows up to {known}"
        )));
    };
    for (step, version) in missing.iter().zip(found as i64 + 1..) {
        let key = tx.connection.serial_key();
        tx.connection.script(&step.replace("SERIAL_KEY", key))?;
        tx.run("INSERT INTO versions VALUES ($1)", values![version])?;
    }
    Ok(())
}
