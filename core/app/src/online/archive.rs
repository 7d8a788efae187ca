//! Played games, the archive, and the page of one game.

use hoshi_protocol::calls::*;
use hoshi_rules::{Board, Size};
use hoshi_store::{Outcome, Player, Setup};

use super::Slot;
use crate::draw::Marks;
use crate::failure::Step;
use crate::screens::{Menu, THUMBNAIL_DP, link};
use crate::state::State;
use crate::{
    Control, ControlStyle, Event, NameField, OnlineAction, Picture, Row, RowGroup, Screen, TextKind,
};

const PICTURE_DP: f32 = 220.0;

impl State {
    pub fn list_games(&mut self, before: Option<i64>) {
        let take = move |state: &mut State, mut page: Games| {
            let earlier = state.online.listed.take().filter(|_| before.is_some());
            page.games.splice(..0, earlier.into_iter().flat_map(|list| list.games));
            state.online.listed = Some(page);
            Ok(())
        };
        self.online.listed.take_if(|_| before.is_none());
        match self.screen() {
            Screen::PlayedGames => self.call(Slot::List, ListPlayed { before }, take),
            _ => self.call(
                Slot::List,
                SearchArchive { text: self.online.form.text(NameField::Search), before },
                take,
            ),
        }
    }

    pub(super) fn list_more(&mut self) {
        self.list_games(self.online.listed.as_ref().and_then(|list| Some(list.games.last()?.id)));
    }

    pub(super) fn show_game(&mut self, id: i64) -> Step {
        let listed = self.online.listed.iter().flat_map(|list| &list.games);
        let game = self
            .remote()
            .map(|remote| &remote.summary)
            .into_iter()
            .chain(listed)
            .find(|game| game.id == id);
        self.online.subject = game.cloned();
        self.open(Screen::OnlineGame)
    }

    /// A game that is replayed is kept with the saved games, as any opened record is.
    pub(super) fn fetch_record(&mut self, game: i64, then: fn(&mut State, &[u8]) -> Step) {
        self.call(Slot::Task, GetRecord { game }, move |state, Record { sgf }| {
            then(state, sgf.as_bytes())
        });
    }

    fn subject_id(&self) -> i64 {
        self.online.subject.as_ref().map_or(0, |game| game.id)
    }

    pub(super) fn publish(&mut self, on: bool) {
        let game = self.subject_id();
        self.call(Slot::Task, Publish { game, on }, move |state, _| {
            let open = state.session.as_mut().and_then(|session| session.remote.as_mut());
            let copies =
                state.online.subject.iter_mut().chain(open.map(|remote| &mut remote.summary));
            copies.filter(|copy| copy.id == game).for_each(|copy| copy.published = on);
            Ok(())
        });
    }

    pub(super) fn block(&mut self) {
        self.call(Slot::Task, Block { game: self.subject_id() }, |state, _| {
            state.notify("online-blocked")
        });
    }

    pub(super) fn report_game(&mut self) {
        let call =
            Report { game: self.subject_id(), reason: self.online.form.text(NameField::Reason) };
        self.call(Slot::Task, call, |state, _| {
            state.online.form.edit(NameField::Reason, "");
            state.screens.retain(|&screen| screen != Screen::Report);
            state.notify("online-reported")
        });
    }

    fn board_picture(&self, game: &Summary, side_dp: f32) -> Option<Picture> {
        let board: Board = game.board.parse().ok()?;
        Some(self.small_picture(&board, &Marks::default(), side_dp))
    }

    fn game_state(&self, game: &Summary) -> String {
        let players = self.names(game).map(|name| Player { name, level: None });
        match game.result.as_deref().and_then(|result| result.parse::<Outcome>().ok()) {
            Some(outcome) => {
                self.texts.outcome(&Setup { players, ..Setup::even(Size::NINE) }, outcome)
            }
            None => self.texts.get(if game.your_turn {
                "online-your-turn"
            } else {
                "online-their-turn"
            }),
        }
    }

    pub(super) fn game_row(&self, game: &Summary, action: OnlineAction) -> Row {
        let label = self.texts.pairing(self.names(game));
        let facts = [
            self.game_state(game),
            self.square(game.terms.size),
            self.move_count(game.moves as usize),
            self.age(game.updated_at / 1000),
        ];
        Row::Entry {
            control: Control::new(format!("game-{}", game.id), label, Event::Online { action }),
            detail: Some(self.texts.facts(facts)),
            picture: self.board_picture(game, THUMBNAIL_DP),
            actions: Vec::new(),
        }
    }

    pub(super) fn list_menu(&self) -> Menu {
        let (texts, is_archive) = (self.texts, self.screen() == Screen::Archive);
        let search = is_archive.then(|| {
            RowGroup::plain(vec![self.field(NameField::Search, "field-player", TextKind::Verbatim)])
        });
        let mut groups = Vec::from_iter(search);
        match &self.online.listed {
            None => groups.extend(
                self.online.post.is_busy(Slot::List).then(|| texts.note("online-connecting")),
            ),
            Some(list) if list.games.is_empty() => groups.push(texts.note("online-no-games")),
            Some(list) => {
                let row =
                    |game: &Summary| self.game_row(game, OnlineAction::ShowGame { id: game.id });
                groups.push(RowGroup::plain(list.games.iter().map(row).collect()));
                let control = texts.online("action-show-more", OnlineAction::ShowMore);
                groups
                    .extend(list.has_more.then(|| RowGroup::plain(vec![Row::Button { control }])));
            }
        }
        let footer = Vec::from_iter(is_archive.then(|| self.submitter("action-search")));
        Menu { title: if is_archive { "title-archive" } else { "title-played" }, groups, footer }
    }

    pub(super) fn game_menu(&self) -> Menu {
        let (texts, title) = (self.texts, "title-online-game");
        let Some(game) = &self.online.subject else { return self.lobby_menu() };
        let (id, pairing) = (game.id, texts.pairing(self.names(game)));
        let picture = self.board_picture(game, PICTURE_DP);
        let mut rows = Vec::from_iter(
            picture.map(|picture| Row::Illustration { picture, description: pairing.clone() }),
        );
        rows.push(Row::Paragraph {
            text: texts.lines([self.game_state(game), self.terms_words(&game.terms)]),
        });
        let mut groups = vec![RowGroup::headed(pairing, rows)];
        let actions = self.game_actions(game);
        groups.extend((!actions.is_empty()).then(|| RowGroup::plain(actions)));
        let replay =
            self.caller("action-replay", OnlineAction::Replay { id }).styled(ControlStyle::Primary);
        let footer = vec![self.caller("action-share", OnlineAction::Download { id }), replay];
        Menu { title, groups, footer }
    }

    fn game_actions(&self, game: &Summary) -> Vec<Row> {
        let (texts, mut rows) = (self.texts, Vec::new());
        if game.yours.contains(&true) && game.result.is_some() && self.online.has_account() {
            let control =
                texts.online("action-publish", OnlineAction::Publish { on: !game.published });
            rows.push(Row::Switch {
                control: control.selected_if(game.published),
                detail: texts.get("online-publish-note"),
            });
        }
        if game.yours[0] != game.yours[1] {
            rows.push(Row::entry(self.caller("action-block", OnlineAction::Block), None));
        }
        rows.extend(
            self.online.identity.is_some().then(|| link(texts, "title-report", Screen::Report)),
        );
        rows
    }

    pub(super) fn report_menu(&self) -> Menu {
        let reason = self.field(NameField::Reason, "field-reason", TextKind::Verbatim);
        let mut send = self.submitter("action-send");
        send.enabled &= !self.online.form.text(NameField::Reason).trim().is_empty();
        Menu {
            title: "title-report",
            groups: vec![RowGroup::plain(vec![reason]), self.texts.note("online-report-note")],
            footer: vec![send],
        }
    }
}
