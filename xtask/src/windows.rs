//! `hoshi` for Windows: built with MinGW, and run under Wine.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::process::{Run, target_dir};
use crate::{cross, install_check, packages};

const TARGET: &str = "x86_64-pc-windows-gnu";
/// More than a game on 9×9 takes.
const TURNS: usize = 100;

pub fn test() -> Result<()> {
    let compiler = packages::require("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64")?;
    let (wine, home) = (packages::require("wine", "wine")?, tempfile::tempdir()?);
    cross::cargo_for("build", TARGET)?.args(["--package", "hoshi"]).run()?;
    // Rust takes its random numbers from a library of Windows 10 that Wine 8 lacks.
    fs::write(
        home.path().join("random.def"),
        "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n",
    )?;
    let link = ["-shared", "-o", "bcryptprimitives.dll", "random.def"];
    Command::new(compiler).current_dir(&home).args(link).run()?;
    let hoshi = |args: &[&str]| {
        let mut command = Command::new(&wine);
        command.env("WINEPREFIX", target_dir().join("wine")).env("WINEDEBUG", "-all");
        command.arg(cross::build_dir().join(TARGET).join("debug/hoshi.exe"));
        command.args(args).current_dir(&home);
        command
    };
    let script = home.path().join("game.gtp");
    let moves = "genmove b\r\ngenmove w\r\n".repeat(TURNS);
    fs::write(&script, format!("boardsize 9\r\n{moves}final_score\r\n"))?;
    let answers = hoshi(&["gtp", "--level", "easy"]).stdin(fs::File::open(script)?).read()?;
    let answers = Vec::from_iter(answers.lines().filter(|line| !line.is_empty()));
    let is_whole = answers.len() == 2 * TURNS + 2 && answers.iter().all(|it| it.starts_with('='));
    let has_ended = answers.iter().any(|it| ["= pass", "= resign"].contains(it));
    ensure!(
        is_whole && has_ended && answers[2 * TURNS + 1].contains('+'),
        "the game went {answers:?}"
    );
    println!("test a game of GTP under Wine ... ok");
    install_check::try_out(home.path(), hoshi)?;
    println!("test scoring, drawing and the store under Wine ... ok");
    Ok(())
}
