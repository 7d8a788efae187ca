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
mod on_glibc;
mod package;
mod resources;
mod sdk;
mod signing;
mod step;
mod sysroot;

use std::env;
use std::path::PathBuf;

use anyhow::Result;

use crate::process::{all, target_dir};
use jvm::Jdk;
use jvm_tests::Suite;
use signing::Key;

/// Names JVM test classes, with commas between, to run in place of everything.
const FILTER: &str = "HOSHI_ANDROID_TESTS";

#[derive(clap::Args)]
pub struct ApkArgs {
    /// Sign with this keystore, whose password is in HOSHI_KEYSTORE_PASSWORD, not the debug key
    #[arg(long, value_name = "FILE")]
    keystore: Option<PathBuf>,
    /// The key to use, if the keystore has several
    #[arg(long, value_name = "NAME", requires = "keystore")]
    key_alias: Option<String>,
    /// Build only what the Gradle project takes: the native libraries, bindings and network
    #[arg(long, conflicts_with = "keystore")]
    core_only: bool,
}

pub fn apk(args: &ApkArgs) -> Result<()> {
    let assets = resources::assets(true)?;
    if args.core_only {
        return native::build_beside(code::generate_bindings).map(drop);
    }
    let named = args.keystore.as_ref().map(|store| Key::named(store, args.key_alias.clone()));
    let (named, jdk) = (named.transpose()?, Jdk::find()?);
    let key = named.map_or_else(|| Key::debug(&jdk), Ok)?;
    let resources = resources::build(&jdk, assets)?;
    let (libraries, dex) =
        native::build_beside(|| code::dex(&jdk, &code::compile(&jdk, &resources)?))?;
    let unsigned = package::assemble(&resources.apk, &dex, &libraries)?;
    key.sign(&unsigned, &target_dir().join("dist")).map(drop)
}

pub fn test() -> Result<()> {
    let jdk = Jdk::find()?;
    let resources = resources::build(&jdk, resources::assets(false)?)?;
    if let Ok(classes) = env::var(FILTER) {
        let code = code::compile(&jdk, &resources)?;
        code::dex(&jdk, &code)?;
        return Suite::compile(&jdk, &resources, &code)?.run_only(&classes);
    }

    let mut outcomes = Vec::new();
    let (libraries, (code, dex, suite)) = native::build_beside(|| {
        let code = code::compile(&jdk, &resources)?;
        let (dex, suite) = (code::dex(&jdk, &code)?, Suite::compile(&jdk, &resources, &code)?);
        outcomes.extend([lint::run(&jdk), suite.run_newest()]);
        Ok((code, dex, suite))
    })?;
    let unsigned = package::assemble(&resources.apk, &dex, &libraries)?;
    // Not into `dist`, where it would replace an APK that was signed for release.
    let apk = Key::debug(&jdk)?.sign(&unsigned, &step::output("tested"))?;
    let shipped = on_glibc::adapt(&libraries)?;
    outcomes.extend([
        apk_check::run(&apk, &code.host_library),
        suite.run_oldest(shipped.as_deref()),
        suite.benchmark(shipped.as_deref()),
        arm_tests::run(),
    ]);
    all(outcomes)
}
