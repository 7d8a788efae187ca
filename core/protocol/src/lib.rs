//! Online play, as the client and the server both know it. Times are milliseconds since 1970, by
//! the server's clock.

pub mod calls;
mod code;
mod fault;
mod log;
mod referee;
mod table;
mod terms;

pub use code::Code;
pub use fault::{Fault, Reason};
pub use hoshi_game::{DAY, MINUTE, Reading, SECOND, Timing};
pub use log::{Action, Entry, Fact};
pub use referee::{MOST_ENTRIES, Presence};
pub use table::Table;
pub use terms::{Seat, Terms};

/// The server answers a watch after this long, even with no news.
pub const LONGEST_WATCH: std::time::Duration = std::time::Duration::from_secs(25);

/// In characters.
pub const LONGEST_NAME: usize = 20;
pub const LONGEST_PASSWORD: usize = 128;
pub const LONGEST_EMAIL: usize = 254;
pub const LONGEST_REASON: usize = 500;
