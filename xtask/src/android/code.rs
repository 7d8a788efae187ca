//! From Kotlin to dex.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::jvm::{Jdk, joined};
use super::maven;
use super::resources::Resources;
use super::sdk::{self, MIN_API};
use super::step::{emptied, files_in, output, source, step};
use crate::bindings;
use crate::process::Run;

pub struct Code {
    /// The app and its bindings.
    pub classes: Vec<PathBuf>,
    /// The core, built for this machine.
    pub host_library: PathBuf,
}

/// Android's classes.
pub fn framework() -> Result<PathBuf> {
    sdk::platform().map_or_else(|| maven::FRAMEWORK.file("android-all", "jar"), Ok)
}

pub fn kotlin_library() -> Result<PathBuf> {
    maven::RUNTIME.file("kotlin-stdlib", "jar")
}

/// JNA for Android, unpacked: `classes.jar`, and its native libraries in `jni`.
pub fn jna() -> Result<PathBuf> {
    let archive = maven::RUNTIME.file("jna", "aar")?;
    step("jna", std::slice::from_ref(&archive), |folder| {
        sdk::tool("unzip")?.arg("-q").arg(&archive).arg("-d").arg(folder).run()
    })
}

/// Returns the folder of the bindings, and the library that they were read from.
pub fn generate_bindings() -> Result<(PathBuf, PathBuf)> {
    let folder = emptied(output("kotlin"))?;
    let library = bindings::generate("kotlin", &folder)?;
    Ok((folder, library))
}

pub fn compile(jdk: &Jdk, resources: &Resources) -> Result<Code> {
    let (generated, host_library) = generate_bindings()?;
    let libraries = vec![kotlin_library()?, jna()?.join("classes.jar")];
    let bindings = jar(jdk, "bindings", &generated, &libraries, &["-nowarn"])?;
    let own = vec![bindings, resources.classes.clone()];
    let classpath = [libraries, own.clone(), vec![framework()?]].concat();
    let app = jar(jdk, "app", &source("app/src/main/kotlin"), &classpath, &["-Werror"])?;
    Ok(Code { classes: [own, vec![app]].concat(), host_library })
}

pub fn jar(
    jdk: &Jdk,
    name: &str,
    sources: &Path,
    classpath: &[PathBuf],
    options: &[&str],
) -> Result<PathBuf> {
    let (sources, file) = (files_in(sources, ".kt"), format!("{name}.jar"));
    let folder = step(name, &[&sources, classpath].concat(), |folder| {
        jdk.kotlinc(&sources, classpath, &folder.join(&file), options)
    })?;
    Ok(folder.join(file))
}

/// Only what the app uses of Kotlin's library is kept. Nothing is renamed or optimised.
pub fn dex(jdk: &Jdk, code: &Code) -> Result<PathBuf> {
    let program =
        [code.classes.clone(), vec![kotlin_library()?, jna()?.join("classes.jar")]].concat();
    let rules = source("app/proguard-rules.pro");
    let folder = step("dex", &[program.clone(), vec![rules.clone()]].concat(), |folder| {
        let (shrunk, dex) = (folder.join("shrunk.jar"), folder.join("classes.dex"));
        let quoted = |path: &Path, filter: &str| format!("'{}'({filter})", path.display());
        let mut proguard = jdk.brief(&maven::PROGUARD.jars()?, "proguard.ProGuard")?;
        for jar in &program {
            proguard.arg("-injars").arg(quoted(jar, "!META-INF/**,**.class"));
        }
        proguard.arg("-outjars").arg(quoted(&shrunk, "**"));
        proguard.arg("-libraryjars").arg(quoted(&jdk.base_module(), "!**.jar;java/**"));
        proguard.arg("-libraryjars").arg(quoted(&framework()?, "android/**.class"));
        // Java 7 has no lambdas, so those in Kotlin's library become classes. The tests, not
        // ProGuard's warnings, find references to what is missing.
        proguard.args([
            "-target",
            "7",
            "-dontwarn **",
            "-dontnote",
            "-dontoptimize",
            "-dontpreverify",
            "-include",
        ]);
        proguard.arg(format!("'{}'", rules.display())).run()?;

        if let Some(d8) = sdk::vendors("lib/d8.jar") {
            let mut d8 = jdk.brief(&[d8], "com.android.tools.r8.D8")?;
            d8.args(["--release", "--min-api", &MIN_API.to_string(), "--lib"]);
            return d8.arg(joined(&[framework()?])?).arg("--output").args([folder, &shrunk]).run();
        }
        let mut dx = jdk.brief(&maven::DX.jars()?, "com.android.dx.command.Main")?;
        dx.args(["--dex", &format!("--min-sdk-version={MIN_API}")]);
        dx.arg(format!("--output={}", dex.display())).arg(shrunk).run()
    })?;
    Ok(folder.join("classes.dex"))
}
