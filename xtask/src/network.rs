//! The networks, which are never committed, and their licence.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::process::{Run, cargo, root, target_dir};

pub const FILE: &str = "default.bin.gz";
pub const LARGE_FILE: &str = "large.bin";
const LICENCE: &str = "LICENSE.txt";

pub fn shared_data() -> Option<PathBuf> {
    let shared = env::var_os("HOSHI_SHARED").map_or_else(|| root().join("../shared"), Into::into);
    Some(shared.join("data")).filter(|data| data.is_dir())
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Small,
    Both,
}

/// The folder in which `hoshi` has put the files. A build goes on without them.
pub fn install(hoshi: &Path, wanted: Wanted) -> Option<PathBuf> {
    let folder = target_dir().join("net");
    let mut install = Command::new(hoshi);
    install.current_dir(root()).args(["net", "install", "--to"]).arg(&folder);
    install.args((wanted == Wanted::Small).then_some("--small"));
    let missing = "x: going on without the network, so with no ranks, Auto or Max";
    install.read().inspect_err(|_| eprintln!("{missing}")).ok().map(|_| folder)
}

/// Copies the files into `folder`, if they can be had, under the names that the apps look for.
pub fn pack(folder: &Path, may_download: bool) -> Result<()> {
    std::fs::create_dir_all(folder)?;
    if !may_download && shared_data().is_none() {
        return Ok(());
    }
    // The bindings need this build too.
    cargo("build").arg("--workspace").run()?;
    let Some(source) = install(&target_dir().join("debug/hoshi"), Wanted::Both) else {
        return Ok(());
    };
    // Android's tools would unpack a file whose name ends in `.gz`.
    for (from, to) in [(FILE, "network.bin"), (LICENCE, "network-licence.txt")] {
        std::fs::copy(source.join(from), folder.join(to))?;
    }
    if source.join(LARGE_FILE).exists() {
        std::fs::copy(source.join(LARGE_FILE), folder.join("large-network.bin"))?;
    }
    Ok(())
}
