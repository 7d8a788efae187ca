use std::collections::hash_map::{Entry, HashMap};
use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use postgres::config::SslMode;
use postgres::fallible_iterator::FallibleIterator;
use postgres::types::{ToSql, Type};
use postgres::{Client, Config, NoTls, Statement};
use rusqlite::types::Value as Parameter;
use serde_json::Value as Cell;

use super::connection::Rows;
use super::postgres_url::{split_password, split_tls};
use super::{failed, sqlite, to_json};
use crate::Result;
use crate::hub::{Hub, Topic};

/// A notification holds 8,000 bytes at most.
const TOPICS_AT_ONCE: usize = 200;

/// A process that hangs must not keep its locks. Each statement is planned once, and for its index:
/// a plan that suited a small table would otherwise stay until the table is next analysed.
const SETTINGS: &str = "SET idle_in_transaction_session_timeout = '30s';
    SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off";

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
        client.batch_execute(SETTINGS).map_err(told)?;
        Ok(Postgres { client, prepared: HashMap::new() })
    }

    pub fn query(&mut self, sql: String, values: &[Parameter]) -> Result<Rows> {
        let statement = match self.prepared.entry(sql) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let statement = self.client.prepare(new.key()).map_err(told)?;
                new.insert(statement)
            }
        };
        let typed = values.iter().zip(statement.params());
        let typed = typed.map(|(value, kind)| -> &(dyn ToSql + Sync) {
            match value {
                Parameter::Integer(number) => number,
                Parameter::Real(number) => number,
                Parameter::Text(text) => text,
                _ if *kind == Type::INT8 => &None::<i64>,
                _ => &None::<&str>,
            }
        });
        let rows = self.client.query(&*statement, &Vec::from_iter(typed)).map_err(told)?;
        let columns = statement.columns().iter().map(|column| column.name().to_owned()).collect();
        Ok(Rows { columns, rows: rows.iter().map(cells).collect::<Result<_>>()? })
    }

    pub fn script(&mut self, sql: &str) -> Result<()> {
        self.client.batch_execute(sql).map_err(told)
    }

    pub fn announce(&mut self, topics: &[Topic]) -> Result<()> {
        topics.chunks(TOPICS_AT_ONCE).try_for_each(|some| {
            let sql = "SELECT pg_notify('hoshi', $1)::text".to_owned();
            self.query(sql, &[to_json(&(*PROCESS, some)).into()]).map(drop)
        })
    }
}

fn cells(row: &postgres::Row) -> Result<Vec<Cell>> {
    let cell = |(index, column): (usize, &postgres::Column)| match *column.type_() {
        Type::INT8 => row.try_get::<_, Option<i64>>(index).map(Cell::from),
        Type::FLOAT8 => row.try_get::<_, Option<f64>>(index).map(Cell::from),
        _ => row.try_get::<_, Option<String>>(index).map(Cell::from),
    };
    row.columns().iter().enumerate().map(|column| cell(column).map_err(told)).collect()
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
            hub.wake(topics.into_iter().map(|topic| (topic, None)));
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
