//! Telling the server's operator of a game.

use hoshi_protocol::MAX_REASON_LENGTH;
use hoshi_protocol::calls::Report;

use super::calls::{notify, submitter};
use crate::api::{Event, NameField, OnlineAction, RowGroup, Screen, TextKind};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::{Field, Menu, note};

pub struct ReportForm {
    game: i64,
    reason: Field,
}

impl ReportForm {
    pub fn new(game: i64) -> ReportForm {
        let reason =
            Field::new(NameField::Reason, "field-reason", TextKind::Verbatim, MAX_REASON_LENGTH);
        ReportForm { game, reason }
    }
}

impl Controller for ReportForm {
    fn screen(&self) -> Screen {
        Screen::Report
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Event(Event::Edit { field, text }) => self.reason.edit(field, &text),
            Message::Online(OnlineAction::Submit) if !cx.is_calling() => {
                cx.call(Report { game: self.game, reason: self.reason.text.clone() });
            }
            Message::Response(response) => {
                response.result?;
                cx.close();
                notify("online-reported", cx);
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let mut send = submitter("action-send", cx);
        send.enabled &= !self.reason.text.trim().is_empty();
        let groups =
            vec![RowGroup::plain(vec![self.reason.row(texts)]), note(texts, "online-report-note")];
        Menu { title: "title-report", groups, footer: vec![send] }.into()
    }

    fn can_stay(&self, cx: &Context) -> bool {
        cx.account.identity().is_some()
    }
}
