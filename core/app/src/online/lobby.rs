//! The online screen: active games, open invites and quick matches.

use hoshi_protocol::calls::{Lobby, Seek, WatchLobby};

use super::{Identity, Slot};
use crate::failure::Step;
use crate::screens::{Menu, link};
use crate::state::State;
use crate::words::{MAX_NAME_LENGTH, harmless};
use crate::{ControlStyle, Effect, Event, OnlineAction, Row, RowGroup, Screen, SoundCue};

impl State {
    pub(super) fn direct_lobby(&mut self, is_wanted: bool) {
        if !is_wanted {
            self.abort(Slot::Lobby);
            // So that the next look is answered at once.
            self.online.lobby.iter_mut().for_each(|lobby| lobby.version.clear());
            if std::mem::take(&mut self.online.is_seeking) {
                self.call(Slot::Aside, Seek { size: None }, |_, _| Ok(()));
            }
        } else if !self.online.post.is_busy(Slot::Lobby) {
            let known = self.online.lobby.as_ref().filter(|_| !self.online.post.is_cut_off());
            let version = known.map(|lobby| lobby.version.clone());
            self.call(Slot::Lobby, WatchLobby { version }, State::take_lobby);
        }
    }

    fn take_lobby(&mut self, lobby: Lobby) -> Step {
        let newest = lobby.games.iter().map(|game| game.id).max().unwrap_or(0);
        let has_begun = newest > self.online.newest_game
            && (self.online.lobby.is_some() || self.online.invitation.is_some());
        let shown = self.online.invitation.as_ref().filter(|_| self.screen() == Screen::Invitation);
        let taken =
            shown.and_then(|shown| lobby.invites.iter().find(|it| it.code == shown.code)?.game);
        let has_lapsed = shown.is_some_and(|shown| {
            let was_listed = self
                .online
                .lobby
                .iter()
                .flat_map(|old| &old.invites)
                .any(|it| it.code == shown.code);
            was_listed && lobby.invites.iter().all(|it| it.code != shown.code)
        });
        self.online.newest_game = self.online.newest_game.max(newest);
        let (name, is_waiting) =
            (harmless(&lobby.player.name, MAX_NAME_LENGTH), self.online.is_seeking);
        self.online.lobby = Some(lobby);
        // A guest may have registered, and the answer been lost.
        if let Some(identity) = self.online.identity.take_if(|known| known.name != name) {
            return self.set_identity(Some(Identity { name, ..identity }));
        }
        if has_lapsed {
            return self.open_lobby();
        }
        let is_watching = is_waiting || self.screen() == Screen::Online;
        if let Some(game) = taken.or((has_begun && is_watching).then_some(newest)) {
            self.effects
                .extend(self.settings.sound.then_some(Effect::Sound { cue: SoundCue::Pass }));
            self.open_online_game(game);
        }
        Ok(())
    }

    pub(super) fn seek_match(&mut self, on: bool) {
        self.online.is_seeking = on;
        self.call(
            Slot::Task,
            Seek { size: on.then(|| self.online.choices.size.width()) },
            |_, _| Ok(()),
        );
    }

    pub(super) fn lobby_menu(&self) -> Menu {
        let texts = self.texts;
        let join = texts.control("title-join", Event::Open { screen: Screen::Join });
        let (mut groups, mut links, main) = match (self.online.address(), &self.online.identity) {
            (None, _) => (vec![texts.note("online-no-server")], Vec::new(), None),
            (_, None) => {
                let links = vec![
                    link(texts, "title-log-in", Screen::LogIn),
                    link(texts, "title-register", Screen::Register),
                ];
                (self.welcome(), links, Some(self.caller("action-be-guest", OnlineAction::BeGuest)))
            }
            (_, Some(identity)) => {
                let create =
                    texts.control("title-new-invite", Event::Open { screen: Screen::NewInvite });
                (self.lobby_groups(), self.own_links(&identity.name), Some(create))
            }
        };
        links.extend(self.online.address().map(|_| link(texts, "title-archive", Screen::Archive)));
        links.push(link(texts, "title-privacy", Screen::Privacy));
        links.extend(self.server_row());
        groups.push(RowGroup::plain(links));
        let main = main.map(|control| control.styled(ControlStyle::Primary));
        let join = self.online.invited.is_none().then_some(join);
        Menu { title: "title-online", groups, footer: join.into_iter().chain(main).collect() }
    }

    /// A guest is told the terms before becoming one.
    fn welcome(&self) -> Vec<RowGroup> {
        let (texts, mut groups) = (self.texts, Vec::new());
        if self.online.invited.is_some() {
            let mut rows = texts.note("online-invited").rows;
            let control = texts.online("action-open-in-app", OnlineAction::OpenInApp);
            rows.extend(self.online.is_own_site().then_some(Row::Button { control }));
            groups.push(RowGroup::headed(texts.get("online-invited-heading"), rows));
        }
        groups.push(RowGroup::headed(
            texts.get("online-guest-heading"),
            texts.note("online-guest-terms").rows,
        ));
        groups
    }

    fn own_links(&self, name: &str) -> Vec<Row> {
        let texts = self.texts;
        let open = |message, screen| texts.control(message, Event::Open { screen });
        if name.is_empty() {
            let register = Row::entry(
                open("title-register", Screen::Register),
                Some(texts.get("online-keeps-game")),
            );
            return vec![
                register,
                Row::entry(texts.online("action-leave", OnlineAction::AskLogOut), None),
            ];
        }
        let account = Row::entry(open("title-account", Screen::Account), Some(name.to_owned()));
        vec![link(texts, "title-played", Screen::PlayedGames), account]
    }

    fn lobby_groups(&self) -> Vec<RowGroup> {
        let texts = self.texts;
        let mut groups = Vec::from_iter(self.connection_note(self.online.lobby.is_none()));
        let Some(lobby) = &self.online.lobby else { return groups };
        let games = lobby
            .games
            .iter()
            .map(|game| self.game_row(game, OnlineAction::OpenGame { id: game.id }));
        let invites = lobby
            .invites
            .iter()
            .filter(|invite| invite.game.is_none())
            .map(|invite| self.invite_row(invite));
        let quick = match lobby.seeking {
            None => vec![
                self.online.choices.size_row(texts),
                Row::entry(
                    self.caller("action-find", OnlineAction::Seek { on: true }),
                    Some(texts.get("online-quick-terms")),
                ),
            ],
            Some(size) => {
                let text = texts.with("online-seeking", &[("size", self.square(size).into())]);
                vec![
                    Row::Paragraph { text },
                    Row::Button {
                        control: self
                            .caller("action-stop-finding", OnlineAction::Seek { on: false }),
                    },
                ]
            }
        };
        let parts = [
            ("online-active-heading", games.collect()),
            ("online-invites-heading", invites.collect()),
            ("online-quick-heading", quick),
        ];
        let parts = parts.into_iter().filter(|(_, rows): &(_, Vec<Row>)| !rows.is_empty());
        groups.extend(parts.map(|(heading, rows)| RowGroup::headed(texts.get(heading), rows)));
        groups
    }

    pub(super) fn connection_note(&self, is_loading: bool) -> Option<RowGroup> {
        let cut_off = self.online.post.is_cut_off().then_some("online-reconnecting");
        cut_off
            .or(is_loading.then_some("online-connecting"))
            .map(|message| self.texts.note(message))
    }
}
