//! An open invite, as a link, a QR code and six characters, until someone takes it.

use hoshi_protocol::Code;
use hoshi_protocol::calls::{CancelInvite, Invite, WatchGame};

use super::calls::{caller, connection_note, is_awake, load_game, show_game};
use super::lobby_watch::LobbyWatch;
use super::{qr, words};
use crate::api::{
    Caption, CaptionAlign, Effect, OnlineAction, Picture, Row, RowGroup, Screen, Shape, SoundCue,
    Spot,
};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::services::address;
use crate::services::http::Response;
use crate::ui::Content;
use crate::ui::display::Display;
use crate::ui::failure::Step;
use crate::ui::rows::{Menu, note};

const QR_DP: f32 = 220.0;

pub struct Invitation {
    invite: Invite,
    watch: LobbyWatch,
}

impl Invitation {
    pub fn new(invite: Invite) -> Invitation {
        Invitation { invite, watch: LobbyWatch::default() }
    }

    fn code_and_link(&self, cx: &Context) -> Option<(String, String)> {
        let code = Code::read(&self.invite.code)?.to_string();
        let link = address::invite(cx.account.address()?, &code);
        Some((code, link))
    }

    fn take_response(&mut self, response: &Response, cx: &mut Context) -> Step {
        if let Some(done) = response.to::<CancelInvite>() {
            done?;
            cx.close();
        } else if let Some(log) = response.to::<WatchGame>() {
            show_game(log?, cx);
        } else if let Some(lobby) = self.watch.take(response)? {
            match lobby.invites.iter().find(|listed| listed.code == self.invite.code) {
                None => cx.close(),
                Some(&Invite { game: Some(game), .. }) => {
                    cx.effects.sound(SoundCue::Pass);
                    load_game(game, cx);
                }
                Some(_) => {}
            }
        }
        Ok(())
    }
}

impl Controller for Invitation {
    fn screen(&self) -> Screen {
        Screen::Invitation
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match (message, self.code_and_link(cx)) {
            (Message::Online(OnlineAction::ShareInvite), Some((_, url))) => {
                cx.effects.push(Effect::ShareLink { url });
            }
            (Message::Online(OnlineAction::CancelInvite), _) => {
                cx.call(CancelInvite { code: self.invite.code.clone() });
            }
            (Message::Response(response), _) => self.take_response(&response, cx)?,
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let (texts, viewport) = (cx.texts(), cx.display.viewport);
        let mut groups = Vec::from_iter(connection_note(false, cx));
        if let Some((code, link)) = self.code_and_link(cx) {
            let picture = qr::picture(&link, QR_DP * viewport.density, viewport.pixel_ratio);
            let qr = picture
                .map(|picture| Row::Illustration { picture, description: texts.get("online-qr") });
            groups.push(RowGroup::plain(
                qr.into_iter().chain([code_row(&code, &cx.display)]).collect(),
            ));
            groups.push(RowGroup::headed(
                texts.get("online-link-heading"),
                vec![Row::Paragraph { text: link }],
            ));
            let life = if cx.account.is_registered() {
                "online-invite-life"
            } else {
                "online-guest-invite-life"
            };
            let waiting = texts.sentences([texts.get("online-waiting"), texts.get(life)]);
            let terms = words::terms(texts, &self.invite.terms, self.invite.rated);
            groups.push(RowGroup::paragraph(texts.lines([waiting, terms])));
        }
        if self.invite.listed {
            let lasts = self.invite.terms.timing.is_correspondence();
            groups.insert(
                0,
                note(texts, if lasts { "online-listed-days" } else { "online-listed-now" }),
            );
        }
        let footer = vec![
            caller("action-cancel-invite", OnlineAction::CancelInvite, cx),
            texts.online("action-share-link", OnlineAction::ShareInvite).primary(),
        ];
        Menu { title: "title-invitation", groups, footer }.into()
    }

    fn sync(&mut self, cx: &mut Context) {
        self.watch.sync(is_awake(cx) && cx.is_showing(), cx);
    }

    fn can_stay(&self, cx: &Context) -> bool {
        cx.account.identity().is_some()
    }
}

/// Large enough to read across a table, and spelt out for a screen reader.
fn code_row(code: &str, display: &Display) -> Row {
    let unit = display.viewport.density;
    let spelt = code.chars().map(String::from).collect::<Vec<_>>().join(" ");
    let (width, height) = (260.0 * unit, 48.0 * unit);
    let captions =
        vec![Caption { anchor: Spot::new(width / 2.0, height / 2.0), text: spelt.clone() }];
    let (size, color, align) = (32.0 * unit, display.palette().text, CaptionAlign::Center);
    let shapes =
        vec![Shape::Captions { captions, size, color, bold: true, align, max_width: width }];
    let description = display.texts.with("online-code", &[("code", spelt.into())]);
    Row::Illustration { picture: Picture { width, height, shapes }, description }
}
