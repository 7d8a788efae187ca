//! Saved games and their reviews, win counts, a student's progress and settings, in SQLite.
//!
//! A call that returns `Ok` has reached the disk. A call that fails has changed nothing, on the
//! disk or in the value that it was given.
//!
//! ```
//! use hoshi_rules::{Color, Point, Size};
//! use hoshi_store::{Change, Setup, Store};
//! let mut store = Store::in_memory()?;
//! let mut game = store.create(Setup::even(Size::NINE), 0)?;
//! store.change(&mut game, Change::Play(Color::Black, Point::new(4, 4).into()), 0)?;
//! assert_eq!(store.game(game.id)?, game);
//! # Ok::<(), hoshi_store::StoreError>(())
//! ```

mod archive;
mod catalog;
mod error;
mod files;
mod findings;
mod house_rules;
mod meetings;
mod model;
mod open;
mod outcome;
mod problem_sets;
mod progress;
mod read;
mod recovery;
mod schema;
mod settings;
mod starts;
mod statistics;
mod studies;
mod tags;
mod totals;
mod trash;
mod write;

pub use archive::{Archived, Destination, Played, Restored};
pub use catalog::{Card, Kept, NewRecord, Order, Query};
pub use error::StoreError;
pub use findings::SavedFinding;
pub use hoshi_game::{Player, SavedMove};
pub use house_rules::{HouseRules, Times};
pub use meetings::Meeting;
pub use model::{Change, Entry, Imported, SavedGame, Setup};
pub use open::FILE_NAME;
pub use outcome::Outcome;
pub use problem_sets::ProblemSet;
pub use progress::Progress;
pub use statistics::{Statistics, Tally};
pub use studies::{Revision, Study};
pub use totals::Totals;

/// One connection to the database. Several may use the same folder at once.
#[derive(Debug)]
pub struct Store {
    connection: rusqlite::Connection,
    /// `None` in memory.
    path: Option<std::path::PathBuf>,
    set_aside: Option<std::path::PathBuf>,
}

type Result<T> = std::result::Result<T, StoreError>;
