//! Online play, with the test deciding when each answer comes.

use hoshi_app::*;
use hoshi_protocol::Action;
use hoshi_store::Store;

use crate::phone::{PEOPLE, Phone};
use crate::server::{SITE, Server};

fn on_disk(folder: &tempfile::TempDir, server: &mut Server) -> Phone {
    let phone = Phone::with(Store::open(folder.path()).unwrap(), || 1_700_000_000);
    server.connect(&phone);
    phone
}

/// A guest's quick match, after a move each.
fn begin_game(phone: &Phone, server: &mut Server) {
    server.press(phone, "online be-guest find");
    server.find_opponent();
    server.serve(phone);
    phone.play("E5");
    server.serve(phone);
    server.opponent(&Action::Play { point: "C3".to_owned() });
    server.serve(phone);
    assert_eq!(phone.position().moves, 2);
}

fn in_game() -> (Phone, Server) {
    let (phone, mut server) = (Phone::new(), Server::default());
    server.connect(&phone);
    begin_game(&phone, &mut server);
    (phone, server)
}

fn reset_link() -> Event {
    Event::FollowLink { url: format!("{SITE}/#reset=secret") }
}

#[track_caller]
fn assert_review_is_refused(phone: &Phone) {
    phone.press("ask");
    phone.assert_shows("the engine is locked");
    phone.press("review");
    phone.assert_shows("still being played online");
    phone.press("ok");
    assert_eq!((phone.app.view().screen, phone.take_jobs().len()), (Screen::Replay, 0));
}

#[test]
fn a_live_game_has_no_hint_estimate_or_warning() {
    let (phone, mut server) = in_game();
    phone.send(Event::SetToggle { toggle: SettingToggle::BorderWarning, on: true });
    for action in [CoachAction::Hint, CoachAction::Estimate] {
        phone.send(Event::Coach { action });
    }
    server.press(&phone, "pass");
    assert_eq!((phone.position().moves, phone.take_jobs().len()), (3, 0));
    assert_eq!(phone.board().toolbar.len(), 3);
}

#[test]
fn no_copy_of_a_live_game_is_reviewed_until_the_game_is_over() {
    let (folder, mut server) = (tempfile::tempdir().unwrap(), Server::default());
    let phone = on_disk(&folder, &mut server);
    begin_game(&phone, &mut server);
    phone.send(Event::Online { action: OnlineAction::Review { id: 1 } });
    server.serve(&phone);
    phone.assert_shows("still being played online");
    server.press(&phone, "ok settings this-game replay");
    assert_review_is_refused(&phone);

    // Fetched without the app, and opened after a restart with no connection.
    let copy = server.sgf(1).replace("SZ[9]", "SZ[9]C[Mine]").into_bytes();
    let phone = on_disk(&folder, &mut server);
    phone.send(Event::ReceiveFile { bytes: copy.clone() });
    assert_review_is_refused(&phone);

    server.opponent(&Action::Resign);
    server.press(&phone, "back online");
    phone.send(Event::ReceiveFile { bytes: copy });
    phone.press("review");
    assert_eq!((phone.app.view().screen, phone.take_jobs().len()), (Screen::Review, 1));
}

#[test]
fn other_games_still_get_help_while_one_is_live() {
    let (phone, _) = in_game();
    for record in ["(;SZ[9];B[ee];W[gg])", "(;SZ[13];B[ee])", "(;SZ[9]RE[B+R];B[ee];W[cg])"] {
        phone.send(Event::ReceiveFile { bytes: record.into() });
        phone.press("review");
        assert_eq!(phone.take_jobs().len(), 1, "{record}");
    }
    let phone = phone.start(9, PEOPLE);
    phone.play("E5 C3");
    phone.press("hint");
    assert_eq!(phone.take_jobs().len(), 1);
}

#[test]
fn a_reset_link_shows_its_form_whatever_the_device_was_doing() {
    for (has_expired, is_link_first) in [(false, false), (false, true), (true, false), (true, true)]
    {
        let (folder, mut server) = (tempfile::tempdir().unwrap(), Server::default());
        begin_game(&on_disk(&folder, &mut server), &mut server);
        server.session.take_if(|_| has_expired);

        let phone = on_disk(&folder, &mut server);
        let mut events = [Event::Restore, reset_link()];
        events.rotate_left(is_link_first.into());
        events.into_iter().for_each(|event| phone.send(event));
        server.serve(&phone);
        let view = phone.app.view();
        assert_eq!((view.screen, view.prompt), (Screen::NewPassword, None));

        server.press(&phone, "set-password");
        assert!(phone.has("account") && phone.app.view().prompt.is_none());
    }
}

#[test]
fn a_guest_who_has_expired_is_told_once_the_lobby_shows() {
    let (phone, mut server) = in_game();
    server.session = None;
    phone.send(reset_link());
    server.serve(&phone);
    phone.press("back");
    phone.assert_shows("Your sitting as a guest has ended");
}

#[test]
fn an_invite_waits_for_a_guest_who_has_expired_to_come_in_again() {
    let (phone, mut server) = in_game();
    server.session = None;
    phone.send(Event::FollowLink { url: format!("{SITE}/#join=K7M4XA") });
    server.serve(&phone);
    phone.assert_shows("You are invited");
    server.press(&phone, "be-guest");
    assert_eq!((phone.app.view().screen, phone.position().moves), (Screen::Game, 0));
}

#[test]
fn an_answer_for_a_screen_that_has_closed_does_not_reach_the_next_of_its_kind() {
    let (phone, mut server) = (Phone::new(), Server::default());
    server.connect(&phone);
    server.press(&phone, "online be-guest new-invite");
    ["create", "back", "new-invite"].into_iter().for_each(|id| phone.press(id));
    server.serve(&phone);
    assert!(phone.app.view().screen == Screen::NewInvite && phone.has("create"));
}

#[test]
fn a_move_is_sent_until_it_arrives_even_after_leaving_the_game() {
    let (phone, mut server) = in_game();
    phone.play("G7");
    phone.send(Event::Open { screen: Screen::Home });
    server.listen(&phone);
    let [lost] = &std::mem::take(&mut server.calls)[..] else { panic!("only the move goes on") };
    phone.send(Event::Fetched { id: lost.id, status: 0, body: String::new() });
    server.press(&phone, "online game-1");
    assert_eq!(phone.position().moves, 3);
}

#[test]
fn nothing_is_left_to_wake_the_app_after_online_play() {
    let (phone, mut server) = in_game();
    assert_eq!((server.timers, server.calls.len()), (1, 1));
    server.press(&phone, "back find back");
    phone.send(Event::Tick);
    server.serve(&phone);
    assert_eq!((server.timers, server.calls.len(), phone.take_jobs().len()), (1, 0, 0));
}

#[test]
fn the_game_on_this_device_is_still_there_after_one_online() {
    let (phone, mut server) = (Phone::new().start(13, PEOPLE), Server::default());
    server.connect(&phone);
    phone.press("back");
    begin_game(&phone, &mut server);
    server.press(&phone, "back back continue");
    assert_eq!(phone.position().stones.len(), 13);
}

#[test]
fn a_name_goes_from_the_login_to_its_reset_but_not_into_a_new_account() {
    let (phone, mut server) = (Phone::new(), Server::default());
    let name = || {
        phone.app.view().rows().find_map(|row| match row {
            Row::TextField { text, .. } => Some(text.clone()),
            _ => None,
        })
    };
    server.connect(&phone);
    server.press(&phone, "online register sign-up account log-out register");
    assert_eq!(name().unwrap(), "");
    server.press(&phone, "back log-in");
    assert_eq!(name().unwrap(), "First");
    phone.send(Event::Edit { field: NameField::Account, text: "Other".to_owned() });
    phone.press("forgot");
    assert_eq!(name().unwrap(), "Other");
}

#[test]
fn a_session_that_was_stored_under_a_default_port_is_still_found() {
    let mut store = Store::in_memory().unwrap();
    let session = format!("online.session {SITE}:443");
    let stored = [("online.server", format!("{SITE}:443")), (&session, "token First".to_owned())];
    store.save_settings(&stored).unwrap();
    let phone = Phone::with(store, || 0);
    Server::default().connect(&phone);
    phone.press("online");
    assert!(phone.has("account"));
}

#[test]
fn notices_are_on_only_once_the_device_allows_them_and_end_with_the_login() {
    let (phone, mut server) = (Phone::new(), Server::default());
    let is_on = || phone.app.view().controls().iter().any(|it| it.id == "notices" && it.selected);
    server.connect(&phone);
    let effects = server.press(&phone, "online register sign-up notices");
    assert!(effects.contains(&Effect::AskForNotices { push_key: String::new() }) && !is_on());
    phone.send(Event::NoticesDenied);
    phone.assert_shows("may not show notices");
    server.press(&phone, "ok notices");
    phone.send(Event::NoticesAllowed { push: None });
    server.serve(&phone);
    assert!(is_on());
    assert!(server.press(&phone, "account log-out").contains(&Effect::StopNotices));
}

#[test]
fn a_rated_invite_with_an_odd_komi_is_refused_before_it_is_sent() {
    let (phone, mut server) = (Phone::new(), Server::default());
    server.connect(&phone);
    server.press(&phone, "online register sign-up challenges post komi-more create");
    phone.assert_shows("usual komi");
    server.press(&phone, "ok rated create");
    phone.assert_shows("among the open challenges");
}
