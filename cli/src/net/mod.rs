//! `hoshi net`: installing a network, and running one.

mod eval;
mod install;

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Fetch the default network, check it, and keep it for every command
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

fn home() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("hoshi/net"))
}

/// The network to use when `--net` names none: `HOSHI_NET`, or the installed one.
pub fn default_path() -> Option<PathBuf> {
    let named = env::var_os("HOSHI_NET").filter(|path| !path.is_empty()).map(PathBuf::from);
    named.or_else(|| Some(home()?.join(install::NETWORK.name)).filter(|path| path.exists()))
}
