//! What the online screen shows: active games, open invites and quick matches.

use hoshi_protocol::calls::{Invite, Lobby};

use super::account::blocked_group;
use super::calls::{caller, connection_note};
use super::words;
use crate::api::{Control, Event, OnlineAction, Row, RowGroup, Screen};
use crate::context::Context;
use crate::ui::rows::{Menu, link, note};
use crate::ui::terms_form::TermsForm;
use crate::ui::texts::Texts;
use crate::ui::words::sanitize;

pub fn page(lobby: Option<&Lobby>, form: &TermsForm, is_invited: bool, cx: &Context) -> Menu {
    let texts = cx.texts();
    let (mut groups, mut links, main) = match (cx.account.address(), cx.account.identity()) {
        (None, _) => (vec![note(texts, "online-no-server")], Vec::new(), None),
        (_, None) => {
            let links = vec![
                link(texts, "title-log-in", Screen::LogIn),
                link(texts, "title-register", Screen::Register),
            ];
            let be_guest = caller("action-be-guest", OnlineAction::BeGuest, cx);
            (welcome(is_invited, cx), links, Some(be_guest))
        }
        (_, Some(identity)) => {
            let mut groups = Vec::from_iter(connection_note(lobby.is_none(), cx));
            groups.extend(lobby.into_iter().flat_map(|lobby| lobby_groups(lobby, form, cx)));
            // An account has them on its own page.
            let guests = lobby.filter(|_| identity.name.is_empty());
            groups.extend(guests.and_then(|lobby| blocked_group(lobby, cx)));
            let create = texts.opener("title-new-invite", Screen::NewInvite);
            (groups, own_links(texts, &identity.name), Some(create))
        }
    };
    links.extend(cx.account.address().map(|_| link(texts, "title-archive", Screen::Archive)));
    links.push(link(texts, "title-privacy", Screen::Privacy));
    links.extend(cx.account.server_row(texts));
    groups.push(RowGroup::plain(links));
    let join = (!is_invited).then(|| texts.opener("title-join", Screen::Join));
    let footer = join.into_iter().chain(main.map(Control::primary)).collect();
    Menu { title: "title-online", groups, footer }
}

pub fn account_needed(texts: Texts) -> RowGroup {
    let mut rows = note(texts, "online-invite-needs-account").rows;
    rows.push(link(texts, "title-log-in", Screen::LogIn));
    RowGroup::headed(texts.get("online-invited-heading"), rows)
}

/// A guest is told the terms before becoming one.
fn welcome(is_invited: bool, cx: &Context) -> Vec<RowGroup> {
    let (texts, mut groups) = (cx.texts(), Vec::new());
    if is_invited {
        let mut rows = note(texts, "online-invited").rows;
        let control = texts.online("action-open-in-app", OnlineAction::OpenInApp);
        rows.extend(cx.account.is_own_site().then_some(Row::Button { control }));
        groups.push(RowGroup::headed(texts.get("online-invited-heading"), rows));
    }
    let terms = note(texts, "online-guest-terms").rows;
    groups.push(RowGroup::headed(texts.get("online-guest-heading"), terms));
    groups
}

fn own_links(texts: Texts, name: &str) -> Vec<Row> {
    if name.is_empty() {
        let register = texts.opener("title-register", Screen::Register);
        return vec![
            Row::entry(register, Some(texts.get("online-keeps-game"))),
            Row::entry(texts.online("action-leave", OnlineAction::AskLogOut), None),
        ];
    }
    let account = Row::entry(texts.opener("title-account", Screen::Account), Some(name.to_owned()));
    vec![link(texts, "title-played", Screen::PlayedGames), account]
}

fn lobby_groups(lobby: &Lobby, form: &TermsForm, cx: &Context) -> Vec<RowGroup> {
    let texts = cx.texts();
    let games = lobby.games.iter();
    let games = games.map(|game| words::game_row(game, OnlineAction::OpenGame { id: game.id }, cx));
    let invites = lobby.invites.iter().filter(|invite| invite.game.is_none());
    let seek = |message, on| caller(message, OnlineAction::Seek { on }, cx);
    let quick = match lobby.seeking {
        None => {
            let find = Row::entry(seek("action-find", true), Some(texts.get("online-quick-terms")));
            [form.size_rows(texts), vec![find]].concat()
        }
        Some(side) => {
            let text = texts.with("online-seeking", &[("size", words::square(texts, side).into())]);
            vec![
                Row::Paragraph { text },
                Row::Button { control: seek("action-stop-finding", false) },
            ]
        }
    };
    let parts = [
        ("online-active-heading", games.collect()),
        ("online-invites-heading", invites.map(|invite| invite_row(texts, invite)).collect()),
        ("online-quick-heading", quick),
    ];
    let parts = parts.into_iter().filter(|(_, rows): &(_, Vec<Row>)| !rows.is_empty());
    parts.map(|(heading, rows)| RowGroup::headed(texts.get(heading), rows)).collect()
}

fn invite_row(texts: Texts, invite: &Invite) -> Row {
    let code = sanitize(&invite.code, 6);
    let action = OnlineAction::ShowInvite { code: invite.code.clone() };
    let control = Control::new(format!("invite-{code}"), code, Event::Online { action });
    Row::entry(control, Some(words::terms(texts, &invite.terms)))
}
