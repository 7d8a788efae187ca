//! The computer player: tree search, levels, analysis, and finding the dead stones.

mod analysis;
mod bench;
mod cancel;
mod config;
mod dead;
mod engine;
mod handicap;
mod komi;
mod level;
mod manners;
mod memory;
mod network;
mod playout;
mod pool;
mod position;
mod priors;
mod rank;
mod search;
mod survey;
mod thinking;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
mod unfinished;

pub use analysis::Analysis;
pub use bench::search_empty_board;
pub use cancel::Cancel;
pub use config::Config;
pub use engine::{Decision, Engine};
pub use handicap::free_handicap;
pub use hoshi_net::{Kernel, NetError, Network};
pub use level::{Budget, Level, UnknownLevel};
pub use network::{Appraisal, appraise, search_empty_board as search_empty_board_with};
pub use rank::Rank;
