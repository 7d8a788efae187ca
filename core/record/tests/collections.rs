//! Files of many games.

use hoshi_record::{Cause, MAX_GAMES, MAX_NODES, Warning, games, read, read_all};

/// Each game's number of moves, or its error.
fn outline(text: &str) -> Vec<String> {
    let games = games(text.as_bytes()).unwrap();
    games
        .map(|it| {
            it.map_or_else(|error| error.to_string(), |it| it.record.move_count().to_string())
        })
        .collect()
}

#[test]
fn a_lone_game_keeps_its_file_and_each_of_many_its_own_text() {
    let game = "(;CA[Shift_JIS]PB[山田十]KM[6,5];B[aa])";
    let file = |text: &str| encoding_rs::SHIFT_JIS.encode(text).0.into_owned();
    let originals =
        |file: &[u8]| Vec::from_iter(games(file).unwrap().map(|it| it.unwrap().original));
    let lone = file(&format!("Look:\r\n{game}\r\n"));
    assert_eq!(originals(&lone), std::slice::from_ref(&lone));

    let many = originals(&file(&format!("{game}\nand\n(;SZ[9])\n")));
    assert_eq!(many, [format!("\u{feff}{game}").as_bytes(), b"(;SZ[9])"]);
    let (alone, again) = (read(&file(game)).unwrap(), read(&many[0]).unwrap());
    assert_eq!((again.info, again.warnings), (alone.info, alone.warnings));
}

#[test]
fn a_damaged_game_spoils_no_other() {
    for (damaged, read) in [
        ("(;SZ[99](;B[aa])(;B[bb]C[)]))", "line 2, column 4: a 99×99 board"),
        ("(;GM 1](;B[aa])(;B[bb]))", "line 2, column 4: the property GM has no value"),
        ("(;GM[3]\n(;B[aa])(;B[bb]))", "line 2, column 4: GM[3] is another game"),
        ("(;SZ[9]\n;B[aa] ? (;W[bb])(;W[cc]", "line 3, column 8: unexpected '?'"),
        ("(;SZ[9];B[aa];W[b", "line 2, column 17: the value of W has no closing"),
        ("(;SZ[9];B[aa](;W[bb];B[cc]", "3"),
    ] {
        let all = outline(&format!("(;B[aa])\n {damaged}(;FF[4];B[aa];W[bb])\n(;) (;SZ[x])"));
        assert!(all[1].starts_with(read), "{all:?}");
        assert_eq!([&all[0], &all[2], &all[3]], ["1", "2", "0"], "{all:?}");
        let last_line = 3 + damaged.matches('\n').count();
        assert_eq!(all[4..], [format!("line {last_line}, column 7: \"x\" is not a board size")]);
    }
    assert_eq!(outline("(;B[aa]?(;W[bb])(;W[cc]))(;B[aa])")[1..], ["1"]);
    assert!(read_all(b"(;SZ[9])(;SZ[99])").is_err());
}

#[test]
fn a_whole_game_may_have_roots_among_its_variations() {
    assert_eq!(outline("(;SZ[9](;GM[1]SZ[9];B[aa])(;GM[1]SZ[9];B[bb]))"), ["1"]);
}

#[test]
fn the_limit_of_nodes_is_for_each_game() {
    let text = format!("({})", ";".repeat(MAX_NODES / 2 + 1)).repeat(2) + "(;B[aa])";
    assert_eq!(games(text.as_bytes()).unwrap().nth(2).unwrap().unwrap().record.move_count(), 1);
    assert_eq!(read_all(text.as_bytes()).unwrap().len(), 3);
}

#[test]
fn the_games_end_at_their_limit() {
    let text = "(;SZ[2])".repeat(MAX_GAMES + 2);
    let mut games = games(text.as_bytes()).unwrap();
    assert!(games.nth(MAX_GAMES - 1).unwrap().is_ok());
    assert!(matches!(games.next().unwrap().unwrap_err().cause, Cause::TooManyGames));
    assert!(games.next().is_none());
    assert_eq!(read(text.as_bytes()).unwrap().warnings, [Warning::Collection(MAX_GAMES + 2)]);
}
