use std::fs::{self, OpenOptions};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::time::Duration;

use rusqlite::params_from_iter;
use rusqlite::types::ValueRef;

use super::{Connection, Row, Value, failed};
use crate::Result;
use crate::hub::Topic;

pub fn connect(path: &Path) -> Result<rusqlite::Connection> {
    // Closing a second handle would drop the locks that this process holds on the file.
    if !path.exists() {
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        create_private(path)?;
    }
    let connection = rusqlite::Connection::open(path).map_err(failed)?;
    connection.busy_timeout(Duration::from_secs(5)).map_err(failed)?;
    connection.set_prepared_statement_cache_capacity(100);
    let settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
                    PRAGMA secure_delete = FAST";
    connection.execute_batch(settings).map_err(failed)?;
    Ok(connection)
}

/// It will hold hashes of passwords, so only its owner may read it.
pub fn create_private(path: &Path) -> Result<()> {
    let created = OpenOptions::new().write(true).create_new(true).mode(0o600).open(path);
    created.map(drop).map_err(|error| failed(format!("cannot create {}: {error}", path.display())))
}

pub fn back_up(path: &Path, to: &Path) -> Result<()> {
    let mut connection = connect(path)?;
    create_private(to)?;
    connection.query("VACUUM INTO $1", &[to.to_string_lossy().as_ref().into()]).map(drop)
}

fn parameter(value: &Value) -> rusqlite::types::Value {
    match value {
        Value::Null => rusqlite::types::Value::Null,
        Value::Number(number) => (*number).into(),
        Value::Text(text) => text.clone().into(),
    }
}

/// There is one writer at a time, so no row and no lobby needs a lock.
impl Connection for rusqlite::Connection {
    fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        let mark = if values.is_empty() { "$" } else { "?" };
        let sql = sql.trim_end_matches("FOR UPDATE").replace('$', mark);
        let mut statement = self.prepare_cached(&sql).map_err(failed)?;
        let columns = statement.column_count();
        let read = |row: &rusqlite::Row<'_>| {
            let value = |column| match row.get_ref_unwrap(column) {
                ValueRef::Integer(number) => Value::Number(number),
                ValueRef::Text(text) => Value::Text(String::from_utf8_lossy(text).into_owned()),
                _ => Value::Null,
            };
            Ok(Row((0..columns).map(value).collect()))
        };
        let rows = statement
            .query_map(params_from_iter(values.iter().map(parameter)), read)
            .map_err(failed)?;
        rows.collect::<rusqlite::Result<_>>().map_err(failed)
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        self.execute_batch(sql).map_err(failed)
    }

    fn begin(&mut self) -> Result<()> {
        self.script("BEGIN IMMEDIATE")
    }

    fn lock_lobby(&mut self) -> Result<()> {
        Ok(())
    }

    fn announce(&mut self, _: &[Topic]) -> Result<()> {
        Ok(())
    }

    fn serial_key(&self) -> &'static str {
        "INTEGER PRIMARY KEY AUTOINCREMENT"
    }
}
