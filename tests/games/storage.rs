//! Databases that cannot be used.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use hoshi_rules::{Color, Move, Size};
use hoshi_store::{Change, Setup, Store};
use serde_json::{Value, json};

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

/// No file can grow beyond so many blocks of `ulimit`, which have 512 or 1024 bytes.
fn with_limited_files(data: &Path, blocks: u32) -> Drive {
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"trap "" XFSZ; ulimit -f $2; exec "$0" drive --data "$1""#]);
    Drive::spawn(limited.arg(hoshi().get_program()).arg(data).arg(blocks.to_string()))
}

/// Clicks that are legal in this order on 19×19.
fn clicks() -> impl Iterator<Item = Value> {
    let points = "ACEGJLNPRT".chars().flat_map(|x| (1..=19).map(move |y| (x, y)));
    points.map(|(x, y)| json!({ "click": format!("{x}{y}") }))
}

#[test]
fn a_move_that_cannot_be_written_is_not_shown() {
    let data = tempfile::tempdir().unwrap();
    let mut app = with_limited_files(data.path(), 240);
    app.ask(new_game(19, "human", "human"));
    let replies = clicks().map(|click| app.ask(click));
    let (saved, refused) =
        replies.enumerate().find(|(_, view)| view["error"].is_string()).expect("no write failed");
    assert!(saved > 0 && refused["moves"] == saved, "{refused}");
    app.kill();
    assert_eq!(Drive::start(data.path(), QUICK).ask("view")["board"], refused["board"]);
}

#[test]
fn with_little_room_no_move_fails_and_with_less_none_fails_twice() {
    for (blocks, may_fail) in [(700, false), (240, true)] {
        let data = tempfile::tempdir().unwrap();
        let mut app = with_limited_files(data.path(), blocks);
        app.ask(new_game(19, "human", "human"));
        for (number, click) in (1..).zip(clicks()) {
            let mut view = app.ask(click.clone());
            if may_fail && view["error"].is_string() {
                view = app.ask(click);
            }
            assert_eq!(view["moves"], number, "{view}");
        }
    }
}

#[test]
fn damage_that_shows_after_the_start_is_set_aside_at_the_next() {
    let data = tempfile::tempdir().unwrap();
    let mut store = Store::open(data.path()).unwrap();
    store.add_problem_set("too large to be checked", 1, &vec![7; 1_000_000]).unwrap();
    let mut game = store.create(Setup::even(Size::NINE), 0).unwrap();
    store.change(&mut game, Change::Play(Color::Black, Move::Pass), 0).unwrap();
    drop(store);
    let file = data.path().join("hoshi.db");
    let mut bytes = fs::read(&file).unwrap();
    let holds_the_move = |page: &&mut [u8]| page.ends_with(b"Bpass");
    bytes.chunks_mut(4096).find(holds_the_move).unwrap().fill(0xff);
    fs::write(&file, &bytes).unwrap();

    let notice = || Drive::start(data.path(), QUICK).ask("view")["notice"].to_string();
    let (first, second) = (notice(), notice());
    assert!(first.contains("Restart") && second.contains("hoshi-damaged-1.db"), "{first} {second}");
}

#[test]
fn a_read_only_database_that_is_made_writable_takes_moves_with_or_without_a_restart() {
    const NOBODY: u32 = 65534;
    let home = tempfile::tempdir().unwrap();
    let (data, mut program) = (home.path().join("data"), hoshi().get_program().to_owned());
    // Permissions do not bind root, and another user may not be able to reach the program.
    let is_root = home.path().metadata().unwrap().uid() == 0;
    if is_root {
        chown(home.path(), Some(NOBODY), None).unwrap();
        let copy = home.path().join("hoshi");
        assert!(Command::new("cp").arg(&program).arg(&copy).status().unwrap().success());
        program = copy.into();
    }
    let start = || {
        let mut command = Command::new(&program);
        if is_root {
            command.uid(NOBODY);
        }
        Drive::spawn(command.args(["drive", "--net", "none", "--data"]).arg(&data))
    };
    let set_mode = |mode| fs::set_permissions(data.join("hoshi.db"), Permissions::from_mode(mode));
    start().ask(new_game(9, "human", "human"));

    for (moves, point, restarts) in [(1, "C3", true), (2, "G7", false)] {
        // A clean end takes the log and the shared memory away.
        drop(Store::open(&data).unwrap());
        set_mode(0o444).unwrap();
        let mut app = start();
        assert!(app.click(point)["error"].is_string());
        set_mode(0o644).unwrap();
        if restarts {
            app.kill();
            app = start();
        }
        assert_eq!(app.click(point)["moves"], moves);
    }
}
