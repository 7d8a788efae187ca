//! What the match runner and the trainer share.

mod program;

pub use program::Program;
