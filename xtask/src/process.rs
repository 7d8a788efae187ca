//! Finding and running other programs.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the project")
}

pub fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

pub fn cargo(subcommand: &str) -> Command {
    let mut command = Command::new("cargo");
    command.current_dir(root()).arg(subcommand);
    forget_own_package(&mut command);
    command
}

/// `cargo run` describes this package in the environment. Build scripts that watch those variables
/// would be rerun whenever a build alternates between `./x` and plain cargo.
pub fn forget_own_package(command: &mut Command) {
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
}

/// `first`, then `PATH`, then the folder where Debian keeps GNU Go.
pub fn search_path(first: &[PathBuf]) -> OsString {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = first.iter().cloned().chain(env::split_paths(&path)).chain(["/usr/games".into()]);
    env::join_paths(folders).unwrap_or(path)
}

pub fn find(program: &str) -> Option<PathBuf> {
    env::split_paths(&search_path(&[])).map(|folder| folder.join(program)).find(|p| p.is_file())
}

/// Fails with every failure among them, so that one run shows all that is wrong.
pub fn all(outcomes: impl IntoIterator<Item = Result<()>>) -> Result<()> {
    let failures = outcomes.into_iter().filter_map(Result::err).map(|error| format!("{error:#}"));
    let failures: Vec<String> = failures.collect();
    ensure!(failures.is_empty(), failures.join("\nx: "));
    Ok(())
}

pub trait Run {
    /// Runs to the end, and fails if the program does.
    fn run(&mut self) -> Result<()>;
    /// Like `run`, and returns the standard output.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start {}", describe(self)))?;
        ensure!(status.success(), "{} failed ({status})", describe(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("cannot start {}", describe(self)))?;
        ensure!(output.status.success(), "{} failed ({})", describe(self), output.status);
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

/// Starts it silently, on whatever time other programs leave.
pub fn in_spare_time(command: &Command) -> Result<Child> {
    let mut nice = Command::new("nice");
    nice.args(["-n", "19"]).arg(command.get_program()).args(command.get_args());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => nice.env(name, value),
            None => nice.env_remove(name),
        };
    }
    nice.current_dir(command.get_current_dir().unwrap_or(root()));
    Ok(nice.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?)
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words = std::iter::once(program).chain(command.get_args().take(2));
    format!("`{}`", words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" "))
}

/// Leaves a file alone if it has this content, so that nothing is rebuilt for its date.
pub fn write_if_changed(file: &Path, content: &[u8]) -> Result<()> {
    if std::fs::read(file).is_ok_and(|old| old == content) {
        return Ok(());
    }
    file.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    std::fs::write(file, content).with_context(|| format!("cannot write {}", file.display()))
}
