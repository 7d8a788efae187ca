//! Game records: SGF in and out; GIB, NGF and UGF in.
//!
//! Files are read as servers and editors really write them. The format and the charset come from
//! the content, each repair is listed in [`Record::warnings`], and nothing recurses on depth.
//! A [`Cursor`] walks and edits a record.
//!
//! ```
//! let record = hoshi_record::read(b"(;SZ[9]KM[6,5];B[ee];W[cc])")?;
//! assert_eq!(record.info.komi.to_f64(), 6.5);
//! assert_eq!(record.replay().turns().len(), 2);
//! # Ok::<(), hoshi_record::ReadError>(())
//! ```

mod charset;
mod cursor;
mod error;
mod games;
mod gib;
mod handicap;
mod import;
mod info;
mod komi;
mod layers;
mod limits;
mod mark;
mod ngf;
mod note;
mod properties;
mod read;
mod record;
mod replay;
mod rule_names;
mod setup;
mod sgf;
mod terms;
mod times;
mod tree;
mod ugf;
mod value;
mod warning;
mod writer;

pub use cursor::{Cursor, Edit, IllegalMove};
pub use error::{Cause, EditError, Place, ReadError};
pub use games::{Game, Games, games};
pub use info::Info;
pub use limits::{MAX_BYTES, MAX_GAMES, MAX_NODES};
pub use mark::Mark;
pub use note::Note;
pub use read::{load, read, read_all, read_file};
pub use record::Record;
pub use times::TimeLeft;
pub use tree::{Address, Node, NodeId, Tree};
pub use warning::Warning;
