//! The forms that take a name or a password. Nothing that is typed in them is saved.

use hoshi_engine::Rank;
use hoshi_protocol::Rating;
use hoshi_protocol::calls::{
    AskReset, ChangeAccount, DeleteAccount, FinishReset, LogIn, Register, StartRating,
};
use hoshi_protocol::{MAX_EMAIL_LENGTH, MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH};

use super::account::{admit, terms};
use super::calls::{notify, submitter};
use crate::api::{
    ControlStyle, Event, Experience, NameField, OnlineAction, RowGroup, Screen, TextKind,
};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::services::experience;
use crate::services::http::Response;
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::{Field, Menu, link, note};

const NAME: Field =
    Field::new(NameField::Account, "field-name", TextKind::Username, MAX_NAME_LENGTH);
const EMAIL: Field = Field::new(NameField::Email, "field-email", TextKind::Email, MAX_EMAIL_LENGTH);
const PASSWORD: Field =
    Field::new(NameField::Password, "field-password", TextKind::Password, MAX_PASSWORD_LENGTH);
const NEW_PASSWORD: Field = Field::new(
    NameField::Password,
    "field-new-password",
    TextKind::NewPassword,
    MAX_PASSWORD_LENGTH,
);

const NAME_OR_EMAIL: Field =
    Field::new(NameField::Account, "field-name-or-email", TextKind::Username, MAX_EMAIL_LENGTH);
const NEXT_PASSWORD: Field = Field::new(
    NameField::NewPassword,
    "field-new-password",
    TextKind::NewPassword,
    MAX_PASSWORD_LENGTH,
);

enum Kind {
    LogIn,
    Register,
    ForgotPassword,
    NewPassword { secret: String },
    ChangePassword,
    ChangeEmail,
    DeleteAccount,
}

pub struct AccountForm {
    kind: Kind,
    fields: Vec<Field>,
}

impl AccountForm {
    pub fn log_in(cx: &Context) -> AccountForm {
        let fields = vec![NAME.filled(cx.account.last_name()), PASSWORD];
        AccountForm { kind: Kind::LogIn, fields }
    }

    pub fn register() -> AccountForm {
        AccountForm { kind: Kind::Register, fields: vec![NAME, NEW_PASSWORD, EMAIL] }
    }

    pub fn forgot_password(name: &str) -> AccountForm {
        AccountForm { kind: Kind::ForgotPassword, fields: vec![NAME_OR_EMAIL.filled(name)] }
    }

    pub fn new_password(secret: String) -> AccountForm {
        AccountForm { kind: Kind::NewPassword { secret }, fields: vec![NEW_PASSWORD] }
    }

    pub fn change_password() -> AccountForm {
        AccountForm { kind: Kind::ChangePassword, fields: vec![PASSWORD, NEXT_PASSWORD] }
    }

    pub fn change_email() -> AccountForm {
        AccountForm { kind: Kind::ChangeEmail, fields: vec![PASSWORD, EMAIL] }
    }

    pub fn delete_account() -> AccountForm {
        AccountForm { kind: Kind::DeleteAccount, fields: vec![PASSWORD] }
    }

    fn text(&self, name: NameField) -> String {
        self.fields
            .iter()
            .find(|field| field.name == name)
            .map(|it| it.text.clone())
            .unwrap_or_default()
    }

    fn submit(&self, cx: &mut Context) {
        let fields = [NameField::Account, NameField::Password, NameField::Email];
        let [name, password, email] = fields.map(|field| self.text(field));
        match &self.kind {
            Kind::LogIn => cx.call(LogIn { name, password }),
            Kind::Register => cx.call(Register { name, password, email: Some(email) }),
            Kind::ForgotPassword => cx.call(AskReset { name }),
            Kind::NewPassword { secret } => {
                cx.call(FinishReset { secret: secret.clone(), password })
            }
            Kind::ChangePassword => {
                let new_password = Some(self.text(NameField::NewPassword));
                cx.call(ChangeAccount { password, new_password, email: None });
            }
            Kind::ChangeEmail => {
                cx.call(ChangeAccount { password, new_password: None, email: Some(email) })
            }
            Kind::DeleteAccount => cx.call(DeleteAccount { password }),
        }
    }

    fn take_response(&self, response: Response, cx: &mut Context) -> Step {
        let admission =
            response.to::<LogIn>().or(response.to::<Register>()).or(response.to::<FinishReset>());
        response.result?;
        match (admission, &self.kind) {
            (Some(admission), _) => {
                cx.go_to(Screen::Online);
                admit(admission?, cx)?;
                if let Kind::Register = self.kind {
                    start_at_known_rank(cx)?;
                }
            }
            (None, Kind::DeleteAccount) => {
                cx.set_identity(None)?;
                notify("online-deleted", cx);
            }
            (None, Kind::ChangePassword | Kind::ChangeEmail) => {
                cx.close();
                notify("online-changed", cx);
            }
            (None, _) => notify("online-reset-sent", cx),
        }
        Ok(())
    }
}

/// Whoever has told the app how well they play starts there, and not in the middle.
fn start_at_known_rank(cx: &mut Context) -> Step {
    if experience::from_stored(&cx.store.settings()?).is_some_and(|it| it != Experience::Unsaid) {
        let above_lowest = i32::from(cx.auto.rank().stones_above(Rank::LOWEST));
        cx.call_and_forget(StartRating { rank: Rating::RANKS.start() + above_lowest });
    }
    Ok(())
}

impl Controller for AccountForm {
    fn screen(&self) -> Screen {
        match self.kind {
            Kind::LogIn => Screen::LogIn,
            Kind::Register => Screen::Register,
            Kind::ForgotPassword => Screen::ForgotPassword,
            Kind::NewPassword { .. } | Kind::ChangePassword | Kind::ChangeEmail => {
                Screen::NewPassword
            }
            Kind::DeleteAccount => Screen::DeleteAccount,
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Event(Event::Edit { field, text }) => {
                self.fields.iter_mut().for_each(|each| each.edit(field, &text));
            }
            Message::Online(OnlineAction::Submit) if !cx.is_calling() => self.submit(cx),
            Message::Response(response) => self.take_response(response, cx)?,
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let (title, remark, button) = match self.kind {
            Kind::LogIn => ("title-log-in", None, "action-enter"),
            Kind::Register => ("title-register", Some("online-register-note"), "action-sign-up"),
            Kind::ForgotPassword => {
                ("title-forgot", Some("online-forgot-note"), "action-send-link")
            }
            Kind::NewPassword { .. } => {
                ("title-new-password", Some("online-reset-note"), "action-set-password")
            }
            Kind::ChangePassword => {
                ("title-change-password", Some("online-reset-note"), "action-set-password")
            }
            Kind::ChangeEmail => {
                ("title-change-email", Some("online-email-note"), "action-set-email")
            }
            Kind::DeleteAccount => {
                ("title-delete-account", Some("online-delete-note"), "action-delete")
            }
        };
        let forgot = || RowGroup::plain(vec![link(texts, "title-forgot", Screen::ForgotPassword)]);
        let mut groups = vec![
            RowGroup::plain(self.fields.iter().map(|field| field.row(texts)).collect()),
            remark.map_or_else(forgot, |remark| note(texts, remark)),
        ];
        groups.extend(matches!(self.kind, Kind::Register).then(|| terms(cx)));
        let mut button = submitter(button, cx);
        if let Kind::DeleteAccount = self.kind {
            button.style = ControlStyle::Danger;
        }
        Menu { title, groups, footer: vec![button] }.into()
    }

    fn route_to(&self, screen: Screen) -> Option<Route> {
        let name = self.text(NameField::Account);
        (screen == Screen::ForgotPassword).then_some(Route::ForgotPassword { name })
    }

    fn can_stay(&self, cx: &Context) -> bool {
        match self.kind {
            Kind::ChangePassword | Kind::ChangeEmail | Kind::DeleteAccount => {
                cx.account.identity().is_some()
            }
            _ => cx.account.address().is_some(),
        }
    }
}
