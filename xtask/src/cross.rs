//! A cargo that can build for another platform.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use crate::process::{Run, cargo, find, forget_own_package, root, target_dir};
use crate::tools;

/// The version that conda-forge has for every target here, and so the project's minimum.
const CONDA_RUST: &str = "1.93.1";
const CONDA_TARGETS: [&str; 4] = [
    "aarch64-linux-android",
    "aarch64-unknown-linux-gnu",
    "aarch64-apple-ios",
    "wasm32-unknown-unknown",
];

/// `cargo SUBCOMMAND --target TARGET`, with the user's own Rust if it has the target or rustup can
/// add it, and else with conda-forge's.
pub fn cargo_for(subcommand: &str, target: &str) -> Result<Command> {
    let add = || Command::new("rustup").args(["target", "add", target]).run();
    let mut command = if has_target(target)? || (add().is_ok() && has_target(target)?) {
        cargo(subcommand)
    } else if find("micromamba").is_some() && CONDA_TARGETS.contains(&target) {
        conda_cargo(subcommand)?
    } else {
        bail!("no Rust for {target} can be had: install rustup");
    };
    command.args(["--target", target]).env("CARGO_TARGET_DIR", build_dir());
    Ok(command)
}

/// Apart from the host's, or two compilers would keep replacing each other's build scripts.
pub fn build_dir() -> PathBuf {
    target_dir().join("cross")
}

fn has_target(target: &str) -> Result<bool> {
    let mut rustc = Command::new("rustc");
    let folder = rustc.args(["--print", "target-libdir", "--target", target]).read()?;
    Ok(Path::new(folder.trim()).read_dir().is_ok_and(|mut files| files.next().is_some()))
}

fn conda_cargo(subcommand: &str) -> Result<Command> {
    let libraries = CONDA_TARGETS.map(|target| format!("rust-std-{target}={CONDA_RUST}"));
    let compiler = format!("rust={CONDA_RUST}");
    let packages: Vec<&str> = libraries.iter().chain([&compiler]).map(String::as_str).collect();
    let bin = tools::conda(&format!("rust-{CONDA_RUST}"), &packages)?.join("bin");
    let mut command = Command::new(bin.join("cargo"));
    command.current_dir(root()).arg(subcommand).env("RUSTC", bin.join("rustc"));
    forget_own_package(&mut command);
    Ok(command)
}
