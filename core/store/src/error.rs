use std::io;

use rusqlite::ErrorCode;

/// What went wrong, sorted by what the caller can do about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    #[error("the database has version {found}, and this program knows up to {known}")]
    NewerVersion { found: i64, known: i64 },
    #[error("the disk is full")]
    Full,
    #[error("the database is damaged: {0}")]
    Damaged(String),
    /// Someone else changed the game first. Load it again.
    #[error("the game was changed elsewhere")]
    Stale,
    #[error("the game is no longer there")]
    Missing,
    #[error("the game is finished")]
    Finished,
    /// One game makes no sense. The others are not affected.
    #[error("the game cannot be read: {0}")]
    Unreadable(String),
    #[error("{0}")]
    Io(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType,
            QueryReturnedNoRows, Utf8Error,
        };
        match (&error, error.sqlite_error_code()) {
            (_, Some(ErrorCode::DiskFull)) => StoreError::Full,
            (_, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)) => {
                StoreError::Damaged(error.to_string())
            }
            (QueryReturnedNoRows, _) => StoreError::Missing,
            (
                FromSqlConversionFailure(..)
                | IntegralValueOutOfRange(..)
                | InvalidColumnType(..)
                | Utf8Error(..),
                _,
            ) => StoreError::Unreadable(error.to_string()),
            _ => StoreError::Io(error.to_string()),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => StoreError::Full,
            _ => StoreError::Io(error.to_string()),
        }
    }
}

pub(crate) fn unreadable(cause: impl ToString) -> StoreError {
    StoreError::Unreadable(cause.to_string())
}
