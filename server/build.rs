//! Lists the files of the web app for `include_bytes!`, if `HOSHI_SITE` names their folder.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

#[path = "src/files.rs"]
mod files;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=HOSHI_SITE");
    let mut list = String::new();
    if let Some(folder) = env::var_os("HOSHI_SITE").map(PathBuf::from) {
        println!("cargo::rerun-if-changed={}", folder.display());
        for (name, path) in files::beneath(&folder.canonicalize()?)? {
            list += &format!("({name:?}, include_bytes!({path:?})),");
        }
    }
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("site.rs"), format!("&[{list}]"))
}
