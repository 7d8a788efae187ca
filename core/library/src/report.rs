//! What has come of an import so far.

use crate::FileError;

#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// How many files have been begun, of those that are known. A backup's games count as files.
    pub files_begun: usize,
    pub files: usize,
    /// Games that are new to the library.
    pub added: usize,
    /// Games that a backup had in a later state.
    pub updated: usize,
    pub doubles: usize,
    pub problem_sets: usize,
    pub backups: usize,
    /// Files and games that could not be read.
    pub failed: usize,
    /// Files that are [`FileError::Unrelated`].
    pub unrelated: usize,
    /// Those that failed or are unrelated. The caller may take them out as it goes.
    pub skipped: Vec<Skipped>,
    /// The entry of each game that was read, new or not.
    pub ids: Vec<i64>,
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Skipped {
    pub file: String,
    /// Which game of a collection, from 1.
    pub game: Option<usize>,
    pub cause: FileError,
}

impl Report {
    pub(crate) fn skip(&mut self, file: &str, game: Option<usize>, cause: FileError) {
        match cause {
            FileError::Unrelated => self.unrelated += 1,
            _ => self.failed += 1,
        }
        self.skipped.push(Skipped { file: file.to_owned(), game, cause });
    }
}
