//! The rows of a page.

use hoshi_rules::Board;

use super::display::Display;
use super::draw::Marks;
use super::texts::{Texts, widget_id};
use crate::api::{
    Control, ControlIcon, Event, GameChoice, NameField, Row, RowGroup, Screen, TextKind, Tile,
};

const DIAGRAM_DP: f32 = 168.0;
/// With its gap. In a narrower one, a long word would be split.
const TILE_DP: f32 = 112.0;

/// A page before it is laid out.
pub struct Menu {
    /// The id of a message.
    pub title: &'static str,
    pub groups: Vec<RowGroup>,
    pub footer: Vec<Control>,
}

/// A message as a group of its own.
pub fn note(texts: Texts, message: &str) -> RowGroup {
    RowGroup::paragraph(texts.get(message))
}

/// A line of a list that leads to another screen.
pub fn link(texts: Texts, title: &str, screen: Screen) -> Row {
    Row::entry(texts.opener(title, screen), None)
}

/// `control` flips it.
pub fn switch(control: Control, is_on: bool, detail: String) -> Row {
    Row::Switch { control: control.selected_if(is_on), detail }
}

pub fn tile(control: Control) -> Tile {
    Tile { control, detail: None, picture: None }
}

/// As few rows as will hold them, and as even as can be.
pub fn tile_rows(display: &Display, tiles: Vec<Tile>) -> Vec<Row> {
    let viewport = display.viewport;
    let room = display.page_frame().width / viewport.density - 20.0;
    let across = ((room / (TILE_DP * viewport.font_scale.max(1.0))) as usize).clamp(1, 4);
    let (count, mut tiles) = (tiles.len(), tiles.into_iter());
    let row = |rows_left| {
        let count = tiles.len().div_ceil(rows_left);
        Row::Tiles { tiles: tiles.by_ref().take(count).collect() }
    };
    (1..=count.div_ceil(across)).rev().map(row).collect()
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

pub fn chosen(choice: GameChoice) -> Event {
    Event::Choose { choice }
}

/// The step down and the step up each come with whether they are possible.
pub fn stepper(texts: Texts, message: &str, value: String, steps: [(GameChoice, bool); 2]) -> Row {
    let (id, label) = (widget_id(message).to_owned(), texts.get(message));
    let control = |name: &str, icon, (choice, possible): (GameChoice, bool)| {
        let spoken = texts.with(name, &[("what", label.as_str().into())]);
        let id = format!("{id}-{}", widget_id(name));
        Control::new(id, spoken, chosen(choice)).with_icon(icon).enabled_if(possible)
    };
    let [down, up] = steps;
    let decrease = control("action-less", ControlIcon::Less, down);
    let increase = control("action-more", ControlIcon::More, up);
    Row::Stepper { id, label, value, decrease, increase }
}

/// A line of text that the user types.
#[derive(Clone)]
pub struct Field {
    pub text: String,
    pub name: NameField,
    /// The id of a message.
    label: &'static str,
    kind: TextKind,
    max_length: usize,
}

impl Field {
    pub const fn new(
        name: NameField,
        label: &'static str,
        kind: TextKind,
        max_length: usize,
    ) -> Field {
        Field { text: String::new(), name, label, kind, max_length }
    }

    pub fn filled(mut self, text: &str) -> Field {
        self.edit(self.name, text);
        self
    }

    /// Takes the text, if it is meant for this field.
    pub fn edit(&mut self, name: NameField, text: &str) {
        if name == self.name {
            self.text = text.chars().take(self.max_length).collect();
        }
    }

    pub fn row(&self, texts: Texts) -> Row {
        self.row_with_placeholder(texts, String::new())
    }

    pub fn row_with_placeholder(&self, texts: Texts, placeholder: String) -> Row {
        Row::TextField {
            id: widget_id(self.label).to_owned(),
            label: texts.get(self.label),
            text: self.text.clone(),
            placeholder,
            max_length: self.max_length as i32,
            field: self.name,
            kind: self.kind,
        }
    }
}

/// A message whose attributes are its headings and paragraphs, in order. A paragraph that is named
/// among the `diagrams` describes that board, and is shown beneath it.
pub fn article(display: &Display, message: &str, diagrams: &[(&str, &str)]) -> Vec<RowGroup> {
    let mut groups: Vec<RowGroup> = Vec::new();
    for (name, text) in display.texts.parts(message) {
        // Line ends in the catalogue are there for its own readers.
        let text = text.replace('\n', " ");
        if name.ends_with("-heading") {
            groups.push(RowGroup::headed(text, Vec::new()));
        } else if let Some(group) = groups.last_mut() {
            let diagram = diagrams.iter().find(|known| known.0 == name);
            if let Some(board) = diagram.and_then(|known| known.1.parse::<Board>().ok()) {
                let picture = display.picture(&board, &Marks::default(), DIAGRAM_DP);
                group.rows.push(Row::Illustration { picture, description: text.clone() });
            }
            group.rows.push(Row::Paragraph { text });
        }
    }
    groups
}
