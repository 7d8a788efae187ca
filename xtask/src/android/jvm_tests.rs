//! The real activity, with the real core, on Robolectric; and the checks of the dex.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::code::{self, Code};
use super::jvm::Jdk;
use super::maven;
use super::resources::{PACKAGE, Resources};
use super::sdk::{MIN_API, TARGET_API};
use super::step::{emptied, files_in, output, source, step};
use crate::process::{Run, root, target_dir};

const SOURCES: &str = "app/src/test/kotlin";
/// What Robolectric reaches into.
const OPENED: [&str; 6] =
    ["java.lang", "java.util", "java.io", "java.net", "java.nio", "jdk.internal.access"];

pub struct Suite<'a> {
    jdk: &'a Jdk,
    /// The app as it was compiled, Kotlin's library, and the tests.
    whole: Vec<PathBuf>,
    tools: Vec<PathBuf>,
    host_folder: PathBuf,
    paths: Vec<(&'static str, PathBuf)>,
}

impl<'a> Suite<'a> {
    pub fn compile(jdk: &'a Jdk, resources: &Resources, code: &Code) -> Result<Suite<'a>> {
        let standins = step("stand-ins", &[source("standins")], |folder| {
            jdk.javac(&files_in(&source("standins"), ".java"), &[code::framework()?], folder)
        })?;
        let mut whole = [code.classes.clone(), vec![code::kotlin_library()?]].concat();
        let mut tools =
            [maven::TESTING.jars()?, vec![maven::FRAMEWORK.file("android-all", "jar")?]].concat();
        let classpath = [&whole[..], &tools].concat();
        whole.push(code::jar(jdk, "tests", &source(SOURCES), &classpath, &["-Werror"])?);
        tools.extend([standins, source("app/src/test/resources"), settings(resources)?]);
        let host_folder =
            code.host_library.parent().context("the core is in no folder")?.to_owned();
        let paths = vec![
            ("hoshi.scenarios", root().join("tests/scenarios")),
            ("hoshi.screenshots", emptied(output("screenshots"))?),
            ("hoshi.program", target_dir().join("debug/hoshi")),
            ("hoshi.dex", output("dex/classes.dex")),
            ("hoshi.api", maven::OLDEST_ANDROID.file("android-api", "signature")?),
        ];
        Ok(Suite { jdk, whole, tools, host_folder, paths })
    }

    /// The classes that the dex was made from, and tests that lend them nothing.
    fn shrunk(&self) -> Result<Vec<PathBuf>> {
        let library_and_tests = &self.whole[self.whole.len() - 2..];
        let folder = step("relocated", library_and_tests, |folder| {
            let classpath = [&self.whole[..], &self.tools].concat();
            let mut relocate = self.jdk.brief(&classpath, "app.hoshi.support.RelocateKt")?;
            relocate.arg(folder.join("tests.jar")).args(library_and_tests).run()
        })?;
        Ok(vec![output("dex/shrunk.jar"), folder.join("tests.jar")])
    }

    pub fn run_newest(&self) -> Result<()> {
        self.run(TARGET_API, None, None)
    }

    /// `shipped` is the folder of a release build of the core, to use in place of the host's.
    pub fn run_oldest(&self, shipped: Option<&Path>) -> Result<()> {
        if shipped.is_none() {
            println!("test the x86_64 library that ships ... skipped: this machine cannot load it");
        }
        self.run(MIN_API, None, shipped)
    }

    pub fn run_only(&self, classes: &str) -> Result<()> {
        ensure!(
            !test_classes(TARGET_API, Some(classes)).is_empty(),
            "no test class is named {classes}"
        );
        self.run(TARGET_API, Some(classes), None).and(self.run(MIN_API, Some(classes), None))
    }

    /// Each Android has a JVM of its own: the core can call back into only one copy of its bindings.
    fn run(&self, api: u32, filter: Option<&str>, shipped: Option<&Path>) -> Result<()> {
        let classes = test_classes(api, filter);
        if classes.is_empty() && filter.is_some() {
            return Ok(());
        }
        let android = if api == MIN_API { maven::OLDEST_ANDROID } else { maven::NEWEST_ANDROID };
        let mut java = self.java(&format!("Android API {api}"), api == MIN_API, shipped)?;
        java.arg(format!("-Drobolectric.enabledSdks={api}")).arg("-Drobolectric.offline=true");
        java.arg(format!("-Drobolectric.dependency.dir={}", android.folder()?.display()));
        java.args(OPENED.map(|name| format!("--add-opens=java.base/{name}=ALL-UNNAMED")));
        let failures = tempfile::NamedTempFile::new()?;
        java.arg(format!("-Dhoshi.failures={}", failures.path().display()));
        java.args(["-XX:TieredStopAtLevel=1", "app.hoshi.support.RunnerKt"]).args(classes);
        java.run().with_context(|| {
            let causes = fs::read_to_string(&failures).unwrap_or_default();
            format!("the tests failed on Android API {api}{causes}")
        })
    }

    /// Prints figures, and judges none.
    pub fn benchmark(&self, shipped: Option<&Path>) -> Result<()> {
        let folder = tempfile::tempdir()?;
        self.java("Benchmark", false, shipped)?
            .arg("app.hoshi.BenchmarkKt")
            .arg(folder.path())
            .run()
    }

    fn java(&self, title: &str, is_shrunk: bool, shipped: Option<&Path>) -> Result<Command> {
        let build = if shipped.is_some() { "the x86_64 core that ships" } else { "a debug core" };
        println!("{title}, with {build}{}", if is_shrunk { " and the shrunk classes" } else { "" });
        let own = if is_shrunk { self.shrunk()? } else { self.whole.clone() };
        let mut java = self.jdk.java(&[&own[..], &self.tools].concat())?;
        // ProGuard leaves out the stack maps, which Android has no use for.
        if is_shrunk {
            java.args(["-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"]);
        }
        java.args(self.paths.iter().map(|(name, path)| format!("-D{name}={}", path.display())));
        java.arg(format!("-Djna.library.path={}", shipped.unwrap_or(&self.host_folder).display()));
        java.arg("--enable-native-access=ALL-UNNAMED");
        java.envs(shipped.map(|folder| ("LD_LIBRARY_PATH", folder)));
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
