//! An entry as a line of a list.

use hoshi_rules::Game;
use hoshi_store::{Card, Entry, SavedGame, Store, StoreError};

use crate::api::{CoachAction, Control, ControlIcon, Event, LibraryAction, Row, RowGroup};
use crate::context::Context;
use crate::services::records::result_of;
use crate::ui::words::sanitize;

/// How many lines are shown at first, and how many more each time.
pub const PAGE: usize = 20;
const MAX_DATE_LENGTH: usize = 24;
const MAX_EVENT_LENGTH: usize = 60;
const MAX_TAGS_SHOWN: usize = 5;

pub struct Line {
    pub id: i64,
    entry: Entry,
    /// Its position, if it was played here.
    game: Option<Game>,
    card: Card,
    tags: Vec<String>,
}

/// Those that are still there.
pub fn load(ids: &[i64], store: &Store) -> Result<Vec<Line>, StoreError> {
    let lines = ids.iter().map(|&id| Line::load(id, store));
    lines.filter(|line| !matches!(line, Err(StoreError::Missing))).collect()
}

/// Each is a card of its own.
pub fn groups(rows: impl IntoIterator<Item = Row>) -> impl Iterator<Item = RowGroup> {
    rows.into_iter().map(|row| RowGroup::plain(vec![row]))
}

impl Line {
    fn load(id: i64, store: &Store) -> Result<Line, StoreError> {
        let entry = store.entry(id)?;
        let game = match &entry {
            Entry::Played(saved) => store.replay(saved).ok(),
            _ => None,
        };
        let (card, tags) = (store.card(id).unwrap_or_default(), store.tags_of(id)?);
        Ok(Line { id, entry, game, card, tags })
    }

    /// Touching it opens the game.
    pub fn row(&self, cx: &Context) -> Row {
        let (texts, id) = (cx.texts(), self.id);
        let action = |message, event, icon| texts.control(message, event).for_entry(id, icon);
        let review = texts.coach("action-review", CoachAction::Review { id });
        let mut actions = vec![
            match self.entry {
                Entry::Played(SavedGame { outcome: None, .. }) => {
                    action("action-replay", Event::Replay { id }, ControlIcon::Replay)
                }
                _ => review.for_entry(id, ControlIcon::Review),
            },
            action("action-share", Event::Share { id }, ControlIcon::Share),
            action("action-delete", Event::AskDelete { id }, ControlIcon::Delete),
        ];
        if let Entry::Imported { .. } = self.entry {
            return self.row_with(Event::Replay { id }, None, actions, cx);
        } else if self.game.is_none() {
            actions.drain(..2);
        }
        self.row_with(Event::OpenGame { id }, None, actions, cx)
    }

    /// Touching it selects the game, or lets it go.
    pub fn row_to_select(&self, is_selected: bool, cx: &Context) -> Row {
        let action = LibraryAction::Select { id: self.id, on: !is_selected };
        self.row_with(Event::Library { action }, Some(is_selected), Vec::new(), cx)
    }

    fn row_with(
        &self,
        event: Event,
        is_selected: Option<bool>,
        actions: Vec<Control>,
        cx: &Context,
    ) -> Row {
        let (texts, now) = (cx.texts(), cx.clock.now());
        let (label, facts, board) = match (&self.entry, &self.game) {
            (Entry::Played(saved), Some(game)) => (
                texts.pairing(texts.players(&saved.setup.players)),
                texts.game_facts(saved, game, now),
                Some(game.board()),
            ),
            (Entry::Imported { updated_at, summary, .. }, _) => {
                let given = |text, most| Some(sanitize(text, most)).filter(|it| !it.is_empty());
                let date = given(&self.card.date, MAX_DATE_LENGTH);
                let age = date.is_none().then(|| texts.age(*updated_at, now));
                let facts = [
                    date,
                    given(&self.card.event, MAX_EVENT_LENGTH),
                    summary.result.as_deref().and_then(result_of),
                    Some(texts.size(summary.board.size())),
                    Some(texts.move_count(summary.moves)),
                    age,
                ];
                let label = texts.pairing(texts.names_or_colors(&summary.names));
                (label, texts.facts(facts.into_iter().flatten()), Some(&summary.board))
            }
            _ => (texts.get("failure-unreadable-title"), texts.get("saved-unreadable"), None),
        };
        let tags = self
            .tags
            .iter()
            .take(MAX_TAGS_SHOWN)
            .map(|tag| format!("#{}", super::tags::shown(tag)));
        let control = Control::new(format!("entry-{}", self.id), label, event);
        Row::Entry {
            control: is_selected.into_iter().fold(control, Control::toggle),
            detail: Some(texts.facts([facts].into_iter().chain(tags))),
            picture: board.map(|board| cx.display.thumbnail(board)),
            actions,
        }
    }
}
