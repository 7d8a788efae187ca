//! Searching and sorting the saved games, and selecting several to share, tag or delete.

use std::collections::BTreeSet;

use hoshi_store::{Order, Query};

use super::listing::Listing;
use super::sharing::Sharing;
use super::{button, line, tags};
use crate::api::{
    Control, ControlStyle, Event, GameOrder, LibraryAction, NameField, Row, RowGroup, Screen,
    TextKind,
};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::{Field, Menu, choice};
use crate::ui::texts::{Texts, widget_id};

const MAX_SEARCH_LENGTH: usize = 100;
const ORDERS: [(GameOrder, Order, &str); 3] = [
    (GameOrder::Recent, Order::Recent, "library-recent"),
    (GameOrder::Date, Order::Date, "library-date"),
    (GameOrder::Player, Order::Player, "library-player"),
];

pub struct FindGames {
    field: Field,
    listing: Listing,
    found: usize,
    tags: Vec<String>,
    /// While games are being selected. It outlasts a change of the search.
    selected: Option<BTreeSet<i64>>,
    /// Those that Undo brings back.
    deleted: Vec<i64>,
    sharing: Sharing,
}

impl FindGames {
    pub fn new(is_selecting: bool) -> FindGames {
        FindGames {
            field: Field::new(
                NameField::Search,
                "library-find",
                TextKind::Verbatim,
                MAX_SEARCH_LENGTH,
            ),
            listing: Listing::default(),
            found: 0,
            tags: Vec::new(),
            selected: is_selecting.then(BTreeSet::new),
            deleted: Vec::new(),
            sharing: Sharing::default(),
        }
    }

    fn refresh(&mut self, cx: &mut Context) -> Step {
        self.tags = tags::load(cx)?;
        self.listing.query.tag.take_if(|tag| !self.tags.contains(tag));
        self.listing.refresh(cx)?;
        self.count(cx)
    }

    fn count(&mut self, cx: &Context) -> Step {
        self.found = cx.store.count(&self.listing.query)?;
        Ok(())
    }

    fn ask(&mut self, cx: &Context, change: impl FnOnce(&mut Query)) -> Step {
        let mut query = self.listing.query.clone();
        change(&mut query);
        self.listing.ask(query, cx)?;
        self.count(cx)
    }

    fn selection(&self) -> Vec<i64> {
        self.selected.iter().flatten().copied().collect()
    }

    fn select(&mut self, ids: &[i64], on: bool) {
        let Some(selected) = &mut self.selected else { return };
        for id in ids {
            if on {
                selected.insert(*id)
            } else {
                selected.remove(id)
            };
        }
    }

    fn act(&mut self, action: LibraryAction, cx: &mut Context) -> Step {
        match action {
            LibraryAction::Sort { order } => {
                let known = ORDERS.into_iter().find(|known| known.0 == order);
                self.ask(cx, |query| query.order = known.map_or(query.order, |it| it.1))?;
            }
            LibraryAction::Filter { tag } => self.ask(cx, |query| query.tag = tag)?,
            LibraryAction::Selecting { on } => self.selected = on.then(BTreeSet::new),
            LibraryAction::Select { id, on } => self.select(&[id], on),
            LibraryAction::SelectAll { on } => {
                self.select(&cx.store.find(&self.listing.query, usize::MAX)?, on);
            }
            LibraryAction::ShareGames => self.sharing.start(self.selection(), cx)?,
            LibraryAction::Stop => self.sharing = Sharing::default(),
            // A search may be hiding some of them.
            LibraryAction::AskDeleteGames => {
                let texts = cx.texts();
                let count =
                    texts.with("library-selected", &[("count", self.selection().len().into())]);
                let text = texts.lines([count, texts.get("library-ask-delete")]);
                let delete = button(texts, "action-delete", LibraryAction::DeleteGames);
                cx.ask("library-ask-delete-title", text, delete);
            }
            LibraryAction::DeleteGames if !self.selection().is_empty() => {
                cx.withdraw_question();
                cx.store.set_hidden(&self.selection(), true)?;
                (self.deleted, self.selected) = (self.selection(), None);
                cx.effects.announce(self.deletion(cx.texts()));
                self.refresh(cx)?;
            }
            LibraryAction::UndoDelete => {
                cx.store.set_hidden(&self.deleted, false)?;
                self.deleted.clear();
                self.refresh(cx)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn deletion(&self, texts: Texts) -> String {
        texts.with("library-deleted", &[("count", self.deleted.len().into())])
    }

    fn form(&self, texts: Texts) -> RowGroup {
        let (query, event) = (&self.listing.query, |action| Event::Library { action });
        let sort = |order| event(LibraryAction::Sort { order });
        let orders =
            ORDERS.map(|(order, _, label)| (widget_id(label), texts.get(label), sort(order)));
        let order = ORDERS.into_iter().find(|known| known.1 == query.order).unwrap_or(ORDERS[0]).0;
        let mut rows =
            vec![self.field.row(texts), choice(texts, "library-sort", &sort(order), orders)];
        if !self.tags.is_empty() {
            let filter = |tag: Option<&String>| event(LibraryAction::Filter { tag: tag.cloned() });
            let tags =
                (1..).zip(&self.tags).map(|(at, tag)| (at, tags::shown(tag), filter(Some(tag))));
            let options = [(0, texts.get("library-any-tag"), filter(None))].into_iter().chain(tags);
            rows.push(choice(texts, "library-filter", &filter(query.tag.as_ref()), options));
        }
        RowGroup::plain(rows)
    }

    /// It keeps its place and its height while games are selected, so that no line moves.
    fn status(&self, texts: Texts) -> Row {
        let found = texts.with("library-found", &[("count", self.found.into())]);
        let Some(selected) = &self.selected else {
            let deleted = (!self.deleted.is_empty()).then(|| self.deletion(texts));
            let indexing = self.listing.is_indexing().then(|| texts.get("library-indexing"));
            let parts = deleted.into_iter().chain([found]).chain(indexing);
            return Row::Paragraph { text: texts.facts(parts) };
        };
        let are_shown_selected = self.listing.lines.iter().all(|line| selected.contains(&line.id));
        let is_all = self.found > 0 && selected.len() >= self.found && are_shown_selected;
        let all = button(texts, "library-select-all", LibraryAction::SelectAll { on: !is_all });
        let count = texts.with("library-selected", &[("count", selected.len().into())]);
        Row::entry(all.toggle(is_all), Some(texts.facts([found, count])))
    }

    fn footer(&self, texts: Texts) -> Vec<Control> {
        let selecting = |label, on| button(texts, label, LibraryAction::Selecting { on });
        match &self.selected {
            _ if self.sharing.is_running() => vec![self.sharing.stop_button(texts)],
            None => {
                let undo = button(texts, "library-undo", LibraryAction::UndoDelete).primary();
                let select = selecting("library-select", true).enabled_if(self.found > 0);
                [select].into_iter().chain((!self.deleted.is_empty()).then_some(undo)).collect()
            }
            Some(selected) if selected.is_empty() => vec![selecting("library-done", false)],
            Some(_) => vec![
                button(texts, "action-share", LibraryAction::ShareGames),
                texts.opener("library-tag", Screen::Tags),
                button(texts, "action-delete", LibraryAction::AskDeleteGames)
                    .styled(ControlStyle::Danger),
            ],
        }
    }
}

impl Controller for FindGames {
    fn screen(&self) -> Screen {
        Screen::FindGames
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Refresh => self.refresh(cx)?,
            Message::Closing => drop(super::remove_deleted(cx)),
            Message::Event(Event::Tick) if self.sharing.is_running() => self.sharing.work(cx)?,
            Message::Event(Event::Tick) if self.listing.is_indexing() => {
                self.listing.work(cx)?;
                if !self.listing.is_indexing() {
                    self.count(cx)?;
                }
            }
            Message::Event(Event::ShowMore) => self.listing.show_more(cx)?,
            Message::Event(Event::Edit { field, text }) => {
                self.field.edit(field, &text);
                let words = hoshi_library::search(&self.field.text).words;
                self.ask(cx, |query| query.words = words)?;
            }
            Message::Event(Event::Library { action }) => self.act(action, cx)?,
            _ => {}
        }
        Ok(())
    }

    fn sync(&mut self, cx: &mut Context) {
        if self.sharing.is_running() || self.listing.is_indexing() {
            cx.wake_in(0);
        }
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let lines = self.listing.lines.iter().map(|line| match &self.selected {
            Some(selected) => line.row_to_select(selected.contains(&line.id), cx),
            None => line.row(cx),
        });
        let more = self.listing.more(texts, "library-show-more");
        let rows = [self.status(texts)].into_iter().chain(lines).chain(more);
        let groups = [self.form(texts)].into_iter().chain(line::groups(rows)).collect();
        Menu { title: "library-find-title", groups, footer: self.footer(texts) }.into()
    }

    fn route_to(&self, screen: Screen) -> Option<Route> {
        (screen == Screen::Tags).then(|| Route::Tags(self.selection()))
    }
}
