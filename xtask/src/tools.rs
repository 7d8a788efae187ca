//! Tools that are kept in a per-user cache, at pinned versions.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::packages;
use crate::process::{Run, cargo, find};

/// `HOSHI_TOOLS`, or `hoshi` in the user's cache folder.
fn cache() -> Result<PathBuf> {
    let named = |variable| env::var_os(variable).map(PathBuf::from);
    named("HOSHI_TOOLS")
        .or_else(|| Some(named("XDG_CACHE_HOME")?.join("hoshi")))
        .or_else(|| Some(named("HOME")?.join(".cache/hoshi")))
        .context("there is no home folder: name a folder for tools in HOSHI_TOOLS")
}

/// The folder `name` in the cache, which `install` fills if it has not yet done so to the end.
/// A tool's version belongs in its name.
pub fn cached(name: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let cache = cache()?;
    fs::create_dir_all(&cache).with_context(|| format!("cannot create {}", cache.display()))?;
    let lock = fs::File::create(cache.join(format!("{name}.lock")))?;
    lock.lock()?;
    let (folder, done) = (cache.join(name), cache.join(format!("{name}.done")));
    if !done.exists() || !folder.exists() {
        eprintln!("x: installing {name}");
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir_all(&folder)?;
        install(&folder).with_context(|| format!("cannot install {name}"))?;
        fs::write(done, "")?;
    }
    Ok(folder)
}

/// The interpreter of a Python environment with these packages of PyPI, such as `sgfmill==1.1.1`.
pub fn python(name: &str, wanted: &[&str]) -> Result<PathBuf> {
    let folder = cached(name, |folder| {
        let python = packages::require("python3", "python3")?;
        // Debian leaves this part of Python to another package.
        if !Command::new(&python).args(["-c", "import ensurepip"]).output()?.status.success() {
            packages::install(&["python3-venv"])?;
        }
        Command::new(python).args(["-m", "venv"]).arg(folder).run()?;
        Command::new(folder.join("bin/pip")).args(["install", "--quiet"]).args(wanted).run()
    })?;
    Ok(folder.join("bin/python"))
}

/// An environment with these packages of conda-forge, such as `rust=1.93.1`.
pub fn conda(name: &str, packages: &[&str]) -> Result<PathBuf> {
    cached(name, |folder| {
        let micromamba = find("micromamba").context("please install micromamba")?;
        // It refuses a folder that exists and is no environment.
        fs::remove_dir(folder)?;
        let mut create = Command::new(micromamba);
        create.args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]);
        create.arg(folder).args(packages).read().map(drop)
    })
}

/// The program of a crate.
pub fn crates_io(name: &str, version: &str) -> Result<PathBuf> {
    let folder = cached(&format!("{name}-{version}"), |folder| {
        let mut install = cargo("install");
        install.args(["--quiet", "--debug", "--locked", "--version", version, name, "--root"]);
        install.arg(folder).run()
    })?;
    Ok(folder.join("bin").join(name))
}
