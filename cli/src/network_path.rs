//! Where the default network is kept.

use std::env;
use std::path::PathBuf;

pub const FILE_NAME: &str = "default.bin.gz";

pub fn folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("hoshi/net"))
}

/// The network to use when `--net` names none: `HOSHI_NET`, or the installed one.
pub fn default() -> Option<PathBuf> {
    let named = env::var_os("HOSHI_NET").filter(|path| !path.is_empty()).map(PathBuf::from);
    named.or_else(|| Some(folder()?.join(FILE_NAME)).filter(|path| path.exists()))
}
