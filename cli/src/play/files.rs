//! Records coming from the disk, and going to it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use hoshi_app::{Event, RECORD_READ_LIMIT};

pub fn open(path: &Path) -> Event {
    let in_home = path.strip_prefix("~").ok().and_then(|rest| Some(dirs::home_dir()?.join(rest)));
    let mut bytes = Vec::new();
    let read = File::open(in_home.as_deref().unwrap_or(path))
        .and_then(|file| file.take(RECORD_READ_LIMIT as u64).read_to_end(&mut bytes));
    match read {
        Ok(_) => Event::OpenRecord { bytes },
        Err(error) => Event::FileFailed { cause: format!("{}: {error}", path.display()) },
    }
}

/// Writes a new file in `folder`. If the name is taken, a number is added to it.
pub fn save(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "sgf"));
    let mut path = folder.join(name);
    for number in 2.. {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                path = folder.join(format!("{stem}-{number}.{extension}"));
            }
            created => {
                created?.write_all(text.as_bytes())?;
                break;
            }
        }
    }
    Ok(path)
}
