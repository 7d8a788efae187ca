//! Programs that come from the system's package manager.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::process::{Run, find};

pub fn gnugo() -> Result<PathBuf> {
    let package =
        if find("brew").is_some() && find("apt-get").is_none() { "gnu-go" } else { "gnugo" };
    require("gnugo", package)
}

/// The path of `program`, after installing `package` if it is missing.
pub fn require(program: &str, package: &str) -> Result<PathBuf> {
    if find(program).is_none() {
        install(&[package])?;
    }
    find(program).with_context(|| format!("the package {package} did not provide {program}"))
}

pub fn install(packages: &[&str]) -> Result<()> {
    let names = packages.join(" ");
    eprintln!("x: installing {names}");
    let mut command = if find("apt-get").is_some() {
        // One unreachable source fails the update, though the others may hold what is needed.
        if let Err(error) = as_root(&["apt-get", "update", "-qq"])?.run() {
            eprintln!("x: {error:#}");
        }
        let install = ["apt-get", "install", "-qq", "-y", "--no-install-recommends"];
        as_root(&[&["DEBIAN_FRONTEND=noninteractive"], &install[..]].concat())?
    } else if find("dnf").is_some() {
        as_root(&["dnf", "install", "-y"])?
    } else if find("pacman").is_some() {
        as_root(&["pacman", "-S", "--needed", "--noconfirm"])?
    } else if find("brew").is_some() {
        let mut brew = Command::new("brew");
        brew.arg("install");
        brew
    } else {
        bail!("no known package manager was found: please install {names}");
    };
    command.args(packages).read().map(drop).with_context(|| format!("cannot install {names}"))
}

pub fn is_root() -> Result<bool> {
    Ok(Command::new("id").arg("-u").read()?.trim() == "0")
}

fn as_root(words: &[&str]) -> Result<Command> {
    let is_root = is_root()?;
    let mut command = Command::new(if is_root { "env" } else { "sudo" });
    command.args((!is_root).then_some("env")).args(words);
    Ok(command)
}
