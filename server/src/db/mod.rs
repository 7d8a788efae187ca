//! SQLite and PostgreSQL behind one small interface. Both take the same SQL.

mod pool;
mod postgres;
mod postgres_url;
mod schema;
mod sqlite;
mod value;

use std::path::PathBuf;

use hoshi_protocol::Reason;
pub use pool::Db;
pub use value::{Row, Value};

use crate::Result;
use crate::hub::Topic;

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
    fn connect(&self) -> Result<Box<dyn Connection>> {
        Ok(match self {
            Address::Sqlite(path) => Box::new(sqlite::connect(path)?),
            Address::Postgres(url) => Box::new(postgres::Postgres::connect(url)?),
        })
    }

    /// One transaction on a connection of its own, with the schema brought up to date.
    pub fn transact<T>(&self, work: impl FnOnce(&mut Tx<'_>) -> Result<T>) -> Result<T> {
        let mut connection = self.connect()?;
        connection.begin()?;
        let mut tx = Tx::new(&mut *connection);
        schema::migrate(&mut tx)?;
        let (answer, woken) = (work(&mut tx)?, tx.woken);
        connection.announce(&woken)?;
        connection.script("COMMIT").map(|()| answer)
    }

    pub(crate) fn back_up(&self, to: &std::path::Path) -> Result<()> {
        match self {
            Address::Sqlite(path) => sqlite::back_up(path, to),
            Address::Postgres(url) => postgres::back_up(url, to),
        }
    }
}

trait Connection: Send {
    /// Parameters are `$1`, `$2` and so on. A `FOR UPDATE` must end the statement.
    fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>>;
    fn script(&mut self, sql: &str) -> Result<()>;
    fn begin(&mut self) -> Result<()>;
    fn lock_lobby(&mut self) -> Result<()>;
    /// Tells the other processes, if there can be any.
    fn announce(&mut self, topics: &[Topic]) -> Result<()>;
    fn serial_key(&self) -> &'static str;
}

pub struct Tx<'a> {
    connection: &'a mut dyn Connection,
    woken: Vec<Topic>,
    pub now: i64,
}

impl<'a> Tx<'a> {
    fn new(connection: &'a mut dyn Connection) -> Tx<'a> {
        Tx { connection, woken: Vec::new(), now: crate::now() }
    }

    pub fn all(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        self.connection.query(sql, values)
    }

    pub fn first(&mut self, sql: &str, values: &[Value]) -> Result<Option<Row>> {
        Ok(self.all(sql, values)?.into_iter().next())
    }

    pub fn number(&mut self, sql: &str, values: &[Value]) -> Result<i64> {
        Ok(self.first(sql, values)?.map_or(0, |row| row.number(0)))
    }

    pub fn run(&mut self, sql: &str, values: &[Value]) -> Result<()> {
        self.all(sql, values).map(drop)
    }

    /// Every change but a move takes this one lock, and takes it before any game's row. So limits
    /// that span rows hold, and there can be no deadlock.
    pub(crate) fn lock_lobby(&mut self) -> Result<()> {
        self.connection.lock_lobby()
    }

    /// Its watchers look again, once this is committed.
    pub(crate) fn wake(&mut self, topic: Topic) {
        self.woken.push(topic);
    }
}

/// The cause is for the log and the operator. `api` keeps it from clients.
pub(crate) fn failed(cause: impl std::fmt::Display) -> hoshi_protocol::Fault {
    Reason::Unavailable.because(cause)
}

/// The parameters of a statement.
#[macro_export]
macro_rules! values {
    ($($value:expr),* $(,)?) => { &[$($crate::db::Value::from($value)),*] };
}
