//! One module for each screen: the events that it handles, and what it shows.

mod finished;
mod game;
mod help;
mod home;
mod levels;
mod networks;
mod new_game;
mod play;
mod records;
mod replay;
mod saved;
mod scoring;
mod settings;
mod start;
mod statistics;

pub use networks::Networks;
pub use new_game::Choices;
pub use replay::Replay;
pub use saved::{SavedList, THUMBNAIL_DP};
pub use scoring::lead;
pub use settings::Settings;

use crate::texts::widget_id;
use crate::{Control, Event, Row, RowGroup, Screen, Texts};

/// A page before it is laid out.
pub struct Menu {
    /// The id of a message.
    pub title: &'static str,
    pub groups: Vec<RowGroup>,
    pub footer: Vec<Control>,
}

/// A line of a list that leads to another screen.
pub fn link(texts: Texts, title: &str, screen: Screen) -> Row {
    Row::entry(texts.control(title, Event::Open { screen }), None)
}

/// One of several options, each given as the end of its id, its label, and its event.
pub fn choice(
    texts: Texts,
    message: &str,
    selected: &Event,
    options: impl IntoIterator<Item = (impl std::fmt::Display, String, Event)>,
) -> Row {
    let id = widget_id(message);
    let option = |(name, text, event): (_, String, Event)| {
        let is_selected = event == *selected;
        Control::new(format!("{id}-{name}"), text, event).selected_if(is_selected)
    };
    let options = options.into_iter().map(option).collect();
    Row::Choice { id: id.to_owned(), label: texts.get(message), options }
}
