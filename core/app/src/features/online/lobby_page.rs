//! What the online screen shows: active games, open invites, quick matches and the rank.

use hoshi_protocol::Rating;
use hoshi_protocol::calls::{Invite, Lobby};

use super::account::blocked_group;
use super::calls::{caller, connection_note};
use super::words;
use crate::api::{Control, Event, OnlineAction, Row, RowGroup, Screen};
use crate::context::Context;
use crate::ui::rows::{Menu, choice, link, note, switch};
use crate::ui::terms_form::TermsForm;
use crate::ui::texts::Texts;
use crate::ui::words::sanitize;

const START_RANKS: [i32; 6] = [-25, -18, -12, -6, -1, 2];

#[derive(Default)]
pub struct QuickMatch {
    pub form: TermsForm,
    pub refuses_handicap: bool,
}

pub fn page(lobby: Option<&Lobby>, quick: &QuickMatch, is_invited: bool, cx: &Context) -> Menu {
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
            groups.extend(lobby.into_iter().flat_map(|lobby| lobby_groups(lobby, quick, cx)));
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

fn lobby_groups(lobby: &Lobby, quick: &QuickMatch, cx: &Context) -> Vec<RowGroup> {
    let texts = cx.texts();
    let games = lobby.games.iter();
    let games = games.map(|game| words::game_row(game, OnlineAction::OpenGame { id: game.id }, cx));
    let invites = lobby.invites.iter().filter(|invite| invite.game.is_none());
    let parts = [
        ("online-active-heading", games.collect()),
        ("online-invites-heading", invites.map(|invite| invite_row(texts, invite)).collect()),
    ];
    let parts = parts.into_iter().filter(|(_, rows): &(_, Vec<Row>)| !rows.is_empty());
    let mut groups =
        Vec::from_iter(parts.map(|(heading, rows)| RowGroup::headed(texts.get(heading), rows)));
    // The rank to start from is chosen before an opponent is.
    groups.extend(lobby.rating.map(|rating| rank_group(lobby, rating, texts)));
    groups.push(RowGroup::headed(texts.get("online-quick-heading"), quick_rows(lobby, quick, cx)));
    groups.push(RowGroup::plain(vec![link(texts, "title-challenges", Screen::Challenges)]));
    groups.extend(notices_group(lobby, cx));
    groups
}

fn quick_rows(lobby: &Lobby, quick: &QuickMatch, cx: &Context) -> Vec<Row> {
    let (texts, is_rated) = (cx.texts(), lobby.rating.is_some());
    let seek = |message, on| caller(message, OnlineAction::Seek { on }, cx);
    let and_if_rated =
        |text, more| texts.lines([text].into_iter().chain(is_rated.then(|| texts.get(more))));
    if let Some(side) = lobby.seeking {
        let text = texts.with("online-seeking", &[("size", words::square(texts, side).into())]);
        let text = and_if_rated(text, "online-widening");
        return vec![
            Row::Paragraph { text },
            Row::Button { control: seek("action-stop-finding", false) },
        ];
    }
    let mut rows = quick.form.size_rows(texts);
    if is_rated {
        let flip = texts
            .online("action-by-rank", OnlineAction::SetHandicap { on: quick.refuses_handicap });
        rows.push(switch(flip, !quick.refuses_handicap, texts.get("online-by-rank-note")));
    }
    let terms = and_if_rated(texts.get("online-quick-terms"), "online-quick-rated");
    rows.push(Row::entry(seek("action-find", true), Some(terms)));
    rows
}

fn rank_group(lobby: &Lobby, rating: Rating, texts: Texts) -> RowGroup {
    let games = texts.with("online-rated-games", &[("count", rating.games.into())]);
    let standing = texts.facts([words::rank_and_points(texts, rating), games]);
    let doubt = rating.is_provisional.then(|| texts.get("online-provisional-note"));
    let mut rows = vec![Row::Paragraph { text: texts.lines([standing].into_iter().chain(doubt)) }];
    if rating.games == 0 && lobby.games.iter().all(|game| game.ratings.is_none()) {
        let start = |rank| Event::Online { action: OnlineAction::StartRank { rank } };
        let options = START_RANKS
            .map(|rank| (Rating::points_of(rank), words::rank(texts, rank), start(rank)));
        rows.push(choice(texts, "online-start-rank", &start(rating.rank()), options));
    }
    RowGroup::headed(texts.get("online-rank-heading"), rows)
}

/// A browser can be told only by a push.
fn notices_group(lobby: &Lobby, cx: &Context) -> Option<RowGroup> {
    let can_notify = lobby.push_key.is_some() || !cx.account.is_own_site();
    let flip =
        cx.texts().online("action-notices", OnlineAction::SetNotices { on: !lobby.has_notices });
    let row = switch(flip, lobby.has_notices, cx.texts().get("online-notices-note"));
    (lobby.rating.is_some() && can_notify).then(|| RowGroup::plain(vec![row]))
}

pub fn invite_row(texts: Texts, invite: &Invite) -> Row {
    let code = sanitize(&invite.code, 6);
    let action = OnlineAction::ShowInvite { code: invite.code.clone() };
    let control = Control::new(format!("invite-{code}"), code, Event::Online { action });
    let audience = invite.listed.then(|| texts.get("action-listed"));
    let terms = words::terms(texts, &invite.terms, invite.rated);
    Row::entry(control, Some(texts.facts(audience.into_iter().chain([terms]))))
}
