//! The evaluator that needs a file: a KataGo network, and the search that it guides.

mod features;
mod history;
pub mod imitation;
mod node_eval;
mod output;
mod ownership;
mod search;
mod selector;
mod tree;

pub use history::BoardHistory;
pub use node_eval::Value;
pub use output::{NetOutput, Symmetry, evaluate};
pub use ownership::{final_ownership, ownership_along, quick_estimate};
pub use search::{MAX_VISITS, Phase, PuctSearch, search_empty_board};
pub use selector::MoveSelector;
pub use tree::Utility;
