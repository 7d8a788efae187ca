//! Tasks that build a release program and hand over to it.

use std::env;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::network::Wanted;
use crate::postgres::Postgres;
use crate::process::{Run, cargo, root, search_path, target_dir};
use crate::{network, onnx_race, packages, race, web};

pub fn serve(args: &[OsString]) -> Result<()> {
    let site = target_dir().join("web/site");
    let mut hoshi = Command::new(web::build(&site)?);
    hand_over(hoshi.args(["serve", "--open", "--web"]).arg(site).args(args))
}

pub fn play(args: &[OsString]) -> Result<()> {
    let hoshi = build("hoshi")?;
    hand_over(Command::new(&hoshi).arg("play").args(args).envs(networks_variable(&hoshi)))
}

pub fn play_match(args: &[OsString]) -> Result<()> {
    if args.iter().any(|arg| arg.to_string_lossy().contains("gnugo")) {
        packages::gnugo()?;
    }
    // Built apart, so that `hoshi` has the same features as in `./x run` and is not rebuilt.
    let network = networks_variable(&build("hoshi")?);
    let path = search_path(&[target_dir().join("release")]);
    hand_over(Command::new(build("hoshi-arena")?).args(args).env("PATH", path).envs(network))
}

pub fn load(args: &[OsString]) -> Result<()> {
    cargo("build").args(["--release", "--package", "hoshi", "--package", "hoshi-load"]).run()?;
    let [hoshi, tool] = ["hoshi", "hoshi-load"].map(|name| target_dir().join("release").join(name));
    let run = |name: &str, own: &[&str]| {
        println!("{name}");
        Command::new(&tool).arg("--hoshi").arg(&hoshi).args(own).args(args).run()
    };
    run("SQLite", &["--games", "10000"])?;
    let postgres = Postgres::start(true)?;
    run("PostgreSQL", &["--db", &format!("{}/postgres", postgres.url)])
}

pub fn problems(args: &[OsString]) -> Result<()> {
    let networks =
        network::install(&build("hoshi")?, Wanted::Both).context("this needs the networks")?;
    let mut miner = Command::new(build("hoshi-problems")?);
    miner.arg("--net").arg(networks.join(network::FILE));
    miner.arg("--judge").arg(networks.join(network::LARGE_FILE));
    hand_over(miner.arg("--to").arg(root().join("core/coach/catalog.txt")).args(args))
}

pub fn audit(args: &[OsString]) -> Result<()> {
    let data = network::shared_data().context("the audit needs the test data: set HOSHI_SHARED")?;
    let hoshi = build("hoshi")?;
    let networks =
        network::install(&hoshi, Wanted::Both).context("the audit needs the networks")?;
    let mut audit = Command::new(build("hoshi-arena")?.with_file_name("hoshi-audit"));
    audit.arg("--hoshi").arg(hoshi).arg("--networks").arg(networks);
    audit
        .arg("--judge")
        .arg(data.join("net/b10c384h6nbttflrs.bin.gz"))
        .arg("--games")
        .arg(data.join("finished-games.jsonl"))
        .arg("--cache")
        .arg(target_dir().join("review"));
    if let Some(katago) = race::katago()? {
        audit.arg("--katago").arg(katago);
    }
    hand_over(audit.args(args))
}

pub fn ranks(args: &[OsString]) -> Result<()> {
    let data = network::shared_data().context("this needs the test data: set HOSHI_SHARED")?;
    let networks =
        network::install(&build("hoshi")?, Wanted::Both).context("this needs the networks")?;
    let mut ranks = Command::new(build("hoshi-arena")?.with_file_name("hoshi-ranks"));
    ranks.arg("--net").arg(networks.join(network::FILE));
    ranks.arg("--judge").arg(networks.join(network::LARGE_FILE));
    ranks.arg("--games").arg(data.join("ranked-games.jsonl"));
    hand_over(ranks.arg("--cache").arg(target_dir().join("ranks")).args(args))
}

pub fn bench(names: &[OsString]) -> Result<()> {
    const PARTS: [(&str, &str); 6] = [
        ("kernels", "hoshi-net"),
        ("search", "hoshi-engine"),
        ("tap_to_view", "hoshi-app"),
        ("first_view", "hoshi-app"),
        ("study", "hoshi-app"),
        ("library", "hoshi-library"),
    ];
    let is_known = |name: &OsString| {
        name == "katago"
            || name == "onnx"
            || name == "web"
            || PARTS.iter().any(|part| name == part.0)
    };
    anyhow::ensure!(
        names.iter().all(is_known),
        "the benchmarks are kernels, search, tap_to_view, first_view, study, library, katago, onnx and web"
    );
    let is_wanted = |name: &str| names.is_empty() || names.iter().any(|each| each == name);
    if is_wanted("onnx") {
        onnx_race::run()?;
    }
    // That one needs neither the program nor a network.
    if names == ["onnx"] {
        return Ok(());
    }
    let hoshi = build("hoshi")?;
    let network = network_variable(&hoshi);
    for (name, package) in PARTS.into_iter().filter(|part| is_wanted(part.0)) {
        cargo("bench").args(["--package", package, "--bench", name]).envs(network.clone()).run()?;
    }
    if let Some((_, file)) = network.filter(|_| is_wanted("katago")) {
        race::run(&hoshi, &file)?;
    }
    if is_wanted("web") { web::bench() } else { Ok(()) }
}

/// The user's own choice of network, or else the default one.
fn network_variable(hoshi: &Path) -> Option<(&'static str, PathBuf)> {
    let own = env::var_os("HOSHI_NET").map(PathBuf::from);
    Some((
        "HOSHI_NET",
        own.or_else(|| Some(network::install(hoshi, Wanted::Small)?.join(network::FILE)))?,
    ))
}

/// The user's own choice, or else a folder in which each level finds the one that suits it.
fn networks_variable(hoshi: &Path) -> Option<(&'static str, PathBuf)> {
    let own = env::var_os("HOSHI_NET").map(PathBuf::from);
    Some(("HOSHI_NET", own.or_else(|| network::install(hoshi, Wanted::Both))?))
}

pub fn build(package: &str) -> Result<PathBuf> {
    cargo("build").args(["--release", "--package", package]).run()?;
    Ok(target_dir().join("release").join(package))
}

/// Replaces this process, so that signals and the exit status are the program's own.
fn hand_over(command: &mut Command) -> Result<()> {
    Err(command.exec()).with_context(|| format!("cannot start {}", command.get_program().display()))
}
