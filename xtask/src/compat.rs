//! Runs the checker in xtask/compat.

use std::process::Command;

use anyhow::Result;

use crate::process::{Run, cargo, forget_own_package, root, target_dir};

pub fn test() -> Result<()> {
    checker()?.arg("check").run()
}

pub fn freeze(version: &str) -> Result<()> {
    let mut test = cargo("test");
    test.args(["--workspace", "--bin", "hoshi-compat", "--", "--include-ignored"]).run()?;
    checker()?.args(["freeze", version]).run()
}

fn checker() -> Result<Command> {
    // The whole workspace has the features that the tests have, so nothing is compiled twice.
    cargo("build").arg("--workspace").run()?;
    let mut checker = Command::new(target_dir().join("debug/hoshi-compat"));
    forget_own_package(checker.current_dir(root()));
    Ok(checker)
}
