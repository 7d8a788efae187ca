//! `hoshi render`.

use std::fs;

use tiny_skia::Pixmap;

use crate::commands::{GAME, run_on};
use crate::support::hoshi;

/// The brightness of each point of `GAME`'s 7×5 board, a little way off its lines.
fn shades(flags: &[&str]) -> impl Fn(u32, u32) -> u8 {
    let output = run_on(
        GAME,
        &[&["render", "-o", "-", "--no-coordinates", "--pixels", "731"], flags].concat(),
    );
    let picture = Pixmap::decode_png(&output.stdout).unwrap();
    assert_eq!((picture.width(), picture.height()), (731, 531));
    move |x, y| picture.pixel(57 + 100 * x, 57 + 100 * y).unwrap().blue()
}

const BLACK: std::ops::Range<u8> = 0..90;
const WOOD: std::ops::Range<u8> = 90..150;
const WHITE: std::ops::RangeFrom<u8> = 220..;

#[test]
fn stones_are_drawn_where_they_stand() {
    let at = shades(&[]);
    assert!(BLACK.contains(&at(1, 0)) && WHITE.contains(&at(0, 2)) && WOOD.contains(&at(6, 0)));
    assert!(WOOD.contains(&at(0, 0)) && WHITE.contains(&shades(&["--move", "1"])(0, 0)));
}

#[test]
fn a_count_marks_the_owners() {
    let at = shades(&["--dead", "A3"]);
    assert!(BLACK.contains(&at(0, 2)) && WHITE.contains(&at(6, 0)));
}

#[test]
fn bad_requests_name_the_cause_and_write_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), GAME).unwrap();
    for (args, cause) in [
        (&["game.sgf", "-o", "board.png", "--move", "8"][..], "the record has 7"),
        (&["game.sgf", "-o", "./game.sgf"], "the record itself"),
        (&["game.sgf", "-o", "missing/board.png"], "cannot write missing/board.png"),
        (&["missing.sgf", "-o", "board.png"], "missing.sgf: cannot open"),
    ] {
        let output = hoshi().arg("render").args(args).current_dir(&folder).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("game.sgf")).unwrap(), GAME);
}
