//! ktlint, on the app, its tests and the Gradle scripts.

use anyhow::Result;

use super::jvm::Jdk;
use super::maven;
use crate::process::Run;

pub fn run(jdk: &Jdk) -> Result<()> {
    let mut ktlint = jdk.brief(&maven::KTLINT.jars()?, "com.pinterest.ktlint.Main")?;
    ktlint.args(["--relative", "android/**/*.kt", "android/**/*.kts", "!**/build/**"]).run()?;
    println!("test ktlint ... ok");
    Ok(())
}
