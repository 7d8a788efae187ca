//! A file that waits to be imported.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use hoshi_record::MAX_BYTES;

use crate::FileError;
use crate::zip::{MAX_ZIP_BYTES, is_zip};

const KNOWN_ENDINGS: [&str; 7] = [".sgf", ".sgfs", ".gib", ".ngf", ".ugf", ".ugi", ".zip"];

pub struct Source {
    pub(crate) name: String,
    /// It was chosen by itself, or its name says that it holds games. So it is a fault if it does not.
    pub(crate) is_expected: bool,
    content: Content,
}

enum Content {
    Read(Result<Vec<u8>, FileError>),
    OnDisk(PathBuf),
}

impl Source {
    pub fn bytes(name: &str, bytes: Vec<u8>) -> Source {
        Source { name: name.to_owned(), is_expected: true, content: Content::Read(Ok(bytes)) }
    }

    pub fn failed(name: &str, cause: FileError) -> Source {
        Source { name: name.to_owned(), is_expected: true, content: Content::Read(Err(cause)) }
    }

    /// It is read when its turn comes.
    pub fn file(path: &Path) -> Source {
        let name = path.display().to_string();
        Source { name, is_expected: true, content: Content::OnDisk(path.to_owned()) }
    }

    /// Likewise, for one that was found in a folder and may be anything.
    pub fn found(path: &Path) -> Source {
        let source = Source::file(path);
        Source { is_expected: has_known_ending(&source.name), ..source }
    }

    pub(crate) fn unpacked(name: String, content: Result<Vec<u8>, FileError>) -> Source {
        let content =
            content.and_then(|it| if is_zip(&it) { Err(FileError::NestedZip) } else { Ok(it) });
        Source { is_expected: has_known_ending(&name), name, content: Content::Read(content) }
    }

    pub(crate) fn load(self) -> Result<Vec<u8>, FileError> {
        let bytes = match self.content {
            Content::Read(bytes) => bytes?,
            Content::OnDisk(path) => read(&path, self.is_expected)
                .map_err(|it| FileError::Unavailable(it.to_string()))?,
        };
        if bytes.len() > MAX_ZIP_BYTES {
            return Err(FileError::TooLarge { megabytes: MAX_ZIP_BYTES >> 20 });
        }
        Ok(bytes)
    }
}

fn has_known_ending(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    KNOWN_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// No more than it takes to tell that it is too large.
fn read(path: &Path, may_be_zip: bool) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?.take(MAX_BYTES as u64 + 1), Vec::new());
    file.read_to_end(&mut bytes)?;
    if may_be_zip && is_zip(&bytes) {
        file.set_limit((MAX_ZIP_BYTES + 1 - bytes.len()) as u64);
        file.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
