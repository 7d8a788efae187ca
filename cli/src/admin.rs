//! `hoshi admin`: looking after a server.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use hoshi_server::{Operator, Report};
use serde_json::json;

use crate::serve::Database;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: Database,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the latest 200 reports, as JSON lines
    Reports,
    /// Print any game as SGF
    Record { game: i64 },
    /// Take a game out of the archive
    Hide { game: i64 },
    /// Let a hidden game be shown again
    Unhide { game: i64 },
    /// Shut an account out, end its games, and withdraw what it published
    Ban { name: String },
    /// Let a banned account in again
    Unban { name: String },
    /// Copy the database to a new file, even while the server runs
    Backup { file: PathBuf },
}

pub fn run(args: Args) -> Result<ExitCode> {
    let operator = Operator::of(args.database.address()?)?;
    match args.command {
        Command::Reports => {
            for Report { game, players, reporter, reason } in operator.reports()? {
                let line = json!({"game": game, "players": players, "reporter": reporter, "reason": reason});
                writeln!(io::stdout(), "{}", crate::text::printable(&line.to_string()))?;
            }
        }
        Command::Record { game } => writeln!(io::stdout(), "{}", operator.record(game)?)?,
        Command::Hide { game } => operator.hide(game, true)?,
        Command::Unhide { game } => operator.hide(game, false)?,
        Command::Ban { name } => operator.ban(&name, true)?,
        Command::Unban { name } => operator.ban(&name, false)?,
        Command::Backup { file } => operator.back_up(&file)?,
    }
    Ok(ExitCode::SUCCESS)
}
