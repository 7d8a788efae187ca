use std::collections::HashMap;
use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use postgres::config::SslMode;
use postgres::fallible_iterator::FallibleIterator;
use postgres::types::{ToSql, Type};
use postgres::{Client, Config, NoTls, Statement};

use super::postgres_url::{split_password, split_tls};
use super::{Connection, Row, Value, failed, sqlite};
use crate::Result;
use crate::hub::{Hub, Topic};

/// A notification holds 8,000 bytes at most.
const TOPICS_AT_ONCE: usize = 200;

pub struct Postgres {
    client: Client,
    prepared: HashMap<String, Statement>,
}

/// Without the details, which may quote users' data.
fn told(error: postgres::Error) -> hoshi_protocol::Fault {
    match (error.as_db_error(), error.source()) {
        (Some(refusal), _) => failed(refusal.message()),
        (None, Some(cause)) => failed(format!("{error}: {cause}")),
        (None, None) => failed(error),
    }
}

impl Postgres {
    pub fn connect(url: &str) -> Result<Postgres> {
        let (url, tls) = split_tls(url)?;
        let mut config: Config = url.parse().map_err(told)?;
        config.connect_timeout(Duration::from_secs(5)).keepalives_idle(Duration::from_secs(30));
        let client = match tls {
            Some(tls) => config.ssl_mode(SslMode::Require).connect(tls),
            None => config.connect(NoTls),
        };
        let mut client = client.map_err(told)?;
        // A process that hangs must not keep its locks.
        client.batch_execute("SET idle_in_transaction_session_timeout = '30s'").map_err(told)?;
        Ok(Postgres { client, prepared: HashMap::new() })
    }
}

/// Passes on what other processes announce, until the connection fails.
pub fn listen(url: &str, hub: &Hub) -> Result<()> {
    let mut client = Postgres::connect(url)?.client;
    client.batch_execute("LISTEN hoshi").map_err(told)?;
    hub.wake_all();
    let mut notifications = client.notifications();
    let mut heard = notifications.blocking_iter();
    while let Some(notification) = heard.next().map_err(told)? {
        let (sender, topics): (u64, Vec<Topic>) =
            serde_json::from_str(notification.payload()).unwrap_or_default();
        if sender != *PROCESS {
            hub.wake(&topics);
        }
    }
    Err(failed("the connection was closed"))
}

static PROCESS: std::sync::LazyLock<u64> = std::sync::LazyLock::new(rand::random);

pub fn back_up(url: &str, to: &Path) -> Result<()> {
    sqlite::create_private(to)?;
    // Any user of the machine can read a command line.
    let (url, password) = split_password(url);
    let dump = Command::new("pg_dump")
        .envs(password.map(|password| ("PGPASSWORD", password)))
        .args(["--format=custom", "--dbname", &url, "--file"])
        .arg(to)
        .status();
    match dump {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(failed(format!("pg_dump failed ({status})"))),
        Err(error) => Err(failed(format!("cannot start pg_dump: {error}"))),
    }
}

impl Connection for Postgres {
    fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        if !self.prepared.contains_key(sql) {
            self.prepared.insert(sql.to_owned(), self.client.prepare(sql).map_err(told)?);
        }
        let statement = &self.prepared[sql];
        let typed = values.iter().zip(statement.params());
        let typed = typed.map(|(value, kind)| -> &(dyn ToSql + Sync) {
            match value {
                Value::Number(number) => number,
                Value::Text(text) => text,
                Value::Null if *kind == Type::INT8 => &None::<i64>,
                Value::Null => &None::<&str>,
            }
        });
        let rows = self.client.query(statement, &Vec::from_iter(typed)).map_err(told)?;
        let read = |row: &postgres::Row| {
            let value = |(index, column): (usize, &postgres::Column)| match *column.type_() {
                Type::INT8 => row.try_get::<_, Option<i64>>(index).map(Value::from),
                _ => row.try_get::<_, Option<String>>(index).map(Value::from),
            };
            row.columns()
                .iter()
                .enumerate()
                .map(value)
                .collect::<std::result::Result<_, _>>()
                .map(Row)
                .map_err(told)
        };
        rows.iter().map(read).collect()
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        self.client.batch_execute(sql).map_err(told)
    }

    fn begin(&mut self) -> Result<()> {
        self.script("BEGIN")
    }

    fn lock_lobby(&mut self) -> Result<()> {
        self.script("SELECT pg_advisory_xact_lock(1)")
    }

    fn announce(&mut self, topics: &[Topic]) -> Result<()> {
        topics.chunks(TOPICS_AT_ONCE).try_for_each(|some| {
            self.query("SELECT pg_notify('hoshi', $1)::text", &[Value::json(&(*PROCESS, some))])
                .map(drop)
        })
    }

    fn serial_key(&self) -> &'static str {
        "BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY"
    }
}
