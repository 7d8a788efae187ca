//! `hoshi net`: installing a network, and running one.

mod eval;
mod install;

use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Fetch the networks, check them, and keep them for every command
    Install(install::Args),
    /// Print the network's raw output for the last position of each record
    Eval(eval::Args),
}

pub fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Install(args) => install::run(args),
        Command::Eval(args) => eval::run(args),
    }
}
