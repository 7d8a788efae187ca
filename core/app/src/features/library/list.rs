//! The list of saved games.

use super::line;
use super::listing::Listing;
use crate::api::{Event, NamedFile, Row, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::Menu;

#[derive(Default)]
pub struct SavedGames {
    listing: Listing,
    /// Games that were deleted by the thousand are removed a slice at a time.
    is_removing: bool,
}

impl Controller for SavedGames {
    fn screen(&self) -> Screen {
        Screen::SavedGames
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Refresh => {
                self.is_removing = super::remove_deleted(cx);
                self.listing.refresh(cx)?;
            }
            // The screen above may yet undo a deletion.
            Message::Event(Event::Tick) if !cx.is_showing() => {}
            Message::Event(Event::Tick) if self.listing.is_indexing() => self.listing.work(cx)?,
            Message::Event(Event::Tick) => {
                self.is_removing = self.is_removing && super::remove_deleted(cx)
            }
            Message::Event(Event::ShowMore) => self.listing.show_more(cx)?,
            Message::Event(Event::AskForRecord) => cx.pick_file(),
            Message::File(bytes) => cx.open(Route::ImportFiles(vec![NamedFile::unnamed(bytes)])),
            _ => {}
        }
        Ok(())
    }

    fn sync(&mut self, cx: &mut Context) {
        if cx.is_showing() && (self.is_removing || self.listing.is_indexing()) {
            cx.wake_in(0);
        }
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let mut rows = Vec::from_iter(self.listing.lines.iter().map(|line| line.row(cx)));
        let mut footer = vec![
            texts.control("action-open-record", Event::AskForRecord),
            texts.opener("library-manage", Screen::ManageGames),
        ];
        if rows.is_empty() {
            rows.push(Row::Paragraph { text: texts.get("saved-none") });
        } else {
            footer.insert(0, texts.opener("action-search", Screen::FindGames));
        }
        rows.extend(self.listing.more(texts, "action-show-more"));
        Menu { title: "title-saved-games", groups: line::groups(rows).collect(), footer }.into()
    }
}
