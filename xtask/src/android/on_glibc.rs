//! Lets this machine's JVM load the x86_64 library that ships. That runs its release code, the
//! SQLite compiled with our header, and its unwinder, which the host's own build would not.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::native::LIBRARY;
use super::step::{source, step};
use super::{sdk, sysroot};
use crate::process::Run;

const RENAMED: [&str; 2] = ["\0sysconf\0", "\0strerror_r\0"];

/// The folder of the adapted library and of those that it needs, if this machine can run it.
pub fn adapt(libraries: &Path) -> Result<Option<PathBuf>> {
    let (shipped, shim) = (libraries.join("x86_64").join(LIBRARY), source("bionic/on_glibc.c"));
    // The NDK's builds ask for symbol versions that glibc does not have.
    let is_glibc = cfg!(all(target_os = "linux", target_env = "gnu", target_arch = "x86_64"));
    if !is_glibc || !shipped.exists() || sdk::ndk().is_some() {
        return Ok(None);
    }
    let adapted = step("core-on-glibc", &[shipped.clone(), shim.clone()], |folder| {
        let mut bytes = fs::read(&shipped)?;
        for name in RENAMED.map(str::as_bytes) {
            if let Some(at) = bytes.windows(name.len()).position(|found| found == name) {
                bytes[at + 1].make_ascii_uppercase();
            }
        }
        fs::write(folder.join(LIBRARY), bytes)?;
        sysroot::LIBRARIES.iter().try_for_each(|name| {
            let mut compile = Command::new("cc");
            compile.args(["-shared", "-fPIC", "-o"]).arg(folder.join(format!("{name}.so")));
            compile.arg(&shim).args(["-Wl,--no-as-needed", "-lm"]).run()
        })
    });
    adapted.map(Some)
}
