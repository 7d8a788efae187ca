//! The manifest and the resources.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::jvm::Jdk;
use super::maven;
use super::sdk::{self, MIN_API, TARGET_API};
use super::step::{files_in, output, source, step};
use crate::process::{Run, root};
use crate::{licences, network, store};

pub const PACKAGE: &str = "app.hoshi";

pub struct Resources {
    /// An APK with no code.
    pub apk: PathBuf,
    pub manifest: PathBuf,
    /// The class `R`.
    pub classes: PathBuf,
}

/// The licences, and the networks if they can be had.
pub fn assets(may_download: bool) -> Result<PathBuf> {
    network::pack(&output("assets"), may_download)?;
    licences::write(&licences::ANDROID, &output("assets")).map(|()| output("assets"))
}

pub fn build(jdk: &Jdk, assets: PathBuf) -> Result<Resources> {
    let (manifest, res) = (source("app/src/main/AndroidManifest.xml"), source("app/src/main/res"));
    let framework = framework()?;
    let inputs = [
        manifest.clone(),
        res.clone(),
        framework.clone(),
        assets.clone(),
        root().join("Cargo.toml"),
    ];
    let folder = step("resources", &inputs, |folder| {
        // Gradle adds the package itself, and objects to one in the source.
        let named = format!("<manifest package=\"{PACKAGE}\" ");
        let manifest = fs::read_to_string(manifest)?.replacen("<manifest ", &named, 1);
        fs::write(folder.join("AndroidManifest.xml"), manifest)?;
        let mut compile = sdk::tool("aapt2")?;
        compile.current_dir(folder).args(["compile", "-o", "flat.zip", "--dir"]).arg(res).run()?;
        let mut link = sdk::tool("aapt2")?;
        // Debian's aapt2 warns of each part of the framework's table that is newer than itself.
        link.env("ANDROID_LOG_TAGS", "*:e");
        link.current_dir(folder).args(["link", "flat.zip", "-o", "resources.apk", "-0", "arsc"]);
        link.args(["-0", "bin", "-A"]).arg(assets);
        link.args(["--manifest", "AndroidManifest.xml", "--java", "java", "-I"]).arg(framework);
        link.args(["--min-sdk-version", &MIN_API.to_string()]);
        link.args(["--target-sdk-version", &TARGET_API.to_string()]);
        link.args(["--version-name", env!("CARGO_PKG_VERSION")]);
        link.args(["--version-code", &store::version_code()?.to_string()]).run()?;
        jdk.javac(&files_in(&folder.join("java"), ".java"), &[], &folder.join("classes"))
    })?;
    Ok(Resources {
        apk: folder.join("resources.apk"),
        manifest: folder.join("AndroidManifest.xml"),
        classes: folder.join("classes"),
    })
}

fn framework() -> Result<PathBuf> {
    if let Some(platform) = sdk::platform().filter(|_| sdk::vendors("aapt2").is_some()) {
        return Ok(platform);
    }
    // The whole jar has too many entries for aapt2.
    let (jar, parts) = (
        maven::FRAMEWORK_RESOURCES.file("android-all", "jar")?,
        ["resources.arsc", "AndroidManifest.xml"],
    );
    let folder = step("framework", std::slice::from_ref(&jar), |folder| {
        sdk::tool("unzip")?.current_dir(folder).arg("-q").arg(&jar).args(parts).run()?;
        sdk::tool("zip")?.current_dir(folder).args(["-q0m", "framework.apk"]).args(parts).run()
    })?;
    Ok(folder.join("framework.apk"))
}
