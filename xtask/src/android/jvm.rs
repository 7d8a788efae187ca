//! Java and the Kotlin compiler.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::maven;
use crate::process::{Run, find, root};
use crate::tools;

/// Robolectric needs this for Android 16.
const MIN_JAVA: u32 = 21;

pub struct Jdk {
    pub home: PathBuf,
}

impl Jdk {
    /// The user's JDK if it will do, and else conda-forge's.
    pub fn find() -> Result<Jdk> {
        let on_path = || Some(find("javac")?.canonicalize().ok()?.parent()?.parent()?.to_owned());
        let own = env::var_os("JAVA_HOME").map(PathBuf::from).into_iter().chain(on_path());
        if let Some(jdk) = own.map(|home| Jdk { home }).find(Jdk::will_do) {
            return Ok(jdk);
        }
        let conda = tools::conda("openjdk-21", &["openjdk=21"]);
        let advice = || format!("name a JDK {MIN_JAVA} or later, with its jmods, in JAVA_HOME");
        Ok(Jdk { home: conda.with_context(advice)?.join("lib/jvm") })
    }

    fn will_do(&self) -> bool {
        let release = std::fs::read_to_string(self.home.join("release")).unwrap_or_default();
        let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""));
        let major = version.and_then(|version| version.split(['.', '"']).next()?.parse().ok());
        major >= Some(MIN_JAVA) && self.base_module().exists()
    }

    pub fn base_module(&self) -> PathBuf {
        self.home.join("jmods/java.base.jmod")
    }

    pub fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(self.home.join("bin").join(name));
        command.current_dir(root());
        command
    }

    pub fn java(&self, classpath: &[PathBuf]) -> Result<Command> {
        let mut java = self.tool("java");
        java.args(["-Xmx3g", "-XX:+UseSerialGC", "-cp"]).arg(joined(classpath)?);
        Ok(java)
    }

    /// For a tool that ends before the optimising compiler would pay for itself.
    pub fn brief(&self, classpath: &[PathBuf], main: &str) -> Result<Command> {
        let mut java = self.java(classpath)?;
        java.args(["-XX:TieredStopAtLevel=1", "-Xms512m", "-Xss8m", main]);
        Ok(java)
    }

    /// Compiles the sources to `jar`, with no `invokedynamic`, which dx cannot translate.
    pub fn kotlinc(
        &self,
        sources: &[PathBuf],
        classpath: &[PathBuf],
        jar: &Path,
        options: &[&str],
    ) -> Result<()> {
        let main = "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler";
        let mut kotlinc = self.brief(&maven::KOTLIN.jars()?, main)?;
        kotlinc.args(["-no-stdlib", "-no-reflect", "-jvm-target", "1.8"]).args(options);
        kotlinc.args(["-Xlambdas=class", "-Xsam-conversions=class", "-module-name"]);
        kotlinc.arg(jar.file_stem().unwrap_or_default()).arg("-cp").arg(joined(classpath)?);
        kotlinc.arg("-d").arg(jar).args(sources).run().context("the Kotlin compiler failed")
    }

    pub fn javac(&self, sources: &[PathBuf], classpath: &[PathBuf], folder: &Path) -> Result<()> {
        let mut javac = self.tool("javac");
        javac.args(["--release", "8", "-Xlint:-options,-classfile", "-cp"]).arg(joined(classpath)?);
        javac.arg("-d").arg(folder).args(sources).run()
    }
}

pub fn joined(paths: &[PathBuf]) -> Result<OsString> {
    Ok(env::join_paths(paths)?)
}
