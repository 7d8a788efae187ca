//! Runs the targets in `fuzz` under libFuzzer.

use std::fs;
use std::process::Command;

use anyhow::Result;

use crate::process::{Run, all, cargo, forget_own_package, root, target_dir};
use crate::{network, packages, tools};

const TARGETS: [&str; 6] = ["sgf", "gib", "ngf", "ugf", "network", "backup"];
const CARGO_FUZZ: &str = "0.13.2";

#[derive(clap::Args)]
pub struct FuzzArgs {
    /// Without any, all of them
    #[arg(value_parser = TARGETS)]
    targets: Vec<String>,
    /// For each target
    #[arg(long, default_value_t = 600)]
    seconds: u32,
}

pub fn run(args: &FuzzArgs) -> Result<()> {
    packages::require("c++", "g++")?;
    let tool = tools::crates_io("cargo-fuzz", CARGO_FUZZ)?;
    let folder = target_dir().join("fuzz");
    cargo("run")
        .args(["--package", "hoshi-fuzz", "--example", "seed"])
        .arg(folder.join("corpus"))
        .run()?;
    let is_wanted =
        |name: &&str| args.targets.is_empty() || args.targets.iter().any(|it| it == name);
    all(TARGETS.into_iter().filter(is_wanted).map(|name| {
        let corpus = folder.join("corpus").join(name);
        let real = network::shared_data().and_then(|data| data.join("records").read_dir().ok());
        for file in real.into_iter().flatten().flatten() {
            if file.path().extension().is_some_and(|end| end == name) {
                fs::copy(file.path(), corpus.join(file.file_name()))?;
            }
        }
        let mut fuzz = Command::new(&tool);
        forget_own_package(fuzz.current_dir(root()));
        // Or else each target takes minutes to link.
        fuzz.env("CARGO_PROFILE_RELEASE_LTO", "off")
            .env("CARGO_PROFILE_RELEASE_DEBUG", "line-tables-only");
        // With no sanitizer it needs no nightly compiler. Overflows and assertions are checked.
        fuzz.args(["run", "--sanitizer", "none", "--codegen-units", "16", "--features", "targets"]);
        fuzz.arg("--target-dir").arg(&folder).arg(name).arg(corpus).arg("--");
        fuzz.args([format!("-max_total_time={}", args.seconds), "-timeout=10".to_owned()]);
        fuzz.args(["-max_len=16384", "-verbosity=0", "-print_final_stats=1"]).run()
    }))
}
