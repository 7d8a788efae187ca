//! The default network, which is never committed, and its licence.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::process::{Run, cargo, root, target_dir};

pub const FILE: &str = "default.bin.gz";
const LICENCE: &str = "LICENSE.txt";

pub fn shared_data() -> Option<PathBuf> {
    let shared = env::var_os("HOSHI_SHARED").map_or_else(|| root().join("../shared"), Into::into);
    Some(shared.join("data")).filter(|data| data.is_dir())
}

/// The folder in which `hoshi` has put the two files. A build goes on without them.
pub fn install(hoshi: &Path) -> Option<PathBuf> {
    let folder = target_dir().join("net");
    let mut install = Command::new(hoshi);
    install.current_dir(root()).args(["net", "install", "--to"]).arg(&folder);
    let missing = "x: going on without the network, so with no ranks, Auto or Max";
    install.read().inspect_err(|_| eprintln!("{missing}")).ok().map(|_| folder)
}

/// Copies the two files into `folder`, if they can be had, under the names that the apps look for.
pub fn pack(folder: &Path, may_download: bool) -> Result<()> {
    std::fs::create_dir_all(folder)?;
    if !may_download && shared_data().is_none() {
        return Ok(());
    }
    // The bindings need this build too.
    cargo("build").arg("--workspace").run()?;
    let Some(source) = install(&target_dir().join("debug/hoshi")) else { return Ok(()) };
    // Android's tools would unpack a file whose name ends in `.gz`.
    for (from, to) in [(FILE, "network.bin"), (LICENCE, "network-licence.txt")] {
        std::fs::copy(source.join(from), folder.join(to))?;
    }
    Ok(())
}
