//! Where the installed networks are kept.

use std::env;
use std::path::PathBuf;

pub const FILE_NAME: &str = "default.bin.gz";
pub const LARGE_FILE_NAME: &str = "large.bin";

pub fn folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("hoshi/net"))
}

/// `HOSHI_NET` names one file for every level, or another folder of installed networks.
fn named() -> Option<PathBuf> {
    env::var_os("HOSHI_NET").filter(|path| !path.is_empty()).map(PathBuf::from)
}

fn installed(name: &str) -> Option<PathBuf> {
    Some(named().or_else(folder)?.join(name)).filter(|path| path.exists())
}

/// The network to use when `--net` names none.
pub fn default() -> Option<PathBuf> {
    named().filter(|path| !path.is_dir()).or_else(|| installed(FILE_NAME))
}

/// The one that Max prefers to it.
pub fn large() -> Option<PathBuf> {
    installed(LARGE_FILE_NAME)
}
