use std::fs::{self, OpenOptions};
use std::path::Path;
use std::time::Duration;

use rusqlite::params_from_iter;
use rusqlite::types::{Value as Parameter, ValueRef};

use super::connection::Rows;
use super::failed;
use crate::Result;

pub fn connect(path: &Path) -> Result<rusqlite::Connection> {
    // Closing a second handle would drop the locks that this process holds on the file.
    if !path.exists() {
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        create_private(path)?;
    }
    let connection = rusqlite::Connection::open(path).map_err(failed)?;
    connection.busy_timeout(Duration::from_secs(5)).map_err(failed)?;
    connection.set_prepared_statement_cache_capacity(150);
    let settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
                    PRAGMA secure_delete = FAST";
    connection.execute_batch(settings).map_err(failed)?;
    Ok(connection)
}

/// It will hold hashes of passwords, so only its owner may read it.
pub fn create_private(path: &Path) -> Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let created = options.write(true).create_new(true).open(path);
    created.map(drop).map_err(|error| failed(format!("cannot create {}: {error}", path.display())))
}

pub fn back_up(path: &Path, to: &Path) -> Result<()> {
    let connection = connect(path)?;
    create_private(to)?;
    connection.execute("VACUUM INTO ?", [to.to_string_lossy()]).map(drop).map_err(failed)
}

pub fn query(
    connection: &rusqlite::Connection,
    sql: &str,
    values: &[Parameter],
) -> rusqlite::Result<Rows> {
    let mut statement = connection.prepare_cached(sql)?;
    let width = statement.column_count();
    let read = |row: &rusqlite::Row<'_>| {
        let cell = |column| match row.get_ref_unwrap(column) {
            ValueRef::Integer(number) => number.into(),
            ValueRef::Real(number) => number.into(),
            ValueRef::Text(text) => String::from_utf8_lossy(text).into(),
            _ => serde_json::Value::Null,
        };
        Ok((0..width).map(cell).collect())
    };
    let rows =
        statement.query_map(params_from_iter(values), read)?.collect::<rusqlite::Result<_>>()?;
    Ok(Rows { columns: statement.column_names().map(String::from).collect(), rows })
}
