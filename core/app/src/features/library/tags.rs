//! Giving tags to the selected games, and taking them off.

use std::collections::BTreeSet;

use hoshi_store::{Query, StoreError};

use super::button;
use crate::api::{Control, Event, LibraryAction, NameField, Row, RowGroup, Screen, TextKind};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::{Field, Menu};
use crate::ui::words::sanitize;

const MAX_TAG_LENGTH: usize = 24;
const MAX_TAGS: usize = 100;

pub fn shown(tag: &str) -> String {
    sanitize(tag, MAX_TAG_LENGTH).trim().to_owned()
}

pub fn load(cx: &Context) -> Result<Vec<String>, StoreError> {
    Ok(cx.store.tags()?.into_iter().take(MAX_TAGS).collect())
}

pub struct Tags {
    games: Vec<i64>,
    field: Field,
    /// Each with how many of the games have it. One that none has any more stays, to be put back.
    tags: Vec<(String, usize)>,
}

impl Tags {
    pub fn new(games: Vec<i64>) -> Tags {
        let field = Field::new(NameField::Tag, "library-new-tag", TextKind::Name, MAX_TAG_LENGTH);
        Tags { games, field, tags: Vec::new() }
    }

    fn refresh(&mut self, cx: &Context) -> Step {
        let games = BTreeSet::from_iter(&self.games);
        let count = |tag: String| {
            let mut query = Query::default();
            query.tag = Some(tag.clone());
            let tagged = cx.store.find(&query, usize::MAX)?;
            Ok((tag, tagged.iter().filter(|id| games.contains(id)).count()))
        };
        self.tags = load(cx)?.into_iter().map(count).collect::<Result<_, StoreError>>()?;
        Ok(())
    }

    fn set(&mut self, tag: String, on: bool, cx: &mut Context) -> Step {
        let known = self.tags.iter().position(|known| known.0 == tag);
        if known.is_none() && !self.may_add(&tag) {
            return Ok(());
        }
        cx.store.set_tag(&self.games, &tag, on)?;
        if tag == self.typed() {
            self.field.text.clear();
        }
        let count = if on { self.games.len() } else { 0 };
        match known {
            Some(at) => self.tags[at].1 = count,
            None => self.tags.insert(0, (tag, count)),
        }
        Ok(())
    }

    fn may_add(&self, tag: &str) -> bool {
        !tag.is_empty() && tag == shown(tag) && self.tags.len() < MAX_TAGS && !self.games.is_empty()
    }

    /// A tag that is there already, if it differs only by case.
    fn typed(&self) -> String {
        let typed = shown(&self.field.text);
        let known = self.tags.iter().find(|known| known.0.to_lowercase() == typed.to_lowercase());
        known.map_or(typed, |known| known.0.clone())
    }
}

impl Controller for Tags {
    fn screen(&self) -> Screen {
        Screen::Tags
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Refresh => self.refresh(cx)?,
            Message::Closing => self.set(self.typed(), true, cx)?,
            Message::Event(Event::Edit { field, text }) => self.field.edit(field, &text),
            Message::Event(Event::Library { action: LibraryAction::SetTag { tag, on } }) => {
                self.set(tag, on, cx)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let (texts, total) = (cx.texts(), self.games.len());
        let row = |(at, (tag, count)): (usize, &(String, usize))| {
            let is_on = *count == total && total > 0;
            let action = LibraryAction::SetTag { tag: tag.clone(), on: !is_on };
            let control = Control::new(format!("tag-{at}"), shown(tag), Event::Library { action });
            let detail = texts
                .with("library-progress", &[("done", (*count).into()), ("total", total.into())]);
            Row::Switch { control: control.selected_if(is_on), detail }
        };
        let selected = texts.with("library-selected", &[("count", total.into())]);
        let mut groups = vec![RowGroup::headed(selected, vec![self.field.row(texts)])];
        if !self.tags.is_empty() {
            groups.push(RowGroup::plain((1..).zip(&self.tags).map(row).collect()));
        }
        let add =
            button(texts, "library-add-tag", LibraryAction::SetTag { tag: self.typed(), on: true });
        let footer = vec![
            texts.control("library-done", Event::Back),
            add.primary().enabled_if(self.may_add(&self.typed())),
        ];
        Menu { title: "library-tags-title", groups, footer }.into()
    }
}
