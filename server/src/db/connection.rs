//! A connection to either database, and how a pool looks after it.

use std::time::{Duration, Instant};

use hoshi_protocol::Fault;
use rusqlite::types::Value as Parameter;
use sea_query::{Value, Values};

use super::postgres::Postgres;
use super::{Address, Statement, failed, sqlite};
use crate::Result;
use crate::hub::Topic;

/// A connection that has rested so long is tried before it is used: the database may have restarted.
const MAX_UNCHECKED_REST: Duration = Duration::from_millis(200);
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(2);

pub type Pool = r2d2::Pool<Manager>;

/// What a statement gave.
pub struct Rows {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<serde_json::Value>>,
}

pub enum Driver {
    Sqlite(rusqlite::Connection),
    Postgres(Box<Postgres>),
}

pub struct Connection {
    pub driver: Driver,
    used_at: Instant,
    /// The pool then drops it, which rolls back whatever is open.
    pub is_broken: bool,
}

fn parameters(values: Values) -> Result<Vec<Parameter>> {
    values.into_iter().map(parameter).collect()
}

/// Every whole number and truth is a BIGINT.
fn parameter(value: Value) -> Result<Parameter> {
    Ok(match value {
        Value::Bool(truth) => truth.into(),
        Value::TinyUnsigned(number) => number.into(),
        Value::Unsigned(number) => number.into(),
        Value::BigInt(number) => number.into(),
        Value::BigUnsigned(number) => number.map(|it| it as i64).into(),
        Value::Double(number) => number.into(),
        // PostgreSQL cannot hold this one character.
        Value::String(text) => text.map(|it| it.replace('\0', "\u{FFFD}")).into(),
        _ => return Err(failed("no column has this type")),
    })
}

impl Connection {
    pub fn to(address: &Address) -> Result<Connection> {
        let driver = match address {
            Address::Sqlite(path) => Driver::Sqlite(sqlite::connect(path)?),
            Address::Postgres(url) => Driver::Postgres(Box::new(Postgres::connect(url)?)),
        };
        Ok(Connection { driver, used_at: Instant::now(), is_broken: false })
    }

    pub fn is_sqlite(&self) -> bool {
        matches!(self.driver, Driver::Sqlite(_))
    }

    pub fn query(&mut self, Statement { sql, values }: Statement) -> Result<Rows> {
        let values = parameters(values)?;
        match &mut self.driver {
            Driver::Sqlite(connection) => sqlite::query(connection, &sql, &values).map_err(failed),
            Driver::Postgres(client) => client.query(sql, &values),
        }
    }

    pub fn run(&mut self, statement: Statement) -> Result<()> {
        match &mut self.driver {
            Driver::Sqlite(_) => self.query(statement).map(drop),
            Driver::Postgres(client) => client.defer(statement.sql, parameters(statement.values)?),
        }
    }

    pub fn script(&mut self, sql: &str) -> Result<()> {
        match &mut self.driver {
            Driver::Sqlite(connection) => connection.execute_batch(sql).map_err(failed),
            Driver::Postgres(client) => client.script(sql),
        }
    }

    pub fn begin(&mut self) -> Result<()> {
        self.run(if self.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN" }.into())
    }

    /// Tells the other processes, if there can be any.
    pub fn announce(&mut self, topics: &[Topic]) -> Result<()> {
        match &mut self.driver {
            Driver::Sqlite(_) => Ok(()),
            Driver::Postgres(client) => client.announce(topics),
        }
    }
}

pub struct Manager(Address);

impl Manager {
    pub fn pool(address: &Address, size: u32) -> Pool {
        let pool = Pool::builder().max_size(size).min_idle(Some(0));
        let pool =
            pool.connection_timeout(CONNECTION_TIMEOUT).idle_timeout(None).max_lifetime(None);
        pool.build_unchecked(Manager(address.clone()))
    }
}

impl r2d2::ManageConnection for Manager {
    type Connection = Connection;
    type Error = Fault;

    fn connect(&self) -> Result<Connection> {
        Connection::to(&self.0)
    }

    fn is_valid(&self, connection: &mut Connection) -> Result<()> {
        let rest = std::mem::replace(&mut connection.used_at, Instant::now()).elapsed();
        if rest > MAX_UNCHECKED_REST { connection.script("SELECT 1") } else { Ok(()) }
    }

    fn has_broken(&self, connection: &mut Connection) -> bool {
        connection.is_broken
    }
}
