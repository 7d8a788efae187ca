//! The `hoshi` program. Exit status: 0 done, 1 bad input, 2 bad usage.
//!
//! It is a library only so that `./x test compat` can read its commands and flags. The library is
//! no part of the stable interface.

#![doc(hidden)]

mod admin;
mod alarm;
mod analyze;
mod batch;
mod bench;
mod drive;
mod engine_options;
mod gtp;
mod info;
mod input;
mod library;
mod lines;
mod net;
mod network_path;
mod play;
mod problems;
mod render;
mod review;
mod score;
mod serve;
mod text;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::{CommandFactory, Parser, Subcommand};

/// Play Go, and read, score, review and draw game records.
#[derive(Parser)]
#[command(name = "hoshi", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal, against the computer or a friend
    Play(play::Args),
    /// Serve the web app, and games online
    Serve(serve::Args),
    /// Look after a server: reports, bans and backups
    Admin(admin::Args),
    /// Describe game records (SGF, GIB, NGF, UGF)
    Info(info::Args),
    /// Show how the app reads sets of problems: each line, and whether it is right
    Problems(problems::Args),
    /// Import, list, back up and restore the saved games
    Library(library::Args),
    /// Find the dead stones of finished games, and count them
    Score(score::Args),
    /// Find the costliest moves of games, with a graph of the lead
    Review(review::Args),
    /// Find the best moves of positions, with their win rates and lines
    Analyze(analyze::Args),
    /// Draw a record's position as a PNG picture
    Render(render::Args),
    /// Be an engine for other programs, through the Go Text Protocol
    Gtp(gtp::Args),
    /// Run the app with no screen: JSON events in, JSON views out
    Drive(drive::Args),
    /// Install the network that the strong levels need, or run one
    #[command(subcommand)]
    Net(net::Command),
    /// Measure the speed of the search
    Bench(bench::Args),
}

pub fn command_line() -> clap::Command {
    Cli::command()
}

pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Play(args) => play::run(args),
        Command::Serve(args) => serve::run(args),
        Command::Admin(args) => admin::run(args),
        Command::Info(args) => info::run(args),
        Command::Problems(args) => problems::run(args),
        Command::Library(args) => library::run(args),
        Command::Score(args) => score::run(args),
        Command::Review(args) => review::run(args),
        Command::Analyze(args) => analyze::run(args),
        Command::Render(args) => render::run(args),
        Command::Gtp(args) => gtp::run(args),
        Command::Drive(args) => drive::run(args),
        Command::Net(command) => net::run(command),
        Command::Bench(args) => bench::run(args),
    };
    match outcome {
        Ok(status) => status,
        Err(error) if reader_has_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("hoshi: {}", text::printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

/// The folder of the saved games: the one named, or else the user's own.
fn data_folder(named: Option<PathBuf>) -> anyhow::Result<PathBuf> {
    let folder = named.or_else(|| Some(dirs::data_dir()?.join("hoshi")));
    folder.context("there is no home folder: name a folder with --data")
}

/// `hoshi info *.sgf | head` closes the pipe early, and that is no fault.
fn reader_has_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
