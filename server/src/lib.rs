//! The server behind `hoshi serve`: the web app, and the referee of online games.

mod admin;
mod api;
mod connections;
/// For tests. No part of the stable interface.
#[doc(hidden)]
pub mod db;
mod game_cache;
mod games;
mod hub;
mod limits;
mod listed_game;
mod listing;
mod mail;
mod maintenance;
mod matchmaking;
mod metrics;
mod names;
mod notices;
mod players;
mod pulse;
mod push;
mod ratings;
mod routes;
mod secrets;
mod site;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

pub use admin::{Operator, Report};
pub use db::Address;
pub use mail::Mailer;
pub use site::Site;
use tokio::net::TcpSocket;

type Result<T> = std::result::Result<T, hoshi_protocol::Fault>;

#[non_exhaustive]
pub struct Config {
    pub site: Site,
    pub database: Address,
    /// Such as `https://go.example`. With none, a page's origin must match the request's `Host`.
    pub public_url: Option<String>,
    /// Their `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// With none, a password cannot be reset.
    pub mailer: Option<Mailer>,
    pub most_connections: usize,
    /// How long a client may take to send a request's head, or to take more of an answer.
    pub patience: Duration,
    /// How players can reach the operator.
    pub contact: Option<String>,
    /// No new name may hold one of these.
    pub forbidden_words: Vec<String>,
    /// The push services that notices may be sent to, such as `push.example` or `*.push.example`.
    pub push_hosts: Vec<String>,
}

impl Config {
    pub fn new(site: Site, database: Address) -> Config {
        let (public_url, trusted_proxies, mailer, contact, forbidden_words) = Default::default();
        let (most_connections, patience) = (25_000, Duration::from_secs(30));
        Config {
            site,
            database,
            public_url,
            trusted_proxies,
            mailer,
            most_connections,
            patience,
            contact,
            forbidden_words,
            push_hosts: Vec::new(),
        }
    }
}

struct Server {
    config: Config,
    /// The public URL as browsers name it.
    public_origin: Option<std::result::Result<String, url::ParseError>>,
    db: db::Db,
    games: game_cache::GameCache,
    hub: Arc<hub::Hub>,
    limits: limits::Limits,
    metrics: metrics::Metrics,
    pulse: pulse::Pulse,
    pusher: Option<push::Pusher>,
    recent_players: maintenance::RecentPlayers,
    stopping: AtomicBool,
}

impl Server {
    fn is_stopping(&self) -> bool {
        self.stopping.load(Relaxed)
    }
}

/// Answers requests until SIGINT or SIGTERM, and logs JSON lines to standard error. `ready` is
/// told the address in use.
pub fn serve(listen: SocketAddr, config: Config, ready: impl FnOnce(SocketAddr)) -> io::Result<()> {
    // On a full disk, a complaint that the log cannot be written would end the thread that logs.
    let log = tracing_subscriber::fmt().log_internal_errors(false).json().flatten_event(true);
    log.with_writer(io::stderr).try_init().ok();
    rlimit::increase_nofile_limit(config.most_connections.saturating_add(100) as u64).ok();
    let runtime = tokio::runtime::Runtime::new()?;
    let listener = runtime.block_on(async {
        let socket = if listen.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows it would let two servers share a port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(listen).and_then(|()| socket.listen(4096))
    });
    let listener = listener.map_err(|error| {
        io::Error::other(format!(
            "cannot listen on {listen} (choose another with --listen): {error}"
        ))
    })?;
    let opened = config.database.transact(|tx| {
        pulse::beat(tx, false)?;
        (!config.push_hosts.is_empty()).then(|| push::Pusher::new(tx, &config)).transpose()
    });
    let pusher =
        opened.map_err(|fault| io::Error::other(format!("cannot open the database: {fault}")))?;

    let (games, hub, limits, metrics, pulse, recent_players, stopping) = Default::default();
    let db = db::Db::start(&config.database, &hub);
    let origin = |url| url::Url::parse(url).map(|url| url.origin().ascii_serialization());
    let public_origin = config.public_url.as_deref().map(origin);
    let server = Arc::new(Server {
        config,
        public_origin,
        db,
        games,
        hub,
        limits,
        metrics,
        pulse,
        pusher,
        recent_players,
        stopping,
    });
    let (router, address) = (routes::router(&server), listener.local_addr()?);
    tracing::info!(%address, "listening");
    runtime.spawn(maintenance::run(Arc::clone(&server)));
    runtime.block_on(connections::serve(listener, server, router, || ready(address)))
}

fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |age| age.as_millis() as i64)
}

#[expect(deprecated, reason = "mail uses ring already, and the other provider needs CMake")]
fn tls_provider() -> Arc<rustls::crypto::CryptoProvider> {
    rustls::crypto::ring::default_provider().into()
}
