//! The Android app: its APK and its tests.

mod apk_check;
mod arm_tests;
mod code;
mod elf_check;
mod jvm;
mod jvm_tests;
mod lint;
mod maven;
mod native;
mod package;
mod resources;
mod sdk;
mod signing;
mod step;
mod sysroot;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::process::target_dir;
use code::Code;
use jvm::Jdk;
use jvm_tests::Suite;
use resources::Resources;
use signing::Key;

/// Names JVM test classes, with commas between, or `Benchmark`, to run in place of everything.
const FILTER: &str = "HOSHI_ANDROID_TESTS";

#[derive(clap::Args)]
pub struct ApkArgs {
    /// Sign with this keystore, whose password is in HOSHI_KEYSTORE_PASSWORD, not the debug key
    #[arg(long, value_name = "FILE")]
    keystore: Option<PathBuf>,
    /// The key to use, if the keystore has several
    #[arg(long, value_name = "NAME", requires = "keystore")]
    key_alias: Option<String>,
    /// Build only what the Gradle project takes: the native libraries and the bindings
    #[arg(long, conflicts_with = "keystore")]
    core_only: bool,
}

pub fn apk(args: &ApkArgs) -> Result<()> {
    if args.core_only {
        native::build()?;
        return code::generate_bindings().map(drop);
    }
    let named = args.keystore.as_ref().map(|store| Key::named(store, args.key_alias.clone()));
    let (named, jdk) = (named.transpose()?, Jdk::find()?);
    let key = named.map_or_else(|| Key::debug(&jdk), Ok)?;
    let resources = resources::build(&jdk)?;
    build(&jdk, &resources, &code::compile(&jdk, &resources)?, &key, &target_dir().join("dist"))
        .map(drop)
}

fn build(
    jdk: &Jdk,
    resources: &Resources,
    code: &Code,
    key: &Key,
    folder: &Path,
) -> Result<PathBuf> {
    let unsigned = package::assemble(&resources.apk, &code::dex(jdk, code)?, &native::build()?)?;
    let apk = folder.join("hoshi.apk");
    fs::create_dir_all(folder)?;
    key.sign(&unsigned, &apk)?;
    println!("{} ({:.1} MB)", apk.display(), apk.metadata()?.len() as f64 / 1e6);
    Ok(apk)
}

pub fn test() -> Result<()> {
    let jdk = Jdk::find()?;
    let resources = resources::build(&jdk)?;
    let code = code::compile(&jdk, &resources)?;
    let suite = Suite::compile(&jdk, &resources, &code)?;
    match env::var(FILTER).ok().as_deref() {
        Some("Benchmark") => return suite.benchmark(),
        Some(classes) => {
            if classes.contains("DexTest") {
                code::dex(&jdk, &code)?;
            }
            return suite.run(Some(classes));
        }
        None => {}
    }
    // Not into `dist`, where it would replace an APK that was signed for release.
    let apk = build(&jdk, &resources, &code, &Key::debug(&jdk)?, &step::output("tested"))?;
    let outcomes = [
        apk_check::run(&apk, &code.host_library),
        lint::run(&jdk),
        suite.run(None),
        suite.benchmark(),
        arm_tests::run(),
    ];
    let failures: Vec<_> =
        outcomes.iter().filter_map(|each| each.as_ref().err()).map(|e| format!("{e:#}")).collect();
    ensure!(failures.is_empty(), failures.join("\nx: "));
    Ok(())
}
