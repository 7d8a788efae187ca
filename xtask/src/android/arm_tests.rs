//! The core's own tests, built for 64-bit ARM Linux and run under qemu.

use anyhow::Result;

use super::native::LEAN_SQLITE;
use crate::process::{Run, find};
use crate::{cross, packages};

const TARGET: &str = "aarch64-unknown-linux-gnu";
const CRATES: [&str; 7] = [
    "hoshi-rules",
    "hoshi-record",
    "hoshi-net",
    "hoshi-engine",
    "hoshi-store",
    "hoshi-protocol",
    "hoshi-app",
];
const COMPILER: &str = "aarch64-linux-gnu-gcc";

pub fn run() -> Result<()> {
    if find(COMPILER).is_none() || find("qemu-aarch64").is_none() {
        if find("apt-get").is_none() {
            println!("test the core on ARM ... skipped: it needs {COMPILER} and qemu-aarch64");
            return Ok(());
        }
        packages::install(&["gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross", "qemu-user"])?;
    }
    let variable =
        |name| format!("CARGO_TARGET_{}_{name}", TARGET.to_uppercase().replace('-', "_"));
    let mut cargo = cross::cargo_for("test", TARGET)?;
    cargo.args(CRATES.iter().flat_map(|name| ["--package", name]));
    cargo.env(variable("LINKER"), COMPILER).env("CARGO_INCREMENTAL", "0");
    cargo.env(variable("RUNNER"), "qemu-aarch64 -L /usr/aarch64-linux-gnu");
    cargo.env("LIBSQLITE3_FLAGS", LEAN_SQLITE).args(["--tests", "--no-fail-fast"]).run()
}
