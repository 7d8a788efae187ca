//! Release builds of the core for Android.

use std::panic::resume_unwind;
use std::path::PathBuf;
use std::process::Command;
use std::{fs, thread};

use anyhow::Result;

use super::sdk::{self, MIN_API};
use super::step::{digest, emptied, output, source};
use super::sysroot;
use crate::cross;
use crate::process::Run;

pub struct Abi {
    pub name: &'static str,
    pub target: &'static str,
    pub debian: &'static str,
    /// Phones are ARM. The other is for emulators and Chromebooks.
    pub required: bool,
}

pub const ABIS: [Abi; 2] = [
    Abi { name: "arm64-v8a", target: "aarch64-linux-android", debian: "arm64", required: true },
    Abi { name: "x86_64", target: "x86_64-linux-android", debian: "amd64", required: false },
];
pub const LIBRARY: &str = "libhoshi_ffi.so";
pub const PAGE_SIZE: u64 = 16 * 1024;

/// The store uses none of these, and they are a third of SQLite.
pub const LEAN_SQLITE: &str = "-USQLITE_ENABLE_FTS3 -USQLITE_ENABLE_FTS3_PARENTHESIS \
    -USQLITE_ENABLE_FTS5 -USQLITE_ENABLE_RTREE -USQLITE_ENABLE_DBSTAT_VTAB -USQLITE_ENABLE_STAT4 \
    -DSQLITE_OMIT_JSON -DSQLITE_OMIT_LOAD_EXTENSION";

/// Returns a folder that holds a folder for each ABI, and the result of `work`. Each of the two
/// would leave a core idle for much of its time, so they run side by side.
pub fn build_beside<T>(work: impl FnOnce() -> Result<T>) -> Result<(PathBuf, T)> {
    // Not on the other thread, since only one program at a time can install packages.
    if sdk::ndk().is_none() {
        sysroot::install_compiler()?;
    }
    thread::scope(|scope| {
        let libraries = scope.spawn(build);
        let done = work()?;
        Ok((libraries.join().unwrap_or_else(|panic| resume_unwind(panic))?, done))
    })
}

fn build() -> Result<PathBuf> {
    let libraries = emptied(output("jniLibs"))?;
    for abi in &ABIS {
        let mut cargo = match cross::cargo_for("rustc", abi.target) {
            Err(error) if !abi.required => {
                eprintln!("x: leaving out {}: {error:#}", abi.name);
                continue;
            }
            cargo => cargo?,
        };
        cargo.args(["--profile", "small", "--package", "hoshi-ffi"]);
        cargo.args(["--lib", "--crate-type", "cdylib"]);
        use_toolchain(&mut cargo, abi)?;
        cargo.env("LIBSQLITE3_FLAGS", LEAN_SQLITE).run()?;
        let built = cross::build_dir().join(abi.target).join("small").join(LIBRARY);
        fs::create_dir_all(libraries.join(abi.name))?;
        fs::copy(built, libraries.join(abi.name).join(LIBRARY))?;
    }
    Ok(libraries)
}

fn use_toolchain(cargo: &mut Command, abi: &Abi) -> Result<()> {
    let variable = |name: &str| format!("{name}_{}", abi.target.replace('-', "_"));
    let mut link = vec![
        format!("-Wl,-z,max-page-size={PAGE_SIZE},-z,common-page-size={PAGE_SIZE}"),
        format!("-Wl,--no-undefined,--icf=all,--build-id=sha1,-soname,{LIBRARY}"),
    ];
    let clang = if let Some(ndk) = sdk::ndk() {
        cargo.env(variable("AR"), ndk.join("llvm-ar"));
        ndk.join(format!("{}{MIN_API}-clang", abi.target))
    } else {
        let sysroot = sysroot::prepare(abi)?;
        // Cargo does not watch the header, but it does watch these flags.
        let header = format!("-DHEADER_{}", digest(fs::read(source("bionic/bionic.h"))?));
        let flags = sysroot.compiler_flags.into_iter().chain([header]);
        let quoted: Vec<_> = flags.map(|flag| format!("\"{flag}\"")).collect();
        cargo.env(variable("CFLAGS"), quoted.join(" ")).env("CC_SHELL_ESCAPED_FLAGS", "1");
        cargo.env(variable("AR"), "ar");
        link.extend(sysroot.linker_flags);
        PathBuf::from("clang")
    };
    cargo.env(variable("CC"), &clang);
    cargo.args(["--", "-Cstrip=symbols"]).arg(format!("-Clinker={}", clang.display()));
    cargo.args(link.iter().map(|flag| format!("-Clink-arg={flag}")));
    Ok(())
}
