//! Measures `hoshi review` on real games: its time, whether it finds planted blunders, how far it
//! agrees with KataGo, and whether what it says is true.

mod agreement;
mod claims;
mod planting;
mod truth;

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use hoshi_record::{Info, Record};
use hoshi_rules::{Game, Size};
use serde_json::Value;

#[derive(Parser)]
struct Args {
    #[arg(long)]
    hoshi: PathBuf,
    /// The folder of the installed networks
    #[arg(long)]
    networks: PathBuf,
    /// finished-games.jsonl
    #[arg(long)]
    games: PathBuf,
    /// Without it, the agreement is not measured
    #[arg(long)]
    katago: Option<PathBuf>,
    /// Where the reviews and KataGo's answers are kept, as they take an hour
    #[arg(long)]
    cache: PathBuf,
    /// KataGo's network
    #[arg(long)]
    judge: PathBuf,
    /// KataGo's visits before and after each move that may be among the worst
    #[arg(long, default_value_t = 8)]
    visits: u64,
    #[arg(long, value_parser = ["time", "blunders", "agreement", "truth"])]
    only: Option<String>,
}

struct FinishedGame {
    id: String,
    record: Record,
    /// The stones that were dead at the end.
    dead: Vec<String>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let read = |line: &str| -> Result<FinishedGame> {
        let case: Value = serde_json::from_str(line)?;
        let record = hoshi_record::read(case["sgf"].as_str().context("no sgf")?.as_bytes())?;
        let (id, dead) = (case["id"].clone(), case["dead"].clone());
        Ok(FinishedGame {
            id: serde_json::from_value(id)?,
            record,
            dead: serde_json::from_value(dead)?,
        })
    };
    let games: Vec<FinishedGame> =
        fs::read_to_string(&args.games)?.lines().map(read).collect::<Result<_>>()?;
    let is_wanted = |part: &str| args.only.as_deref().is_none_or(|only| only == part);
    if is_wanted("time") {
        time(&args, &games)?;
    }
    if is_wanted("blunders") {
        planting::run(&args, &games)?;
    }
    if is_wanted("truth") {
        truth::run(&args, &games)?;
    }
    match &args.katago {
        _ if !is_wanted("agreement") => {}
        Some(katago) => agreement::run(&args, katago, &games)?,
        None => println!("the agreement with KataGo: skipped, as there is no katago"),
    }
    Ok(())
}

fn of_size(games: &[FinishedGame], size: Size) -> impl Iterator<Item = &FinishedGame> {
    games.iter().filter(move |game| game.record.info.size == size)
}

/// The twenty shortest games on 19×19, since KataGo is slow on a processor.
fn twenty(games: &[FinishedGame]) -> Vec<&FinishedGame> {
    let mut games = Vec::from_iter(of_size(games, Size::NINETEEN));
    games.sort_by_key(|game| game.record.move_count());
    games.truncate(20);
    games
}

/// What a program prints for this input.
fn ask(command: &mut Command, input: &str) -> Result<String> {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    child.stdin.take().context("no pipe")?.write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// A build's review of a game is kept, since several checks need it.
fn review(args: &Args, game: &Game) -> Result<Value> {
    let built = fs::metadata(&args.hoshi)?.modified()?;
    let key = BuildHasherDefault::<DefaultHasher>::new().hash_one((built, sgf(game)));
    let file = args.cache.join(format!("review-{key:x}.json"));
    if !file.exists() {
        fs::create_dir_all(&args.cache)?;
        fs::write(&file, fresh_review(args, game)?.to_string())?;
    }
    Ok(serde_json::from_slice(&fs::read(file)?)?)
}

fn sgf(game: &Game) -> String {
    Record::from_game(game, Info::default()).to_sgf()
}

fn fresh_review(args: &Args, game: &Game) -> Result<Value> {
    let mut hoshi = Command::new(&args.hoshi);
    hoshi.args(["review", "-", "--json", "--threads", "2"]).env("HOSHI_NET", &args.networks);
    Ok(serde_json::from_str(&ask(&mut hoshi, &sgf(game))?)?)
}

fn top_three(review: &Value) -> Vec<usize> {
    let numbers = review["mistakes"].as_array().into_iter().flatten().filter_map(Value::as_u64);
    numbers.take(3).map(|number| number as usize).collect()
}

fn time(args: &Args, games: &[FinishedGame]) -> Result<()> {
    for (size, moves) in [(Size::NINE, 60), (Size::NINETEEN, 250)] {
        let (mut graph, mut whole) = (0.0_f64, 0.0_f64);
        for game in of_size(games, size).filter(|game| game.record.move_count() >= moves).take(5) {
            let (game, started) = (game.record.replay_to(moves), Instant::now());
            let (review, took) = (fresh_review(args, &game)?, started.elapsed().as_secs_f64());
            let seconds = |field: &str| review[field].as_f64().context("the review gave no time");
            // The program's start and the reading of the network count towards both.
            graph = graph.max(took - seconds("seconds")? + seconds("graph_seconds")?);
            whole = whole.max(took);
        }
        println!(
            "{size}, {moves} moves, the slowest of five: the graph in {graph:.2} s, the review in {whole:.1} s"
        );
    }
    Ok(())
}
