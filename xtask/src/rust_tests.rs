//! The tests of the Rust workspace.
//!
//! A test with special needs is `#[ignore]`d and lies in a module named for the need. It is run
//! when the need is met, and is listed as ignored otherwise.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::postgres::Postgres;
use crate::process::{Run, all, cargo, root, search_path};
use crate::{network, packages, tools};

const LONG: &str = "long";
const GNUGO: &str = "gnugo";
const SHARED_DATA: &str = "shared_data";
const SGFMILL: &str = "sgfmill";

/// A Python that has sgfmill, another reader of SGF.
static PYTHON: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let python = tools::python("sgfmill-1.1.1", &["sgfmill==1.1.1"]);
    python.inspect_err(|error| eprintln!("x: no sgfmill: {error:#}")).ok()
});

/// Those of `core` that have no special need.
pub fn quick() -> Result<()> {
    // The whole workspace has the features that the other parts have, so nothing is built twice.
    let built = cargo_test(&["--no-run", "--message-format=json-render-diagnostics"]).read()?;
    let messages = built.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    all(messages.filter(|it| it["profile"]["test"] == true).filter_map(|it| {
        let folder = Path::new(it["manifest_path"].as_str()?).parent()?;
        let mut test = Command::new(it["executable"].as_str()?);
        folder
            .starts_with(root().join("core"))
            .then(|| test.current_dir(folder).arg("--quiet").run())
    }))
}

pub fn workspace() -> Result<()> {
    let met = met_needs();
    let mut enabled = ignored_tests(&[])?;
    enabled.retain(|name| can_run(name, &met));
    // Left out of the first run, which would otherwise report them as ignored. The online
    // tests are a part of their own.
    let online = listed(cargo_test(&["--quiet", "--test", "online"]).args(["--", "--list"]))?;
    let skips = enabled.iter().chain(&online).flat_map(|name| ["--skip", name]);
    let ordinary = cargo_test(&[]).args(["--", "--exact"]).args(skips).run();
    ordinary.and(run_named(&[], &enabled))
}

pub fn online() -> Result<()> {
    let postgres = Postgres::start(false)?;
    packages::require("caddy", "caddy")?;
    let run = |choice: &[&str]| {
        let mut test = cargo_test(&["--test", "online"]);
        test.env("HOSHI_TEST_POSTGRES", &postgres.url)
            .env("HOSHI_TEST_TLS", postgres.folder())
            .env("PATH", search_path(std::slice::from_ref(&postgres.bin)));
        // They mostly wait.
        test.args(["--", "--include-ignored", "--test-threads=6"]).args(choice).run()
    };
    all([run(&["--skip", "alone::"]), run(&["alone::"])])
}

pub fn long() -> Result<()> {
    let met = [met_needs(), vec![LONG]].concat();
    let mut tests = ignored_tests(&["--release"])?;
    tests.retain(|name| needs(name).any(|need| need == LONG));
    let (enabled, skipped): (Vec<_>, Vec<_>) = tests.into_iter().partition(|t| can_run(t, &met));
    for name in skipped {
        println!("test {name} ... ignored");
    }
    ensure!(!enabled.is_empty(), "no long test can run here");
    run_named(&["--release"], &enabled)
}

fn cargo_test(options: &[&str]) -> Command {
    let mut command = cargo("test");
    command.args(["--workspace", "--no-fail-fast"]).args(options).env("PATH", search_path(&[]));
    command
}

fn run_named(options: &[&str], tests: &[String]) -> Result<()> {
    if tests.is_empty() {
        return Ok(());
    }
    let mut test = cargo_test(options);
    test.envs(PYTHON.as_ref().map(|python| ("HOSHI_TEST_PYTHON", python)));
    test.args(["--tests", "--", "--include-ignored", "--exact"]).args(tests).run()
}

fn ignored_tests(options: &[&str]) -> Result<Vec<String>> {
    listed(cargo_test(options).args(["--quiet", "--tests", "--", "--list", "--ignored"]))
}

fn listed(command: &mut Command) -> Result<Vec<String>> {
    let list = command.read()?;
    Ok(list.lines().filter_map(|line| line.strip_suffix(": test")).map(String::from).collect())
}

fn met_needs() -> Vec<&'static str> {
    let gnugo = packages::gnugo().inspect_err(|error| eprintln!("x: no GNU Go: {error:#}"));
    let found = [
        (GNUGO, gnugo.is_ok()),
        (SGFMILL, PYTHON.is_some()),
        (SHARED_DATA, network::shared_data().is_some()),
    ];
    found.into_iter().filter_map(|(need, met)| met.then_some(need)).collect()
}

fn needs(test: &str) -> impl Iterator<Item = &str> {
    test.rsplit("::").skip(1).filter(|module| [LONG, GNUGO, SGFMILL, SHARED_DATA].contains(module))
}

/// A test that is ignored for no known need stays ignored.
fn can_run(test: &str, met: &[&str]) -> bool {
    needs(test).next().is_some() && needs(test).all(|need| met.contains(&need))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ignored_test_runs_only_when_all_its_needs_are_met() {
        assert!(can_run("legality::gnugo::agrees", &[GNUGO]));
        assert!(!can_run("legality::gnugo::agrees", &[SHARED_DATA]));
        assert!(!can_run("long::gnugo::wins", &[GNUGO, SHARED_DATA]));
        assert!(can_run("long::gnugo::wins", &[GNUGO, LONG]));
    }

    #[test]
    fn only_whole_module_names_are_needs() {
        assert!(!can_run("not_gnugo::agrees", &[GNUGO]));
        assert!(!can_run("peers::gnugo", &[GNUGO]));
        assert!(can_run("gnugo::along::agrees", &[GNUGO]));
    }
}
