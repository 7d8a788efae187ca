//! `hoshi info` and `hoshi score` on small records.

use std::fs;
use std::io::Write;
use std::process::{Output, Stdio};

use serde_json::{Value, json};

use crate::support::{hoshi, json_lines};

/// Black has the left of the board and has taken one stone; White's A3 is left inside.
pub const GAME: &str = "(;SZ[7:5]KM[0.5]RU[Japanese]PB[First]PW[Second]RE[W+99]TW[aa:be]
    AB[ca:ce][ad:bd][bb]AW[da:de][ea:ee][fc:gc];W[aa];B[ab];W[];B[ba];W[ac];B[];W[])";

/// Runs `hoshi` with `record` as the file `-`.
pub fn run_on(record: &str, args: &[&str]) -> Output {
    let mut command = hoshi();
    command.args(args).arg("-").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // After a usage error nobody reads the pipe.
    child.stdin.take().unwrap().write_all(record.as_bytes()).ok();
    child.wait_with_output().unwrap()
}

fn json_of(record: &str, args: &[&str]) -> Value {
    let output = run_on(record, &[args, &["--json"]].concat());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    json_lines(&output.stdout).remove(0)
}

#[test]
fn info_describes_a_record() {
    let expected = json!({
        "file": "-", "size": [7, 5], "komi": 0.5, "handicap": 0, "rules": "japanese",
        "black": "First", "white": "Second", "black_rank": null, "white_rank": null, "date": null,
        "result": "W+99", "moves": 7, "warnings": [],
        "board": [".XXOO..", "XXXOO..", "O.XOOOO", "XXXOO..", "..XOO.."],
    });
    assert_eq!(json_of(GAME, &["info"]), expected);
    assert_eq!(json_of("(;SZ[9])(;SZ[13])", &["info", "--game", "2"])["size"], 13);
}

#[test]
fn score_gives_both_tables_and_ignores_the_recorded_result() {
    let score = json_of(GAME, &["score", "--dead", "a3"]);
    assert_eq!((&score["result"], &score["margin"]), (&json!("W+1.5"), &json!(-1.5)));
    assert_eq!(score["japanese"]["black"], json!({"prisoners": 2, "area": 5, "total": 7}));
    assert_eq!(
        score["chinese"]["white"],
        json!({"stones": 12, "area": 8, "komi": 0.5, "total": 20.5})
    );
    assert_eq!(score["japanese"]["owners"][2], "BB.....");
    let dead = json!({"color": "white", "stones": ["A3"], "status": "dead"});
    assert!(score["shapes"].as_array().unwrap().contains(&dead));
    assert_eq!(json_of(GAME, &["score", "--dead", "A3", "--rules", "chinese"])["result"], "W+5.5");
    assert_eq!(json_of(GAME, &["score", "--dead", "none"])["dead"], json!([]));
}

#[test]
fn score_finds_the_dead_stones_unless_the_rules_leave_them() {
    assert_eq!(json_of(GAME, &["score"])["dead"], json!(["A3"]));
    assert_eq!(json_of(GAME, &["score", "--rules", "tromp-taylor"])["dead"], json!([]));
}

#[test]
fn reports_for_people_show_the_board_and_the_tables() {
    let text = String::from_utf8(run_on(GAME, &["score", "--dead", "A3"]).stdout).unwrap();
    for line in ["  Result    W+1.5", "   3 o + X O O O O", "    prisoners           2       0"] {
        assert!(text.lines().any(|shown| shown == line), "{line:?} is not in\n{text}");
    }
}

#[test]
fn a_bad_file_does_not_stop_the_others() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("good.sgf"), GAME).unwrap();
    fs::write(folder.path().join("bad.sgf"), "(;SZ[9]\n;B[").unwrap();
    for command in ["info", "score"] {
        let files = ["bad.sgf", "missing.sgf", ".", "good.sgf"];
        let output =
            hoshi().current_dir(&folder).args([command, "--json"]).args(files).output().unwrap();
        let lines = json_lines(&output.stdout);
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(lines.iter().map(|line| &line["file"]).collect::<Vec<_>>(), files);
        assert_eq!(
            lines.iter().map(|line| line["error"].is_string()).collect::<Vec<_>>(),
            [true, true, true, false]
        );
        assert!(String::from_utf8_lossy(&output.stderr).contains("bad.sgf: line 2, column 3"));
    }
}

#[test]
fn bad_input_is_status_1_and_bad_usage_is_status_2() {
    for (args, status, cause) in [
        (["score", "--dead", "B3"], 1, "no stone at B3"),
        (["score", "--dead", "Z9"], 1, "not a point of a 7×5 board"),
        (["info", "--game", "2"], 1, "the file holds 1"),
        (["score", "--rules", "chess"], 2, "unknown rules"),
    ] {
        let output = run_on(GAME, &args);
        assert_eq!(output.status.code(), Some(status), "{args:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{args:?}");
    }
}

#[test]
fn text_from_a_record_cannot_act_on_the_terminal() {
    let name = "a\u{1b}[2J\u{9b}31m\u{202e}b";
    let record = format!("(;PB[{name}]RU[{name}])");
    for args in [&["info"][..], &["info", "--json"]] {
        let text = String::from_utf8(run_on(&record, args).stdout).unwrap();
        assert!(
            text.contains("31m") && !text.contains(['\u{1b}', '\u{9b}', '\u{202e}']),
            "{text:?}"
        );
    }
    assert_eq!(json_of(&record, &["info"])["black"], name);
}
