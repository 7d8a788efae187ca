use std::io::Write;
use std::process::Stdio;

use crate::support::hoshi;

fn answers(flags: &[&str], input: &[u8]) -> Vec<String> {
    let mut command = hoshi();
    command.args(["gtp", "--seed", "1", "--threads", "1", "--playouts", "200"]).args(flags);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    text.split_terminator("\n\n").map(|answer| answer.trim_end().to_owned()).collect()
}

/// Each line is a command and, after `→`, its answer if that is more than `=`.
#[track_caller]
fn converse(flags: &[&str], script: &str) {
    let (commands, expected): (Vec<_>, Vec<_>) =
        script.lines().map(|line| line.split_once(" → ").unwrap_or((line, "="))).unzip();
    assert_eq!(answers(flags, commands.join("\n").as_bytes()), expected);
}

#[test]
fn ids_comments_and_odd_bytes_are_handled() {
    let long = "x".repeat(70_000);
    let input =
        format!("7 name # why\r\n\n# nothing\n\tprotocol_version\n8 {long}\n9\nquit\nname\n");
    let mut bytes = b"\xff\xfe\0\n".to_vec();
    bytes.extend(input.bytes());
    let expected =
        ["? unknown command", "=7 Hoshi", "= 2", "?8 line too long", "?9 unknown command", "="];
    assert_eq!(answers(&[], &bytes), expected);
}

#[test]
fn every_listed_command_is_known_and_survives_missing_arguments() {
    let listed = answers(&[], b"list_commands").remove(0);
    let names: Vec<_> = listed[2..].lines().filter(|&name| name != "quit").collect();
    let input: String =
        names.iter().map(|name| format!("known_command {name}\n{name}\n")).collect();
    let replies = answers(&[], input.as_bytes());
    assert_eq!(replies.len(), 2 * names.len());
    assert!(replies.iter().step_by(2).all(|known| known == "= true"));
    assert!(!replies.contains(&"? unknown command".to_owned()));
}

#[test]
fn moves_ko_and_undo() {
    converse(
        &[],
        "boardsize 26 → ? unacceptable size
         boardsize 9
         undo → ? cannot undo
         play b a1
         play w a2
         play b b2
         play w pass
         play b c1
         play w b1
         captures white → = 1
         play b e5
         undo
         is_legal black a1 → = 0
         is_legal black e5 → = 1
         play b a1 → ? illegal move
         play b t19 → ? illegal move
         play red a1 → ? syntax error: a colour was expected
         komi nan → ? syntax error: NaN is not a number of points between -10000 and 10000",
    );
}

#[test]
fn handicaps_are_placed_and_compensated() {
    for (rules, result) in [("chinese", "= B+76.5"), ("aga", "= B+77.5"), ("japanese", "= B+76.5")]
    {
        let script = format!(
            "boardsize 9
             komi 0.5
             fixed_handicap 10 → ? invalid number of stones
             set_free_handicap a1 a1 → ? bad vertex list
             fixed_handicap 4 → = C3 G7 C7 G3
             place_free_handicap 2 → ? board not empty
             undo → ? cannot undo
             final_score → {result}"
        );
        converse(&["--rules", rules], &script);
    }
    let placed = answers(&[], b"boardsize 5\nplace_free_handicap 24\nlist_stones b").remove(2);
    assert_eq!(placed.split(' ').count(), 1 + 24);
}

#[test]
fn a_loaded_game_is_shown_and_scored() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.sgf");
    std::fs::write(&file, "(;SZ[5]KM[0.5]AB[ba:be][ac]AW[ca:ce][dc][ec];B[ea];W[];B[])").unwrap();
    let path = file.display();
    let input = format!(
        "loadsgf {path}x\nloadsgf {path} 1\nis_legal b e5\nloadsgf {path}\nfinal_status_list dead\nfinal_score\nshowboard"
    );
    let replies = answers(&[], input.as_bytes());
    assert_eq!(
        replies[..6],
        ["? cannot load file", "= black", "= 1", "= white", "= E5", "= W+5.5"]
    );
    assert!(replies[6].contains(" 5 . X O . X 5\n"));
}

#[test]
fn genmove_plays_and_reg_genmove_only_suggests() {
    let input = b"boardsize 9\ntime_settings 600 30 5\ntime_left w 500 0\nreg_genmove w\nlist_stones w\ngenmove w\nlist_stones w";
    let replies = answers(&[], input);
    assert_eq!((replies[3].len(), replies[4].as_str()), ("= E5".len(), "="));
    assert_eq!(replies[5], replies[6]);
    assert_eq!(replies, answers(&[], input));
}
