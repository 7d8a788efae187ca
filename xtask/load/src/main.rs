//! Starts a server on loopback, and holds many live games on it.

mod game;
mod http;

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use game::{Match, PACE, Pool};
use tokio::task::JoinSet;
use tokio::time::Instant;

/// Holds live games on 19×19, with a move every 5 seconds in each.
#[derive(Parser)]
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
    #[arg(long, default_value_t = 20)]
    opening: usize,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let (args, folder) = (Args::parse(), tempfile::tempdir()?);
    rlimit::increase_nofile_limit(u64::MAX)?;
    let db = args.db.clone().unwrap_or_else(|| folder.path().join("load.db").display().to_string());
    let mut serve = Command::new(&args.hoshi);
    serve.args(["serve", "--listen", "127.0.0.1:0", "--trusted-proxy", "127.0.0.1", "--db", &db]);
    let mut server = serve.stdout(Stdio::piped()).spawn()?;
    let line = BufReader::new(server.stdout.take().context("no output")?).lines().next();
    let address =
        line.context("the server did not start")??.split('/').nth(2).unwrap_or_default().parse()?;
    let outcome = measure(&args, address, server.id()).await;
    server.kill()?;
    server.wait()?;
    outcome
}

async fn measure(args: &Args, server: SocketAddr, pid: u32) -> Result<()> {
    let (pool, started) = (Pool::new(server), Instant::now());
    let begun = JoinSet::from_iter(
        (0..args.games).map(|number| Match::begin(pool.clone(), number, args.opening)),
    );
    let matches = begun.join_all().await.into_iter().collect::<Result<Vec<_>>>()?;
    let calls = f64::from(args.games) * (4 + args.opening) as f64;
    println!(
        "setting up, flat out: {:.0} writes a second",
        calls / started.elapsed().as_secs_f64()
    );

    let (first, moves) = (Instant::now() + PACE, args.seconds / PACE.as_secs() as u32);
    let busy_before = processor_seconds(pid);
    let running =
        matches.into_iter().map(|each| each.run(first + PACE.mul_f64(rand::random()), moves));
    let delays =
        JoinSet::from_iter(running).join_all().await.into_iter().collect::<Result<Vec<_>>>()?;
    let mut delays: Vec<Duration> = delays.concat();
    delays.sort();
    let at = |percent: usize| delays[(delays.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
    println!("{} games, {} watching sockets, {} moves", args.games, 2 * args.games, delays.len());
    println!(
        "from move to opponent: median {:.1} ms, p99 {:.1} ms, worst {:.1} ms",
        at(50),
        at(99),
        at(100)
    );
    if let Some(((before, after), memory)) =
        busy_before.zip(processor_seconds(pid)).zip(peak_megabytes(pid))
    {
        let each = (after - before) * 1000.0 / delays.len() as f64;
        println!("the server: {memory:.0} MB at its peak, {each:.2} ms of processor for each move");
    }
    Ok(())
}

fn processor_seconds(pid: u32) -> Option<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let ticks = stat.rsplit(')').next()?.split_whitespace().skip(11).take(2);
    ticks.map(|ticks| Some(ticks.parse::<f64>().ok()? / 100.0)).sum()
}

fn peak_megabytes(pid: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024e-6)
}
