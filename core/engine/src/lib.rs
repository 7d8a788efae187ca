//! The computer player: tree search, levels, and finding the dead stones.

mod bench;
mod cancel;
mod config;
mod dead;
mod engine;
mod komi;
mod level;
mod memory;
mod playout;
mod pool;
mod position;
mod search;
mod survey;
mod thinking;
mod unfinished;

pub use bench::search_empty_board;
pub use cancel::Cancel;
pub use config::Config;
pub use engine::{Decision, Engine};
pub use level::{Budget, Level, UnknownLevel};
