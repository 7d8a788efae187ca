//! Android's build tools: the user's SDK and NDK if there are any, and else Debian's packages.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use super::step::source;
use crate::packages;
use crate::process::find;

pub const MIN_API: u32 = 26;
pub const TARGET_API: u32 = 36;

/// Each program, with its Debian package.
const DEBIAN: [(&str, &str); 7] = [
    ("aapt2", "aapt"),
    ("apksigner", "apksigner"),
    ("dexdump", "dexdump"),
    ("zipalign", "zipalign"),
    ("readelf", "binutils"),
    ("unzip", "unzip"),
    ("zip", "zip"),
];

/// Where Android Studio would look.
fn home() -> Option<PathBuf> {
    let usual = if cfg!(target_os = "macos") { "Library/Android/sdk" } else { "Android/Sdk" };
    let of_project = || {
        let properties = fs::read_to_string(source("local.properties")).ok()?;
        properties.lines().find_map(|line| Some(line.strip_prefix("sdk.dir=")?.trim().into()))
    };
    let named = env::var_os("ANDROID_HOME").map(PathBuf::from).or_else(of_project);
    named.or_else(|| Some(env::home_dir()?.join(usual)).filter(|folder| folder.is_dir()))
}

fn newest_in(folder: &Path) -> Option<PathBuf> {
    let version = |path: &PathBuf| -> Vec<u32> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.split('.').map(|number| number.parse().unwrap_or(0)).collect()
    };
    folder.read_dir().ok()?.flatten().map(|entry| entry.path()).max_by_key(version)
}

/// A program of the user's SDK.
pub fn vendors(name: &str) -> Option<PathBuf> {
    Some(newest_in(&home()?.join("build-tools"))?.join(name)).filter(|program| program.exists())
}

/// The folder of the programs of the user's NDK.
pub fn ndk() -> Option<PathBuf> {
    let named = env::var_os("ANDROID_NDK_HOME").map(PathBuf::from);
    let ndk = named.or_else(|| newest_in(&home()?.join("ndk")))?;
    Some(newest_in(&ndk.join("toolchains/llvm/prebuilt"))?.join("bin"))
}

/// The `android.jar` of the user's SDK.
pub fn platform() -> Option<PathBuf> {
    Some(home()?.join(format!("platforms/android-{TARGET_API}/android.jar")))
        .filter(|jar| jar.exists())
}

pub fn tool(name: &str) -> Result<Command> {
    let locate = |name: &str| {
        let of_ndk = || Some(ndk()?.join(format!("llvm-{name}"))).filter(|path| path.exists());
        vendors(name).or_else(|| find(name)).or_else(of_ndk)
    };
    if locate(name).is_none() {
        let missing = DEBIAN.iter().filter(|(program, _)| locate(program).is_none());
        packages::install(&missing.map(|(_, package)| *package).collect::<Vec<_>>())?;
    }
    locate(name).map(Command::new).with_context(|| format!("{name} is missing: set ANDROID_HOME"))
}
