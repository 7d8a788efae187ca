//! The page of one online game: replay, share, publish, block and report.

use hoshi_protocol::calls::{Block, Publish, Summary, Unblock, WatchGame};

use super::calls::{RecordRequest, caller};
use super::words;
use crate::api::{OnlineAction, Row, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::services::http::Response;
use crate::ui::Content;
use crate::ui::draw::Marks;
use crate::ui::failure::Step;
use crate::ui::rows::{Menu, link, switch};

const PICTURE_DP: f32 = 220.0;

pub struct GamePage {
    game: Summary,
    /// What it was opened with may be older than a change that an earlier page made.
    is_current: bool,
    /// What the last call to publish asked for.
    publishes: bool,
    /// The opponent, if they are blocked.
    blocked: Option<i64>,
    record: RecordRequest,
}

impl GamePage {
    pub fn new(game: Summary) -> GamePage {
        let is_current = !game.yours.contains(&true);
        GamePage {
            game,
            is_current,
            publishes: false,
            blocked: None,
            record: RecordRequest::default(),
        }
    }

    fn take_response(&mut self, response: &Response, cx: &mut Context) -> Step {
        if let Some(log) = response.to::<WatchGame>() {
            self.is_current = true;
            if let Ok(log) = log {
                (self.game, self.blocked) = (log.game, log.blocked);
            }
        } else if response.to::<Publish>().transpose()?.is_some() {
            (self.game.published, self.is_current) = (self.publishes, true);
        } else if response.to::<Block>().or(response.to::<Unblock>()).transpose()?.is_some() {
            // A look that is on its way may be older than this.
            cx.watch(None::<WatchGame>);
            self.is_current = false;
        }
        self.record.finish(response, cx)
    }

    fn actions(&self, cx: &Context) -> Vec<Row> {
        let (texts, game, mut rows) = (cx.texts(), &self.game, Vec::new());
        if game.yours.contains(&true) && game.result.is_some() && cx.account.is_registered() {
            let control =
                texts.online("action-publish", OnlineAction::Publish { on: !game.published });
            rows.push(switch(control, game.published, texts.get("online-publish-note")));
        }
        if let Some(player) = self.blocked {
            let unblock = caller("action-unblock", OnlineAction::Unblock { player }, cx);
            rows.push(Row::entry(unblock, Some(texts.get("online-blocked"))));
        } else if game.yours[0] != game.yours[1] && !game.gone.contains(&true) {
            rows.push(Row::entry(caller("action-block", OnlineAction::AskBlock, cx), None));
        }
        rows.extend(cx.account.identity().map(|_| link(texts, "title-report", Screen::Report)));
        rows
    }
}

impl Controller for GamePage {
    fn screen(&self) -> Screen {
        Screen::OnlineGame
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        let game = self.game.id;
        match message {
            Message::Online(OnlineAction::Publish { on }) => {
                self.publishes = on;
                cx.call(Publish { game, on });
            }
            Message::Online(OnlineAction::AskBlock) => {
                let confirm = cx.texts().online("action-block", OnlineAction::Block);
                cx.ask("ask-block-title", cx.texts().get("online-blocked"), confirm);
            }
            Message::Online(OnlineAction::Unblock { player }) => cx.call(Unblock { player }),
            Message::Online(OnlineAction::Block) => cx.call(Block { game }),
            Message::Online(action) => {
                self.record.begin(&action, self.game.yours.contains(&true), cx)
            }
            Message::Response(response) => self.take_response(&response, cx)?,
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let (texts, game) = (cx.texts(), &self.game);
        let (id, pairing) = (game.id, words::pairing(texts, game));
        let mut rows = Vec::from_iter(game.board.parse().ok().map(|board| Row::Illustration {
            picture: cx.display.picture(&board, &Marks::default(), PICTURE_DP),
            description: pairing.clone(),
        }));
        let lines = [
            words::standing(texts, game),
            words::terms(texts, &game.terms, game.ratings.is_some()),
        ];
        let text = texts.lines(lines.into_iter().chain(words::ranks(texts, game)));
        rows.push(Row::Paragraph { text });
        let mut groups = vec![RowGroup::headed(pairing, rows), RowGroup::plain(self.actions(cx))];
        groups.retain(|group| !group.rows.is_empty());
        let footer = vec![
            caller("action-share", OnlineAction::Download { id }, cx),
            caller("action-replay", OnlineAction::Replay { id }, cx).primary(),
        ];
        Menu { title: "title-online-game", groups, footer }.into()
    }

    fn sync(&mut self, cx: &mut Context) {
        let look = WatchGame { game: self.game.id, after: 0, wait: false };
        cx.watch((!self.is_current).then_some(look));
    }

    fn route_to(&self, screen: Screen) -> Option<Route> {
        (screen == Screen::Report).then_some(Route::Report { game: self.game.id })
    }

    fn can_stay(&self, cx: &Context) -> bool {
        cx.account.address().is_some()
            && (cx.account.identity().is_some() || !self.game.yours.contains(&true))
    }
}
