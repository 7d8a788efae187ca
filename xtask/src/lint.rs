//! The linters of Rust, the scripts and the workflows. Each app's part runs its own.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::process::{Run, cargo, find, root};
use crate::{licences, packages, tools};

const ACTIONLINT: &str = "1.7.12";
const SCRIPTS: [&str; 3] = ["x", ".ci/run", "android/emulator-test.sh"];

pub fn run() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !cargo(subcommand).arg("--version").output()?.status.success() {
            Command::new("rustup").args(["component", "add", component]).run()?;
        }
    }
    // With it, actionlint also checks each step's script.
    let shellcheck = packages::require("shellcheck", "shellcheck")?;
    cargo("fmt").args(["--all", "--check"]).run()?;
    Command::new(shellcheck).current_dir(root()).args(SCRIPTS).run()?;
    let workflows = root().join(".github/workflows").read_dir()?.flatten().map(|it| it.path());
    Command::new(actionlint()?).args(workflows).run()?;
    licences::check_program()?;
    cargo("clippy").args(["--workspace", "--all-targets", "--", "-D", "warnings"]).run()
}

fn actionlint() -> Result<PathBuf> {
    if find("actionlint").is_some() || find("micromamba").is_none() {
        return packages::require("actionlint", "actionlint");
    }
    let package = format!("actionlint={ACTIONLINT}");
    Ok(tools::conda(&format!("actionlint-{ACTIONLINT}"), &[&package])?.join("bin/actionlint"))
}
