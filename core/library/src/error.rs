use hoshi_record::ReadError;

use crate::zip::{MAX_UNPACKED_BYTES, MAX_ZIP_FILES};

/// Why a file, or one game of it, did not go in.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    #[error(transparent)]
    Record(#[from] ReadError),
    /// It lay among the records in a folder or a ZIP file, and nothing says that it is one.
    #[error("not a game record")]
    Unrelated,
    #[error("cannot read the file: {0}")]
    Unavailable(String),
    #[error("it is larger than the limit of {megabytes} MB")]
    TooLarge { megabytes: usize },
    #[error("the ZIP file holds more files than the limit of {MAX_ZIP_FILES}")]
    TooManyFiles,
    #[error("the ZIP file unpacks to more than the limit of {} MB", MAX_UNPACKED_BYTES >> 20)]
    UnpacksTooLarge,
    #[error("the ZIP file is damaged or cut short: {0}")]
    DamagedZip(String),
    #[error("it is locked with a password, or packed in an unusual way: unpack it first")]
    CannotUnpack,
    #[error("a ZIP file inside another is not opened: unpack the outer one first")]
    NestedZip,
    #[error("this is not a backup of Hoshi")]
    NotABackup,
    #[error("a newer version of Hoshi made this backup: update Hoshi to restore it")]
    NewerBackup,
    #[error("the backup is damaged: {0}")]
    DamagedBackup(String),
}
