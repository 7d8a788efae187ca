//! `hoshi library`.

use std::fs;
use std::path::Path;
use std::process::{Output, Stdio};
use std::thread::sleep;
use std::time::Instant;

use hoshi_store::{Entry, Query, Store};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::drive::{Drive, QUICK, new_game, wins};
use crate::support::{hoshi, json_lines, project_root};

fn library(data: &Path, command: &str, paths: &[&Path]) -> Output {
    let mut program = hoshi();
    program.arg("library").args(command.split(' ')).args(paths).arg("--data").arg(data);
    program.output().unwrap()
}

fn list(data: &Path, flags: &str) -> Vec<Value> {
    json_lines(&library(data, format!("list --json {flags}").trim(), &[]).stdout)
}

#[test]
fn a_folder_is_imported_and_searched_and_its_bad_files_are_named() {
    let (data, files) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let deep = files.path().join("a/b");
    fs::create_dir_all(&deep).unwrap();
    fs::copy(project_root().join("tests/scenarios/files/club.zip"), deep.join("club.ZIP")).unwrap();
    fs::write(deep.join("one.sgf"), "(;SZ[9]PB[\u{1b}One];B[aa])").unwrap();
    fs::write(deep.join(".hidden.sgf"), "(;SZ[9]PB[Hidden];B[aa])").unwrap();
    for summary in ["5 added, 1 there already", "0 added, 6 there already"] {
        let output = library(data.path(), "import", &[files.path(), Path::new("absent.sgf")]);
        let errors = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1));
        assert!(errors.contains("club.ZIP/club/broken.sgf: ") && errors.contains("absent.sgf: "));
        assert_eq!(String::from_utf8_lossy(&output.stdout), format!("{summary}, 2 unreadable\n"));
    }
    assert!(library(data.path(), "import", &[&deep.join("one.sgf")]).status.success());
    assert_eq!(list(data.path(), "").len(), 5);
    let expected = json!({
        "id": 1, "black": "Zoë", "white": "Ben", "date": "2024-05-06", "result": "B+R", "moves": 3,
        "event": "Spring Cup", "tags": [],
    });
    assert_eq!(list(data.path(), "--search ZOË --sort date")[1], expected);
    assert!(!library(data.path(), "list", &[]).stdout.contains(&0x1b));
}

#[test]
fn a_backup_carries_a_game_in_progress_and_the_wins_to_another_folder() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new, file] = ["old", "new", "backup.zip"].map(|name| folder.path().join(name));
    let mut app = Drive::start(&old, QUICK);
    app.ask(new_game(9, "human", "human"));
    app.ask("resign");
    app.ask(new_game(13, "human", "human"));
    let shown = app.click("C3 D4");
    assert!(library(&old, "backup", &[&file]).status.success());
    for _ in 0..2 {
        assert!(library(&new, "restore", &[&file]).status.success());
        assert_eq!(list(&new, ""), list(&old, ""));
        let view = Drive::start(&new, QUICK).ask("view");
        assert_eq!([&view["board"], &view["wins"]], [&shown["board"], &wins(&["white"])]);
    }
    let output =
        library(&new, "restore", &[&project_root().join("tests/scenarios/files/club.zip")]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("not a backup"));
    assert_eq!((output.status.code(), list(&new, "").len()), (Some(1), 2));
}

#[test]
fn two_hundred_kills_while_importing_leave_no_half_game() {
    const GAMES: usize = 8;
    let (folder, mut random) = (tempfile::tempdir().unwrap(), SmallRng::seed_from_u64(1));
    let (data, file) = (folder.path().join("data"), folder.path().join("games.sgf"));
    let game = |name: &str| format!("(;SZ[5]PB[{name}];B[aa];W[bb];B[cc])");
    let start = |round: usize| {
        let games = (0..GAMES).map(|number| game(&format!("{round}-{number}.")));
        fs::write(&file, String::from_iter(games)).unwrap();
        let mut program = hoshi();
        program.args(["library", "import"]).arg(&file).arg("--data").arg(&data);
        program.stdout(Stdio::null()).spawn().unwrap()
    };
    let begun = Instant::now();
    assert!(start(0).wait().unwrap().success());
    let (mut time, mut before, mut cut_short) = (begun.elapsed(), GAMES, 0);
    for round in 1..=200 {
        let mut child = start(round);
        sleep(time.mul_f64(random.random_range(0.7..1.0)));
        child.kill().unwrap();
        child.wait().unwrap();

        let store = Store::open(&data).unwrap();
        let count = store.count(&Query::default()).unwrap();
        assert!(store.set_aside().is_none() && store.unindexed(1) == Ok(vec![]));
        for (id, number) in (before as i64 + 1..=count as i64).zip(0..) {
            let name = format!("{round}-{number}.");
            let Ok(Entry::Imported { summary, .. }) = store.entry(id) else { panic!("{name}") };
            assert_eq!(
                (&summary.names[0], summary.moves, summary.board.stones().count()),
                (&name, 3, 3)
            );
            assert_eq!(store.imported_file(id).unwrap(), game(&name).as_bytes());
            assert!(store.card(id).unwrap().words.contains(&name));
        }
        // The kills keep to the time in which games are written, however busy the machine is.
        let is_cut_short = count < before + GAMES;
        time = time.mul_f64(if is_cut_short { 1.05 } else { 0.85 });
        cut_short += usize::from(is_cut_short);
        before = count;
    }
    println!("{before} games, {cut_short} imports cut short");
    assert!((1..200).contains(&cut_short));
    assert!(start(200).wait().unwrap().success());
    assert_eq!(list(&data, "--search 200-").len(), GAMES);
}
