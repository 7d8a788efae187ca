//! What the NDK would give a linker and a C compiler, made from `android/bionic` and Debian's LLVM.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::native::Abi;
use super::sdk::MIN_API;
use super::step::{files_in, output, source, step};
use crate::process::{Run, find};
use crate::{packages, tools};

/// Later versions need `_dl_find_object`, which Android lacks.
const UNWINDER: &str = "libunwind-14-dev";
pub const LIBRARIES: [&str; 4] = ["libc", "libm", "libdl", "liblog"];
const HEADERS: &str = "assert.h ctype.h errno.h fcntl.h math.h pthread.h stdio.h stdlib.h string.h \
    time.h unistd.h sys/ioctl.h sys/mman.h sys/stat.h sys/time.h sys/types.h";

pub struct Sysroot {
    pub compiler_flags: Vec<String>,
    pub linker_flags: Vec<String>,
}

/// The symbols that `library` is known to have at the oldest API level.
pub fn symbols(library: &str) -> Result<Vec<String>> {
    let list = fs::read_to_string(source("bionic/symbols.txt"))?;
    let lines = list.lines().filter_map(|line| line.strip_prefix(library)?.strip_prefix(':'));
    Ok(lines.flat_map(str::split_whitespace).map(String::from).collect())
}

pub fn install_compiler() -> Result<()> {
    if find("clang").is_none() || find("ld.lld").is_none() {
        packages::install(&["clang", "lld"])?;
    }
    Ok(())
}

pub fn prepare(abi: &Abi) -> Result<Sysroot> {
    let target = format!("--target={}{MIN_API}", abi.target);
    let (name, unwinder) = (format!("sysroot-{}", abi.name), unwinder(abi)?);
    let include = format!("-I{}", output(&name).join("include").display());
    let compiler_flags = vec![target.clone(), "-nostdlibinc".into(), include];
    let mut linker_flags = vec![target, "-fuse-ld=lld".into(), "-nostdlib".into()];
    let folder = step(&name, &[source("bionic"), unwinder.clone()], |folder| {
        write_headers(&folder.join("include"))?;
        fs::copy(unwinder, folder.join("libunwind.a"))?;
        let mut compile = Command::new("clang");
        compile.args(&compiler_flags).args(["-c", "-O2", "-fPIC", "-fvisibility=hidden", "-o"]);
        compile.arg(folder.join("glibc.o")).arg(source("bionic/glibc.c")).run()?;
        LIBRARIES.iter().try_for_each(|library| stub(library, &linker_flags, folder))
    })?;
    // The unwinder asks for libpthread, which on Android is part of libc.
    linker_flags.push("-Wl,--no-dependent-libraries".into());
    linker_flags.push(format!("-L{}", folder.display()));
    linker_flags.push(folder.join("glibc.o").display().to_string());
    Ok(Sysroot { compiler_flags, linker_flags })
}

fn write_headers(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder.join("sys"))?;
    fs::copy(source("bionic/bionic.h"), folder.join("bionic.h"))?;
    for header in HEADERS.split_whitespace() {
        fs::write(folder.join(header), "#include <bionic.h>\n")?;
    }
    Ok(())
}

/// A library with the right names and no code, for the linker alone.
fn stub(library: &str, linker_flags: &[String], folder: &Path) -> Result<()> {
    let labels = symbols(library)?.into_iter().map(|name| format!(".globl {name}\n{name}: nop\n"));
    let assembly = folder.join(format!("{library}.s"));
    fs::write(&assembly, labels.collect::<String>())?;
    let mut link = Command::new("clang");
    link.args(linker_flags).arg("-shared").arg(format!("-Wl,-soname,{library}.so")).arg(assembly);
    link.arg("-o").arg(folder.join(format!("{library}.so"))).run()
}

/// Android exports no unwinder, and without one a panic could not be caught. The package is
/// fetched with lists of its own, so that the system gains no foreign architecture.
fn unwinder(abi: &Abi) -> Result<PathBuf> {
    let folder = tools::cached(&format!("{UNWINDER}-{}", abi.debian), |folder| {
        find("apt-get").context("this system is not Debian: name an NDK in ANDROID_NDK_HOME")?;
        let state = tempfile::tempdir()?;
        fs::create_dir(state.path().join("partial"))?;
        let settings = [
            format!("APT::Architecture={}", abi.debian),
            format!("APT::Architectures={}", abi.debian),
            format!("Dir::State::Lists={}", state.path().display()),
            format!("Dir::Cache={}", state.path().display()),
            "Dir::State::status=/dev/null".into(),
            "Acquire::Languages=none".into(),
        ];
        let apt = |words: &[&str]| {
            let mut apt = Command::new("apt-get");
            apt.current_dir(folder).arg("-qq").args(settings.iter().flat_map(|each| ["-o", each]));
            apt.args(words).run()
        };
        // One unreachable source fails the update, though the others may hold the package.
        apt(&["update"]).ok();
        apt(&["download", UNWINDER]).context("name an NDK in ANDROID_NDK_HOME instead")?;
        Command::new("dpkg-deb").arg("-x").args(files_in(folder, ".deb")).arg(folder).run()
    })?;
    Ok(folder.join("usr/lib/llvm-14/lib/libunwind.a"))
}
