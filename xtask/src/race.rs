//! The network's search beside KataGo's, on one thread and the same network.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{Run, find};
use crate::tools;

const KATAGO: &str = "1.16.4";
const ROUNDS: usize = 5;
const SETTINGS: &str = "rules = chinese-ogs\nnumSearchThreads = 1\nnumEigenThreadsPerModel = 1\n\
    maxVisits = 400\nmaxTime = 6\nponderingEnabled = false\nlogAllGTPCommunication = false\n\
    logSearchInfo = true\nlogToStderr = true\n";

/// The user's own, or conda-forge's if there is micromamba.
pub fn katago() -> Result<Option<PathBuf>> {
    match find("katago") {
        None if find("micromamba").is_some() => {
            let package = format!("katago={KATAGO}=cpu*");
            Ok(Some(tools::conda(&format!("katago-{KATAGO}"), &[&package])?.join("bin/katago")))
        }
        own => Ok(own),
    }
}

pub fn run(hoshi: &Path, network: &Path) -> Result<()> {
    let Some(katago) = katago()? else {
        println!("the race with KataGo: skipped, as there is no katago and no micromamba");
        return Ok(());
    };
    print!("{}", Command::new(&katago).arg("version").read()?);
    let has_avx2 = fs::read_to_string("/proc/cpuinfo").is_ok_and(|cpu| cpu.contains(" avx2"));
    for size in [9, 19] {
        // They take turns, so that all meet the same disturbances.
        let round = |_| -> Result<[f64; 4]> {
            let ours = |kernel, threads| our_rate(hoshi, network, size, kernel, threads);
            let avx2 = if has_avx2 { ours(Some("avx2"), 1)? } else { f64::NAN };
            Ok([their_rate(&katago, network, size)?, avx2, ours(None, 1)?, ours(None, 2)?])
        };
        let rounds: Vec<[f64; 4]> = (0..ROUNDS).map(round).collect::<Result<_>>()?;
        let median = |figure: &dyn Fn(&[f64; 4]) -> f64| {
            let mut figures: Vec<f64> = rounds.iter().map(figure).collect();
            figures.sort_by(f64::total_cmp);
            figures[ROUNDS / 2]
        };
        println!("{size}×{size}: KataGo {:.0} runs/s", median(&|round| round[0]));
        for (name, own, other, base) in [
            ("AVX2", 1, 0, "KataGo"),
            ("best kernel", 2, 0, "KataGo"),
            ("two threads", 3, 2, "one"),
        ] {
            let (rate, ratio) =
                (median(&|round| round[own]), median(&|round| round[own] / round[other]));
            if rate.is_finite() {
                println!("  Hoshi, {name}: {rate:.0} runs/s, {ratio:.2} times {base}");
            }
        }
    }
    Ok(())
}

fn our_rate(
    hoshi: &Path,
    network: &Path,
    size: u8,
    kernel: Option<&str>,
    threads: u8,
) -> Result<f64> {
    let mut bench = Command::new(hoshi);
    bench.args(["bench", "--json", "--size", &size.to_string(), "--threads", &threads.to_string()]);
    bench.arg("--net").arg(network).envs(kernel.map(|name| ("HOSHI_KERNEL", name)));
    let report: serde_json::Value = serde_json::from_str(&bench.read()?)?;
    report["net_evals_per_second"].as_f64().context("hoshi bench gave no rate")
}

fn their_rate(katago: &Path, network: &Path, size: u8) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("race.cfg"), format!("{SETTINGS}defaultBoardSize = {size}\n"))?;
    fs::write(folder.path().join("commands"), "genmove black\n")?;
    let mut gtp = Command::new(katago);
    gtp.current_dir(&folder).args(["gtp", "-config", "race.cfg", "-model"]).arg(network);
    let log = gtp.stdin(fs::File::open(folder.path().join("commands"))?).output()?.stderr;
    let log = String::from_utf8_lossy(&log);
    let figure = |label: &str| {
        let number =
            log.lines().find_map(|line| line.split_once(label)?.1.trim().parse::<f64>().ok());
        number.with_context(|| format!("KataGo did not print {label:?}:\n{log}"))
    };
    Ok(figure("NN rows:")? / figure("Time taken:")?)
}
