//! What the whole-product tests share.

// Each test program uses its own part of this module.
#![allow(dead_code)]

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// With no network, whatever is installed on this machine.
pub fn hoshi() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hoshi"));
    command.env("HOSHI_NET", "none");
    command
}

pub fn project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// A file of the test data that is kept outside the repository. Tests that use it live in a module
/// named `shared_data` and are `#[ignore]`d; `./x test` runs them when the data is there.
pub fn shared_data(name: &str) -> PathBuf {
    let folder = std::env::var_os("HOSHI_SHARED").map(PathBuf::from);
    folder.unwrap_or_else(|| project_root().join("../shared")).join("data").join(name)
}

pub fn shared_network() -> PathBuf {
    shared_data("net/g170-b6c96-s175395328-d26788732.bin.gz")
}

pub fn json_lines(text: &[u8]) -> Vec<Value> {
    String::from_utf8_lossy(text).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn shared_cases(name: &str) -> Vec<Value> {
    json_lines(&std::fs::read(shared_data(name)).unwrap())
}
