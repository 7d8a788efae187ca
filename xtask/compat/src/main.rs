//! Freezes a release in tests/releases, and checks the project against every one that is there.
//! docs/compatibility.md has the method. `./x` builds the workspace, and runs this in its root.

mod bindings;
mod command_line;
mod facts;
mod openapi;
mod rust;
mod stored;

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::Parser;

use crate::facts::Facts;

const RELEASES: &str = "tests/releases";
const PROGRAM: &str = "rust.rs";
const NOTICE: &str = "Written by `./x freeze`, and never edited. See docs/compatibility.md.";

#[derive(Parser)]
enum Task {
    Check,
    Freeze { version: String },
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Check => check(),
        Task::Freeze { version } => freeze(&version).and_then(|()| check()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("compat: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn check() -> Result<()> {
    let releases = files(&format!("{RELEASES}/*/{PROGRAM}"))?;
    ensure!(!releases.is_empty(), "there is no release in {RELEASES}");
    let mut broken = 0;
    for program in releases {
        let mut report = |file: &Path, breaks: Vec<String>| {
            let verdict = if breaks.is_empty() { "ok" } else { "FAILED" };
            println!("compat: {} ... {verdict}", file.display());
            for line in &breaks {
                println!("  {line}");
            }
            broken += breaks.len();
        };
        let frozen = |name| read(&program.with_file_name(name)).map(|text| Facts::parse(&text));
        for (name, now) in present_facts(&frozen("cli.txt")?)? {
            report(&program.with_file_name(name), frozen(name)?.breaks(&now));
        }
        report(&program, rust::breaks(&program)?);
    }
    ensure!(broken == 0, "{broken} of the releases' promises broke: see docs/compatibility.md");
    Ok(())
}

fn freeze(version: &str) -> Result<()> {
    let folder = Path::new(RELEASES).join(version);
    ensure!(!folder.exists(), "{} is frozen already", folder.display());
    let program = rust::program(&built("freeze")?)?;
    let facts = present_facts(&Facts::default())?;
    fs::create_dir_all(&folder)?;
    for (name, facts) in facts {
        fs::write(folder.join(name), format!("# {NOTICE}\n{facts}"))?;
    }
    Ok(fs::write(folder.join(PROGRAM), format!("// {NOTICE}\n{program}"))?)
}

/// Each file of a release but its program, as it would be frozen now.
fn present_facts(released_command_line: &Facts) -> Result<[(&'static str, Facts); 5]> {
    let interface = bindings::load(&built(&format!("{DLL_PREFIX}hoshi_ffi{DLL_SUFFIX}"))?)?;
    let config = read(Path::new("ffi/uniffi.toml"))?.parse()?;
    let description = openapi::fetch(&built(&format!("hoshi{EXE_SUFFIX}"))?)?;
    Ok([
        ("kotlin.txt", bindings::facts(interface.clone(), &config, "kotlin")),
        ("swift.txt", bindings::facts(interface, &config, "swift")),
        ("openapi.txt", openapi::facts(&description)),
        ("cli.txt", command_line::facts(hoshi::command_line(), released_command_line)),
        ("stored.txt", stored::facts(Path::new("."))?),
    ])
}

/// A path in the folder where cargo put this program.
fn built(name: &str) -> Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name(name))
}

fn files(pattern: &str) -> Result<Vec<PathBuf>> {
    Ok(glob::glob(pattern)?.collect::<Result<_, _>>()?)
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))
}
