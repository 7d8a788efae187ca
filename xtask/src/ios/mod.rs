//! The iPhone app: building it on a Mac, and checking all that can be checked anywhere else.

mod app_sources;
mod debian;
mod kit;
mod simulator;
mod swift;
mod xcframework;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::process::{Run, all, root, target_dir};
use crate::{cross, licences, network};

/// A pattern for the tests of HoshiKit to run, with the type check, in place of everything.
const FILTER: &str = "HOSHI_IOS_TESTS";
const DEVICE: &str = "aarch64-apple-ios";

#[derive(clap::Args)]
pub struct IosArgs {
    /// Also build the app and run its launch test in a simulator
    #[arg(long)]
    test: bool,
}

pub fn build(args: &IosArgs) -> Result<()> {
    ensure!(
        cfg!(target_os = "macos"),
        "building the iPhone app needs a Mac with Xcode; `./x test ios` checks it here"
    );
    xcframework::build()?;
    pack_network(true)?;
    if args.test {
        return simulator::run_launch_test();
    }
    println!("Open {}, choose your team under Signing, and run.", project().display());
    Ok(())
}

/// Runs every check even after one fails, so that one run shows all that is wrong.
pub fn test() -> Result<()> {
    if let Ok(filter) = env::var(FILTER) {
        let swift = swift::Swift::find_or_install()?;
        let tested = pack_network(false).and_then(|()| kit::test(&swift, Some(&filter)));
        let checked =
            if cfg!(target_os = "macos") { Ok(()) } else { app_sources::type_check(&swift) };
        return all([tested, checked]);
    }
    let mut failures = Vec::new();
    let mut check = |name: &str, work: &dyn Fn() -> Result<()>| {
        let outcome = work();
        println!("ios: {name} ... {}", if outcome.is_ok() { "ok" } else { "FAILED" });
        failures.extend(outcome.err().map(|error| format!("{name}: {error:#}")));
    };
    check("the core compiles for iOS", &check_core);
    match swift::Swift::find_or_install() {
        Ok(swift) => {
            check("all Swift passes swift-format", &|| app_sources::lint(&swift));
            check("the app parses", &|| app_sources::parse(&swift));
            check("HoshiKit passes its tests", &|| {
                pack_network(false).and_then(|()| kit::test(&swift, None))
            });
            if cfg!(target_os = "macos") {
                println!("ios: the app type-checks against the stand-ins ... skipped on a Mac");
            } else {
                check("the app type-checks against the stand-ins", &|| {
                    app_sources::type_check(&swift)
                });
            }
        }
        Err(error) => failures.push(format!("{error:#}")),
    }
    println!("ios: the launch test in a simulator ... skipped: `./x ios --test` runs it on a Mac");
    ensure!(failures.is_empty(), failures.join("\nx: "));
    Ok(())
}

/// Xcode copies whatever lies in the app's folder to the top of its bundle.
fn pack_network(may_download: bool) -> Result<()> {
    let packed = folder().join("Hoshi/Network");
    network::pack(&packed, may_download).and_then(|()| licences::write(&licences::IOS, &packed))
}

fn check_core() -> Result<()> {
    let mut check = cross::cargo_for("check", DEVICE)?;
    // SQLite's C needs Apple's headers. This makes its crate count on a library instead, which a
    // check never links.
    check.env("LIBSQLITE3_SYS_USE_PKG_CONFIG", "1").env("SQLITE3_LIB_DIR", work_dir());
    check.args(["--package", "hoshi-ffi"]).run()
}

fn folder() -> PathBuf {
    root().join("ios")
}

fn project() -> PathBuf {
    folder().join("Hoshi.xcodeproj")
}

fn work_dir() -> PathBuf {
    target_dir().join("ios")
}

/// The files with this extension at any depth, in order. To find none is an error.
fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let (mut files, mut folders) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(next) = folders.pop() {
        for entry in next.read_dir().with_context(|| format!("cannot list {}", next.display()))? {
            let path = entry?.path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|found| found == extension) {
                files.push(path);
            }
        }
    }
    ensure!(!files.is_empty(), "there is no .{extension} file in {}", folder.display());
    files.sort();
    Ok(files)
}
