//! Build steps that are skipped while their inputs stay the same.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};

use crate::process::{root, target_dir};

/// Larger inputs are tools at pinned versions, which their path and size identify.
const MAX_HASHED_BYTES: u64 = 30 << 20;

pub fn source(path: &str) -> PathBuf {
    root().join("android").join(path)
}

pub fn output(path: &str) -> PathBuf {
    target_dir().join("android").join(path)
}

/// The folder `name` of the output, which `make` fills anew if an input or this code has changed.
pub fn step(
    name: &str,
    inputs: &[PathBuf],
    make: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let recipe = root().join("xtask/src/android");
    let mut state = Vec::new();
    for file in inputs.iter().chain([&recipe]).flat_map(|input| files_in(input, "")) {
        let size = file.metadata()?.len();
        let content = if size > MAX_HASHED_BYTES { Vec::new() } else { fs::read(&file)? };
        state.push(digest((file, size, content)));
    }
    let (folder, stamp, state) = (output(name), output(&format!("{name}.stamp")), digest(state));
    if !folder.exists() || fs::read_to_string(&stamp).ok().as_ref() != Some(&state) {
        let start = Instant::now();
        fs::remove_file(&stamp).ok();
        make(&emptied(folder.clone())?).with_context(|| format!("cannot make the {name}"))?;
        fs::write(stamp, state)?;
        eprintln!("x: made the {name} in {} s", start.elapsed().as_secs());
    }
    Ok(folder)
}

pub fn emptied(folder: PathBuf) -> Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

pub fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The files at or below `path` whose names end in `ending`, in order.
pub fn files_in(path: &Path, ending: &str) -> Vec<PathBuf> {
    let Ok(entries) = path.read_dir() else {
        let wanted = path.is_file() && path.to_string_lossy().ends_with(ending);
        return wanted.then(|| path.to_owned()).into_iter().collect();
    };
    let mut files: Vec<_> = entries.flatten().flat_map(|e| files_in(&e.path(), ending)).collect();
    files.sort();
    files
}
