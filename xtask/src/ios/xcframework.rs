//! The core as an XCFramework, for devices and simulators. It needs a Mac.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{DEVICE, kit, work_dir};
use crate::process::{Run, write_if_changed};
use crate::{cross, store};

const SIMULATORS: [&str; 2] = ["aarch64-apple-ios-sim", "x86_64-apple-ios"];
const MIN_IOS: &str = "16.0";
/// The first that takes a target's files from a folder, as the project does.
const MIN_XCODE: u32 = 16;

pub fn build() -> Result<()> {
    let version = Command::new("xcodebuild").arg("-version").read();
    let version = version.context("install Xcode, and choose it with `xcode-select --switch`")?;
    ensure!(is_recent(&version), "Xcode {MIN_XCODE} or later is needed; this is {version}");

    kit::generate_bindings()?;
    let (name, code) = (env!("CARGO_PKG_VERSION"), store::version_code()?);
    let settings = format!("MARKETING_VERSION = {name}\nCURRENT_PROJECT_VERSION = {code}\n");
    write_if_changed(&kit::generated().join("Version.xcconfig"), settings.as_bytes())?;

    fs::create_dir_all(work_dir())?;
    let simulator = work_dir().join("libhoshi_ffi.a");
    let mut lipo = Command::new("lipo");
    for target in SIMULATORS {
        lipo.arg(library(target)?);
    }
    lipo.args(["-create", "-output"]).arg(&simulator).run()?;

    let mut create = Command::new("xcodebuild");
    create.arg("-create-xcframework");
    for slice in [library(DEVICE)?, simulator] {
        create.arg("-library").arg(slice).arg("-headers").arg(kit::headers());
    }
    let framework = kit::generated().join("HoshiCoreFFI.xcframework");
    if framework.exists() {
        fs::remove_dir_all(&framework)?;
    }
    create.arg("-output").arg(framework).run()
}

/// Always optimised, even for a debug build of the app: the computer's strength depends on it.
fn library(target: &str) -> Result<PathBuf> {
    let mut cargo = cross::cargo_for("rustc", target)?;
    cargo.args(["--release", "--package", "hoshi-ffi", "--lib", "--crate-type", "staticlib"]);
    cargo.env("IPHONEOS_DEPLOYMENT_TARGET", MIN_IOS).run()?;
    Ok(cross::build_dir().join(target).join("release/libhoshi_ffi.a"))
}

fn is_recent(version: &str) -> bool {
    let major = version.split([' ', '.', '\n']).nth(1).and_then(|major| major.parse::<u32>().ok());
    major.is_some_and(|major| major >= MIN_XCODE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_xcode_is_refused() {
        assert!(is_recent("Xcode 16.2\nBuild version 16C5032a\n"));
        assert!(is_recent("Xcode 26\nBuild version 17A324\n"));
        assert!(!is_recent("Xcode 15.4\nBuild version 15F31d\n"));
        assert!(!is_recent(""));
    }
}
