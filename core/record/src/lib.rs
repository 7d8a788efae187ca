//! Game records: SGF in and out; GIB, NGF and UGF in.
//!
//! Files are read as servers and editors really write them. The format and the charset come from
//! the content, each repair is listed in [`Record::warnings`], and nothing recurses on depth.
//!
//! ```
//! let record = hoshi_record::read(b"(;SZ[9]KM[6,5];B[ee];W[cc])")?;
//! assert_eq!(record.info.komi.to_f64(), 6.5);
//! assert_eq!(record.replay().turns().len(), 2);
//! # Ok::<(), hoshi_record::ReadError>(())
//! ```

mod charset;
mod error;
mod gib;
mod handicap;
mod import;
mod info;
mod komi;
mod ngf;
mod note;
mod read;
mod record;
mod replay;
mod setup;
mod sgf;
mod tree;
mod ugf;
mod warning;

pub use error::{Cause, Place, ReadError};
pub use info::Info;
pub use note::Note;
pub use read::{MAX_BYTES, MAX_GAMES, load, read, read_all, read_file};
pub use record::Record;
pub use tree::{MAX_NODES, Node, Tree};
pub use warning::Warning;
