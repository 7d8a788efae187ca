//! The clock of `hoshi drive`, in real time.

use serde_json::{Value, json};

use crate::drive::{Drive, QUICK};

fn timed(clock: Value) -> Value {
    json!({ "new": { "size": 9, "black": "human", "white": "human", "clock": clock } })
}

#[test]
fn each_kind_of_clock_starts_after_both_first_moves_and_runs_out() {
    let data = tempfile::tempdir().unwrap();
    let mut app = Drive::start(data.path(), QUICK);
    assert_eq!(app.ask("view")["clock"], Value::Null);
    for clock in [
        json!({ "main": 1 }),
        json!({ "main": 1, "increment": 2 }),
        json!({ "main": 0, "period": 1, "periods": 1 }),
        json!({ "period": 1.0, "stones": 5 }),
    ] {
        app.ask(timed(clock));
        assert_eq!(
            app.click("C3")["clock"],
            json!({ "black": 1.0, "white": 1.0, "paused": false })
        );
        app.click("G7");
        std::thread::sleep(std::time::Duration::from_secs(1));
        let view = app.ask("view");
        assert_eq!((&view["result"], &view["clock"]["black"]), (&json!("W+T"), &json!(0.0)));
    }
}

#[test]
fn a_paused_clock_stands_and_a_killed_game_reopens_paused() {
    let data = tempfile::tempdir().unwrap();
    let mut app = Drive::start(data.path(), QUICK);
    app.ask(timed(json!({ "main": 3000 })));
    app.click("C3 G7 C7");
    let paused = app.ask("pause")["clock"].clone();
    assert_eq!(paused["paused"], true);
    assert_eq!(app.click("G3")["moves"], 3);
    app.kill();

    let mut app = Drive::start(data.path(), QUICK);
    assert_eq!(app.ask("view")["clock"], paused);
    assert_eq!(app.ask("unpause")["clock"]["paused"], false);
    app.kill();
    assert_eq!(Drive::start(data.path(), QUICK).ask("view")["clock"]["paused"], true);
}

#[test]
fn a_clock_that_makes_no_sense_is_refused() {
    let data = tempfile::tempdir().unwrap();
    let mut app = Drive::start(data.path(), QUICK);
    for clock in [
        json!({}),
        json!({ "main": -1 }),
        json!({ "main": 0.5 }),
        json!({ "main": 1e12 }),
        json!({ "main": 60, "period": 30 }),
        json!({ "main": 60, "increment": 1, "period": 30, "periods": 2 }),
        json!({ "minutes": 5 }),
    ] {
        assert!(app.ask(timed(clock.clone()))["error"].is_string(), "{clock}");
    }
    assert_eq!(app.ask("view")["phase"], "idle");
}
