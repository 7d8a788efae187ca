//! What the first release's clients say, and what its server stored.

use std::collections::HashMap;
use std::process::Command;

use hoshi_protocol::calls::*;
use hoshi_protocol::*;
use serde_json::Value;

use crate::client::*;
use crate::world::*;

on_both_databases! {
    its_calls_get_all_that_they_got_then,
}

/// These differ from run to run. A later call names a token or a code as it was recorded.
const RANDOM: [&str; 3] = ["token", "code", "version"];
const UNCOMPARED: [&str; 9] = [
    "at",
    "now",
    "began_at",
    "updated_at",
    "expires_at",
    "created_at",
    "seen_at",
    "sessions",
    "message",
];

/// A reply may have gained fields, and nothing else.
fn assert_holds(now: &Value, then: &Value, renamed: &mut HashMap<String, String>, route: &str) {
    match then {
        Value::Object(fields) => {
            for (name, old) in fields {
                let new = now.get(name).unwrap_or_else(|| panic!("{route} lacks {name}: {now}"));
                if RANDOM.contains(&name.as_str()) {
                    renamed
                        .insert(old.as_str().unwrap().to_owned(), new.as_str().unwrap().to_owned());
                } else if !UNCOMPARED.contains(&name.as_str()) {
                    assert_holds(new, old, renamed, route);
                }
            }
        }
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{route}: {now}");
            items
                .iter()
                .zip(0..)
                .for_each(|(old, index)| assert_holds(&now[index], old, renamed, route));
        }
        // Less its date and its program.
        Value::String(sgf) if sgf.starts_with("(;") => {
            let [now, then] =
                [now.as_str().unwrap(), sgf].map(|it| hoshi_record::read(it.as_bytes()).unwrap());
            assert_eq!(
                (now.replay().board(), now.info.result),
                (then.replay().board(), then.info.result)
            );
        }
        _ => assert_eq!(now, then, "{route}"),
    }
}

/// Each line of the recording is a call to version 0.1.0, on an empty database, and its answer.
fn its_calls_get_all_that_they_got_then(world: &World) {
    let mut renamed = HashMap::<String, String>::new();
    for (line, server) in
        include_str!("release-calls.jsonl").lines().zip(world.addresses.iter().cycle())
    {
        let call: Value = serde_json::from_str(line).unwrap();
        let rename =
            |text: String| renamed.iter().fold(text, |text, (old, new)| text.replace(old, new));
        let bearer = rename(format!("Bearer {}", call["token"].as_str().unwrap()));
        let (route, body) = (call["route"].as_str().unwrap(), rename(call["body"].to_string()));
        let url = format!("http://{server}{route}");
        let (status, reply) = post(&url, &[("authorization", bearer.trim())], &body).unwrap();
        assert_eq!(call["status"], status, "{route}: {reply}");
        assert_holds(&serde_json::from_str(&reply).unwrap(), &call["reply"], &mut renamed, route);
    }
    assert_eq!(world.number("SELECT COUNT(*) FROM games"), 2, "the recording was played");
}

#[test]
fn there_is_no_kind_of_fact_that_it_cannot_read() {
    let world = World::on_sqlite();
    let answer = crate::guards::get(&world.addresses[0], "/api/v1/openapi.json", "");
    let description: Value =
        serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap();
    let kinds = description["components"]["schemas"]["Fact"]["oneOf"].as_array().unwrap().iter();
    let kinds =
        Vec::from_iter(kinds.map(|kind| kind["properties"]["kind"]["const"].as_str().unwrap()));
    let known = "played undo_asked undo_refused taken_back marked accepted resumed ended paused \
                 rematch_asked rematched";
    assert_eq!(kinds.join(" "), known);
}

/// `key` is the database's own kind of key.
fn version_1(key: &str) -> String {
    let schema = include_str!("../../server/migrations/1.sql").replace("SERIAL_KEY", key);
    let versions =
        "CREATE TABLE versions (version BIGINT PRIMARY KEY); INSERT INTO versions VALUES (1);";
    [&schema, versions, include_str!("version-1.sql")].concat()
}

fn its_database_is_whole(world: &World) {
    let stranger = world.stranger();
    let first = stranger.admitted(
        stranger.call(LogIn { name: "First".into(), password: PASSWORD.into() }).unwrap(),
    );
    assert_eq!(first.facts(9001).len(), 13);
    assert!(stranger.call(GetRecord { game: 9001 }).unwrap().sgf.contains("RE[B+73.5]"));
    assert_eq!(first.lobby().invites[0].terms.timing, Timing::Days { days: 3 });
    first.act(9002, Action::Resign).unwrap();
}

#[test]
fn its_database_is_whole_on_sqlite() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("server.db").display().to_string();
    let script = version_1("INTEGER PRIMARY KEY AUTOINCREMENT");
    rusqlite::Connection::open(&file).unwrap().execute_batch(&script).unwrap();
    its_database_is_whole(&World::new(file, folder, 1));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn its_database_is_whole_on_postgres() {
    let url = new_postgres_database();
    let script = version_1("BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY");
    assert!(Command::new("psql").args([&url, "-qc", &script]).status().unwrap().success());
    its_database_is_whole(&World::new(url, tempfile::tempdir().unwrap(), 2));
}
