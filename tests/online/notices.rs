//! Notices: fetched by a phone, and pushed to a stand-in for a push service on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use hoshi_protocol::calls::*;
use hoshi_protocol::*;
use serde_json::{Value, json};
use web_push_native::p256::SecretKey;
use web_push_native::p256::ecdsa::signature::Verifier;
use web_push_native::p256::ecdsa::{Signature, VerifyingKey};

use crate::client::*;
use crate::tls::{pem, secured};
use crate::world::*;

on_both_databases! {
    whoever_asks_is_told_what_happened_while_they_were_away,
}

const AUTH: [u8; 16] = [7; 16];

fn whoever_asks_is_told_what_happened_while_they_were_away(world: &World) {
    let (away, other) = (world.account("Away"), world.account("Other"));
    let kinds = |after| {
        let notices = away.call(ListNotices { after }).unwrap().notices;
        Vec::from_iter(notices.into_iter().map(|it| (it.kind, it.opponent)))
    };
    let of_other = |kind| [(kind, "Other".to_owned())];
    assert_eq!(world.guest().refusal(StartNotices { push: None }), Reason::NeedsAccount);
    other.beat(&away);
    assert_eq!(world.number("SELECT COUNT(*) FROM notices"), 0);

    away.call(StartNotices { push: None }).unwrap();
    let game = away.start_with(&other);
    assert_eq!(kinds(0), of_other(NoticeKind::Begun));
    away.act(game, play("E5")).unwrap();
    other.act(game, Action::Say { phrase: Phrase::Hello }).unwrap();
    assert_eq!(kinds(0), []);
    let time = other.act(game, play("C3")).unwrap().game.updated_at;
    assert_eq!((kinds(time - 1), kinds(time)), (of_other(NoticeKind::Turn).into(), vec![]));
    other.act(game, Action::Resign).unwrap();
    assert_eq!(kinds(0), of_other(NoticeKind::Result));
    other.act(game, Action::Rematch).unwrap();
    assert_eq!(kinds(0), of_other(NoticeKind::Rematch));

    // They have been there since.
    world.sql("UPDATE notices SET created_at = created_at - 60000");
    assert_eq!(kinds(0), []);
    eventually(|| world.number("SELECT COUNT(*) FROM notices") == 0);
    away.call(StopNotices {}).unwrap();
    assert!(!away.call(ListNotices { after: 0 }).unwrap().is_on && !away.lobby().has_notices);
}

/// It answers as the path says. Returns its host, and the head and the body of each request.
fn push_service() -> (String, Receiver<(String, Vec<u8>)>) {
    let (listener, (sender, requests)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    let host = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for socket in listener.incoming() {
            let mut stream = BufReader::new(secured(socket.unwrap()));
            let lines =
                stream.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
            let head = Vec::from_iter(lines).join("\n");
            let mut body = vec![0; header(&head, "content-length").parse().unwrap_or(0)];
            stream.read_exact(&mut body).unwrap();
            let status = head.split([' ', '/']).nth(2).unwrap_or_default();
            let answer = format!(
                "HTTP/1.1 {status} \r\nlocation: /201\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"
            );
            stream.get_mut().write_all(answer.as_bytes()).ok();
            sender.send((head, body)).ok();
        }
    });
    (host, requests)
}

fn header<'a>(head: &'a str, name: &str) -> &'a str {
    head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap_or_default()
}

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[3; 32]).unwrap()
}

fn address(endpoint: String) -> StartNotices {
    let [p256dh, auth] =
        [&browser_key().public_key().to_sec1_bytes()[..], &AUTH].map(|it| BASE64.encode(it));
    StartNotices { push: Some(PushAddress { endpoint, p256dh, auth, language: "ja".into() }) }
}

fn pushes_go_once_and_only_where_they_may(world: &World) {
    let ((host, requests), (other_host, strays)) = (push_service(), push_service());
    world.stop("KILL");
    for listen in &world.addresses {
        let flags = [world.usual_flags(listen), vec!["--push-host", &host]].concat();
        world.start_with(&flags, &[("SSL_CERT_FILE", &pem("certificate"))]);
    }
    let (away, other) = (world.account("Away"), world.account("Other"));
    for endpoint in [
        format!("http://{host}/201"),
        format!("https://{other_host}/201"),
        format!("https://{host}@{other_host}/201"),
    ] {
        assert_eq!(away.refusal(address(endpoint)), Reason::NoPush);
    }
    for status in [201, 307, 410] {
        let session = away.call(LogIn { name: "Away".into(), password: PASSWORD.into() }).unwrap();
        away.admitted(session).call(address(format!("https://{host}/{status}"))).unwrap();
    }
    let push_key = other.lobby().push_key.unwrap();
    let game = other.start_with(&away);
    other.act(game, play("E5")).unwrap();
    eventually(|| {
        world.sql("UPDATE players SET seen_at = 0 WHERE name = 'Away'");
        world.number("SELECT pushed FROM notices") == 1
    });

    let next = || requests.recv_timeout(Duration::from_secs(60)).unwrap();
    for (head, body) in [next(), next(), next()] {
        let plain = web_push_native::decrypt(body, &browser_key(), &AUTH.into()).unwrap();
        let Value::Object(push) = serde_json::from_slice(&plain).unwrap() else { panic!() };
        let notice: Notice = serde_json::from_value(push["notice"].clone()).unwrap();
        assert_eq!(
            (notice.kind, notice.game, &*notice.opponent),
            (NoticeKind::Turn, game, "Other")
        );
        assert_eq!(push["language"], "ja");

        let (token, key) =
            header(&head, "authorization")["vapid t=".len()..].split_once(", k=").unwrap();
        let (signed, signature) = token.rsplit_once('.').unwrap();
        let [key_bytes, signature, claims] = [key, signature, signed.split('.').nth(1).unwrap()]
            .map(|it| BASE64.decode(it).unwrap());
        let signature = Signature::from_slice(&signature).unwrap();
        VerifyingKey::from_sec1_bytes(&key_bytes)
            .unwrap()
            .verify(signed.as_bytes(), &signature)
            .unwrap();
        let claims: Value = serde_json::from_slice(&claims).unwrap();
        assert_eq!(
            (key, &claims["aud"], &claims["sub"]),
            (&*push_key, &json!(format!("https://{host}")), &json!(SITE))
        );
    }
    eventually(|| world.number("SELECT COUNT(*) FROM subscriptions") == 2);
    eventually(|| world.log().contains(r#""status":307"#));
    assert!(
        requests.try_recv().is_err() && strays.try_recv().is_err() && !world.log().contains(&host)
    );
}

#[test]
#[ignore = "needs a certificate"]
fn pushes_on_sqlite() {
    pushes_go_once_and_only_where_they_may(&World::on_sqlite());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn pushes_on_postgres() {
    pushes_go_once_and_only_where_they_may(&World::on_postgres());
}
