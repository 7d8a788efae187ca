use std::io;
use std::path::{Path, PathBuf};

/// Each file in a folder and its folders, with the path of its URL. Links are not followed.
pub fn beneath(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = format!("/{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            let inner = beneath(&entry.path())?.into_iter();
            files.extend(inner.map(|(rest, path)| (format!("{name}{rest}"), path)));
        } else if entry.file_type()?.is_file() {
            files.push((name, entry.path()));
        }
    }
    files.sort();
    Ok(files)
}
