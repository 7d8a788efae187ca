//! The core's own tests, built for 64-bit ARM Linux and run under qemu.

use anyhow::Result;

use super::native::LEAN_SQLITE;
use crate::process::{Run, find};
use crate::{cross, packages};

const TARGET: &str = "aarch64-unknown-linux-gnu";
/// Those with SIMD, threads or C, and the rules, which they all rest on. Qemu is slow.
const CRATES: [&str; 4] = ["hoshi-rules", "hoshi-net", "hoshi-engine", "hoshi-store"];
const COMPILER: &str = "aarch64-linux-gnu-gcc";

pub fn run() -> Result<()> {
    if find(COMPILER).is_none() || find("qemu-aarch64").is_none() {
        if find("apt-get").is_none() {
            println!("test the core on ARM ... skipped: it needs {COMPILER} and qemu-aarch64");
            return Ok(());
        }
        packages::install(&["gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross", "qemu-user"])?;
    }
    test("max", &CRATES)?;
    // With neither the dot product nor the matrix multiply, a stray one is an illegal instruction.
    test("cortex-a53", &["hoshi-net"])
}

fn test(processor: &str, crates: &[&str]) -> Result<()> {
    let variable =
        |name| format!("CARGO_TARGET_{}_{name}", TARGET.to_uppercase().replace('-', "_"));
    let mut cargo = cross::cargo_for("test", TARGET)?;
    cargo.args(crates.iter().flat_map(|name| ["--package", name]));
    cargo.env(variable("LINKER"), COMPILER).env("CARGO_INCREMENTAL", "0");
    let runner = format!("qemu-aarch64 -cpu {processor} -L /usr/aarch64-linux-gnu");
    cargo.env(variable("RUNNER"), runner);
    cargo.env("LIBSQLITE3_FLAGS", LEAN_SQLITE).args(["--tests", "--no-fail-fast"]).run()
}
