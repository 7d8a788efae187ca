//! Imports, searches, backs up and restores the saved games, for the apps and the command line.
//!
//! Long work is done a slice at a time. Each `step` is short and leaves the store whole, so the
//! caller can show progress between two, and cancels by taking no other.
//!
//! ```
//! use hoshi_library::{Import, Source, search};
//! let mut store = hoshi_store::Store::in_memory()?;
//! let file = "(;PB[Shūsaku]DT[1846-09-11];B[qd]) (;PB[Gennan];B[pd])";
//! let mut import = Import::new([Source::bytes("two.sgf", file.into())], 0, 0);
//! while import.step(&mut store)? {}
//! assert_eq!(import.report.added, 2);
//! assert_eq!(store.count(&search("shusaku 1846"))?, 1);
//! # Ok::<(), hoshi_store::StoreError>(())
//! ```

mod backup;
mod card;
mod error;
mod fingerprint;
mod fold;
mod import;
mod indexer;
mod played;
mod reader;
mod report;
mod slice;
mod source;
mod zip;

pub use backup::{Backup, BackupError, games_in_backup};
pub use card::{new_record, search, summary};
pub use error::FileError;
pub use import::{Import, kind_of};
pub use indexer::Indexer;
pub use played::{date_of, plain_names, played_record};
pub use report::{Report, Skipped};
pub use source::Source;
pub use zip::{MAX_UNPACKED_BYTES, MAX_ZIP_BYTES, MAX_ZIP_FILES};
