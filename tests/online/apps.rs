//! The client in `core/app`, against real servers.

use std::sync::atomic::Ordering::Relaxed;

use hoshi_app::{Effect, Event, NameField, Row};
use hoshi_protocol::calls::{Publish, WatchChallenges};
use hoshi_protocol::{Terms, Timing};

use crate::client::untimed;
use crate::phone::Phone;
use crate::world::*;

on_both_databases! {
    two_apps_play_count_and_play_again,
    a_move_made_in_a_tunnel_arrives_and_a_relaunch_comes_back,
    a_link_to_another_server_is_followed_after_asking,
    an_account_is_made_used_reset_and_deleted,
    a_move_and_a_logout_that_were_made_offline_outlast_the_app,
    a_guest_in_the_lobby_is_shown_how_the_game_ended,
    an_invite_of_days_waits_for_a_guest_to_register,
    looking_at_a_published_game_saves_nothing,
    a_beginners_challenge_is_shown_to_them_and_goes_when_they_do,
    a_rated_challenge_waits_for_a_guest_to_register,
    home_shows_a_game_until_it_ends,
    a_game_that_was_never_opened_is_counted_and_its_result_shown,
}

fn phones(world: &World) -> [Phone; 2] {
    [world.addresses.first(), world.addresses.last()].map(|address| Phone::new(address.unwrap()))
}

fn register(phone: &Phone) {
    phone.press("register");
    phone.write(NameField::Account, "Second");
    phone.write(NameField::Password, PASSWORD);
    phone.press("sign-up");
}

/// Two guests, in a game of the first's making.
pub fn seat(black: &Phone, white: &Phone, choices: &str) {
    black.press(&format!("online be-guest new-invite {choices}"));
    let link = black.invite();
    white.press("online be-guest");
    white.sees("Create invite");
    white.press("join");
    white.write(NameField::Code, &link.split_once('=').unwrap().1.to_lowercase());
    white.press("play");
    black.sees("Your turn.");
    white.sees("Guest to play.");
}

fn two_apps_play_count_and_play_again(world: &World) {
    let [black, white] = phones(world);
    seat(&black, &white, "clock-slow");
    for action in [hoshi_app::CoachAction::Hint, hoshi_app::CoachAction::Estimate] {
        black.app.dispatch(hoshi_app::Event::Coach { action });
        assert!(!black.position().thinking && black.position().signs.is_empty());
    }
    assert_eq!(black.app.view().board().unwrap().toolbar.len(), 3, "no help is offered");
    black.play("D4");
    black.press("undo");
    white.sees("asks to take back");
    white.press("allow");
    for (phone, point) in [(&black, "E5"), (&white, "A1"), (&black, "pass")] {
        phone.play(point);
    }
    black.sees("komi 7.5, 14:");
    white.play("pass");
    for phone in [&black, &white] {
        phone.sees("table chinese");
        phone.sees("table japanese");
    }
    black.press("accept");
    white.sees("has accepted");
    white.until(|view| view.controls().iter().any(|it| it.id == "accept" && it.enabled));
    let was_dead = white.position().dead.len();
    white.click("A1");
    black.until(|view| view.board().unwrap().position.dead.len() != was_dead);
    black.press("accept");
    white.press("accept");
    white.sees(" won by ");
    black.press("rematch");
    white.press("refuse");
    black.press("rematch withdraw rematch");
    white.sees("wants a rematch");
    white.press("rematch");
    white.sees("Your turn.");
    black.press("resign confirm");
    white.sees("You won by resignation");
    assert!(white.app.view().wins.iter().all(|count| count.wins == 0));
}

fn a_move_made_in_a_tunnel_arrives_and_a_relaunch_comes_back(world: &World) {
    let [black, white] = phones(world);
    black.press("new-game players-friend start");
    black.click("C3");
    black.press("back");
    seat(&black, &white, "size-13");
    black.in_tunnel.store(true, Relaxed);
    black.play("G7");
    black.sees("No connection");
    assert_eq!((black.position().moves, black.position().ghost.is_some()), (0, true));
    black.in_tunnel.store(false, Relaxed);
    white.play("C3");
    let black = black.relaunch(&world.addresses[0]);
    black.sees("Move 3");
    black.press("back back continue");
    assert_eq!((black.position().stones.len(), black.position().moves), (9, 1));
}

fn a_link_to_another_server_is_followed_after_asking(world: &World) {
    let (creator, friend) = (Phone::new(&world.addresses[0]), Phone::new(""));
    creator.press("online");
    creator.sees("for one sitting");
    creator.press("be-guest new-invite");
    let url = creator.invite().replace("http://", "hoshi://");
    friend.app.dispatch(Event::FollowLink { url: url.clone() });
    friend.press("cancel online");
    friend.sees("needs a server");
    friend.app.dispatch(Event::FollowLink { url: url.clone() });
    friend.sees(&format!("This link is for {}", world.addresses[0]));
    friend.press("confirm");
    friend.sees("for one sitting");
    friend.press("be-guest");
    creator.sees("Your turn.");

    let late = Phone::new(&world.addresses[0]);
    late.app.dispatch(Event::FollowLink { url });
    late.press("be-guest");
    late.sees("accepted this invite first");
    friend.press("back leave confirm");
    creator.sees("You won: the opponent left");
}

fn an_account_is_made_used_reset_and_deleted(world: &World) {
    let [first, second] = phones(world);
    first.press("online register");
    first.write(NameField::Account, "First");
    first.write(NameField::Email, "first@mail.example");
    first.press("sign-up");
    first.sees("needs 8 characters");
    first.press("ok");
    first.write(NameField::Password, PASSWORD);
    first.press("sign-up find");
    first.sees("Looking for an opponent");
    second.press("online be-guest find resign confirm details block confirm unblock block confirm");
    second.sees("Unblock");
    first.press("details report");
    first.write(NameField::Reason, "Left at once");
    first.press("send ok back back played game-1 publish");
    eventually(|| world.stranger().search("first").len() == 1);
    first.press("replay");
    first.sees("Move 0 of 0");
    first.press("back back back account export");
    eventually(|| {
        first
            .effects
            .lock()
            .unwrap()
            .iter()
            .any(|it| matches!(it, Effect::Share { text, .. } if text.contains("Left at once")))
    });

    first.press("change-password");
    first.write(NameField::Password, PASSWORD);
    first.write(NameField::NewPassword, "five stones");
    first.press("set-password");
    first.sees("has been saved");
    first.press("ok log-out log-in forgot send-link ok");
    let url = world.mail.link(1).1.replace(SITE, &format!("http://{}", world.addresses[0]));
    first.app.dispatch(Event::FollowLink { url });
    first.write(NameField::Password, "four stones");
    first.press("set-password account delete-account");
    first.write(NameField::Password, "four stones");
    first.press("delete");
    first.sees("has been deleted");
}

fn a_move_and_a_logout_that_were_made_offline_outlast_the_app(world: &World) {
    let [black, white] = phones(world);
    seat(&black, &white, "size-9");
    black.in_tunnel.store(true, Relaxed);
    black.play("G7");
    black.sees("No connection");
    let black = black.relaunch(&world.addresses[0]);
    white.until(|view| view.board().unwrap().position.moves == 1);
    black.sees("Move 2");

    black.press("back");
    black.sees("Waiting");
    black.in_tunnel.store(true, Relaxed);
    black.press("leave confirm");
    black.sees("Play as a guest");
    let black = black.relaunch(&world.addresses[0]);
    white.sees("the opponent left");
    white.sees("Former player");
    black.press("be-guest");
    black.sees("Create invite");
}

fn a_guest_in_the_lobby_is_shown_how_the_game_ended(world: &World) {
    let [black, white] = phones(world);
    seat(&black, &white, "size-9");
    white.press("back");
    black.press("resign confirm");
    white.sees("You won by resignation");
    white.press("rematch");
    black.sees("wants a rematch");
    white.sees("Rematch offered");
    white.press("back");
    black.until(|view| view.controls().iter().all(|it| it.id != "refuse"));
}

fn an_invite_of_days_waits_for_a_guest_to_register(world: &World) {
    let terms = Terms { timing: Timing::Days { days: 1 }, ..untimed() };
    let (code, [phone, _]) = (world.account("First").invite(terms), phones(world));
    phone.press("online be-guest");
    phone.sees("Create invite");
    phone.press("join");
    phone.write(NameField::Code, &code);
    phone.press("play");
    phone.sees("needs an account");
    register(&phone);
    phone.sees("First to play");
}

fn looking_at_a_published_game_saves_nothing(world: &World) {
    let (first, [phone, _]) = (world.account("First"), phones(world));
    let game = first.beat(&world.guest());
    first.call(Publish { game, on: true }).unwrap();
    assert!(first.search("")[0].published && !world.stranger().search("")[0].published);
    phone.press(&format!("online archive game-{game} replay"));
    phone.sees("Move 0 of 1");
    phone.press("back back back back saved-games");
    assert!(phone.app.view().controls().iter().all(|it| !it.id.starts_with("entry-")));
}

fn a_beginners_challenge_is_shown_to_them_and_goes_when_they_do(world: &World) {
    let (reader, [phone, _]) = (world.guest(), phones(world));
    let listed = || reader.call(WatchChallenges { version: None }).unwrap().challenges;
    phone.press("beginner back online");
    register(&phone);
    phone.sees("30 kyu?");
    phone.press("challenges post create");
    phone.sees("Leaving Play online withdraws it");
    for _ in ["the challenges", "the lobby"] {
        phone.press("back");
        phone.app.wait_until_idle();
        phone.sees("Open to anyone");
    }
    assert_eq!(listed().len(), 1);
    phone.press("back");
    eventually(|| listed().is_empty());
}

fn a_rated_challenge_waits_for_a_guest_to_register(world: &World) {
    let (creator, [phone, _]) = (world.account("First"), phones(world));
    let code = creator.challenge(untimed(), true).unwrap();
    phone.press(&format!("online be-guest challenges challenge-{code} confirm"));
    phone.sees("because it is rated");
    register(&phone);
    phone.sees("Rated game (opponent: 6 kyu?)");
    phone.press("resign confirm");
    phone.sees("Not rated: it ended before both had moved.");
}

fn online_note(phone: &Phone) -> Option<String> {
    let view = phone.app.view();
    let mut tiles = view.rows().flat_map(|row| match row {
        Row::Tiles { tiles } => &tiles[..],
        _ => &[],
    });
    tiles.find(|tile| tile.control.id == "online").unwrap().detail.clone()
}

fn home_shows_a_game_until_it_ends(world: &World) {
    let [black, white] = phones(world);
    seat(&black, &white, "size-9");
    black.press("back back");
    let black = black.relaunch(&world.addresses[0]);
    assert_eq!(online_note(&black).as_deref(), Some("Active games: 1"));
    white.press("resign confirm");
    white.sees(" won by ");
    white.press("back back");
    assert_eq!(online_note(&white), None);
}

fn a_game_that_was_never_opened_is_counted_and_its_result_shown(world: &World) {
    let [host, friend] = [(); 2].map(|()| Phone::new(&world.addresses[0]));
    host.press("online");
    register(&host);
    host.press("new-invite");
    let url = host.invite();
    host.press("back back");
    friend.app.dispatch(Event::FollowLink { url });
    friend.press("be-guest");
    friend.sees("Resign");

    host.press("online");
    host.sees("Your turn");
    host.press("back");
    assert_eq!(online_note(&host).as_deref(), Some("Active games: 1"));
    friend.press("resign confirm");
    friend.sees(" won by ");
    host.press("online");
    host.sees("Second won by resignation");
}
