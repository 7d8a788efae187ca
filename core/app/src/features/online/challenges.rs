//! The games that other players offer to anyone.

use hoshi_protocol::Reason;
use hoshi_protocol::calls::{AcceptInvite, Challenge, Challenges, Invite, WatchChallenges};
use hoshi_rules::Color;

use super::calls::{connection_note, enter_game};
use super::lobby_page::invite_row;
use super::words;
use crate::api::{Control, ControlStyle, Event, OnlineAction, Prompt, Row, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::{Arrival, Route};
use crate::services::http::Response;
use crate::ui::Content;
use crate::ui::failure::{Failure, Step};
use crate::ui::rows::{Menu, note};
use crate::ui::texts::Texts;
use crate::ui::words::{name_or_guest, sanitize};

#[derive(Default)]
pub struct ChallengeList {
    list: Option<Challenges>,
    /// The code of the one that was accepted last.
    chosen: String,
}

fn challenger(texts: Texts, challenge: &Challenge) -> String {
    words::with_rank(texts, name_or_guest(texts, &challenge.name), challenge.rating)
}

fn terms(texts: Texts, challenge: &Challenge) -> String {
    let own = |seat| [("color", texts.color(Color::from(seat).opponent()).into())];
    let seat = challenge.seat.map(|seat| texts.with("online-you-play", &own(seat)));
    let seat = seat.unwrap_or_else(|| texts.get("online-by-lot"));
    texts.facts([words::terms(texts, &challenge.terms, challenge.rated), seat])
}

impl ChallengeList {
    fn listed(&self) -> &[Challenge] {
        self.list.as_ref().map_or(&[], |list| &list.challenges)
    }

    fn own(&self) -> &[Invite] {
        self.list.as_ref().map_or(&[], |list| &list.own)
    }

    /// The list may move under a finger, so the user sees what they have chosen.
    fn ask(&self, code: String, cx: &mut Context) {
        let Some(challenge) = self.listed().iter().find(|it| it.code == code) else { return };
        let texts = cx.texts();
        let play = texts.online("action-play", OnlineAction::AcceptChallenge { code });
        let mut prompt = Prompt::question(texts, "title-challenges", terms(texts, challenge), play);
        prompt.title =
            texts.with("ask-challenge-title", &[("name", challenger(texts, challenge).into())]);
        prompt.controls[1].style = ControlStyle::Primary;
        cx.prompt = Some(prompt);
    }

    fn take_response(&mut self, response: &Response, cx: &mut Context) -> Step {
        if let Err(Failure::Refused(Reason::NeedsAccount)) = response.result {
            // The lobby keeps the code while a guest registers or logs in.
            cx.start(Route::Lobby(Arrival::Invite(self.chosen.clone())));
        } else if let Some(Ok(list)) = response.to::<WatchChallenges>() {
            self.list = Some(list);
        } else {
            enter_game(response, cx)?;
        }
        Ok(())
    }
}

impl Controller for ChallengeList {
    fn screen(&self) -> Screen {
        Screen::Challenges
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Online(OnlineAction::AskChallenge { code }) => self.ask(code, cx),
            Message::Online(OnlineAction::AcceptChallenge { code }) => {
                self.chosen.clone_from(&code);
                cx.call(AcceptInvite { code });
            }
            Message::Online(OnlineAction::ShowInvite { code }) => {
                let own = self.own().iter().find(|invite| invite.code == code);
                own.into_iter().for_each(|invite| cx.open(Route::Invitation(invite.clone())));
            }
            Message::Response(response) => self.take_response(&response, cx)?,
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let row = |challenge: &Challenge| {
            let action = OnlineAction::AskChallenge { code: challenge.code.clone() };
            let id = format!("challenge-{}", sanitize(&challenge.code, 6));
            let control = Control::new(id, challenger(texts, challenge), Event::Online { action });
            Row::entry(control.enabled_if(!cx.is_calling()), Some(terms(texts, challenge)))
        };
        let mut groups = Vec::from_iter(connection_note(self.list.is_none(), cx));
        if !self.own().is_empty() {
            let rows = self.own().iter().map(|invite| invite_row(texts, invite)).collect();
            groups.push(RowGroup::headed(texts.get("title-invitation"), rows));
        }
        if !self.listed().is_empty() {
            groups.push(RowGroup::plain(self.listed().iter().map(row).collect()));
        } else if self.list.is_some() && self.own().is_empty() {
            groups.push(note(texts, "online-no-challenges"));
        }
        let footer = vec![texts.opener("action-post", Screen::NewInvite).primary()];
        Menu { title: "title-challenges", groups, footer }.into()
    }

    fn sync(&mut self, cx: &mut Context) {
        let known = self.list.as_ref().filter(|_| !cx.http.is_cut_off());
        let watch = WatchChallenges { version: known.map(|list| list.version.clone()) };
        cx.watch((cx.in_front && cx.is_showing()).then_some(watch));
    }

    fn route_to(&self, screen: Screen) -> Option<Route> {
        (screen == Screen::NewInvite).then_some(Route::NewInvite { is_listed: true })
    }

    fn can_stay(&self, cx: &Context) -> bool {
        cx.account.identity().is_some()
    }
}
