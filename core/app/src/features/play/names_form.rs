//! The names of two people, with their record against each other.

use hoshi_rules::Size;

use crate::api::{Event, GameChoice, NameField, Row, TextKind};
use crate::services::rivals::{Rivalry, Suggestion, is_same_name};
use crate::ui::rows::{Field, choice, chosen};
use crate::ui::texts::Texts;
use crate::ui::words::{MAX_NAME_LENGTH, sanitize};

const MAX_NAMES_OFFERED: usize = 5;
/// A longer name would not fit its button.
const MAX_OFFERED_LENGTH: usize = 10;

pub struct NamesForm {
    /// Black's, then White's.
    pub fields: [Field; 2],
    rivalries: Vec<Rivalry>,
}

impl NamesForm {
    pub fn new(rivalries: Vec<Rivalry>) -> NamesForm {
        let fields = [(NameField::Black, "new-black-name"), (NameField::White, "new-white-name")]
            .map(|(name, label)| Field::new(name, label, TextKind::Name, MAX_NAME_LENGTH));
        NamesForm { fields, rivalries }
    }

    pub fn edit(&mut self, name: NameField, text: &str) {
        self.fields.iter_mut().for_each(|field| field.edit(name, &sanitize(text, MAX_NAME_LENGTH)));
    }

    fn rivalry(&self) -> Option<&Rivalry> {
        let [black, white] = &self.fields;
        self.rivalries.iter().find(|known| known.is_between(&black.text, &white.text))
    }

    /// Seats them as their record suggests, and returns the handicap.
    pub fn take_suggestion(&mut self, size: Size) -> Option<usize> {
        let rivalry = self.rivalry()?;
        let Suggestion { black, stones } = rivalry.suggestion(size);
        let names = [black, 1 - black].map(|who| rivalry.names[who].clone());
        self.fields.iter_mut().zip(names).for_each(|(field, name)| field.text = name);
        Some(stones)
    }

    /// Those who played last.
    fn known(&self) -> Vec<&String> {
        let mut known = Vec::<&String>::new();
        for name in self.rivalries.iter().flat_map(|rivalry| &rivalry.names) {
            if known.len() < MAX_NAMES_OFFERED && !known.iter().any(|it| is_same_name(it, name)) {
                known.push(name);
            }
        }
        known
    }

    pub fn rows(&self, texts: Texts, size: Size, handicap: usize) -> Vec<Row> {
        let (known, mut rows) = (self.known(), Vec::new());
        for (field, label) in self.fields.iter().zip(["color-black", "color-white"]) {
            if !known.is_empty() {
                let fill = |text: &str| Event::Edit { field: field.name, text: text.to_owned() };
                let own = known.iter().find(|name| is_same_name(name, &field.text));
                let option = |(index, name): (usize, &&String)| {
                    let cut = if name.chars().count() > MAX_OFFERED_LENGTH { "…" } else { "" };
                    (index.to_string(), sanitize(name, MAX_OFFERED_LENGTH) + cut, fill(name))
                };
                let other = ("other".to_owned(), texts.get("rivals-someone-else"), fill(""));
                let options = known.iter().enumerate().map(option).chain([other]);
                rows.push(choice(texts, label, &fill(own.map_or("", |name| name)), options));
            }
            rows.push(field.row_with_placeholder(texts, texts.get(label)));
        }
        rows.extend(
            self.rivalry().into_iter().flat_map(|it| self.record(it, texts, size, handicap)),
        );
        rows
    }

    fn record(&self, rivalry: &Rivalry, texts: Texts, size: Size, handicap: usize) -> Vec<Row> {
        let Suggestion { black, stones } = rivalry.suggestion(size);
        let name = sanitize(&rivalry.names[black], MAX_NAME_LENGTH);
        let advice =
            texts.with("rivals-suggestion", &[("name", name.into()), ("count", stones.into())]);
        let text = texts.lines([
            texts.record(&rivalry.names, rivalry.wins()),
            advice,
            texts.get("rivals-rule"),
        ]);
        let is_taken = handicap == stones && rivalry.index_of(&self.fields[0].text) == Some(black);
        let take = texts.control("action-use-suggestion", chosen(GameChoice::SuggestedHandicap));
        vec![Row::Paragraph { text }, Row::Button { control: take.enabled_if(!is_taken) }]
    }
}
