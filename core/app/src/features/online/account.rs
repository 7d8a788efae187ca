//! Coming and going, and the pages about one's own data.

use hoshi_protocol::calls::{AboutServer, Admission, ExportAccount, Lobby, Player, Unblock};

use super::calls::{caller, is_awake};
use super::lobby_watch::LobbyWatch;
use super::outbox;
use crate::api::{Control, Effect, OnlineAction, Row, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::services::account::Identity;
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::{Menu, article, link, note};
use crate::ui::words::{MAX_NAME_LENGTH, name_or_guest, sanitize};

const MAX_TOKEN_LENGTH: usize = 200;
const MAX_CONTACT_LENGTH: usize = 200;

pub fn admit(Admission { token, player }: Admission, cx: &mut Context) -> Step {
    // It goes into a header.
    let token = token.chars().filter(char::is_ascii_graphic).take(MAX_TOKEN_LENGTH).collect();
    cx.set_identity(Some(Identity { token, name: sanitize(&player.name, MAX_NAME_LENGTH) }))
}

pub fn ask_leave(cx: &mut Context) {
    let confirm = cx.texts().online("action-leave", OnlineAction::LogOut);
    cx.ask("ask-leave-title", cx.texts().get("ask-leave"), confirm);
}

/// The lobby tells the server, now or when it can.
pub fn log_out(cx: &mut Context) -> Step {
    outbox::keep_ended_session(cx);
    if cx.account.has_notices {
        cx.effects.push(Effect::StopNotices);
    }
    cx.set_identity(None)
}

#[derive(Default)]
pub struct AccountPage {
    /// For the players who are blocked.
    watch: LobbyWatch,
}

impl Controller for AccountPage {
    fn screen(&self) -> Screen {
        Screen::Account
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Online(OnlineAction::Export) => cx.call(ExportAccount {}),
            Message::Online(OnlineAction::ChangePassword) => cx.open(Route::ChangePassword),
            Message::Online(OnlineAction::ChangeEmail) => cx.open(Route::ChangeEmail),
            Message::Online(OnlineAction::Unblock { player }) => cx.call(Unblock { player }),
            Message::Response(response) => {
                self.watch.take(&response)?;
                response.to::<Unblock>().transpose()?;
                if let Some(export) = response.to::<ExportAccount>().transpose()? {
                    cx.effects.push(Effect::Share {
                        file_name: "hoshi-account.json".to_owned(),
                        media_type: "application/json".to_owned(),
                        text: serde_json::to_string_pretty(&export)
                            .expect("plain data is always JSON"),
                    });
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let export = caller("action-export", OnlineAction::Export, cx);
        let mut groups = vec![RowGroup::plain(vec![
            Row::entry(texts.online("title-change-password", OnlineAction::ChangePassword), None),
            Row::entry(texts.online("title-change-email", OnlineAction::ChangeEmail), None),
            Row::entry(export, Some(texts.get("online-export-note"))),
            link(texts, "title-delete-account", Screen::DeleteAccount),
        ])];
        groups.extend(self.watch.lobby.as_ref().and_then(|lobby| blocked_group(lobby, cx)));
        let footer = vec![texts.online("action-log-out", OnlineAction::LogOut)];
        Menu { title: "title-account", groups, footer }.into()
    }

    fn sync(&mut self, cx: &mut Context) {
        self.watch.sync(is_awake(cx) && cx.is_showing(), cx);
    }

    fn can_stay(&self, cx: &Context) -> bool {
        cx.account.identity().is_some()
    }
}

pub fn blocked_group(lobby: &Lobby, cx: &Context) -> Option<RowGroup> {
    let rows = Vec::from_iter(lobby.blocked.iter().map(|player| blocked_row(player, cx)));
    (!rows.is_empty()).then(|| RowGroup::headed(cx.texts().get("online-blocked-heading"), rows))
}

fn blocked_row(player: &Player, cx: &Context) -> Row {
    let unblock = caller("action-unblock", OnlineAction::Unblock { player: player.id }, cx);
    let (id, label) = (format!("unblock-{}", player.id), name_or_guest(cx.texts(), &player.name));
    let detail = Some(unblock.label.clone());
    Row::entry(Control { id, label, ..unblock }, detail)
}

pub fn terms(cx: &Context) -> RowGroup {
    RowGroup::headed(cx.texts().get("online-terms-heading"), note(cx.texts(), "online-terms").rows)
}

#[derive(Default)]
pub struct Privacy {
    /// How to reach the server's operator.
    contact: Option<String>,
}

impl Controller for Privacy {
    fn screen(&self) -> Screen {
        Screen::Privacy
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Refresh => cx.call_until_answered(AboutServer {}),
            // The page is worth reading without it.
            Message::Response(response) => {
                self.contact = response.to::<AboutServer>().and_then(|about| about.ok()?.contact);
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let (title, texts) = ("title-privacy", cx.texts());
        let mut groups = article(&cx.display, title, &[]);
        groups.push(terms(cx));
        let contact = self.contact.as_ref().map(|text| sanitize(text, MAX_CONTACT_LENGTH));
        let heading = texts.get("online-contact-heading");
        groups.extend(contact.map(|text| RowGroup::headed(heading, vec![Row::Paragraph { text }])));
        Menu { title, groups, footer: Vec::new() }.into()
    }

    fn can_stay(&self, cx: &Context) -> bool {
        cx.account.can_go_online()
    }
}
