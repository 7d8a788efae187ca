//! The evaluator that needs a file: a KataGo network, and the search that it guides.

mod appraisal;
mod course;
mod features;
mod imitation;
mod opinion;
mod outlook;
mod search;
mod thinking;
mod tree;

pub use appraisal::{Appraisal, Symmetry, appraise};
pub use outlook::{final_ownership, outlook};
pub use search::{Guide, search_empty_board};
pub use thinking::Thinking;
