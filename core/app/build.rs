//! Packs each language's messages, as they would otherwise add half a megabyte to the APK.
//! WebAssembly gets English alone, and fetches the others.

use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use flate2::Compression;
use flate2::write::DeflateEncoder;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let is_wasm = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family.contains("wasm"));
    for language in fs::read_dir("locales")? {
        let language = language?;
        if is_wasm && language.file_name() != "en" {
            fs::write(out.join(language.file_name()), [])?;
            continue;
        }
        let files = fs::read_dir(language.path()).into_iter().flatten().flatten();
        let mut files: Vec<PathBuf> = files.map(|file| file.path()).collect();
        files.retain(|file| file.extension().is_some_and(|end| end == "ftl"));
        files.sort();
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::best());
        for file in files {
            writeln!(packer, "{}", fs::read_to_string(file)?)?;
        }
        fs::write(out.join(language.file_name()), packer.finish()?)?;
    }
    Ok(())
}
