//! The list of saved games.

use hoshi_rules::Game;
use hoshi_store::{Entry, SavedGame};

use super::Menu;
use crate::draw::Marks;
use crate::failure::Step;
use crate::state::State;
use crate::words::harmless;
use crate::{CoachAction, Control, Event, Prompt, Row, RowGroup};

const PAGE: usize = 20;
pub const THUMBNAIL_DP: f32 = 72.0;

#[derive(Default)]
pub struct SavedList {
    /// Each with its position, if it was played here.
    entries: Vec<(Entry, Option<Game>)>,
    extra_pages: usize,
    has_more: bool,
}

impl State {
    pub fn refresh_saved(&mut self) -> Step {
        let wanted = (self.saved.extra_pages + 1) * PAGE;
        let entries = self.store.list(wanted + 1)?;
        self.saved.has_more = entries.len() > wanted;
        let with_position = |entry: Entry| match &entry {
            Entry::Played(saved) => {
                let game = saved.replay().ok();
                (entry, game)
            }
            _ => (entry, None),
        };
        self.saved.entries = entries.into_iter().take(wanted).map(with_position).collect();
        Ok(())
    }

    pub fn show_more(&mut self) -> Step {
        self.saved.extra_pages += usize::from(self.saved.has_more);
        self.refresh_screen()
    }

    pub fn ask_delete(&mut self, id: i64) {
        let texts = self.texts;
        let (title, text) = (texts.get("ask-delete-title"), texts.get("ask-delete"));
        let confirm = texts.control("action-delete", Event::Delete { id });
        self.prompt = Some(Prompt::asking(texts, title, text, confirm));
    }

    pub fn delete(&mut self, id: i64) -> Step {
        self.withdraw_question();
        self.store.delete(id)?;
        self.session.take_if(|session| session.saved().id == id);
        self.replay.take_if(|replay| replay.id == id);
        self.drop_empty_screens();
        self.refresh_screen()
    }

    pub fn saved_menu(&self) -> Menu {
        let texts = self.texts;
        let mut rows: Vec<Row> =
            self.saved.entries.iter().map(|(entry, game)| self.row(entry, game.as_ref())).collect();
        if rows.is_empty() {
            rows.push(Row::Paragraph { text: texts.get("saved-none") });
        }
        if self.saved.has_more {
            rows.push(Row::Button { control: texts.control("action-show-more", Event::ShowMore) });
        }
        Menu {
            title: "title-saved-games",
            groups: rows.into_iter().map(|row| RowGroup::plain(vec![row])).collect(),
            footer: vec![texts.control("action-open-record", Event::AskForRecord)],
        }
    }

    fn row(&self, entry: &Entry, game: Option<&Game>) -> Row {
        let texts = self.texts;
        let id = match *entry {
            Entry::Played(SavedGame { id, .. })
            | Entry::Imported { id, .. }
            | Entry::Unreadable { id, .. } => id,
        };
        let action = |message, event| texts.control(message, event).for_entry(id);
        let mut actions = vec![
            match entry {
                Entry::Played(SavedGame { outcome: None, .. }) => {
                    action("action-replay", Event::Replay { id })
                }
                _ => texts.coach("action-review", CoachAction::Review { id }).for_entry(id),
            },
            action("action-share", Event::Share { id }),
            action("action-delete", Event::AskDelete { id }),
        ];
        let widget = format!("entry-{id}");
        let (control, detail, board) = match (entry, game) {
            (Entry::Played(saved), Some(game)) => (
                self.entry_control(&widget, saved),
                self.game_facts(saved, game),
                Some(game.board()),
            ),
            (Entry::Imported { updated_at, summary, .. }, _) => {
                let label = texts.pairing(texts.record_names(&summary.names));
                let result = summary.result.as_deref().map(|result| harmless(result, 40));
                let facts = [texts.size(summary.board.size()), self.move_count(summary.moves)];
                let facts = result.into_iter().chain(facts).chain([self.age(*updated_at)]);
                let control = Control::new(widget, label, Event::Replay { id });
                (control, texts.facts(facts), Some(&summary.board))
            }
            _ => {
                actions.drain(..2);
                let label = texts.get("failure-unreadable-title");
                (
                    Control::new(widget, label, Event::OpenGame { id }),
                    texts.get("saved-unreadable"),
                    None,
                )
            }
        };
        let picture = board.map(|board| self.small_picture(board, &Marks::default(), THUMBNAIL_DP));
        Row::Entry { control, detail: Some(detail), picture, actions }
    }

    pub fn entry_control(&self, widget: &str, saved: &SavedGame) -> Control {
        let label = self.texts.pairing(self.texts.players(&saved.setup));
        Control::new(widget, label, Event::OpenGame { id: saved.id })
    }

    pub fn game_facts(&self, saved: &SavedGame, game: &Game) -> String {
        let texts = self.texts;
        let state = match saved.outcome {
            Some(outcome) => texts.outcome(&saved.setup, outcome),
            None if game.is_over() => texts.get("title-scoring"),
            None => texts.get("saved-in-progress"),
        };
        let moves = self.move_count(saved.moves.len());
        let helped = (saved.helped && saved.outcome.is_some()).then(|| texts.get("saved-helped"));
        let facts = [texts.size(game.size()), moves, self.age(saved.updated_at)];
        texts.facts([state].into_iter().chain(helped).chain(facts))
    }

    pub fn move_count(&self, moves: usize) -> String {
        self.texts.with("saved-moves", &[("count", moves.into())])
    }

    pub fn age(&self, time: i64) -> String {
        let minutes = self.clock.now().saturating_sub(time).max(0) / 60;
        let (message, count) = match minutes {
            ..60 => ("saved-minutes-ago", minutes),
            60..1440 => ("saved-hours-ago", minutes / 60),
            _ => ("saved-days-ago", minutes / 1440),
        };
        self.texts.with(message, &[("count", count.into())])
    }
}
