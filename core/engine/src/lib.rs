//! The computer player: tree search, levels, analysis, and finding the dead stones.

mod analyser;
mod analysis;
mod bench;
mod cancel;
mod config;
mod courtesy;
mod dead;
mod engine;
mod habits;
mod handicap;
mod komi;
mod level;
mod limit;
mod move_filter;
mod network;
mod ownership;
mod playout;
mod pool;
mod position;
mod priors;
mod rank;
mod rave;
mod root_move;
mod search;
mod skill;
mod steps;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
mod tree_cache;
mod unfinished;

pub use analysis::Analysis;
pub use bench::search_empty_board;
pub use cancel::Cancel;
pub use config::Config;
pub use engine::{Decision, Engine};
pub use handicap::free_handicap;
pub use hoshi_net::{Kernel, NetError, Network, Precision};
pub use level::{Budget, Level, UnknownLevel};
pub use network::{NetOutput, evaluate, search_empty_board as search_empty_board_with};
pub use rank::Rank;
pub use search::{Candidate, Exploration, Search, Snapshot};
pub use steps::run_to_end;

#[deprecated(note = "renamed to `NetOutput`")]
pub type Appraisal = NetOutput;

#[deprecated(note = "renamed to `evaluate`")]
pub fn appraise(network: &Network, game: &hoshi_rules::Game) -> NetOutput {
    evaluate(network, game)
}
