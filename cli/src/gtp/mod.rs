//! `hoshi gtp`: the Go Text Protocol, version 2.

mod analysis;
mod arguments;
mod cleanup;
mod clock;
mod rules;
mod session;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use hoshi_engine::{Budget, Level};
use hoshi_rules::Preset;

use crate::engine_options::{EngineOptions, missing_network};
use crate::lines::{InputLine, read_line};
use analysis::Request;
use session::Session;

#[derive(clap::Args)]
pub struct Args {
    /// easy, normal or hard; with a network, max or a rank from 30k to 7d [default: hard, or max
    /// with --net]
    #[arg(long, value_name = "NAME")]
    level: Option<Level>,
    /// Playouts a move, or visits with the network, in place of the level's thinking
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Budget::MAX_PLAYOUTS)))]
    playouts: Option<u32>,
    /// Seconds a move, in place of the level's thinking
    #[arg(long, value_name = "S", value_parser = parse_seconds)]
    seconds: Option<Duration>,
    /// Count N playouts as a second of thinking, to play alike on every machine
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    speed: Option<u32>,
    /// Think on after each move, while the opponent does
    #[arg(long)]
    ponder: bool,
    /// chinese, japanese, korean, aga, new-zealand or tromp-taylor
    #[arg(long, value_name = "NAME", default_value_t)]
    rules: Preset,
    /// Let `play` break the rules of ko and suicide, for clients that never name the game's rules
    #[arg(long)]
    trust_moves: bool,
    /// The answer to `name`. Lizzie shows scores only if it starts with KataGo
    #[arg(long, value_name = "TEXT", default_value = "Hoshi", value_parser = parse_name)]
    name: String,
    #[command(flatten)]
    engine: EngineOptions,
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|&time| !time.is_zero() && time <= Budget::MAX_TIME)
        .ok_or_else(|| format!("give a number above 0, up to {}", Budget::MAX_TIME.as_secs()))
}

fn parse_name(text: &str) -> Result<String, &'static str> {
    let is_one_line = !text.trim().is_empty() && !text.contains(char::is_control);
    is_one_line.then(|| text.trim().to_owned()).ok_or("give one line of text")
}

pub fn run(args: Args) -> Result<ExitCode> {
    let level =
        args.level.unwrap_or(if args.engine.names_network() { Level::Max } else { Level::Hard });
    let engine = args.engine.engine_for(level)?;
    ensure!(engine.network().is_some() || !level.needs_network(), missing_network(level.name()));
    let own = match (args.playouts, args.seconds) {
        (count, None) => count.map(Budget::playouts),
        (count, Some(time)) => Some(Budget::time(time).at_most_playouts(count.unwrap_or(u32::MAX))),
    };
    let own = own.map(|budget| if level.needs_network() { budget.with_network() } else { budget });
    let budget = own.unwrap_or(level.budget());
    let budget = args.speed.map_or(budget, |speed| budget.at_speed(speed));
    let mut session = Session::new(engine, budget, args.rules, args.name);
    session.trusts_moves = args.trust_moves;
    converse(session, args.ponder)?;
    Ok(ExitCode::SUCCESS)
}

fn converse(mut session: Session, ponders: bool) -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout());
    let (mut has_just_moved, mut analysing, mut search) = (false, None::<Request>, None);
    loop {
        let mut read = || read_line(&mut input);
        let line = match analysing.take() {
            // Any line ends it, even an empty one.
            Some(request) => {
                let line = request.run_during(&session, &mut search, read);
                writeln!(output)?;
                line
            }
            None if ponders && has_just_moved => session.ponder_during(read),
            None => read(),
        };
        let Some(InputLine { bytes, is_cut }) = line? else { return Ok(()) };
        let line = cleaned(&bytes);
        let words: Vec<&str> = line.split_whitespace().collect();
        let (id, words) = match words.split_first() {
            None => continue,
            Some((id, rest)) if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            Some(_) => ("", words.as_slice()),
        };
        let answer = match Request::parse(words, &session.game) {
            _ if is_cut => Err("line too long".to_owned()),
            None => session.execute(words),
            Some(Err(reason)) => Err(reason),
            Some(Ok(request)) => {
                writeln!(output, "={id}")?;
                has_just_moved = request.ends_in_move;
                if request.ends_in_move {
                    request.play(&mut session, &mut search)?;
                    writeln!(output)?;
                } else {
                    analysing = Some(request);
                }
                continue;
            }
        };
        has_just_moved = answer.is_ok() && words.first() == Some(&"genmove");
        match answer {
            Ok(text) => write!(output, "={id} {text}\n\n")?,
            Err(reason) => write!(output, "?{id} {reason}\n\n")?,
        }
        output.flush()?;
        if words.first() == Some(&"quit") {
            return Ok(());
        }
    }
}

/// The line without its comment and control characters.
fn cleaned(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    text.chars().take_while(|&c| c != '#').filter(|&c| c == '\t' || !c.is_control()).collect()
}
