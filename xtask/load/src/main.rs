//! Starts a server on loopback, and holds many live games on it.

mod accounts;
mod game;
mod http;
mod seed;
mod server;

use std::path::PathBuf;
use std::time::Duration;

use accounts::{REGISTRATION_PACE, export, register};
use anyhow::{Result, ensure};
use clap::Parser;
use game::{Match, PACE, POOLED_SOCKETS, Pool};
use http::Caller;
use server::Server;
use tokio::task::JoinSet;
use tokio::time::Instant;

/// For the database, the listener and the like.
const SPARE_FILES: usize = 64;

/// Holds live games on 19×19, with a move every 5 seconds in each, while people register and two
/// accounts are exported.
#[derive(Parser)]
#[command(args_override_self = true)]
struct Args {
    /// The program to serve with
    #[arg(long)]
    hoshi: PathBuf,
    /// An empty database [default: a new SQLite file]
    #[arg(long)]
    db: Option<String>,
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// How long to measure
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(5..=600))]
    seconds: u32,
    /// Moves made in each game beforehand
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=250))]
    opening: u32,
}

/// They begin at once, and the answers come in any order.
fn all<T: Send + 'static>(
    tasks: impl IntoIterator<Item = impl Future<Output = Result<T>> + Send + 'static>,
) -> impl Future<Output = Result<Vec<T>>> {
    let running = JoinSet::from_iter(tasks);
    async { running.join_all().await.into_iter().collect() }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let (args, folder) = (Args::parse(), tempfile::tempdir()?);
    let files = rlimit::increase_nofile_limit(u64::MAX)? as usize;
    let sockets = files.saturating_sub(POOLED_SOCKETS + SPARE_FILES).min(2 * args.games as usize);
    ensure!(sockets >= args.games as usize, "only {files} files may be open: see `ulimit -n`");
    let db = args.db.clone().unwrap_or_else(|| folder.path().join("load.db").display().to_string());
    let (matches, exporters) = prepare(&args, &db).await?;
    measure(&args, &Server::start(&args.hoshi, &db)?, matches, exporters, sockets).await
}

/// Games that lack one move of their opening, and two accounts to export.
async fn prepare(args: &Args, db: &str) -> Result<(Vec<Match>, Vec<Caller>)> {
    let server = Server::start(&args.hoshi, db)?;
    let pool = Pool::new(server.address);
    let mut matches = all((0..args.games).map(|number| Match::begin(pool.clone(), number))).await?;
    let models = matches.drain(..seed::MODELS.min(matches.len()));
    let mut models = all(models.map(|model| model.advance(args.opening as usize - 1))).await?;
    let exporters =
        all((0..2).map(|number| register(pool.clone(), number, Instant::now()))).await?;
    let (ids, exporters): (Vec<_>, _) = exporters.into_iter().unzip();
    drop(server);
    // PostgreSQL's client has a runtime of its own.
    let lengthen = || seed::lengthen(db, &models, &mut matches, &ids);
    std::thread::scope(|scope| scope.spawn(lengthen).join()).expect("seeding does not panic")?;
    matches.append(&mut models);
    Ok((matches, exporters))
}

async fn measure(
    args: &Args,
    server: &Server,
    mut matches: Vec<Match>,
    exporters: Vec<Caller>,
    sockets: usize,
) -> Result<()> {
    let (pool, started) = (Pool::new(server.address), Instant::now());
    matches.iter_mut().for_each(|each| each.pool = pool.clone());
    let matches = all(matches.into_iter().map(|each| each.advance(1))).await?;
    let rate = f64::from(args.games) / started.elapsed().as_secs_f64();
    println!("first moves after a start, flat out: {rate:.0} a second");

    let (with_two, numbered) = (sockets - matches.len(), matches.into_iter().enumerate());
    let matches =
        all(numbered.map(|(index, each)| each.watch(1 + usize::from(index < with_two)))).await?;
    pool.reconnect().await?;

    let (first, moves) = (Instant::now() + PACE / 5, args.seconds / PACE.as_secs() as u32);
    let (busy_before, span) = (server.processor_seconds(), PACE * moves);
    let newcomers = 2..2 + span.div_duration_f64(REGISTRATION_PACE) as u32;
    let registered =
        all(newcomers.map(|it| register(pool.clone(), it, first + REGISTRATION_PACE * (it - 2))));
    let exported =
        all(exporters.into_iter().map(|caller| export(pool.clone(), caller, first + span / 2)));
    let running =
        matches.into_iter().map(|each| each.run(first + PACE.mul_f64(rand::random()), moves));
    let mut delays: Vec<Duration> = all(running).await?.concat();
    delays.sort();
    let at = |percent: usize| delays[(delays.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
    println!("{} games, {sockets} watching sockets, {} moves", args.games, delays.len());
    println!("{} registrations; the exports took {:.1?}", registered.await?.len(), exported.await?);
    println!(
        "from move to opponent: median {:.1} ms, p99 {:.1} ms, worst {:.1} ms",
        at(50),
        at(99),
        at(100)
    );
    if let Some(((before, after), memory)) =
        busy_before.zip(server.processor_seconds()).zip(server.peak_megabytes())
    {
        let each = (after - before) * 1000.0 / delays.len() as f64;
        println!("the server: {memory:.0} MB at its peak, {each:.2} ms of processor for each move");
    }
    Ok(())
}
