//! Online play, as the client and the server both know it. Times are milliseconds since 1970, by
//! the server's clock.

pub mod calls;
mod code;
mod fault;
mod log;
mod rating;
mod referee;
mod state;
mod terms;

pub use code::Code;
pub use fault::{Fault, Reason};
pub use hoshi_game::{DAY, MINUTE, Reading, SECOND, Timing};
pub use log::{Action, Entry, Fact, Phrase};
pub use rating::Rating;
pub use referee::{MAX_ENTRIES, Presence};
pub use state::GameState;
pub use terms::{Seat, Terms};

/// The server answers a watch after this long, even with no news.
pub const MAX_WATCH: std::time::Duration = std::time::Duration::from_secs(25);

/// In characters.
pub const MAX_NAME_LENGTH: usize = 20;
pub const MAX_PASSWORD_LENGTH: usize = 128;
pub const MAX_EMAIL_LENGTH: usize = 254;
pub const MAX_REASON_LENGTH: usize = 500;

#[deprecated(note = "renamed to GameState")]
pub type Table = GameState;
#[deprecated(note = "renamed to MAX_EMAIL_LENGTH")]
pub const LONGEST_EMAIL: usize = MAX_EMAIL_LENGTH;
#[deprecated(note = "renamed to MAX_NAME_LENGTH")]
pub const LONGEST_NAME: usize = MAX_NAME_LENGTH;
#[deprecated(note = "renamed to MAX_PASSWORD_LENGTH")]
pub const LONGEST_PASSWORD: usize = MAX_PASSWORD_LENGTH;
#[deprecated(note = "renamed to MAX_REASON_LENGTH")]
pub const LONGEST_REASON: usize = MAX_REASON_LENGTH;
#[deprecated(note = "renamed to MAX_WATCH")]
pub const LONGEST_WATCH: std::time::Duration = MAX_WATCH;
#[deprecated(note = "renamed to MAX_ENTRIES")]
pub const MOST_ENTRIES: u32 = MAX_ENTRIES;
