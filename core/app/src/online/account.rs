//! Guests, accounts and passwords.

use hoshi_protocol::calls::*;

use super::{Identity, Slot};
use crate::failure::Step;
use crate::screens::{Menu, link};
use crate::state::State;
use crate::words::{MAX_NAME_LENGTH, harmless};
use crate::{
    ControlStyle, Effect, NameField, OnlineAction, Prompt, PromptKind, Row, RowGroup, Screen,
    TextKind,
};

impl State {
    pub(super) fn be_guest(&mut self) {
        if self.online.identity.is_none() && !self.online.post.is_busy(Slot::Task) {
            self.call(Slot::Task, BeGuest {}, State::admitted);
        }
    }

    pub(super) fn submit_account(&mut self, screen: Screen) {
        let fields = [NameField::Account, NameField::Password, NameField::Email];
        let [name, password, email] = fields.map(|field| self.online.form.text(field));
        match screen {
            _ if self.online.post.is_busy(Slot::Task) => {}
            Screen::LogIn => self.call(Slot::Task, LogIn { name, password }, State::admitted),
            Screen::Register => self.call(
                Slot::Task,
                Register { name, password, email: Some(email) },
                State::admitted,
            ),
            Screen::ForgotPassword => self
                .call(Slot::Task, AskReset { name }, |state, _| state.notify("online-reset-sent")),
            Screen::NewPassword => {
                let secret = self.online.reset_secret.clone().unwrap_or_default();
                self.call(Slot::Task, FinishReset { secret, password }, State::admitted);
            }
            Screen::DeleteAccount => {
                self.call(Slot::Task, DeleteAccount { password }, |state, _| {
                    state.depart()?;
                    state.notify("online-deleted")
                })
            }
            _ => {}
        }
    }

    fn admitted(&mut self, Admission { token, player }: Admission) -> Step {
        // It goes into a header.
        let token = token.chars().filter(char::is_ascii_graphic).take(200).collect();
        self.online.reset_secret = None;
        self.set_identity(Some(Identity { token, name: harmless(&player.name, MAX_NAME_LENGTH) }))?;
        if self.screens.contains(&Screen::Online) {
            self.open_lobby()?;
            self.online.invited.take().into_iter().for_each(|code| self.accept_invite(code));
        }
        Ok(())
    }

    pub(super) fn notify(&mut self, message: &str) -> Step {
        let (title, text) = (self.texts.get("title-online"), self.texts.get(message));
        self.prompt = Some(Prompt::telling(self.texts, PromptKind::Notice, title, text));
        Ok(())
    }

    pub(super) fn ask_log_out(&mut self) {
        let texts = self.texts;
        let confirm = texts.online("action-leave", OnlineAction::LogOut);
        self.prompt = Some(Prompt::asking(
            texts,
            texts.get("ask-leave-title"),
            texts.get("ask-leave"),
            confirm,
        ));
    }

    /// The device forgets the token even if the server cannot be told.
    pub(super) fn log_out(&mut self) -> Step {
        self.call(Slot::Aside, LogOut {}, |_, _| Ok(()));
        self.online.post.let_go(Slot::Aside);
        self.depart()
    }

    fn depart(&mut self) -> Step {
        self.set_identity(None)?;
        if self.screens.contains(&Screen::Online) { self.open_lobby() } else { Ok(()) }
    }

    pub(super) fn logged_out(&mut self) -> Step {
        let message =
            if self.online.has_account() { "online-logged-out" } else { "online-sitting-over" };
        self.depart()?;
        // Someone who has come by an invite only needs to be let in again.
        self.online.invited = self.online.accepting.take();
        if self.online.invited.is_some() { Ok(()) } else { self.notify(message) }
    }

    pub(super) fn export_account(&mut self) {
        self.call(Slot::Task, ExportAccount {}, |state, export| {
            state.effects.push(Effect::Share {
                file_name: "hoshi-account.json".to_owned(),
                media_type: "application/json".to_owned(),
                text: serde_json::to_string_pretty(&export).expect("plain data is always JSON"),
            });
            Ok(())
        });
    }

    pub(super) fn unblock(&mut self, player: i64) {
        self.call(Slot::Task, Unblock { player }, |_, _| Ok(()));
    }

    pub(super) fn account_menu(&self) -> Menu {
        let texts = self.texts;
        let mut groups = vec![RowGroup::plain(vec![
            Row::entry(
                self.caller("action-export", OnlineAction::Export),
                Some(texts.get("online-export-note")),
            ),
            link(texts, "title-delete-account", Screen::DeleteAccount),
        ])];
        let blocked = self.online.lobby.iter().flat_map(|lobby| &lobby.blocked).map(|player| {
            let mut control =
                self.caller("action-unblock", OnlineAction::Unblock { player: player.id });
            let detail = std::mem::replace(&mut control.label, self.name_or_guest(&player.name));
            control.id = format!("unblock-{}", player.id);
            Row::entry(control, Some(detail))
        });
        let blocked = Some(Vec::from_iter(blocked)).filter(|rows| !rows.is_empty());
        groups.extend(
            blocked.map(|rows| RowGroup::headed(texts.get("online-blocked-heading"), rows)),
        );
        Menu {
            title: "title-account",
            groups,
            footer: vec![texts.online("action-log-out", OnlineAction::LogOut)],
        }
    }

    pub(super) fn account_form(&self, screen: Screen) -> Menu {
        let texts = self.texts;
        let name = self.field(NameField::Account, "field-name", TextKind::Username);
        let password = |label, kind| self.field(NameField::Password, label, kind);
        let (old, new) = (
            password("field-password", TextKind::Password),
            password("field-new-password", TextKind::NewPassword),
        );
        let (title, rows, after, button) = match screen {
            Screen::Register => {
                let email = self.field(NameField::Email, "field-email", TextKind::Email);
                (
                    "title-register",
                    vec![name, new, email],
                    texts.note("online-register-note"),
                    "action-sign-up",
                )
            }
            Screen::ForgotPassword => {
                ("title-forgot", vec![name], texts.note("online-forgot-note"), "action-send-link")
            }
            Screen::NewPassword => (
                "title-new-password",
                vec![new],
                texts.note("online-reset-note"),
                "action-set-password",
            ),
            Screen::DeleteAccount => (
                "title-delete-account",
                vec![old],
                texts.note("online-delete-note"),
                "action-delete",
            ),
            _ => {
                let forgot =
                    RowGroup::plain(vec![link(texts, "title-forgot", Screen::ForgotPassword)]);
                ("title-log-in", vec![name, old], forgot, "action-enter")
            }
        };
        let style = if screen == Screen::DeleteAccount {
            ControlStyle::Danger
        } else {
            ControlStyle::Primary
        };
        Menu {
            title,
            groups: vec![RowGroup::plain(rows), after],
            footer: vec![self.submitter(button).styled(style)],
        }
    }
}
