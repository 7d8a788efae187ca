//! The computer player: tree search, levels, and finding the dead stones.

mod bench;
mod cancel;
mod config;
mod dead;
mod engine;
mod handicap;
mod komi;
mod level;
mod memory;
mod playout;
mod pool;
mod position;
mod priors;
mod search;
mod survey;
mod thinking;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
mod unfinished;

pub use bench::search_empty_board;
pub use cancel::Cancel;
pub use config::Config;
pub use engine::{Decision, Engine};
pub use handicap::free_handicap;
pub use level::{Budget, Level, UnknownLevel};
