//! Choosing the terms of an invite.

use hoshi_game::Timing;
use hoshi_protocol::Terms;
use hoshi_protocol::calls::CreateChallenge;

use super::calls::submitter;
use crate::api::{Event, OnlineAction, Row, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::ui::Content;
use crate::ui::failure::{Failure, Step};
use crate::ui::rows::{Menu, choice, switch};
use crate::ui::terms_form::TermsForm;
use crate::ui::time;

/// Each with its name and its label.
const TIMINGS: [(&str, &str, Timing); 6] = [
    ("none", "clock-none", Timing::None),
    ("fast", "clock-fast", Timing::Fischer { main: 180, increment: 10 }),
    ("slow", "clock-slow", Timing::Fischer { main: 900, increment: 20 }),
    ("byo-yomi", "clock-byo-yomi", Timing::ByoYomi { main: 600, period: 30, periods: 5 }),
    ("day", "clock-day", Timing::Days { days: 1 }),
    ("days", "clock-days", Timing::Days { days: 3 }),
];

#[derive(Clone, Copy)]
pub struct NewInvite {
    form: TermsForm,
    rated: bool,
    listed: bool,
}

impl NewInvite {
    /// A game with a stranger is most likely a rated one, with a clock, and colours by lot.
    pub fn new(listed: bool, cx: &Context) -> NewInvite {
        let mut form = TermsForm::default();
        if listed {
            (form.color, form.terms.timing) = (None, TIMINGS[2].2);
        }
        NewInvite { form, rated: listed && cx.account.is_registered(), listed }
    }

    fn submit(&self, cx: &mut Context) -> Step {
        let NewInvite { form, rated, listed } = *self;
        let terms = Terms::from(form.terms);
        if rated && terms.handicap_in_ranks().is_none() {
            return Err(Failure::Online("online-rated-komi"));
        }
        cx.call(CreateChallenge { terms, seat: form.color.map(Into::into), rated, listed });
        Ok(())
    }

    fn audience(&self, cx: &Context) -> RowGroup {
        let (texts, NewInvite { rated, listed, .. }) = (cx.texts(), *self);
        let list = texts.online("action-listed", OnlineAction::SetListed { on: !listed });
        let mut rows = vec![switch(list, listed, texts.get("online-listed-note"))];
        if cx.account.is_registered() {
            let rate = texts.online("action-rated", OnlineAction::SetRated { on: !rated });
            rows.push(switch(rate, rated, texts.get("online-rated-note")));
        }
        RowGroup::plain(rows)
    }
}

impl Controller for NewInvite {
    fn screen(&self) -> Screen {
        Screen::NewInvite
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        let form = &mut self.form;
        match message {
            Message::Event(Event::Choose { choice }) => form.choose(choice),
            Message::Online(OnlineAction::ChooseClock { name }) => {
                let known = TIMINGS.iter().find(|known| known.0 == name);
                form.terms.timing = known.map_or(Timing::None, |known| known.2);
            }
            Message::Online(OnlineAction::SetRated { on }) => self.rated = on,
            Message::Online(OnlineAction::SetListed { on }) => self.listed = on,
            Message::Online(OnlineAction::Submit) if !cx.is_calling() => self.submit(cx)?,
            Message::Response(response) => {
                if let Some(invite) = response.to::<CreateChallenge>().transpose()? {
                    cx.close();
                    cx.open(Route::Invitation(invite));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let (texts, form, timing) = (cx.texts(), &self.form, self.form.terms.timing);
        let event = |name: &str| Event::Online {
            action: OnlineAction::ChooseClock { name: name.to_owned() },
        };
        let chosen = TIMINGS.iter().find(|known| known.2 == timing).map_or("", |known| known.0);
        let clocks = TIMINGS.map(|(name, label, _)| (name, texts.get(label), event(name)));
        let claim = match timing {
            Timing::None => "online-claim-untimed",
            Timing::Days { .. } => "online-claim-days",
            _ => "online-claim-live",
        };
        let terms = (timing != Timing::None).then(|| time::timing(texts, timing));
        let mut rows = form.size_rows(texts);
        rows.extend([
            form.color_row(texts),
            choice(texts, "new-clock", &event(chosen), clocks),
            Row::Paragraph { text: texts.lines(terms.into_iter().chain([texts.get(claim)])) },
        ]);
        let groups = vec![RowGroup::plain(rows), self.audience(cx), form.details(texts)];
        let (mut title, mut create) = ("title-new-invite", submitter("action-create", cx));
        if self.listed {
            title = "action-post";
            create.label = texts.get(title);
        }
        Menu { title, groups, footer: vec![create] }.into()
    }

    fn can_stay(&self, cx: &Context) -> bool {
        cx.account.identity().is_some()
    }
}
