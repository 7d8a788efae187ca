use std::collections::hash_map::{Entry, HashMap};
use std::error::Error;
use std::future::poll_fn;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use futures_util::future::{try_join, try_join_all};
use rusqlite::types::Value as Parameter;
use serde_json::Value as Cell;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio_postgres::config::SslMode;
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{AsyncMessage, Client, Column, Config, NoTls, Row, Socket, Statement};

use super::connection::Rows;
use super::postgres_url::{split_password, split_tls};
use super::{failed, sqlite, to_json};
use crate::Result;
use crate::hub::{Hub, Topic};

/// A notification holds 8,000 bytes at most.
const TOPICS_AT_ONCE: usize = 200;
/// Few enough for `try_join_all` to begin them in order.
const MAX_DEFERRED: usize = 16;

/// A process that hangs must not keep its locks. Each statement is planned once, and for its index:
/// a plan that suited a small table would otherwise stay until the table is next analysed.
const SETTINGS: &str = "SET idle_in_transaction_session_timeout = '30s';
    SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off";

pub struct Postgres {
    client: Client,
    /// The payloads of the notifications.
    heard: UnboundedReceiver<String>,
    runtime: Runtime,
    prepared: HashMap<String, Statement>,
    /// A round trip costs more than most statements, so these go with the next one that is awaited.
    deferred: Vec<(Statement, Vec<Parameter>)>,
}

/// Without the details, which may quote users' data.
fn told(error: tokio_postgres::Error) -> hoshi_protocol::Fault {
    match (error.as_db_error(), error.source()) {
        (Some(refusal), _) => failed(refusal.message()),
        (None, Some(cause)) => failed(format!("{error}: {cause}")),
        (None, None) => failed(error),
    }
}

async fn open<T: MakeTlsConnect<Socket, Stream: Send + 'static>>(
    config: &Config,
    tls: T,
) -> Result<(Client, UnboundedReceiver<String>)> {
    let (client, mut connection) = config.connect(tls).await.map_err(told)?;
    let (payloads, heard) = unbounded_channel();
    tokio::spawn(async move {
        while let Some(Ok(message)) = poll_fn(|cx| connection.poll_message(cx)).await {
            if let AsyncMessage::Notification(notification) = message {
                payloads.send(notification.payload().to_owned()).ok();
            }
        }
    });
    client.batch_execute(SETTINGS).await.map_err(told)?;
    Ok((client, heard))
}

async fn execute(client: &Client, statement: &Statement, values: &[Parameter]) -> Result<Vec<Row>> {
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
    client.query(statement, &Vec::from_iter(typed)).await.map_err(told)
}

impl Postgres {
    pub fn connect(url: &str) -> Result<Postgres> {
        let (url, tls) = split_tls(url)?;
        let mut config: Config = url.parse().map_err(told)?;
        config.connect_timeout(Duration::from_secs(5)).keepalives_idle(Duration::from_secs(30));
        let runtime = Builder::new_current_thread().enable_all().build().map_err(failed)?;
        let (client, heard) = match tls {
            Some(tls) => runtime.block_on(open(config.ssl_mode(SslMode::Require), tls)),
            None => runtime.block_on(open(&config, NoTls)),
        }?;
        Ok(Postgres { client, heard, runtime, prepared: HashMap::new(), deferred: Vec::new() })
    }

    fn prepare(&mut self, sql: String) -> Result<Statement> {
        Ok(match self.prepared.entry(sql) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => {
                let statement = self.runtime.block_on(self.client.prepare(new.key()));
                new.insert(statement.map_err(told)?).clone()
            }
        })
    }

    /// After the deferred ones. If one of those fails, so does the rest of its transaction.
    fn send<T>(&mut self, last: impl AsyncFnOnce(&Client) -> Result<T>) -> Result<T> {
        let (client, deferred) = (&self.client, std::mem::take(&mut self.deferred));
        let before = deferred.iter().map(|(statement, values)| execute(client, statement, values));
        Ok(self.runtime.block_on(try_join(try_join_all(before), last(client)))?.1)
    }

    pub fn defer(&mut self, sql: String, values: Vec<Parameter>) -> Result<()> {
        if self.deferred.len() == MAX_DEFERRED {
            return self.query(sql, &values).map(drop);
        }
        self.prepare(sql).map(|statement| self.deferred.push((statement, values)))
    }

    pub fn query(&mut self, sql: String, values: &[Parameter]) -> Result<Rows> {
        let statement = self.prepare(sql)?;
        let rows = self.send(async |client| execute(client, &statement, values).await)?;
        let columns = statement.columns().iter().map(|column| column.name().to_owned()).collect();
        Ok(Rows { columns, rows: rows.iter().map(cells).collect::<Result<_>>()? })
    }

    pub fn script(&mut self, sql: &str) -> Result<()> {
        self.send(async |client| client.batch_execute(sql).await.map_err(told))
    }

    pub fn announce(&mut self, topics: &[Topic]) -> Result<()> {
        topics.chunks(TOPICS_AT_ONCE).try_for_each(|some| {
            let sql = "SELECT pg_notify('hoshi', $1)::text".to_owned();
            self.query(sql, &[to_json(&(*PROCESS, some)).into()]).map(drop)
        })
    }
}

fn cells(row: &Row) -> Result<Vec<Cell>> {
    let cell = |(index, column): (usize, &Column)| match *column.type_() {
        Type::INT8 => row.try_get::<_, Option<i64>>(index).map(Cell::from),
        Type::FLOAT8 => row.try_get::<_, Option<f64>>(index).map(Cell::from),
        _ => row.try_get::<_, Option<String>>(index).map(Cell::from),
    };
    row.columns().iter().enumerate().map(|column| cell(column).map_err(told)).collect()
}

/// Passes on what other processes announce, until the connection fails.
pub fn listen(url: &str, hub: &Hub) -> Result<()> {
    let mut postgres = Postgres::connect(url)?;
    postgres.script("LISTEN hoshi")?;
    hub.wake_all();
    while let Some(payload) = postgres.runtime.block_on(postgres.heard.recv()) {
        let (sender, topics): (u64, Vec<Topic>) =
            serde_json::from_str(&payload).unwrap_or_default();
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
