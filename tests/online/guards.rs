//! What the server refuses.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use hoshi_protocol::calls::*;
use hoshi_protocol::*;
use serde_json::{Value, json};

use crate::client::*;
use crate::world::*;

on_both_databases! {
    every_route_is_tried_as_the_wrong_user,
    bad_input_gets_a_typed_error_and_changes_nothing,
    guesses_are_limited_for_each_client_behind_the_proxy,
    without_a_trusted_proxy_a_forwarded_address_is_ignored,
    connections_are_limited_and_slow_clients_dropped,
}

pub fn get(server: &str, path: &str, headers: &str) -> String {
    let (mut socket, mut answer) = (TcpStream::connect(server).unwrap(), String::new());
    write!(socket, "GET {path} HTTP/1.1\r\nhost: test\r\nconnection: close\r\n{headers}\r\n").ok();
    socket.read_to_string(&mut answer).ok();
    answer
}

fn routes(world: &World) -> Vec<String> {
    let answer = get(&world.addresses[0], "/api/v1/openapi.json", "");
    let description: Value =
        serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap();
    for reference in answer.split("\"$ref\":\"#").skip(1) {
        assert!(description.pointer(reference.split('"').next().unwrap()).is_some());
    }
    let paths = description["paths"].as_object().unwrap().iter();
    paths
        .filter(|(_, path)| path["post"]["description"].is_string())
        .map(|(route, _)| route.clone())
        .collect()
}

fn contents(world: &World) -> String {
    let tables = [
        "sessions",
        "resets",
        "blocks",
        "invites",
        "seeks",
        "games",
        "entries",
        "reports",
        "ratings",
        "subscriptions",
    ];
    let tables = tables.map(|table| world.sql(&format!("SELECT * FROM {table} ORDER BY 1, 2")));
    format!(
        "{tables:?} {:?}",
        world.sql("SELECT id, name, password_hash, email FROM players ORDER BY 1")
    )
}

fn every_route_is_tried_as_the_wrong_user(world: &World) {
    use Reason::*;
    let (owner, opponent, intruder) =
        (world.account("Owner"), world.account("Opponent"), world.account("Intruder"));
    let (finished, game, code) =
        (owner.beat(&opponent), owner.start_with(&opponent), owner.invite(untimed()));
    let taken = owner.invite(untimed());
    opponent.accept(&taken).unwrap();
    owner.call(Block { game }).unwrap();
    owner.call(Seek { size: Some(9) }).unwrap();
    owner.call(StartNotices { push: None }).unwrap();
    let (forger, before) = (Client { token: "0".repeat(64), ..world.stranger() }, contents(world));

    let act =
        json!({"game": game, "key": "k", "seen": 0, "seat": "black", "action": {"kind": "resign"}});
    let push = json!({"endpoint": "", "p256dh": "", "auth": "", "language": ""});
    let bad_terms = Terms { size: 0, ..untimed() };
    // What someone with no session is told, and someone with another's; `None` where it is allowed.
    let tries = [
        (
            "accounts/delete",
            json!({"password": "the owner's"}),
            Some(LoggedOut),
            Some(WrongPassword),
        ),
        (
            "accounts/change",
            json!({"password": "the owner's", "email": ""}),
            Some(LoggedOut),
            Some(WrongPassword),
        ),
        ("accounts/export", json!({}), Some(LoggedOut), None),
        (
            "accounts/new",
            json!({"name": "owner", "password": PASSWORD}),
            Some(NameTaken),
            Some(NameTaken),
        ),
        ("archive/search", json!({"text": "Owner"}), None, None),
        ("blocks/new", json!({"game": game}), Some(LoggedOut), Some(NotFound)),
        ("blocks/remove", json!({"player": opponent.id}), Some(LoggedOut), None),
        (
            "challenges/new",
            json!({"terms": bad_terms, "rated": true, "listed": true}),
            Some(BadRequest),
            Some(BadRequest),
        ),
        ("challenges/watch", json!({}), Some(LoggedOut), None),
        ("games/act", act, Some(LoggedOut), Some(NotFound)),
        ("games/played", json!({}), Some(LoggedOut), None),
        ("games/publish", json!({"game": finished, "on": true}), Some(LoggedOut), Some(NotFound)),
        ("games/record", json!({"game": finished}), Some(NotFound), Some(NotFound)),
        (
            "games/watch",
            json!({"game": game, "after": 0, "wait": true}),
            Some(LoggedOut),
            Some(NotFound),
        ),
        ("invites/accept", json!({"code": taken}), Some(LoggedOut), Some(InviteTaken)),
        ("invites/cancel", json!({"code": code}), Some(LoggedOut), Some(NotFound)),
        ("invites/new", json!({"terms": bad_terms}), Some(BadRequest), Some(BadRequest)),
        ("lobby/watch", json!({}), Some(LoggedOut), None),
        ("matches/find", json!({"size": 7, "handicap": true}), Some(BadRequest), Some(BadRequest)),
        ("notices/list", json!({"after": 0}), Some(LoggedOut), None),
        ("notices/start", json!({"push": push}), Some(NoPush), Some(NoPush)),
        ("notices/stop", json!({}), Some(LoggedOut), None),
        ("ratings/start", json!({"rank": 99}), Some(LoggedOut), Some(BadRequest)),
        ("matches/seek", json!({}), Some(LoggedOut), None),
        ("reports/new", json!({"game": game, "reason": "x"}), Some(LoggedOut), Some(NotFound)),
        (
            "resets/finish",
            json!({"secret": owner.token, "password": PASSWORD}),
            Some(BadResetLink),
            Some(BadResetLink),
        ),
        ("server/about", json!({}), None, None),
        ("resets/new", json!({"name": "Nobody"}), None, None),
        (
            "sessions/new",
            json!({"name": "Owner", "password": "a guess"}),
            Some(WrongPassword),
            Some(WrongPassword),
        ),
    ];
    let mut untried = routes(world);
    for (route, body, unknown, other) in tries {
        let route = format!("/api/v1/{route}");
        for (client, expected) in
            [(&world.stranger(), unknown), (&forger, unknown), (&intruder, other)]
        {
            let answer = client.send(&route, &[], &body.to_string());
            assert_eq!(answer.as_ref().err().copied(), expected, "{route}");
            assert!(!answer.unwrap_or_default().contains("Owner"), "{route}");
        }
        untried.retain(|each| *each != route);
    }
    assert_eq!(forger.refusal(CreateInvite { terms: untimed(), seat: None }), LoggedOut);
    assert_eq!(forger.refusal(FindMatch { size: 9, handicap: true }), LoggedOut);
    assert_eq!(forger.refusal(StartNotices { push: None }), LoggedOut);
    assert_eq!(forger.refusal(LogOut {}), LoggedOut);
    assert_eq!(contents(world), before);

    assert_eq!(untried, [BeGuest::ROUTE, LogOut::ROUTE]);
    assert_ne!(owner.call(BeGuest {}).unwrap().player.id, owner.id);
    intruder.call(LogOut {}).unwrap();
    assert_eq!(owner.lobby().games.len(), 2);
}

fn bad_input_gets_a_typed_error_and_changes_nothing(world: &World) {
    let player = world.account("First");
    let (game, before) = (player.start_with(&player), contents(world));
    let (deep, large) =
        (format!("{{\"a\":{}", "[".repeat(5000)), format!("\"{}\"", "a".repeat(9000)));
    for route in routes(world) {
        for (body, reason) in [
            ("", Reason::BadRequest),
            ("7", Reason::BadRequest),
            (&deep, Reason::BadRequest),
            (&large, Reason::TooLarge),
        ] {
            assert_eq!(player.send(&route, &[], body), Err(reason), "{route}");
        }
        assert_eq!(
            player.send(&route, &[("origin", "https://other.example")], "{}"),
            Err(Reason::ForeignOrigin)
        );
    }
    for terms in [
        Terms { size: 26, ..untimed() },
        Terms { komi: 1e300, ..untimed() },
        Terms { handicap: 200, ..untimed() },
        Terms { rules: "chess".into(), ..untimed() },
        Terms {
            timing: Timing::ByoYomi { main: 0, period: u32::MAX, periods: u32::MAX },
            ..untimed()
        },
    ] {
        assert_eq!(player.refusal(CreateInvite { terms, seat: None }), Reason::BadRequest);
    }
    assert_eq!(player.act(game, play("Z99")), Err(Reason::BadRequest));
    assert_eq!(player.send("/api/v1/nothing", &[], "{}"), Err(Reason::NotFound));
    assert_eq!(contents(world), before);
    player.send(WatchLobby::ROUTE, &[("origin", SITE)], "{}").unwrap();
}

fn guesses_are_limited_for_each_client_behind_the_proxy(world: &World) {
    let (guesser, code) = (world.guest(), world.account("First").invite(untimed()));
    (0..20).for_each(|_| assert_eq!(guesser.accept("AAAAAA"), Err(Reason::NotFound)));
    // Another process knows of them too.
    let server = world.addresses.last().unwrap().clone();
    let from = format!("198.19.0.1, {}:4711", guesser.from);
    let disguised = Client { server, from, ..guesser.clone() };
    assert_eq!(disguised.accept(&code), Err(Reason::TooFast));
    let neighbour = || Client { server: guesser.server.clone(), ..world.guest() };
    neighbour().accept(&code).unwrap();

    let log_in = LogIn { name: "First".into(), password: "a guess".into() };
    (0..10).for_each(|_| assert_eq!(guesser.refusal(log_in.clone()), Reason::WrongPassword));
    let log_in = LogIn { password: PASSWORD.into(), ..log_in };
    assert_eq!(disguised.refusal(log_in.clone()), Reason::TooFast);
    neighbour().call(log_in).unwrap();
    let reset = |number| guesser.call(AskReset { name: format!("name{number}") }).err();
    assert_eq!(Vec::from_iter((0..6).filter_map(reset)), [Reason::TooFast]);
}

fn without_a_trusted_proxy_a_forwarded_address_is_ignored(world: &World) {
    let server = world.start(&["--listen", "127.0.0.1:0"]);
    let refusals = (0..61).filter_map(|number| Client::new(&server, number).call(BeGuest {}).err());
    assert_eq!(Vec::from_iter(refusals), [Reason::TooFast]);
    let search = |origin: &str| {
        Client::new(&server, 0).send(SearchArchive::ROUTE, &[("origin", origin)], "{}").err()
    };
    assert_eq!(
        (search(&format!("http://{server}")), search("null")),
        (None, Some(Reason::ForeignOrigin))
    );
}

fn connections_are_limited_and_slow_clients_dropped(world: &World) {
    let server = world.start(&[
        "--listen",
        "127.0.0.1:0",
        "--max-connections",
        "2",
        "--client-timeout",
        "3",
    ]);
    let [mut silent, mut deaf] = [(); 2].map(|()| TcpStream::connect(&server).unwrap());
    assert_eq!(get(&server, "/healthz", ""), "");
    silent.write_all(b"GET /healthz HT").unwrap();
    // It asks for far more than the sockets can hold, and reads none of it.
    deaf.write_all(
        "GET /api/v1/openapi.json HTTP/1.1\r\nhost: test\r\n\r\n".repeat(1000).as_bytes(),
    )
    .unwrap();
    eventually(|| {
        std::thread::sleep(Duration::from_millis(100));
        get(&server, "/metrics", "").contains("hoshi_connections 1\n")
    });
}

#[test]
fn headers_are_read_and_written_as_http_has_them() {
    let world = World::on_sqlite();
    let flags = ["--listen", "127.0.0.1:0", "--public-url", "https://碁.Example:443/"];
    let (server, token) = (world.start(&flags), world.guest().token);
    let post = |route: &str, header: (&str, &str), body: &str| {
        let request = ureq::post(format!("http://{server}{route}")).header(header.0, header.1);
        request.config().http_status_as_error(false).proxy(None).build().send(body).unwrap()
    };
    let origin = ("origin", "https://xn--0cz.example");
    assert_eq!(
        post(WatchLobby::ROUTE, ("authorization", &format!("bearer {token}")), "{}").status(),
        200
    );
    assert_eq!(post(WatchLobby::ROUTE, origin, "{}").headers()["www-authenticate"], "Bearer");
    (0..60).for_each(|_| drop(post(BeGuest::ROUTE, origin, "{}")));
    let last = post(BeGuest::ROUTE, origin, "{}");
    let seconds: u32 = last.headers()["retry-after"].to_str().unwrap().parse().unwrap();
    assert!((3000..=3601).contains(&seconds), "{seconds}");
}
