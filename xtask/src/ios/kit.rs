//! HoshiKit, the Swift package that holds the bindings and the model.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::swift::Swift;
use super::{folder, work_dir};
use crate::bindings;
use crate::process::{Run, write_if_changed};

pub fn generated() -> PathBuf {
    folder().join("HoshiKit/Generated")
}

/// The C header of the core, with its module map.
pub fn headers() -> PathBuf {
    generated().join("HoshiCoreFFI")
}

/// Where `test` leaves the compiled modules.
pub fn modules() -> PathBuf {
    build_dir().join("debug/Modules")
}

fn build_dir() -> PathBuf {
    work_dir().join("kit")
}

/// Writes the bindings where Package.swift looks for them. Returns the core, built for the host.
pub fn generate_bindings() -> Result<PathBuf> {
    let fresh = tempfile::tempdir()?;
    let library = bindings::generate("swift", fresh.path())?;
    for (name, place) in [
        ("HoshiCore.swift", generated().join("HoshiCore/HoshiCore.swift")),
        ("HoshiCoreFFI.h", headers().join("HoshiCoreFFI.h")),
    ] {
        let content = fs::read(fresh.path().join(name));
        write_if_changed(&place, &content.with_context(|| format!("uniffi wrote no {name}"))?)?;
    }
    // uniffi's own names builtin modules that Xcode 26 does not have.
    let map = "module HoshiCoreFFI {\n    header \"HoshiCoreFFI.h\"\n    export *\n}\n";
    write_if_changed(&headers().join("module.modulemap"), map.as_bytes())?;
    Ok(library)
}

pub fn test(swift: &Swift, filter: Option<&str>) -> Result<()> {
    let library = generate_bindings()?;
    let mut test = swift.command("swift");
    test.env("HOSHI_HOST_CORE", library.parent().context("the core lies in no folder")?);
    test.arg("test").arg("--package-path").arg(folder().join("HoshiKit"));
    test.arg("--scratch-path").arg(build_dir());
    test.args(filter.into_iter().flat_map(|pattern| ["--filter", pattern]));
    test.args(["-debug-info-format", "none", "--disable-swift-testing"]).run()
}
