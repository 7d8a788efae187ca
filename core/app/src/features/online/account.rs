//! Coming and going, and the pages about one's own data.

use hoshi_protocol::calls::{Admission, ExportAccount, LogOut, Player, Unblock};

use super::calls::{caller, is_awake};
use super::lobby_watch::LobbyWatch;
use super::words::name_or_guest;
use crate::api::{Control, Effect, OnlineAction, Row, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::services::account::Identity;
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::{Menu, article, link};
use crate::ui::words::{MAX_NAME_LENGTH, sanitize};

const MAX_TOKEN_LENGTH: usize = 200;

pub fn admit(Admission { token, player }: Admission, cx: &mut Context) -> Step {
    // It goes into a header.
    let token = token.chars().filter(char::is_ascii_graphic).take(MAX_TOKEN_LENGTH).collect();
    cx.set_identity(Some(Identity { token, name: sanitize(&player.name, MAX_NAME_LENGTH) }))
}

pub fn ask_leave(cx: &mut Context) {
    let confirm = cx.texts().online("action-leave", OnlineAction::LogOut);
    cx.ask("ask-leave-title", cx.texts().get("ask-leave"), confirm);
}

/// The device forgets the token even if the server cannot be told.
pub fn log_out(cx: &mut Context) -> Step {
    cx.call_and_forget(LogOut {});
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
            Row::entry(export, Some(texts.get("online-export-note"))),
            link(texts, "title-delete-account", Screen::DeleteAccount),
        ])];
        let blocked = self.watch.lobby.iter().flat_map(|lobby| &lobby.blocked);
        let blocked = Vec::from_iter(blocked.map(|player| blocked_row(player, cx)));
        if !blocked.is_empty() {
            groups.push(RowGroup::headed(texts.get("online-blocked-heading"), blocked));
        }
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

fn blocked_row(player: &Player, cx: &Context) -> Row {
    let unblock = caller("action-unblock", OnlineAction::Unblock { player: player.id }, cx);
    let (id, label) = (format!("unblock-{}", player.id), name_or_guest(cx.texts(), &player.name));
    let detail = Some(unblock.label.clone());
    Row::entry(Control { id, label, ..unblock }, detail)
}

pub struct Privacy;

impl Controller for Privacy {
    fn screen(&self) -> Screen {
        Screen::Privacy
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let title = "title-privacy";
        Menu { title, groups: article(&cx.display, title, &[]), footer: Vec::new() }.into()
    }

    fn can_stay(&self, cx: &Context) -> bool {
        cx.account.can_go_online()
    }
}
