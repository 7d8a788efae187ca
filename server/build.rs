//! Names the folder that goes into the program: the web app in `HOSHI_SITE`, or else a page that
//! says how to get it.

use std::path::PathBuf;
use std::{env, io};

fn main() -> io::Result<()> {
    let folder =
        env::var_os("HOSHI_SITE").map_or("no-site".into(), PathBuf::from).canonicalize()?;
    println!("cargo::rerun-if-env-changed=HOSHI_SITE");
    println!("cargo::rerun-if-changed={}", folder.display());
    println!("cargo::rustc-env=HOSHI_BUILT_IN_SITE={}", folder.display());
    Ok(())
}
