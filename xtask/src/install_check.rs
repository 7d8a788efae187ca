//! `cargo install` must give a program that needs nothing from the checkout.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::process::{Run, cargo, root, target_dir};

pub fn run() -> Result<()> {
    let url = format!("file://{}", root().display());
    for source in [&["--path", "cli"][..], &["--git", &url, "hoshi"]] {
        let home = tempfile::tempdir()?;
        let mut install = cargo("install");
        install.args(source).arg("--root").arg(home.path());
        install.arg("--target-dir").arg(target_dir().join("install")).run()?;
        try_out(home.path(), |args| {
            let mut command = Command::new(home.path().join("bin/hoshi"));
            command.args(args).current_dir(&home).env_clear().env("HOME", home.path());
            command
        })?;
        println!("test cargo install {} ... ok", source[0]);
    }
    Ok(())
}

/// `hoshi` gives a command that runs in `home`.
pub fn try_out(home: &Path, hoshi: impl Fn(&[&str]) -> Command) -> Result<()> {
    fs::write(home.join("game.sgf"), "(;GM[1]SZ[9]KM[7.5];B[ee];W[];B[])")?;
    let score = hoshi(&["score", "game.sgf", "--json", "--dead", "none"]).read()?;
    ensure!(score.contains("B+73.5"), "the installed program counted wrongly: {score}");

    hoshi(&["render", "game.sgf", "-o", "board.png"]).read()?;
    ensure!(fs::read(home.join("board.png"))?.starts_with(b"\x89PNG"), "render wrote no picture");

    let events = r#"{"new": {"size": 9, "black": "easy", "white": "human"}}"#;
    fs::write(home.join("events"), format!("{events}\n\"wait\"\n"))?;
    let events = fs::File::open(home.join("events"))?;
    let views = hoshi(&["drive", "--data", "data"]).stdin(events).read()?;
    let last: serde_json::Value = serde_json::from_str(views.lines().last().unwrap_or_default())?;
    ensure!(last["moves"] == 1, "the installed program's computer did not move: {last}");
    Ok(())
}
