//! The real activity, with the real core, on Robolectric; and the checks of the dex.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::code::{self, Code};
use super::jvm::Jdk;
use super::maven;
use super::resources::{PACKAGE, Resources};
use super::sdk::{MIN_API, TARGET_API};
use super::step::{emptied, files_in, output, source, step};
use crate::process::{Run, root};

const SOURCES: &str = "app/src/test/kotlin";
/// What Robolectric reaches into.
const OPENED: [&str; 6] =
    ["java.lang", "java.util", "java.io", "java.net", "java.nio", "jdk.internal.access"];

pub struct Suite<'a> {
    jdk: &'a Jdk,
    classpath: Vec<PathBuf>,
    paths: Vec<(&'static str, PathBuf)>,
}

impl<'a> Suite<'a> {
    pub fn compile(jdk: &'a Jdk, resources: &Resources, code: &Code) -> Result<Suite<'a>> {
        let standins = step("stand-ins", &[source("standins")], |folder| {
            jdk.javac(&files_in(&source("standins"), ".java"), &[code::framework()?], folder)
        })?;
        let libraries = vec![code::kotlin_library()?, maven::FRAMEWORK.file("android-all", "jar")?];
        let mut classpath = [code.classes.clone(), maven::TESTING.jars()?, libraries].concat();
        let tests = code::jar(jdk, "tests", &source(SOURCES), &classpath, &["-Werror"])?;
        classpath.extend([tests, standins, source("app/src/test/resources"), settings(resources)?]);
        let library_folder = code.host_library.parent().context("the core is in no folder")?;
        let paths = vec![
            ("jna.library.path", library_folder.to_owned()),
            ("hoshi.scenarios", root().join("tests/scenarios")),
            ("hoshi.screenshots", emptied(output("screenshots"))?),
            ("hoshi.dex", output("dex/classes.dex")),
            ("hoshi.api", maven::OLDEST_ANDROID.file("android-api", "signature")?),
        ];
        Ok(Suite { jdk, classpath, paths })
    }

    /// Each Android has a JVM of its own, since the core can call back into one copy of its bindings.
    pub fn run(&self, filter: Option<&str>) -> Result<()> {
        ensure!(!test_classes(TARGET_API, filter).is_empty(), "there is no such test class");
        let mut outcome = Ok(());
        for (api, android) in
            [(TARGET_API, maven::NEWEST_ANDROID), (MIN_API, maven::OLDEST_ANDROID)]
        {
            let classes = test_classes(api, filter);
            if !classes.is_empty() {
                println!("Android API {api}");
                let mut java = self.java()?;
                java.arg(format!("-Drobolectric.enabledSdks={api}"))
                    .arg("-Drobolectric.offline=true");
                java.arg(format!("-Drobolectric.dependency.dir={}", android.folder()?.display()));
                java.args(OPENED.map(|name| format!("--add-opens=java.base/{name}=ALL-UNNAMED")));
                java.args(["-XX:TieredStopAtLevel=1", "app.hoshi.support.RunnerKt"]).args(classes);
                outcome = outcome.and(java.run().with_context(|| format!("on Android API {api}")));
            }
        }
        outcome
    }

    /// Prints figures, and judges none.
    pub fn benchmark(&self) -> Result<()> {
        let folder = tempfile::tempdir()?;
        self.java()?.arg("app.hoshi.BenchmarkKt").arg(folder.path()).run()
    }

    fn java(&self) -> Result<std::process::Command> {
        let mut java = self.jdk.java(&self.classpath)?;
        java.args(self.paths.iter().map(|(name, path)| format!("-D{name}={}", path.display())));
        java.arg("--enable-native-access=ALL-UNNAMED");
        Ok(java)
    }
}

/// Tells Robolectric where the app's resources are, as Gradle would.
fn settings(resources: &Resources) -> Result<PathBuf> {
    let folder = output("test-settings");
    let lines = format!(
        "android_resource_apk={}\nandroid_merged_manifest={}\nandroid_custom_package={PACKAGE}\n",
        resources.apk.display(),
        resources.manifest.display(),
    );
    fs::write(emptied(folder.join("com/android/tools"))?.join("test_config.properties"), lines)?;
    Ok(folder)
}

/// The tests in `newest` and `dex` run once, and the others on each Android.
fn test_classes(api: u32, filter: Option<&str>) -> Vec<String> {
    let sources = source(SOURCES);
    let class = |file: &Path| {
        let name = file.file_stem()?.to_str()?;
        let is_wanted = filter.is_none_or(|list| list.split(',').any(|each| each == name));
        let runs_here = api == TARGET_API || file.parent()?.ends_with("hoshi");
        let path = file.strip_prefix(&sources).ok()?.with_extension("");
        (is_wanted && runs_here).then(|| path.to_string_lossy().replace('/', "."))
    };
    files_in(&sources, "Test.kt").iter().filter_map(|file| class(file)).collect()
}
