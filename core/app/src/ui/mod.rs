//! What screens are made of: board input, layout, drawing, rows and words. It knows no screen.

pub mod board;
pub mod clock_face;
pub mod coach_words;
pub mod count;
pub mod display;
pub mod draw;
pub mod effects;
pub mod failure;
pub mod geometry;
pub mod last_choices;
pub mod motion;
pub mod opponent;
pub mod parts;
pub mod rows;
pub mod scale;
pub mod settings;
mod sound;
pub mod terms_form;
pub mod texts;
pub mod time;
mod warning_words;
pub mod words;

use board::Scene;
use clock_face::ClockFace;
use rows::Menu;

/// What a screen shows, before it is laid out.
pub enum Content<'a> {
    Menu(Menu),
    Board(Box<Scene<'a>>),
    Clock(Box<ClockFace>),
}

impl From<Menu> for Content<'_> {
    fn from(menu: Menu) -> Self {
        Content::Menu(menu)
    }
}

impl<'a> From<Scene<'a>> for Content<'a> {
    fn from(scene: Scene<'a>) -> Self {
        Content::Board(Box::new(scene))
    }
}
