//! Plays two GTP programs against each other with alternating colours.

mod game;
mod player;
mod tally;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

use anyhow::{Context, Result};
use clap::Parser;
use hoshi_rules::{Color, Preset, Score, Size};
use indicatif::{ProgressBar, ProgressStyle};

use game::Terms;
use tally::Tally;

/// Plays two GTP programs against each other, and prints the first one's win rate.
///
/// A program is a command line in one argument, in which {seed} stands for a number that differs
/// from game to game. The word `random` is a built-in player of random legal moves.
#[derive(Parser)]
#[command(name = "x match")]
struct Args {
    first: String,
    second: String,
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value_t = 9)]
    size: usize,
    /// [default: the rule set's own]
    #[arg(long, allow_negative_numbers = true)]
    komi: Option<f64>,
    /// The stones that the first program gives, as White in every game
    #[arg(long, default_value_t = 0)]
    handicap: usize,
    /// The rules that moves and the count are held to; give the programs the same
    #[arg(long, default_value_t)]
    rules: Preset,
    /// A GTP program that names the dead stones [default: both players do]
    #[arg(long, value_name = "PROGRAM")]
    referee: Option<String>,
    /// Games played at the same time
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=256))]
    parallel: u32,
    /// The first game's {seed}
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Seconds that a program may take to answer before the match is stopped
    #[arg(long, default_value_t = 300)]
    timeout: u64,
    /// A folder to save the games in
    #[arg(long, value_name = "DIR")]
    sgf: Option<PathBuf>,
}

fn main() -> Result<()> {
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match play_match(&Args::parse()) {
        // As in `./x match … | head`.
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => Ok(()),
        done => done,
    }
}

fn play_match(args: &Args) -> Result<()> {
    let terms = Terms {
        size: Size::square(args.size)?,
        rules: args.rules,
        komi: args.komi.map_or(Ok(args.rules.komi(args.handicap)), Score::from_f64)?,
        handicap: args.handicap,
        referee: args.referee.clone(),
        patience: std::time::Duration::from_secs(args.timeout),
    };
    if let Some(folder) = &args.sgf {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
    }
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(args.games.into()).with_style(style);
    let (next, tally) = (AtomicUsize::new(0), Mutex::new(Tally::default()));

    let play_games = || -> Result<()> {
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if number >= args.games as usize {
                return Ok(());
            }
            let first_color =
                if args.handicap > 0 { Color::White } else { Color::BOTH[number % 2] };
            let mut commands = [args.first.as_str(), args.second.as_str()];
            commands.rotate_left(first_color.index());
            let outcome = game::play(&terms, commands, u64::from(args.seed) + number as u64)
                .inspect_err(|_| next.store(args.games as usize, Ordering::Relaxed))
                .with_context(|| format!("game {}", number + 1))?;
            if let Some(folder) = &args.sgf {
                fs::write(folder.join(format!("{:04}.sgf", number + 1)), &outcome.sgf)?;
            }
            let mut tally = tally.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
            tally.add(first_color, &outcome);
            let (game, result, moves) = (number + 1, &outcome.result, outcome.moves);
            progress
                .suspend(|| {
                    writeln!(
                        io::stdout(),
                        "game {game}: first is {first_color}, {result} after {moves} moves"
                    )
                })
                .inspect_err(|_| next.store(args.games as usize, Ordering::Relaxed))?;
            progress.inc(1);
        }
    };
    let finished: Vec<Result<()>> = thread::scope(|scope| {
        let tables: Vec<_> = (0..args.parallel).map(|_| scope.spawn(play_games)).collect();
        let lost = |_| Err(anyhow::anyhow!("a game's thread failed"));
        tables.into_iter().map(|table| table.join().unwrap_or_else(lost)).collect()
    });
    progress.finish_and_clear();
    let tally = tally.into_inner().unwrap_or_else(|poisoned| poisoned.into_inner());
    writeln!(io::stdout(), "first:  {}\nsecond: {}\n{tally}", args.first, args.second)?;
    finished.into_iter().collect()
}
