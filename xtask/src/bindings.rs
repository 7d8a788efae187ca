//! The core as a library for this machine, and its Kotlin and Swift bindings.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::process::{Run, cargo, forget_own_package, root, target_dir};

/// Writes the bindings in `language` into `folder`. Returns the library that they were read from.
pub fn generate(language: &str, folder: &Path) -> Result<PathBuf> {
    // The whole workspace has the features that the tests have, so nothing is compiled twice.
    cargo("build").arg("--workspace").run()?;
    let built = target_dir().join("debug");
    let library = built.join(format!("{DLL_PREFIX}hoshi_ffi{DLL_SUFFIX}"));
    let mut bindgen = Command::new(built.join("uniffi-bindgen"));
    forget_own_package(&mut bindgen);
    bindgen.current_dir(root()).arg("generate").arg(&library).arg("--no-format");
    bindgen.args(["--language", language, "--out-dir"]).arg(folder).run()?;
    Ok(library)
}
