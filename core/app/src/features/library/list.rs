//! The list of saved games.

use hoshi_rules::Game;
use hoshi_store::{Entry, SavedGame};

use crate::api::{CoachAction, Control, ControlIcon, Event, Row, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::services::records::result_of;
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::Menu;

const PAGE: usize = 20;

#[derive(Default)]
pub struct SavedGames {
    /// Each with its position, if it was played here.
    entries: Vec<(Entry, Option<Game>)>,
    extra_pages: usize,
    has_more: bool,
}

impl SavedGames {
    fn load(&mut self, cx: &Context) -> Step {
        let wanted = (self.extra_pages + 1) * PAGE;
        let entries = cx.store.list(wanted + 1)?;
        self.has_more = entries.len() > wanted;
        let with_position = |entry: Entry| match &entry {
            Entry::Played(saved) => {
                let game = cx.store.replay(saved).ok();
                (entry, game)
            }
            _ => (entry, None),
        };
        self.entries = entries.into_iter().take(wanted).map(with_position).collect();
        Ok(())
    }
}

impl Controller for SavedGames {
    fn screen(&self) -> Screen {
        Screen::SavedGames
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Refresh => self.load(cx)?,
            Message::Event(Event::ShowMore) if self.has_more => {
                self.extra_pages += 1;
                self.load(cx)?;
            }
            Message::Event(Event::AskForRecord) => cx.pick_file(),
            Message::File(file) => cx.open(Route::Import(file)),
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let mut rows: Vec<Row> =
            self.entries.iter().map(|(entry, game)| row(entry, game.as_ref(), cx)).collect();
        if rows.is_empty() {
            rows.push(Row::Paragraph { text: texts.get("saved-none") });
        }
        if self.has_more {
            rows.push(Row::Button { control: texts.control("action-show-more", Event::ShowMore) });
        }
        let groups = rows.into_iter().map(|row| RowGroup::plain(vec![row])).collect();
        let footer = vec![texts.control("action-open-record", Event::AskForRecord)];
        Menu { title: "title-saved-games", groups, footer }.into()
    }
}

fn row(entry: &Entry, game: Option<&Game>, cx: &Context) -> Row {
    let (texts, now) = (cx.texts(), cx.clock.now());
    let (Entry::Played(SavedGame { id, .. })
    | Entry::Imported { id, .. }
    | Entry::Unreadable { id, .. }) = *entry;
    let action = |message, event, icon| texts.control(message, event).for_entry(id, icon);
    let mut actions = vec![
        match entry {
            Entry::Played(SavedGame { outcome: None, .. }) => {
                action("action-replay", Event::Replay { id }, ControlIcon::Replay)
            }
            _ => texts
                .coach("action-review", CoachAction::Review { id })
                .for_entry(id, ControlIcon::Review),
        },
        action("action-share", Event::Share { id }, ControlIcon::Share),
        action("action-delete", Event::AskDelete { id }, ControlIcon::Delete),
    ];
    let (label, event, detail, board) = match (entry, game) {
        (Entry::Played(saved), Some(game)) => (
            texts.pairing(texts.players(&saved.setup.players)),
            Event::OpenGame { id },
            texts.game_facts(saved, game, now),
            Some(game.board()),
        ),
        (Entry::Imported { updated_at, summary, .. }, _) => {
            let result = summary.result.as_deref().and_then(result_of);
            let (size, moves) = (texts.size(summary.board.size()), texts.move_count(summary.moves));
            let facts = result.into_iter().chain([size, moves, texts.age(*updated_at, now)]);
            let label = texts.pairing(texts.names_or_colors(&summary.names));
            (label, Event::Replay { id }, texts.facts(facts), Some(&summary.board))
        }
        _ => {
            actions.drain(..2);
            let label = texts.get("failure-unreadable-title");
            (label, Event::OpenGame { id }, texts.get("saved-unreadable"), None)
        }
    };
    Row::Entry {
        control: Control::new(format!("entry-{id}"), label, event),
        detail: Some(detail),
        picture: board.map(|board| cx.display.thumbnail(board)),
        actions,
    }
}
