//! The online screen. It goes on watching beneath the others, and opens a game as it begins.

use hoshi_protocol::Reason;
use hoshi_protocol::calls::{
    AcceptInvite, BeGuest, CancelInvite, FindMatch, PushAddress, Seek, StartNotices, StartRating,
    StopNotices, Unblock, WatchGame,
};

use super::account::{admit, ask_leave};
use super::calls::{is_awake, is_awake_unless_notified, load_game, show_game};
use super::lobby_page::{QuickMatch, account_needed, page};
use super::lobby_watch::LobbyWatch;
use super::outbox;
use crate::api::{Effect, Event, OnlineAction, PushSubscription, Screen, SoundCue};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::{Arrival, Route};
use crate::services::account::Identity;
use crate::services::address;
use crate::services::http::{Policy, Response};
use crate::ui::Content;
use crate::ui::failure::{Failure, Step};
use crate::ui::words::{MAX_NAME_LENGTH, sanitize};

#[derive(Default)]
pub struct LobbyScreen {
    sitting: Sitting,
    quick: QuickMatch,
    /// The code of an invite, until the server has answered someone who accepts it.
    invite: Option<String>,
    /// That the user was logged out, to be told once this screen shows.
    farewell: Option<Failure>,
}

/// What is dropped when the user or the server changes.
#[derive(Default)]
struct Sitting {
    generation: u64,
    watch: LobbyWatch,
    is_seeking: bool,
    /// A game with a higher id has only just begun.
    newest_game: Option<i64>,
    has_sent_outbox: bool,
    /// The invite is not for guests.
    needs_account: bool,
    /// A game that ended unseen is being fetched. It may be that of an earlier sitting.
    looks_back: bool,
}

impl LobbyScreen {
    pub fn open(arrival: Arrival, cx: &mut Context) -> LobbyScreen {
        let mut screen = LobbyScreen::default();
        match arrival {
            Arrival::Invite(code) => screen.invite = Some(code),
            Arrival::Game(id) if cx.account.identity().is_some() => load_game(id, cx),
            Arrival::Game(_) | Arrival::Visit => {}
        }
        screen
    }

    fn act(&mut self, action: OnlineAction, cx: &mut Context) {
        match action {
            OnlineAction::BeGuest if cx.account.identity().is_none() && !cx.is_calling() => {
                cx.call(BeGuest {});
            }
            OnlineAction::AskLogOut => ask_leave(cx),
            OnlineAction::Unblock { player } => cx.call(Unblock { player }),
            OnlineAction::OpenGame { id } => load_game(id, cx),
            OnlineAction::Seek { on } => {
                self.sitting.is_seeking = on;
                let size = self.quick.form.terms.size.width();
                if on && cx.account.is_registered() {
                    cx.call(FindMatch { size, handicap: !self.quick.refuses_handicap });
                } else {
                    cx.call(Seek { size: on.then_some(size) });
                }
            }
            OnlineAction::SetHandicap { on } => self.quick.refuses_handicap = !on,
            OnlineAction::StartRank { rank } => cx.call(StartRating { rank }),
            OnlineAction::SetNotices { on: true } => {
                let push_key = self.sitting.watch.lobby.as_ref().and_then(|it| it.push_key.clone());
                cx.effects.push(Effect::AskForNotices { push_key: push_key.unwrap_or_default() });
            }
            OnlineAction::SetNotices { on: false } => cx.call(StopNotices {}),
            OnlineAction::ShowInvite { code } => {
                let mut invites = self.sitting.watch.lobby.iter().flat_map(|lobby| &lobby.invites);
                if let Some(invite) = invites.find(|invite| invite.code == code) {
                    cx.open(Route::Invitation(invite.clone()));
                }
            }
            OnlineAction::OpenInApp => {
                if let Some((server, code)) = cx.account.address().zip(self.invite.as_ref()) {
                    let url = address::for_app(&address::invite(server, code));
                    cx.effects.push(Effect::OpenLink { url });
                }
            }
            _ => {}
        }
    }

    fn take_response(&mut self, response: Response, cx: &mut Context) -> Step {
        if outbox::take_response(&response, cx) {
            return Ok(());
        }
        if response.is_logged_out() {
            // Someone who has come by an invite only needs to be let in again.
            self.farewell = response.result.err().filter(|_| self.invite.is_none());
        } else if let Some(admission) = response.to::<BeGuest>() {
            admit(admission?, cx)?;
        } else if response.to::<StopNotices>().transpose()?.is_some() {
            cx.effects.push(Effect::StopNotices);
        } else if let Some(started) = response.to::<AcceptInvite>() {
            self.sitting.needs_account =
                matches!(started, Err(Failure::Refused(Reason::NeedsAccount)));
            if !self.sitting.needs_account {
                self.invite = None;
                load_game(started?.game, cx);
            }
        } else if let Some(log) = response.to::<WatchGame>() {
            let is_lost = std::mem::take(&mut self.sitting.looks_back) && log.is_err();
            // An invite's own screen may have been quicker.
            if !is_lost && !cx.is_beneath(Screen::Game) {
                show_game(log?, cx);
            }
        } else if self.sitting.watch.take(&response)?.is_some() {
            self.follow_lobby(cx)?;
        } else if response.policy == Policy::Once {
            response.result?;
        }
        Ok(())
    }

    fn follow_lobby(&mut self, cx: &mut Context) -> Step {
        let Sitting { watch, is_seeking, newest_game, looks_back, .. } = &mut self.sitting;
        let (Some(lobby), Some(server), Some(known)) =
            (&watch.lobby, cx.account.address(), cx.account.identity())
        else {
            return Ok(());
        };
        let active = Vec::from_iter(lobby.games.iter().map(|game| game.id));
        let ended = cx.fair_play.note_listed(&mut cx.store, server, &active);
        // A guest may have registered, and the answer been lost.
        let name = sanitize(&lobby.player.name, MAX_NAME_LENGTH);
        if name != known.name {
            return cx.set_identity(Some(Identity { name, ..known.clone() }));
        }
        cx.account.has_notices = lobby.has_notices;
        let newest = active.iter().copied().max().unwrap_or(0);
        // A guest has no list in which to find a result. Others have just come for their game.
        let wants_result =
            name.is_empty() || newest_game.is_none() && cx.is_showing() && !cx.is_calling();
        let has_begun = newest_game.is_some_and(|known| newest > known);
        *newest_game = (*newest_game).max(Some(newest));
        if has_begun && (*is_seeking || cx.is_showing() || cx.is_beneath(Screen::Challenges)) {
            cx.effects.sound(SoundCue::Pass);
            load_game(newest, cx);
        } else if let Some(&game) =
            ended.last().filter(|_| wants_result && active.is_empty() && self.invite.is_none())
        {
            *looks_back = true;
            load_game(game, cx);
        }
        Ok(())
    }

    /// A stranger would begin a live game with someone who has gone.
    fn withdraw_challenges(&self, cx: &mut Context) {
        for invite in self.sitting.watch.lobby.iter().flat_map(|lobby| &lobby.invites) {
            if invite.listed && invite.game.is_none() && !invite.terms.timing.is_correspondence() {
                cx.call_and_forget(CancelInvite { code: invite.code.clone() });
            }
        }
    }

    fn stop_seeking(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.sitting.is_seeking) {
            cx.call_and_forget(Seek { size: None });
        }
    }
}

fn start_notices(push: Option<PushSubscription>, cx: &mut Context) {
    let language = cx.texts().tag().to_owned();
    let address = |PushSubscription { endpoint, p256dh, auth }| PushAddress {
        endpoint,
        p256dh,
        auth,
        language,
    };
    cx.call(StartNotices { push: push.map(address) });
}

impl Controller for LobbyScreen {
    fn screen(&self) -> Screen {
        Screen::Online
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Event(Event::Choose { choice }) => self.quick.form.choose(choice),
            Message::Event(Event::NoticesAllowed { push }) => start_notices(push, cx),
            Message::Event(Event::NoticesDenied) => return Err(Failure::Online("refused-notices")),
            Message::Online(action) => self.act(action, cx),
            Message::Response(response) => self.take_response(response, cx)?,
            Message::Closing => {
                self.stop_seeking(cx);
                self.withdraw_challenges(cx);
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let mut page =
            page(self.sitting.watch.lobby.as_ref(), &self.quick, self.invite.is_some(), cx);
        if self.sitting.needs_account {
            page.groups.insert(0, account_needed(cx.texts()));
        }
        page.into()
    }

    fn sync(&mut self, cx: &mut Context) {
        let (generation, is_known) = (cx.account.generation(), cx.account.identity().is_some());
        if self.sitting.generation != generation {
            self.sitting = Sitting { generation, ..Sitting::default() };
        }
        if !std::mem::replace(&mut self.sitting.has_sent_outbox, true) {
            outbox::send(cx);
        }
        let is_playing = cx.is_beneath(Screen::Game);
        if is_playing {
            self.sitting.newest_game = None;
        }
        let is_watching = is_known
            && !is_playing
            && (is_awake_unless_notified(cx) || self.sitting.is_seeking && is_awake(cx));
        self.sitting.watch.sync(is_watching, cx);
        if !is_watching {
            self.stop_seeking(cx);
        }
        let may_accept = is_known && !self.sitting.needs_account && !cx.is_calling();
        if let Some(code) = self.invite.clone().filter(|_| may_accept) {
            cx.call(AcceptInvite { code });
        }
        if is_known {
            self.farewell = None;
        } else if let Some(farewell) = self.farewell.take_if(|_| cx.is_showing()) {
            cx.prompt = Some(farewell.prompt(cx.texts()));
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Lobby(Arrival::Visit))
    }

    fn can_stay(&self, cx: &Context) -> bool {
        cx.account.can_go_online()
    }
}
