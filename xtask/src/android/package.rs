//! Puts the parts together as an APK.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::native::{ABIS, LIBRARY, PAGE_SIZE};
use super::step::{emptied, output};
use super::{code, sdk};
use crate::process::Run;

pub const JNA_LIBRARY: &str = "libjnidispatch.so";

/// Returns the aligned APK, not yet signed.
pub fn assemble(resources: &Path, dex: &Path, libraries: &Path) -> Result<PathBuf> {
    let (folder, jna) = (emptied(output("package"))?, code::jna()?.join("jni"));
    fs::copy(resources, folder.join("unaligned.apk"))?;
    fs::copy(dex, folder.join("classes.dex"))?;
    for abi in ABIS.iter().filter(|abi| libraries.join(abi.name).exists()) {
        let packed = emptied(folder.join("lib").join(abi.name))?;
        for (from, name) in [(libraries, LIBRARY), (&jna, JNA_LIBRARY)] {
            fs::copy(from.join(abi.name).join(name), packed.join(name))?;
        }
    }
    // Libraries are stored as they are, since Android maps them straight from the APK.
    let mut zip = sdk::tool("zip")?;
    zip.current_dir(&folder)
        .args(["-qrXD", "-n", ".so", "unaligned.apk", "classes.dex", "lib"])
        .run()?;
    let mut align = sdk::tool("zipalign")?;
    align
        .current_dir(&folder)
        .args([&PAGE_SIZE.to_string(), "unaligned.apk", "aligned.apk"])
        .run()?;
    Ok(folder.join("aligned.apk"))
}
