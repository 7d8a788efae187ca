//! Lists of finished games: the user's own, and those that anyone has published.

use hoshi_protocol::MAX_NAME_LENGTH;
use hoshi_protocol::calls::{Games, ListPlayed, SearchArchive, Summary};

use super::words::game_row;
use crate::api::{Event, NameField, OnlineAction, Row, RowGroup, Screen, TextKind};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::{Field, Menu, note};

pub struct GameList {
    /// The archive has one.
    search: Option<Field>,
    /// The pages that have come so far.
    listed: Option<Games>,
}

impl GameList {
    pub fn played() -> GameList {
        GameList { search: None, listed: None }
    }

    pub fn archive() -> GameList {
        let search =
            Field::new(NameField::Search, "field-player", TextKind::Verbatim, MAX_NAME_LENGTH);
        GameList { search: Some(search), listed: None }
    }

    fn games(&self) -> &[Summary] {
        self.listed.as_ref().map_or(&[], |listed| &listed.games)
    }

    fn load_next_page(&self, cx: &mut Context) {
        let before = self.games().last().map(|game| game.id);
        match &self.search {
            None => cx.call(ListPlayed { before }),
            Some(search) => cx.call(SearchArchive { text: search.text.clone(), before }),
        }
    }
}

impl Controller for GameList {
    fn screen(&self) -> Screen {
        if self.search.is_some() { Screen::Archive } else { Screen::PlayedGames }
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match (message, &mut self.search) {
            // Coming back from a game keeps the pages.
            (Message::Refresh, _) if self.listed.is_some() => {}
            (Message::Refresh | Message::Online(OnlineAction::Submit), _) => {
                self.listed = None;
                self.load_next_page(cx);
            }
            (Message::Online(OnlineAction::ShowMore), _) => self.load_next_page(cx),
            (Message::Online(OnlineAction::ShowGame { id }), _) => {
                if let Some(game) = self.games().iter().find(|game| game.id == id) {
                    cx.open(Route::GamePage(Box::new(game.clone())));
                }
            }
            (Message::Event(Event::Edit { field, text }), Some(search)) => {
                search.edit(field, &text)
            }
            (Message::Response(response), _) => {
                let page = response.to::<ListPlayed>().or(response.to::<SearchArchive>());
                if let Some(mut page) = page.transpose()? {
                    page.games.splice(..0, self.listed.take().into_iter().flat_map(|it| it.games));
                    self.listed = Some(page);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let search = self.search.as_ref().map(|search| RowGroup::plain(vec![search.row(texts)]));
        let mut groups = Vec::from_iter(search);
        match &self.listed {
            None => groups.extend(cx.is_calling().then(|| note(texts, "online-connecting"))),
            Some(list) if list.games.is_empty() => groups.push(note(texts, "online-no-games")),
            Some(list) => {
                let row =
                    |game: &Summary| game_row(game, OnlineAction::ShowGame { id: game.id }, cx);
                groups.push(RowGroup::plain(list.games.iter().map(row).collect()));
                let control = texts.online("action-show-more", OnlineAction::ShowMore);
                groups
                    .extend(list.has_more.then(|| RowGroup::plain(vec![Row::Button { control }])));
            }
        }
        let (title, footer) = match self.search {
            Some(_) => (
                "title-archive",
                vec![texts.online("action-search", OnlineAction::Submit).primary()],
            ),
            None => ("title-played", Vec::new()),
        };
        Menu { title, groups, footer }.into()
    }

    fn can_stay(&self, cx: &Context) -> bool {
        cx.account.address().is_some() && (self.search.is_some() || cx.account.identity().is_some())
    }
}
