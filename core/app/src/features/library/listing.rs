//! The lines that a query finds, a page at a time.

use hoshi_library::Indexer;
use hoshi_store::Query;

use super::line::{self, Line, PAGE};
use crate::api::{Event, Row};
use crate::context::Context;
use crate::ui::failure::Step;
use crate::ui::texts::Texts;

#[derive(Default)]
pub struct Listing {
    pub query: Query,
    pub lines: Vec<Line>,
    extra_pages: usize,
    has_more: bool,
    /// While there are entries that a search would miss.
    indexer: Option<Indexer>,
}

impl Listing {
    /// After the store may have changed.
    pub fn refresh(&mut self, cx: &mut Context) -> Step {
        self.indexer = Some(Indexer::new(cx.display.environment.utc_offset_minutes));
        self.index(cx);
        self.load(cx)
    }

    pub fn ask(&mut self, query: Query, cx: &Context) -> Step {
        (self.query, self.extra_pages) = (query, 0);
        self.load(cx)
    }

    pub fn show_more(&mut self, cx: &Context) -> Step {
        self.extra_pages += usize::from(self.has_more);
        self.load(cx)
    }

    pub fn is_indexing(&self) -> bool {
        self.indexer.is_some()
    }

    /// Takes the indexing a slice further. The lines stay still until it is done.
    pub fn work(&mut self, cx: &mut Context) -> Step {
        self.index(cx);
        if self.is_indexing() { Ok(()) } else { self.load(cx) }
    }

    /// `message` is that of the button.
    pub fn more(&self, texts: Texts, message: &str) -> Option<Row> {
        self.has_more.then(|| Row::Button { control: texts.control(message, Event::ShowMore) })
    }

    /// A disk that is full must not hide the list. The next refresh tries again.
    fn index(&mut self, cx: &mut Context) {
        self.indexer.take_if(|indexer| indexer.step(&mut cx.store) != Ok(true));
    }

    fn load(&mut self, cx: &Context) -> Step {
        let wanted = (self.extra_pages + 1) * PAGE;
        let mut ids = cx.store.find(&self.query, wanted + 1)?;
        self.has_more = ids.len() > wanted;
        ids.truncate(wanted);
        self.lines = line::load(&ids, &cx.store)?;
        Ok(())
    }
}
