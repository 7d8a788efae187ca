//! Databases that cannot be used.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::drive::{Drive, QUICK, new_game};
use crate::support::hoshi;

#[test]
fn a_damaged_database_is_set_aside_and_reported() {
    let data = tempfile::tempdir().unwrap();
    let rubbish = "no database ".repeat(999);
    fs::write(data.path().join("hoshi.db"), &rubbish).unwrap();
    let mut app = Drive::start(data.path(), QUICK);
    assert!(app.ask("view")["notice"].as_str().unwrap().contains("hoshi-damaged-1.db"));
    assert_eq!(app.ask(new_game(9, "human", "human"))["phase"], "playing");
    assert_eq!(fs::read_to_string(data.path().join("hoshi-damaged-1.db")).unwrap(), rubbish);
}

#[test]
fn a_newer_database_is_refused_untouched() {
    const USER_VERSION: std::ops::Range<usize> = 60..64;
    let data = tempfile::tempdir().unwrap();
    let run = || hoshi().arg("drive").arg("--data").arg(data.path()).output().unwrap();
    assert!(run().status.success());
    let file = data.path().join("hoshi.db");
    let mut bytes = fs::read(&file).unwrap();
    bytes[USER_VERSION].copy_from_slice(&9999_u32.to_be_bytes());
    fs::write(&file, &bytes).unwrap();

    let output = run();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("newer"));
    assert_eq!(fs::read(&file).unwrap(), bytes);
}

#[test]
fn a_move_that_cannot_be_written_is_not_shown() {
    let data = tempfile::tempdir().unwrap();
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"trap "" XFSZ; ulimit -f 400; exec "$0" drive --data "$1""#]);
    let mut app = Drive::spawn(limited.arg(hoshi().get_program()).arg(data.path()));
    app.ask(new_game(19, "human", "human"));
    let points = "ABCDEFGHJKLMNOPQRST".chars().flat_map(|x| (1..=19).map(move |y| (x, y)));
    let replies = points.map(|(x, y)| app.ask(json!({ "click": format!("{x}{y}") })));
    let (saved, refused) =
        replies.enumerate().find(|(_, view)| view["error"].is_string()).expect("no write failed");
    assert!(saved > 0 && refused["moves"] == saved, "{refused}");
    app.kill();
    assert_eq!(Drive::start(data.path(), QUICK).ask("view")["board"], refused["board"]);
}
