//! Guests, accounts and passwords.

use hoshi_protocol::calls::*;
use hoshi_protocol::*;

use crate::client::*;
use crate::world::*;

on_both_databases! {
    an_account_rejoins_from_any_device_with_its_turns_first,
    bad_details_make_no_account,
    a_guest_has_one_game_and_keeps_it_on_registering,
    a_guest_who_leaves_or_stays_away_loses_and_is_forgotten,
    a_reset_link_works_once_and_ends_every_session,
    without_mail_a_reset_is_unavailable,
    an_account_is_exported_and_deleted,
    no_secret_is_kept_or_logged,
    the_password_and_the_address_can_be_changed,
}

fn log_in(name: &str, password: &str) -> LogIn {
    LogIn { name: name.into(), password: password.into() }
}

fn register(name: &str, password: &str, email: &str) -> Register {
    Register { name: name.into(), password: password.into(), email: Some(email.into()) }
}

fn an_account_rejoins_from_any_device_with_its_turns_first(world: &World) {
    let (first, second) = (world.account("First"), world.account("Second"));
    let games = [first.start_with(&second), first.start_with(&second), second.start_with(&first)];
    first.act(games[0], play("E5")).unwrap();
    first.call(LogOut {}).unwrap();
    assert_eq!(first.refusal(WatchLobby { version: None }), Reason::LoggedOut);

    let device = world.stranger();
    assert_eq!(device.refusal(log_in("First", "wrong")), Reason::WrongPassword);
    assert_eq!(device.refusal(log_in("Nobody", PASSWORD)), Reason::WrongPassword);
    let active = device.admitted(device.call(log_in(" fIRST ", PASSWORD)).unwrap()).lobby().games;
    assert_eq!((active.len(), active[0].id), (3, games[1]));
    assert_eq!(Vec::from_iter(active.iter().map(|game| game.your_turn)), [true, false, false]);
}

fn bad_details_make_no_account(world: &World) {
    let (_, stranger) = (world.account("First"), world.stranger());
    for (call, reason) in [
        (register("FIRST", PASSWORD, ""), Reason::NameTaken),
        (register("a'; DROP--", PASSWORD, ""), Reason::BadName),
        (register("Guest", PASSWORD, ""), Reason::BadName),
        (register(&"n".repeat(21), PASSWORD, ""), Reason::BadName),
        (register("Second", "short", ""), Reason::BadPassword),
        (register("Second", PASSWORD, "a@mail.example\r\nBcc: b@mail.example"), Reason::BadEmail),
    ] {
        assert_eq!(stranger.refusal(call), reason);
    }
    assert_eq!(world.sql("SELECT id FROM players").len(), 1);
    assert_eq!(stranger.call(register("星の子", PASSWORD, "")).unwrap().player.name, "星の子");
}

fn a_guest_has_one_game_and_keeps_it_on_registering(world: &World) {
    let (guest, other) = (world.guest(), world.account("Other"));
    let spare = guest.invite(untimed());
    let game = guest.start_with(&other);
    assert_eq!(other.accept(&spare), Err(Reason::NotFound));
    assert_eq!(guest.accept(&other.invite(untimed())), Err(Reason::TooManyGames));
    assert_eq!(guest.refusal(Seek { size: Some(9) }), Reason::TooManyGames);
    let by_post = other.invite(Terms { timing: Timing::Days { days: 1 }, ..untimed() });
    assert_eq!(guest.accept(&by_post), Err(Reason::NeedsAccount));
    assert_eq!(guest.refusal(ListPlayed { before: None }), Reason::NeedsAccount);

    let member = guest.admitted(guest.call(register("Member", PASSWORD, "")).unwrap());
    member.act(game, play("E5")).unwrap();
    assert_eq!(other.log(game).game.names, ["Member", "Other"]);
    member.start_with(&other);
}

fn a_guest_who_leaves_or_stays_away_loses_and_is_forgotten(world: &World) {
    let (leaver, other) = (world.guest(), world.account("Other"));
    let game = leaver.start_with(&other);
    leaver.call(LogOut {}).unwrap();
    assert_eq!(other.result(game).as_deref(), Some("W+F"));

    let game = world.guest().start_with(&other);
    eventually(|| {
        world.sql("UPDATE players SET seen_at = 0 WHERE name = ''");
        other.result(game).is_some()
    });
    assert_eq!(world.sql("SELECT id FROM players").len(), 1);
}

fn a_reset_link_works_once_and_ends_every_session(world: &World) {
    let (owner, stranger) = (world.account("First"), world.stranger());
    stranger.call(register("Mailless", PASSWORD, "")).unwrap();
    for name in ["Nobody", "Mailless", "first"] {
        stranger.call(AskReset { name: name.into() }).unwrap();
    }
    let (mail, link) = world.mail.link(1);
    assert!(mail.contains("To: First@mail.example"), "{mail}");
    let secret = link.strip_prefix("https://go.example/#reset=").unwrap();
    let finish = |secret: &str, password: &str| FinishReset {
        secret: secret.into(),
        password: password.into(),
    };
    assert_eq!(stranger.refusal(finish("guess", "four stones")), Reason::BadResetLink);
    assert_eq!(stranger.refusal(finish(secret, "short")), Reason::BadPassword);
    assert_eq!(world.stranger().call(finish(secret, "four stones")).unwrap().player.id, owner.id);
    assert_eq!(stranger.refusal(finish(secret, "five stones")), Reason::BadResetLink);
    assert_eq!(owner.refusal(WatchLobby { version: None }), Reason::LoggedOut);
    assert_eq!(stranger.refusal(log_in("First", PASSWORD)), Reason::WrongPassword);
    stranger.call(log_in("First", "four stones")).unwrap();

    stranger.call(AskReset { name: "First".into() }).unwrap();
    let (_, link) = world.mail.link(2);
    world.sql("UPDATE resets SET expires_at = 0");
    assert_eq!(
        stranger.refusal(finish(link.split_once('=').unwrap().1, "six stones")),
        Reason::BadResetLink
    );
    assert_eq!(world.mail.count(), 2);
}

fn without_mail_a_reset_is_unavailable(world: &World) {
    let client = Client::new(&world.start(&["--listen", "127.0.0.1:0"]), 0);
    assert_eq!(client.refusal(AskReset { name: "First".into() }), Reason::NoReset);
}

fn an_account_is_exported_and_deleted(world: &World) {
    let (first, second) = (world.account("First"), world.account("Second"));
    let (finished, active) = (first.beat(&second), first.start_with(&second));
    first.call(Publish { game: finished, on: true }).unwrap();
    let export = first.call(ExportAccount {}).unwrap();
    assert_eq!((export.email.as_deref(), export.games.len()), (Some("First@mail.example"), 2));
    assert!(export.games[1].1.contains(";B[ee]"));

    assert_eq!(first.refusal(DeleteAccount { password: "wrong".into() }), Reason::WrongPassword);
    first.call(DeleteAccount { password: PASSWORD.into() }).unwrap();
    assert_eq!(second.result(active).as_deref(), Some("W+F"));
    assert_eq!(second.log(finished).game.names, ["", "Second"]);
    assert_eq!(second.log(finished).game.gone, [true, false]);
    assert_eq!(second.search(""), []);
    assert!(world.account("First").call(ListPlayed { before: None }).unwrap().games.is_empty());
    second.call(DeleteAccount { password: PASSWORD.into() }).unwrap();
    assert_eq!(world.number("SELECT COUNT(*) FROM entries"), 0);
}

fn no_secret_is_kept_or_logged(world: &World) {
    let first = world.account("First");
    assert_eq!(first.refusal(log_in("First", "a wrong guess")), Reason::WrongPassword);
    first.call(AskReset { name: "First".into() }).unwrap();
    let (_, link) = world.mail.link(1);
    let kept = format!(
        "{:?}",
        ["players", "sessions", "resets"].map(|table| world.sql(&format!("SELECT * FROM {table}")))
    );
    assert!(kept.contains("$argon2id$"));
    let log = world.log();
    for secret in
        [PASSWORD, "a wrong guess", &first.token, link.split_once('=').unwrap().1, &first.from]
    {
        assert!(!kept.contains(secret) && !log.contains(secret), "{secret}");
    }
    assert!(log.contains("WrongPassword") && !log.contains("mail.example"));
    assert!(log.lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()));
}

fn the_password_and_the_address_can_be_changed(world: &World) {
    let (first, stranger) = (world.account("First"), world.stranger());
    let other_device = stranger.admitted(stranger.call(log_in("First", PASSWORD)).unwrap());
    let (new_password, email) = (Some("four stones".into()), Some("new@mail.example".into()));
    first
        .call(ChangeAccount { password: PASSWORD.into(), new_password, email: email.clone() })
        .unwrap();
    assert_eq!(other_device.refusal(WatchLobby { version: None }), Reason::LoggedOut);
    assert_eq!(first.call(ExportAccount {}).unwrap().email, email);
    stranger.call(log_in("First", "four stones")).unwrap();
}

#[test]
fn the_operator_gives_a_contact_and_forbids_words() {
    let world = World::on_sqlite();
    let file = world.folder.path().join("words").display().to_string();
    std::fs::write(&file, "\u{feff}Cheat\r\nliar\r\n").unwrap();
    let flags =
        ["--listen", "127.0.0.1:0", "--contact", "go@mail.example", "--forbidden-words", &file];
    let client = Client::new(&world.start(&flags), 0);
    assert_eq!(client.call(AboutServer {}).unwrap().contact.unwrap(), "go@mail.example");
    assert_eq!(client.refusal(register("a-cheater", PASSWORD, "")), Reason::BadName);
}
