//! The study board: reading a record, editing it, and asking the engine about it.

mod actions;
mod ask;
mod ask_desk;
mod diagram;
mod document;
mod editor;
mod guess;
mod line;
mod new_study;
mod notes;
mod pages;
mod scene;
mod screen;
mod trial;

pub use new_study::NewStudy;
pub use screen::StudyScreen;
