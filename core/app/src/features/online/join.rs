//! Accepting an invite by its code, or by a pasted link.

use hoshi_protocol::calls::AcceptInvite;
use hoshi_protocol::{Code, Reason};

use super::calls::{enter_game, submitter};
use super::server::follow_link;
use crate::api::{Event, NameField, OnlineAction, RowGroup, Screen, TextKind};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::{Arrival, Route};
use crate::services::address::MAX_LINK_LENGTH;
use crate::ui::Content;
use crate::ui::failure::{Failure, Step};
use crate::ui::rows::{Field, Menu, note};

pub struct Join(Field);

impl Join {
    pub fn new() -> Join {
        Join(Field::new(NameField::Code, "field-code", TextKind::Verbatim, MAX_LINK_LENGTH))
    }

    fn submit(&self, needs_account: bool, cx: &mut Context) -> Step {
        if self.0.text.contains('#') {
            return follow_link(&self.0.text, cx);
        }
        let code = Code::read(&self.0.text).ok_or(Failure::Online("refused-bad-code"))?.to_string();
        cx.account.address().ok_or(Failure::Online("online-no-server"))?;
        match cx.account.identity() {
            Some(_) if !needs_account => cx.call(AcceptInvite { code }),
            // The lobby keeps the code until there is someone to accept it as.
            _ => cx.start(Route::Lobby(Arrival::Invite(code))),
        }
        Ok(())
    }
}

impl Controller for Join {
    fn screen(&self) -> Screen {
        Screen::Join
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Event(Event::Edit { field, text }) => self.0.edit(field, &text),
            Message::Online(OnlineAction::Submit) => self.submit(false, cx)?,
            Message::Response(response)
                if matches!(
                    response.result,
                    Err(Failure::LoggedOut { .. } | Failure::Refused(Reason::NeedsAccount))
                ) =>
            {
                self.submit(true, cx)?
            }
            Message::Response(response) => enter_game(&response, cx)?,
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let groups =
            vec![RowGroup::plain(vec![self.0.row(texts)]), note(texts, "online-join-note")];
        Menu { title: "title-join", groups, footer: vec![submitter("action-play", cx)] }.into()
    }

    fn can_stay(&self, cx: &Context) -> bool {
        cx.account.can_go_online()
    }
}
