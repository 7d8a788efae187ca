//! The Rust crates. A release is frozen as a program that uses all of its public items, so the
//! compiler is the judge of aliases, re-exports and moved types.

mod exports;
mod flow;
mod program;
mod signature;
mod syntax;
#[cfg(test)]
mod tests;

use std::path::{self, Path};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use rustdoc_types::{Crate, FORMAT_VERSION};
use serde_json::Value;

use crate::read;

/// Hidden items are skipped later. Without them, rustdoc leaves out what a hidden module exports.
const RUSTDOC_FLAGS: &str = "-Z unstable-options --output-format json --document-hidden-items";

/// Writes the program for every library but those of the build tasks and of the `hoshi` command.
pub fn program(build_dir: &Path) -> Result<String> {
    let metadata =
        Command::new("cargo").args(["metadata", "--no-deps", "--format-version=1"]).output()?;
    let metadata: Value = serde_json::from_slice(&metadata.stdout)?;
    let root = Path::new(metadata["workspace_root"].as_str().context("cargo names no workspace")?);
    let is_library = |package: &&Value| {
        let manifest = Path::new(package["manifest_path"].as_str().unwrap_or_default());
        let targets = package["targets"].as_array().into_iter().flatten();
        targets.flat_map(|target| target["kind"].as_array()).flatten().any(|kind| kind == "lib")
            && !["xtask", "cli"].iter().any(|folder| manifest.starts_with(root.join(folder)))
    };
    let packages = metadata["packages"].as_array().into_iter().flatten().filter(is_library);
    let names: Vec<&str> = packages.filter_map(|package| package["name"].as_str()).collect();

    let mut doc = Command::new("cargo");
    // In a folder of its own, since RUSTC_BOOTSTRAP makes cargo rebuild many crates.
    doc.args(["doc", "--no-deps", "--lib", "--target-dir"]).arg(build_dir);
    doc.args(names.iter().flat_map(|name| ["--package", name]));
    doc.env("RUSTC_BOOTSTRAP", "1").env("RUSTDOCFLAGS", RUSTDOC_FLAGS);
    ensure!(doc.status()?.success(), "`cargo doc` failed");
    let json = |name: &&str| load(&build_dir.join(format!("doc/{}.json", name.replace('-', "_"))));
    program::write(&names.iter().map(json).collect::<Result<Vec<_>>>()?)
}

fn load(json: &Path) -> Result<Crate> {
    serde_json::from_str(&read(json)?).with_context(|| {
        format!("rustdoc no longer writes format {FORMAT_VERSION}: update rustdoc-types to match")
    })
}

/// Compiles a frozen program against the crates as they are now.
pub fn breaks(program: &Path) -> Result<Vec<String>> {
    let mut build = Command::new("cargo");
    // The whole workspace has the features that the tests have, so nothing is compiled twice.
    build.args(["build", "--workspace", "--test", "released_program"]);
    build.args(["--quiet", "--message-format=json"]).stderr(Stdio::inherit());
    let output = build.env("HOSHI_RELEASED_PROGRAM", path::absolute(program)?).output()?;
    let breaks = errors(&output.stdout);
    ensure!(output.status.success() || !breaks.is_empty(), "cannot build {}", program.display());
    Ok(breaks)
}

/// Each error among the JSON lines of cargo or rustc, with its line of code, which names the item.
fn errors(lines: &[u8]) -> Vec<String> {
    let error = |line: Value| {
        let report = line.get("message").filter(|inner| inner.is_object()).unwrap_or(&line);
        let span = report["spans"].as_array()?.iter().find(|span| span["is_primary"] == true)?;
        let (message, code) = (report["message"].as_str()?, span["text"][0]["text"].as_str()?);
        let label = span["label"].as_str().map(|label| format!(": {label}")).unwrap_or_default();
        (report["level"] == "error").then(|| format!("{message}{label}\n      {}", code.trim()))
    };
    serde_json::Deserializer::from_slice(lines)
        .into_iter()
        .map_while(Result::ok)
        .filter_map(error)
        .collect()
}
