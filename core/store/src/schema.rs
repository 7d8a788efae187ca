//! Migrations. `user_version` says how many of them a database has had.

use rusqlite::{Connection, TransactionBehavior};

use crate::{Result, StoreError};

/// A released step is never edited: add another, and a fixture of the version that it makes.
const STEPS: [&str; 4] = [
    include_str!("../migrations/1.sql"),
    include_str!("../migrations/2.sql"),
    include_str!("../migrations/3.sql"),
    include_str!("../migrations/4.sql"),
];

pub(crate) fn version(connection: &Connection) -> Result<i64> {
    Ok(connection.pragma_query_value(None, "user_version", |row| row.get(0))?)
}

/// How many steps a database of this version has had.
pub(crate) fn steps_done(found: i64) -> Result<usize> {
    steps_done_of(found, &STEPS)
}

fn steps_done_of(found: i64, steps: &[&str]) -> Result<usize> {
    let known = steps.len() as i64;
    if found > known {
        return Err(StoreError::NewerVersion { found, known });
    }
    usize::try_from(found).map_err(|_| StoreError::Damaged(format!("its version is {found}")))
}

/// When the pages are checked. That reads them all, which a start must not do for a large library.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Check {
    IfSmall,
    Always,
}

impl Check {
    /// 512 KB, or some fifty long games.
    const SMALL_PAGES: u32 = 128;

    pub fn of(is_suspect: bool) -> Check {
        if is_suspect { Check::Always } else { Check::IfSmall }
    }
}

/// Fails unless the pages are sound and the tables are those of the version that it claims.
pub(crate) fn verify(connection: &Connection, check: Check) -> Result<()> {
    // One snapshot, in case another process migrates meanwhile.
    let snapshot = connection.unchecked_transaction()?;
    let done = steps_done(version(&snapshot)?)?;
    let pages: u32 = snapshot.pragma_query_value(None, "page_count", |row| row.get(0))?;
    if check == Check::Always || pages <= Check::SMALL_PAGES {
        // Not `quick_check`, which misses an index that has lost a row, though a write fails on it.
        let verdict: String =
            snapshot.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(StoreError::Damaged(verdict));
        }
    }
    let model = Connection::open_in_memory()?;
    STEPS[..done].iter().try_for_each(|step| model.execute_batch(step))?;
    let (expected, found) = (columns(&model)?, columns(&snapshot)?);
    match expected.iter().find(|column| !found.contains(column)) {
        Some(column) => Err(StoreError::Damaged(format!("{column} is missing"))),
        None if done == 0 && !found.is_empty() => {
            Err(StoreError::Damaged("it has tables but no version".to_owned()))
        }
        None => Ok(()),
    }
}

fn columns(connection: &Connection) -> Result<Vec<String>> {
    let mut query = connection.prepare(
        "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
         WHERE t.type = 'table'",
    )?;
    Ok(query.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

pub(crate) fn migrate(connection: &mut Connection) -> Result<()> {
    apply(connection, &STEPS)
}

fn apply(connection: &mut Connection, steps: &[&str]) -> Result<()> {
    if steps_done_of(version(connection)?, steps)? == steps.len() {
        return Ok(());
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let done = steps_done_of(version(&transaction)?, steps)?;
    steps[done..].iter().try_for_each(|step| transaction.execute_batch(step))?;
    transaction.pragma_update(None, "user_version", steps.len() as i64)?;
    transaction.commit()?;
    // On a small disk, the first game needs the room that these pages take in the log.
    connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)").ok();
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_missing_steps_run_and_a_failed_one_leaves_nothing_behind() {
        let mut connection = Connection::open_in_memory().unwrap();
        let (first, second) = ("CREATE TABLE a (x)", "ALTER TABLE a ADD y");
        apply(&mut connection, &[first]).unwrap();

        assert!(apply(&mut connection, &[first, second, "not SQL"]).is_err());
        assert_eq!(version(&connection), Ok(1));
        assert_eq!(columns(&connection).unwrap(), ["a.x"]);

        apply(&mut connection, &[first, second]).unwrap();
        assert_eq!(version(&connection), Ok(2));
        assert_eq!(columns(&connection).unwrap(), ["a.x", "a.y"]);
    }
}
