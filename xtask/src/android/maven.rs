//! Jars from Maven Central, at pinned versions.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::step::{digest, files_in};
use crate::process::Run;
use crate::{packages, tools};

/// Artifacts that are fetched together. Each is `group:name:version`, and perhaps `:type`.
pub struct Bundle {
    name: &'static str,
    artifacts: &'static [&'static str],
}

pub const KOTLIN: Bundle =
    Bundle { name: "kotlin", artifacts: &["org.jetbrains.kotlin:kotlin-compiler:2.4.21"] };
pub const KTLINT: Bundle =
    Bundle { name: "ktlint", artifacts: &["com.pinterest.ktlint:ktlint-cli:1.8.0"] };
pub const PROGUARD: Bundle =
    Bundle { name: "proguard", artifacts: &["com.guardsquare:proguard-base:7.8.1"] };
pub const DX: Bundle =
    Bundle { name: "dx", artifacts: &["com.jakewharton.android.repackaged:dalvik-dx:16.0.1"] };
/// The libraries inside the app.
pub const RUNTIME: Bundle = Bundle {
    name: "android-runtime",
    artifacts: &["org.jetbrains.kotlin:kotlin-stdlib:2.4.21", "net.java.dev.jna:jna:5.19.1:aar"],
};
/// Android 16's classes, to compile against.
pub const FRAMEWORK: Bundle = Bundle {
    name: "android-classes",
    artifacts: &["org.robolectric:android-all:16-robolectric-13921718"],
};
/// Android 13, whose resources are the newest that Debian's aapt2 can read.
pub const FRAMEWORK_RESOURCES: Bundle = Bundle {
    name: "android-resources",
    artifacts: &["org.robolectric:android-all:13-robolectric-9030017"],
};
/// Android 16 as Robolectric runs it.
pub const NEWEST_ANDROID: Bundle = Bundle {
    name: "android-36",
    artifacts: &["org.robolectric:android-all-instrumented:16-robolectric-13921718-2-i7"],
};
/// Android 8 as Robolectric runs it, and the list of its public classes and members.
pub const OLDEST_ANDROID: Bundle = Bundle {
    name: "android-26",
    artifacts: &[
        "org.robolectric:android-all-instrumented:8.0.0_r4-robolectric-r1-i7",
        "net.sf.androidscents.signature:android-api-level-26:8.0.0_r2:signature",
    ],
};
pub const TESTING: Bundle = Bundle {
    name: "android-testing",
    artifacts: &[
        "org.robolectric:robolectric:4.18.1",
        "junit:junit:4.13.2",
        "net.java.dev.jna:jna:5.19.1",
        // Smali and Animal Sniffer would choose versions of these that are too old for Robolectric.
        "com.google.guava:guava:33.8.0-jre",
        "org.ow2.asm:asm:9.11.1",
        "org.smali:smali:2.5.2",
        "org.codehaus.mojo:animal-sniffer:1.24",
    ],
};

const COPY: &str = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies";

impl Bundle {
    /// The folder of the artifacts and of all that they depend on.
    pub fn folder(&self) -> Result<PathBuf> {
        let name = format!("{}-{}", self.name, digest(self.artifacts));
        tools::cached(&name, |folder| {
            let pom = folder.join("pom.xml");
            fs::write(&pom, self.pom())?;
            let mut maven = Command::new(packages::require("mvn", "maven")?);
            maven.args(["--batch-mode", "--quiet", "--file"]).arg(pom);
            maven.args([COPY, "-DoutputDirectory=.", "-DincludeScope=runtime"]).run()
        })
    }

    pub fn jars(&self) -> Result<Vec<PathBuf>> {
        Ok(files_in(&self.folder()?, "jar"))
    }

    /// The file whose name begins with `name` and ends in `extension`.
    pub fn file(&self, name: &str, extension: &str) -> Result<PathBuf> {
        let named =
            |file: &Path| file.file_name().is_some_and(|n| n.to_string_lossy().starts_with(name));
        let found = files_in(&self.folder()?, extension).into_iter().find(|file| named(file));
        found.with_context(|| format!("Maven gave no {name} for {}", self.name))
    }

    fn pom(&self) -> String {
        let dependency = |artifact: &&str| {
            let tags = ["groupId", "artifactId", "version", "type"].iter().zip(artifact.split(':'));
            let tags: String = tags.map(|(tag, value)| format!("<{tag}>{value}</{tag}>")).collect();
            // AndroidX is not on Maven Central: see android/standins.
            format!(
                "<dependency>{tags}<exclusions>\
                 <exclusion><groupId>androidx.test</groupId><artifactId>*</artifactId></exclusion>\
                 <exclusion><groupId>androidx.test.espresso</groupId><artifactId>*</artifactId>\
                 </exclusion></exclusions></dependency>"
            )
        };
        format!(
            "<project><modelVersion>4.0.0</modelVersion><groupId>app.hoshi</groupId>\
             <artifactId>tools</artifactId><version>1</version><packaging>pom</packaging>\
             <dependencies>{}</dependencies></project>",
            self.artifacts.iter().map(dependency).collect::<String>()
        )
    }
}
