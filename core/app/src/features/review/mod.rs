//! The review of a game, its mistakes, and moves that were not played.

mod annotation;
mod findings;
mod habits;
mod mistake;
mod scene;
mod screen;

pub use annotation::annotated_record;
pub use habits::HabitsScreen;
pub use mistake::MistakeScreen;
pub use screen::ReviewScreen;
