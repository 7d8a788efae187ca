//! Tasks that build a release program and hand over to it.

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::packages;
use crate::process::{Run, cargo, search_path, target_dir};

pub fn play(args: &[OsString]) -> Result<()> {
    hand_over(Command::new(build("hoshi")?).arg("play").args(args))
}

pub fn play_match(args: &[OsString]) -> Result<()> {
    if args.iter().any(|arg| arg.to_string_lossy().contains("gnugo")) {
        packages::gnugo()?;
    }
    // Built apart, so that `hoshi` has the same features as in `./x run` and is not rebuilt.
    build("hoshi")?;
    let path = search_path(&[target_dir().join("release")]);
    hand_over(Command::new(build("hoshi-arena")?).args(args).env("PATH", path))
}

fn build(package: &str) -> Result<PathBuf> {
    cargo("build").args(["--release", "--package", package]).run()?;
    Ok(target_dir().join("release").join(package))
}

/// Replaces this process, so that signals and the exit status are the program's own.
fn hand_over(command: &mut Command) -> Result<()> {
    Err(command.exec()).with_context(|| format!("cannot start {}", command.get_program().display()))
}
