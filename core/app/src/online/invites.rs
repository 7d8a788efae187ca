//! Making an invite, showing it, and accepting one.

use hoshi_protocol::calls::{AcceptInvite, CancelInvite, CreateInvite, Invite};
use hoshi_protocol::{Code, Terms, Timing};

use super::{Slot, link, qr};
use crate::failure::{Failure, Step};
use crate::screens::{Menu, choice};
use crate::state::State;
use crate::words::harmless;
use crate::{
    Caption, CaptionAlign, Control, ControlStyle, Effect, Event, NameField, OnlineAction, Picture,
    Row, RowGroup, Screen, Shape, Spot, TextKind,
};

const TIMINGS: [(&str, &str, Timing); 6] = [
    ("none", "clock-none", Timing::None),
    ("fast", "clock-fast", Timing::Fischer { main: 180, increment: 10 }),
    ("slow", "clock-slow", Timing::Fischer { main: 900, increment: 20 }),
    ("byo-yomi", "clock-byo-yomi", Timing::ByoYomi { main: 600, period: 30, periods: 5 }),
    ("day", "clock-day", Timing::Days { days: 1 }),
    ("days", "clock-days", Timing::Days { days: 3 }),
];
const QR_DP: f32 = 220.0;

impl State {
    pub(super) fn choose_clock(&mut self, name: &str) {
        self.online.timing = TIMINGS.iter().position(|known| known.0 == name).unwrap_or(0);
    }

    pub(super) fn create_invite(&mut self) {
        let choices = &self.online.choices;
        let terms = Terms {
            size: choices.size.width(),
            rules: choices.rules.to_string(),
            komi: choices.komi.to_f64(),
            handicap: choices.handicap as u8,
            timing: TIMINGS[self.online.timing].2,
        };
        let call = CreateInvite { terms, seat: choices.color.map(Into::into) };
        if !self.online.post.is_busy(Slot::Task) {
            self.call(Slot::Task, call, |state, invite| {
                if state.screen() == Screen::NewInvite {
                    state.open_invitation(invite)
                } else {
                    Ok(())
                }
            });
        }
    }

    pub(super) fn show_invite(&mut self, code: &str) -> Step {
        let invite =
            self.online.lobby.iter().flat_map(|lobby| &lobby.invites).find(|it| it.code == code);
        invite.cloned().map_or(Ok(()), |invite| self.open_invitation(invite))
    }

    fn open_invitation(&mut self, invite: Invite) -> Step {
        self.online.invitation = Some(invite);
        self.screens = vec![Screen::Online];
        self.open(Screen::Invitation)
    }

    fn invite_link(&self) -> Option<String> {
        let code = Code::read(&self.online.invitation.as_ref()?.code)?;
        Some(link::invite(self.online.address()?, &code.to_string()))
    }

    pub(super) fn share_invite(&mut self) {
        self.effects.extend(self.invite_link().map(|url| Effect::ShareLink { url }));
    }

    pub(super) fn cancel_invite(&mut self) {
        let Some(Invite { code, .. }) = self.online.invitation.clone() else { return };
        self.call(Slot::Task, CancelInvite { code }, |state, _| {
            state.online.invitation = None;
            state.drop_empty_screens();
            Ok(())
        });
    }

    pub(super) fn join(&mut self) -> Step {
        let typed = self.online.form.text(NameField::Code);
        if typed.contains('#') {
            return self.follow_link(&typed);
        }
        let code = Code::read(&typed).ok_or(Failure::Online("refused-bad-code"))?;
        self.online.address().ok_or(Failure::Online("online-no-server"))?;
        self.accept_invite(code.to_string());
        if self.online.identity.is_none() { self.open_lobby() } else { Ok(()) }
    }

    pub(super) fn accept_invite(&mut self, code: String) {
        if self.online.identity.is_none() {
            self.online.invited = Some(code);
            return;
        }
        self.online.accepting = Some(code.clone());
        self.call(Slot::Task, AcceptInvite { code }, |state, started| {
            state.online.form.edit(NameField::Code, "");
            state.online.accepting = None;
            state.open_online_game(started.game);
            Ok(())
        });
    }

    pub(super) fn square(&self, side: u8) -> String {
        self.texts.with("board-size", &[("width", side.into()), ("height", side.into())])
    }

    fn timing_words(&self, timing: Timing) -> String {
        let minutes = |seconds: u32| ("minutes", (seconds / 60).into());
        match timing {
            Timing::None => self.texts.get("clock-none"),
            Timing::Fischer { main, increment } => self
                .texts
                .with("clock-fischer-terms", &[minutes(main), ("seconds", increment.into())]),
            Timing::ByoYomi { main, period, periods } => self.texts.with(
                "clock-byo-yomi-terms",
                &[minutes(main), ("seconds", period.into()), ("count", periods.into())],
            ),
            Timing::Days { days } => self.texts.with("clock-days-terms", &[("count", days.into())]),
        }
    }

    pub(super) fn terms_words(&self, terms: &Terms) -> String {
        let texts = self.texts;
        let rules = terms.preset().ok().map(|rules| texts.rules(rules));
        let handicap = (terms.handicap > 0)
            .then(|| texts.with("new-handicap-stones", &[("count", terms.handicap.into())]));
        let komi = texts.with("player-komi", &[("komi", terms.komi.into())]);
        texts.facts(
            [self.square(terms.size)]
                .into_iter()
                .chain(rules)
                .chain(handicap)
                .chain([komi, self.timing_words(terms.timing)]),
        )
    }

    pub(super) fn invite_row(&self, invite: &Invite) -> Row {
        let (code, action) =
            (harmless(&invite.code, 6), OnlineAction::ShowInvite { code: invite.code.clone() });
        Row::entry(
            Control::new(format!("invite-{code}"), code, Event::Online { action }),
            Some(self.terms_words(&invite.terms)),
        )
    }

    pub(super) fn new_invite_menu(&self) -> Menu {
        let (texts, choices, (chosen, _, timing)) =
            (self.texts, &self.online.choices, TIMINGS[self.online.timing]);
        let event = |name: &str| Event::Online {
            action: OnlineAction::ChooseClock { name: name.to_owned() },
        };
        let clocks = TIMINGS.map(|(name, label, _)| (name, texts.get(label), event(name)));
        let claim = match timing {
            Timing::None => "online-claim-untimed",
            Timing::Days { .. } => "online-claim-days",
            _ => "online-claim-live",
        };
        let terms = (timing != Timing::None).then(|| self.timing_words(timing));
        let note =
            Row::Paragraph { text: texts.lines(terms.into_iter().chain([texts.get(claim)])) };
        let rows = vec![
            choices.size_row(texts),
            choices.color_row(texts),
            choice(texts, "new-clock", &event(chosen), clocks),
            note,
        ];
        let groups = vec![
            RowGroup::plain(rows),
            RowGroup::headed(texts.get("new-terms"), choices.term_rows(texts)),
        ];
        Menu { title: "title-new-invite", groups, footer: vec![self.submitter("action-create")] }
    }

    pub(super) fn invitation_menu(&self) -> Menu {
        let (texts, mut groups) = (self.texts, Vec::from_iter(self.connection_note(false)));
        if let Some((invite, link)) = self.online.invitation.as_ref().zip(self.invite_link()) {
            let picture =
                qr::picture(&link, QR_DP * self.viewport.density, self.viewport.pixel_ratio);
            let qr = picture
                .map(|picture| Row::Illustration { picture, description: texts.get("online-qr") });
            let code = self.code_row(&harmless(&invite.code, 6));
            groups.push(RowGroup::plain(qr.into_iter().chain([code]).collect()));
            groups.push(RowGroup::headed(
                texts.get("online-link-heading"),
                vec![Row::Paragraph { text: link }],
            ));
            let life = if self.online.has_account() {
                "online-invite-life"
            } else {
                "online-guest-invite-life"
            };
            let waiting = texts.sentences([texts.get("online-waiting"), texts.get(life)]);
            let text = texts.lines([waiting, self.terms_words(&invite.terms)]);
            groups.push(RowGroup::plain(vec![Row::Paragraph { text }]));
        }
        let share = texts
            .online("action-share-link", OnlineAction::ShareInvite)
            .styled(ControlStyle::Primary);
        Menu {
            title: "title-invitation",
            groups,
            footer: vec![self.caller("action-cancel-invite", OnlineAction::CancelInvite), share],
        }
    }

    /// Large enough to read across a table, and spelt out for a screen reader.
    fn code_row(&self, code: &str) -> Row {
        let (unit, spelt) =
            (self.viewport.density, code.chars().map(String::from).collect::<Vec<_>>().join(" "));
        let (width, height) = (260.0 * unit, 48.0 * unit);
        let captions =
            vec![Caption { anchor: Spot::new(width / 2.0, height / 2.0), text: spelt.clone() }];
        let (size, color, align) = (32.0 * unit, self.palette().text, CaptionAlign::Center);
        let shapes =
            vec![Shape::Captions { captions, size, color, bold: true, align, max_width: width }];
        let description = self.texts.with("online-code", &[("code", spelt.into())]);
        Row::Illustration { picture: Picture { width, height, shapes }, description }
    }

    pub(super) fn join_menu(&self) -> Menu {
        let code = self.field(NameField::Code, "field-code", TextKind::Verbatim);
        let groups = vec![RowGroup::plain(vec![code]), self.texts.note("online-join-note")];
        Menu { title: "title-join", groups, footer: vec![self.submitter("action-play")] }
    }
}
