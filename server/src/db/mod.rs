//! SQLite and PostgreSQL behind one small interface. SeaQuery makes the statements, r2d2 keeps the
//! connections, and serde reads each row by the names of its columns.

mod connection;
mod postgres;
mod postgres_url;
mod queue;
mod schema;
mod sqlite;
mod tx;

use std::path::PathBuf;

use connection::Connection;
use hoshi_protocol::Reason;
pub use queue::Db;
/// Its numbered parameters are the ones that both databases take.
pub use sea_query::PostgresQueryBuilder as Both;
pub use sea_query::{Value, raw_query as sql};
pub use tx::{Statement, Tx, flag, from_json, to_json};

use crate::Result;

/// It has no `Debug`, since a URL may hold a password.
#[derive(Clone)]
pub enum Address {
    Sqlite(PathBuf),
    Postgres(String),
}

impl From<&str> for Address {
    fn from(text: &str) -> Address {
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Address::Postgres(text.to_owned()),
            _ => Address::Sqlite(text.into()),
        }
    }
}

impl Address {
    /// One transaction on a connection of its own, with the schema brought up to date.
    pub fn transact<T>(&self, work: impl FnOnce(&mut Tx<'_>) -> Result<T>) -> Result<T> {
        let mut connection = Connection::to(self)?;
        connection.begin()?;
        let mut tx = Tx::new(&mut connection);
        schema::migrate(&mut tx)?;
        let (answer, woken) = (work(&mut tx)?, tx.woken);
        connection.announce(&Vec::from_iter(woken.into_keys()))?;
        connection.script("COMMIT").map(|()| answer)
    }

    pub(crate) fn back_up(&self, to: &std::path::Path) -> Result<()> {
        match self {
            Address::Sqlite(path) => sqlite::back_up(path, to),
            Address::Postgres(url) => postgres::back_up(url, to),
        }
    }
}

/// The cause is for the log and the operator. `api` keeps it from clients.
pub(crate) fn failed(cause: impl std::fmt::Display) -> hoshi_protocol::Fault {
    Reason::Unavailable.because(cause)
}

/// The parameters of a statement.
#[deprecated(note = "a statement names its own parameters")]
#[macro_export]
macro_rules! values {
    ($($value:expr),* $(,)?) => { &[$($crate::db::Value::from($value)),*] };
}
