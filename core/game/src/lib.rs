//! What a game is besides its rules, for the store, the protocol, the web workers and the app.
//! Nothing here does I/O or reads the time.

mod clock;
mod history;
mod outcome;
mod player;
mod terms;
mod timing;

pub use clock::GameClock;
pub use history::{History, SavedMove, replay};
pub use outcome::{Outcome, UnknownOutcome};
pub use player::Player;
pub use terms::{Terms, TermsError};
pub use timing::{DAY, HOUR, MINUTE, Reading, SECOND, Timing, UnknownTiming};
