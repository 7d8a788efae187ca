//! Monte Carlo tree search with RAVE, on one tree that every thread shares.

mod histogram;
mod node;
mod search;
mod selector;
mod tally;
mod tree;
mod worker;

pub use histogram::LeadHistogram;
pub use search::RaveSearch;
pub use selector::MoveSelector;
pub use tally::Tally;
pub use tree::Tree;
