//! What one piece of work can do with the database.

use std::collections::HashMap;
use std::sync::Arc;

use sea_query::{PostgresQueryBuilder, SelectStatement, SqliteQueryBuilder, Values};
use serde::de::value::MapDeserializer;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Connection, failed};
use crate::Result;
use crate::hub::Topic;
use crate::listed_game::GameNews;

pub struct Statement {
    pub(super) sql: String,
    pub(super) values: Values,
}

impl From<sea_query::raw_sql::seaql::Query> for Statement {
    fn from(query: sea_query::raw_sql::seaql::Query) -> Statement {
        Statement { sql: query.sql, values: query.values }
    }
}

impl From<&str> for Statement {
    fn from(sql: &str) -> Statement {
        Statement { sql: sql.to_owned(), values: Values(Vec::new()) }
    }
}

pub struct Tx<'a> {
    pub(super) connection: &'a mut Connection,
    pub(super) woken: HashMap<Topic, Option<Arc<GameNews>>>,
    holds_lobby: bool,
    pub now: i64,
}

impl<'a> Tx<'a> {
    pub(super) fn new(connection: &'a mut Connection) -> Tx<'a> {
        Tx { connection, woken: HashMap::new(), holds_lobby: false, now: crate::now() }
    }

    /// In this database's own dialect.
    pub fn build(&self, select: &SelectStatement) -> Statement {
        let (sql, values) = if self.connection.is_sqlite() {
            select.build(SqliteQueryBuilder)
        } else {
            select.build(PostgresQueryBuilder)
        };
        Statement { sql, values }
    }

    pub fn rows<T: DeserializeOwned>(&mut self, query: impl Into<Statement>) -> Result<Vec<T>> {
        let found = self.connection.query(query.into())?;
        let names = || found.columns.iter().map(String::as_str);
        let read = |row| T::deserialize(MapDeserializer::new(names().zip(row))).map_err(failed);
        found.rows.into_iter().map(read).collect()
    }

    pub fn row<T: DeserializeOwned>(&mut self, query: impl Into<Statement>) -> Result<Option<T>> {
        Ok(self.rows(query)?.into_iter().next())
    }

    /// Of a query with one column.
    pub fn values<T: DeserializeOwned>(&mut self, query: impl Into<Statement>) -> Result<Vec<T>> {
        let cells = self.connection.query(query.into())?.rows.into_iter().flatten();
        cells.map(|cell| T::deserialize(cell).map_err(failed)).collect()
    }

    pub fn value<T: DeserializeOwned>(&mut self, query: impl Into<Statement>) -> Result<Option<T>> {
        Ok(self.values(query)?.into_iter().next())
    }

    pub fn count(&mut self, query: impl Into<Statement>) -> Result<i64> {
        self.value(query).map(Option::unwrap_or_default)
    }

    pub fn finds(&mut self, query: impl Into<Statement>) -> Result<bool> {
        Ok(!self.connection.query(query.into())?.rows.is_empty())
    }

    /// For a change. It may be sent with the next statement or the commit, which then fails for it.
    pub fn run(&mut self, statement: impl Into<Statement>) -> Result<()> {
        self.connection.run(statement.into())
    }

    /// Every change but a move takes this one lock, and takes it before any game's row. So limits
    /// that span rows hold, and there can be no deadlock.
    pub(crate) fn lock_lobby(&mut self) -> Result<()> {
        self.holds_lobby = true;
        self.lock("SELECT pg_advisory_xact_lock(1)")
    }

    /// It comes last: its holder waits for no active game.
    pub(crate) fn lock_ratings(&mut self) -> Result<()> {
        self.lock("SELECT pg_advisory_xact_lock(2)")
    }

    /// SQLite has one writer at a time anyway.
    fn lock(&mut self, sql: &str) -> Result<()> {
        if self.connection.is_sqlite() { Ok(()) } else { self.connection.script(sql) }
    }

    /// Its watchers look again, once this is committed.
    pub(crate) fn wake(&mut self, topic: Topic) {
        self.woken.insert(topic, None);
    }

    /// Likewise, and those of this process who lack nothing else need not look. That is only for
    /// a move: other work may go on to change the players.
    pub(crate) fn tell(&mut self, news: GameNews) {
        let topic = Topic::Game(news.game.summary.id);
        self.woken.insert(topic, (!self.holds_lobby).then(|| Arc::new(news)));
    }

    /// The last that this work has told of the game.
    pub(crate) fn news(&self, game: i64) -> Option<&GameNews> {
        self.woken.get(&Topic::Game(game))?.as_deref()
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data is always JSON")
}

/// For a column that holds JSON.
pub fn from_json<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    cell: D,
) -> std::result::Result<T, D::Error> {
    let text = Option::<String>::deserialize(cell)?;
    serde_json::from_str(text.as_deref().unwrap_or("null")).map_err(D::Error::custom)
}

/// For a column that holds 0 or 1. With no row behind it, it is false.
pub fn flag<'de, D: Deserializer<'de>>(cell: D) -> std::result::Result<bool, D::Error> {
    Ok(Option::<i64>::deserialize(cell)? == Some(1))
}
