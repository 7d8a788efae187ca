//! The events and fields of `hoshi drive` that other programs rely on.

use serde_json::{Value, json};

use crate::drive::{Drive, QUICK, new_game, wins};
use crate::support::hoshi;

#[track_caller]
fn assert_has(view: &Value, fields: Value) {
    for (name, value) in fields.as_object().unwrap() {
        assert_eq!(view.get(name), Some(value), "{name} in {view}");
    }
}

#[test]
fn fingers_keys_and_rotation() {
    let data = tempfile::tempdir().unwrap();
    let mut app = Drive::start(data.path(), QUICK);
    assert_has(&app.ask("view"), json!({"phase": "idle", "wins": wins(&[])}));
    app.ask(new_game(3, "human", "human"));
    assert_has(&app.ask(json!({"tap": "A1"})), json!({"ghost": "A1", "moves": 0}));
    assert_has(&app.ask(json!({"tap": "B1"})), json!({"ghost": "B1", "moves": 0}));
    assert_has(&app.ask(json!({"resize": [844, 390]})), json!({"ghost": "B1"}));
    let played = json!({
        "phase": "playing", "to_move": "white", "moves": 1, "thinking": false,
        "board": ["...", "...", ".X."], "ghost": null, "cursor": null, "ko": null, "refusal": null,
        "captures": {"black": 0, "white": 0}, "dead": [], "result": null,
    });
    assert_has(&app.ask(json!({"tap": "B1"})), played);
    assert_has(&app.click("B1"), json!({"refusal": "occupied", "moves": 1}));
    assert_has(&app.ask(json!({"key": "ArrowUp"})), json!({"cursor": "B2"}));
    assert_has(&app.ask(json!({"key": "Enter"})), json!({"board": ["...", ".O.", ".X."]}));
    assert_has(&app.ask(json!({"key": "p"})), json!({"moves": 3, "to_move": "white"}));
}

#[test]
fn a_ko_outlasts_an_undo_and_a_restart() {
    let data = tempfile::tempdir().unwrap();
    let mut app = Drive::start(data.path(), QUICK);
    app.ask(new_game(9, "human", "human"));
    app.click("A1 A2 B2");
    app.ask("pass");
    app.click("C1 B1 E5");
    assert_has(&app.ask("undo"), json!({"ko": "A1", "captures": {"black": 0, "white": 1}}));
    assert_has(&app.click("A1"), json!({"refusal": "ko"}));
    app.kill();
    assert_has(&Drive::start(data.path(), QUICK).click("A1"), json!({"refusal": "ko", "moves": 6}));
}

#[test]
fn marks_outlast_a_restart_and_resuming_needs_two_new_passes() {
    let data = tempfile::tempdir().unwrap();
    let mut app = Drive::start(data.path(), QUICK);
    app.ask(new_game(7, "human", "human"));
    app.click("C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 C6 D6 C7 D7");
    for event in ["pass", "pass", "resume"] {
        app.ask(event);
    }
    assert_has(&app.ask("pass"), json!({"phase": "playing"}));
    app.click("A7");
    app.ask("pass");
    app.ask("pass");
    assert_has(&app.ask("wait"), json!({"phase": "scoring", "dead": ["A7"]}));
    assert_has(&app.ask(json!({"tap": "A7"})), json!({"dead": []}));
    app.kill();
    let mut app = Drive::start(data.path(), QUICK);
    assert_has(&app.ask("wait"), json!({"phase": "scoring", "dead": []}));
    app.ask(json!({"tap": "A7"}));
    app.ask("accept");
    assert_has(&app.ask("accept"), json!({"result": "W+14.5", "wins": wins(&["white"])}));
}

#[test]
fn undo_stops_the_computer_and_its_turn_is_its_own() {
    let data = tempfile::tempdir().unwrap();
    let mut app = Drive::start(data.path(), &["--threads", "1"]);
    app.ask(new_game(19, "human", "hard"));
    // Sent together, so that all three arrive while it thinks.
    app.send("{\"click\": \"D4\"}\n{\"click\": \"Q16\"}\n\"undo\"");
    assert_has(&app.reply().unwrap(), json!({"thinking": true}));
    assert_has(&app.reply().unwrap(), json!({"refusal": "not_your_turn"}));
    assert_has(&app.reply().unwrap(), json!({"thinking": false, "moves": 0}));
    assert_has(&app.ask("wait"), json!({"moves": 0}));
}

#[test]
fn a_line_that_is_no_event_changes_nothing() {
    let data = tempfile::tempdir().unwrap();
    let mut app = Drive::start(data.path(), QUICK);
    let before = app.ask(new_game(9, "human", "human"));
    let (size, level) = (new_game(26, "human", "human"), new_game(9, "human", "expert"));
    let long = "[".repeat(100_000);
    let (size, level) = (size.to_string(), level.to_string());
    for line in
        ["", "pass", r#""dance""#, r#"{"tap": "K1"}"#, r#"{"key": 1}"#, &size, &level, &long]
    {
        app.send(line);
        let reply = app.reply().unwrap();
        assert!(reply["error"].is_string() && reply.get("phase").is_none(), "{reply}");
        assert_eq!(app.ask("view"), before);
    }
}

#[test]
fn play_says_so_if_there_is_no_terminal() {
    let output = hoshi().arg("play").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("needs a terminal"));
}
