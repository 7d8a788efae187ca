//! The review of a game, its mistakes, and the habits that several reviews show.

mod annotation;
mod findings;
mod game;
mod habits;
mod keeper;
mod mistake;
mod report;
mod scene;
mod screen;

pub use annotation::annotated_record;
pub use habits::HabitsScreen;
pub use mistake::MistakeScreen;
pub use screen::ReviewScreen;
