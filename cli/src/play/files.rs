//! Records coming from the disk, and going to it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use hoshi_app::{Event, NamedFile, RECORD_READ_LIMIT};

/// The answer to `Effect::PickFile`.
pub fn open(path: &Path) -> Event {
    match read(path) {
        Ok(bytes) => Event::OpenRecord { bytes },
        Err(error) => Event::FileFailed { cause: format!("{}: {error}", path.display()) },
    }
}

/// The answer to `Effect::PickFiles`.
pub fn open_named(path: &Path) -> Event {
    let name = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
    let file = match read(path) {
        Ok(bytes) => NamedFile { name, bytes, failure: None },
        Err(error) => NamedFile { name, bytes: Vec::new(), failure: Some(error.to_string()) },
    };
    Event::OpenFiles { files: vec![file] }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let in_home = path.strip_prefix("~").ok().and_then(|rest| Some(dirs::home_dir()?.join(rest)));
    let mut bytes = Vec::new();
    let file = File::open(in_home.as_deref().unwrap_or(path))?;
    file.take(RECORD_READ_LIMIT as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a new file in `folder`. If the name is taken, a number is added to it.
pub fn save(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "sgf"));
    let mut path = folder.join(name);
    for number in 2.. {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                path = folder.join(format!("{stem}-{number}.{extension}"));
            }
            created => {
                created?.write_all(bytes)?;
                break;
            }
        }
    }
    Ok(path)
}
