use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::support::hoshi;

fn answers(flags: &[&str], input: &[u8]) -> Vec<String> {
    let mut command = hoshi();
    command.args(["gtp", "--seed", "1", "--threads", "1", "--playouts", "200"]).args(flags);
    answers_of(&mut command, input)
}

fn answers_of(command: &mut Command, input: &[u8]) -> Vec<String> {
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

#[test]
fn a_board_may_be_oblong() {
    converse(
        &[],
        "boardsize 13 9
         is_legal b a13 → = 0
         is_legal b n9 → = 1
         rectangular_boardsize 3 26 → ? unacceptable size
         rectangular_boardsize 3 20
         is_legal b c20 → = 1",
    );
}

#[test]
fn a_handicap_that_comes_as_moves_is_compensated() {
    converse(
        &[],
        "boardsize 5
         komi 0
         play b b2
         play b d4
         final_score → = B+23
         undo
         final_score → = B+25",
    );
}

#[test]
fn the_rules_that_are_named_hold() {
    // Sending two and returning one repeats the position.
    let cycle = "boardsize 9\nplay b b1\nplay w a2\nplay b c2\nplay w b2\nplay b d1\nplay w j9\nplay b a1\nplay w c1\nis_legal b b1";
    for (rules, is_legal) in [
        ("kgs-rules japanese", 1),
        ("kgs-rules chinese", 0),
        ("kata-set-rules chinese", 1),
        ("kata-set-rules chinese-ogs", 0),
        (r#"kata-set-rules {"ko": "SIMPLE", "scoring": "TERRITORY", "tax": "SEKI"}"#, 1),
    ] {
        converse(&[], &format!("{rules}\n{cycle} → = {is_legal}"));
    }
    converse(
        &[],
        r#"kgs-rules new_zealand
           kata-set-rules {"hasButton":true} → ? unsupported rules: "hasButton" cannot be true here
           kata-set-rules {"ko":"NEVER"} → ? unsupported rules: "ko" cannot be "NEVER" here
           kata-get-rules → = {"friendlyPassOk":true,"hasButton":false,"ko":"SITUATIONAL","scoring":"AREA","suicide":true,"tax":"NONE","whiteHandicapBonus":"0"}
           kgs-time_settings byoyomi 60 30 5
           kgs-time_settings hourglass → ? syntax error: a clock is none, absolute, byoyomi or canadian
           kgs-game_over"#,
    );
}

#[test]
fn cleanup_captures_every_dead_stone_even_in_a_lost_game() {
    let folder = tempfile::tempdir().unwrap();
    let game = folder.path().join("game.sgf");
    // White has filled its side but for two eyes, and has a dead stone at A4.
    let record = "(;SZ[7]KM[30]AB[ca:cg][ab][bb][af][bf]AW[da:eg][ga:gg][fa][fc:fe][fg][ad])";
    std::fs::write(&game, record).unwrap();
    let rounds = "play w pass\nkgs-genmove_cleanup b\n".repeat(7);
    let input = format!("loadsgf {}\n{rounds}captures b", game.display());
    assert_eq!(answers(&[], input.as_bytes()).pop().unwrap(), "= 1");
}

/// The first report of an analysis on 5×5, which a `name` then ends.
fn first_report(command: &str) -> Vec<String> {
    let mut gtp = hoshi();
    gtp.args(["gtp", "--seed", "1", "--threads", "1"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = gtp.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "boardsize 5\nkomi 50\n7 {command}").unwrap();
    assert_eq!(lines.nth(4).unwrap(), "=7");
    let report = lines.next().unwrap();
    writeln!(input, "name").unwrap();
    drop(input);
    assert_eq!(
        Vec::from_iter(lines.skip_while(|line| line.starts_with("info"))),
        ["", "= Hoshi", ""]
    );
    assert!(child.wait().unwrap().success());
    report.split(' ').map(str::to_owned).collect()
}

fn after<'a>(words: &'a [String], key: &str) -> Vec<&'a str> {
    words.windows(2).filter(|pair| pair[0] == key).map(|pair| &pair[1][..]).collect()
}

#[test]
fn analysis_goes_on_until_the_next_line_and_is_told_for_the_player_to_move() {
    let black = first_report("lz-analyze 5 maxmoves 1");
    assert_eq!((after(&black, "winrate"), after(&black, "order")), (vec!["0"], vec!["0"]));
    assert_eq!(after(&black, "move"), after(&black, "pv"));

    let white =
        first_report("kata-analyze w interval 5 rootInfo true ownership true allow w a1,b2 1");
    assert!(after(&white, "move").iter().all(|point| ["A1", "B2"].contains(point)));
    assert!(after(&white, "winrate").iter().all(|&rate| rate == "1.000000"));
    assert!(after(&white, "scoreLead").iter().all(|lead| lead.parse::<f32>().unwrap() > 20.0));
    assert_eq!(
        (after(&white, "rootInfo"), &white[white.len() - 26][..]),
        (vec!["visits"], "ownership")
    );
}

#[test]
fn an_analysis_that_ends_in_a_move_plays_it() {
    let replies = answers(
        &[],
        b"boardsize 9\nkata-genmove_analyze b 10\nlist_stones b\nlz-analyze b depth 3",
    );
    let played = replies[1].rsplit_once("\nplay ").unwrap().1;
    assert!(replies[1].starts_with("=\n"), "{}", replies[1]);
    assert_eq!(
        replies[2..],
        [format!("= {played}"), "? syntax error: an unknown option".to_owned()]
    );
}

#[test]
fn the_name_can_be_chosen_but_not_break_the_answer() {
    converse(&["--name", "KataGo-style Hoshi"], "name → = KataGo-style Hoshi");
    let refused = hoshi().args(["gtp", "--name", "two\n\nanswers"]).stdin(Stdio::null()).output();
    assert_eq!(refused.unwrap().status.code(), Some(2));
}

#[test]
fn a_trusted_move_may_be_suicide_or_retake_a_ko_but_needs_an_empty_point() {
    let corner = "boardsize 5\nplay b a2\nplay b b2\nplay b c1\nplay w a1\n";
    converse(&[], &format!("{corner}play w b1 → ? illegal move"));
    converse(
        &["--trust-moves"],
        &format!(
            "{corner}is_legal w b1 → = 0
             play w b1
             list_stones w
             play w a2 → ? illegal move
             play w f1 → ? illegal move
             clear_board
             play b a2
             play b b1
             play w b2
             play w c1
             play w a1
             is_legal b b1 → = 0
             play b b1
             list_stones w → = B2 C1"
        ),
    );
}

mod shared_data {
    use super::*;
    use crate::support::{shared_data, shared_network};

    #[test]
    #[ignore = "needs the shared test data"]
    fn cleanup_with_the_network_leaves_no_dead_stone() {
        let (input, network) =
            (std::fs::read(shared_data("../cases/cleanup-25k.gtp")).unwrap(), shared_network());
        let replies = answers(&["--net", network.to_str().unwrap()], &input);
        assert_eq!(replies[replies.len() - 2..], ["= pass", "="]);
    }

    #[test]
    #[ignore = "needs the shared test data"]
    fn no_level_above_the_beginners_runs_a_dead_ladder() {
        let load =
            format!("loadsgf {}\ngenmove w", shared_data("../cases/dead-ladder.sgf").display());
        for level in ["normal", "hard", "15k", "1d", "max"] {
            for seed in ["1", "2", "3", "4"] {
                let mut gtp = hoshi();
                gtp.args(["gtp", "--level", level, "--seed", seed, "--speed", "50"]);
                gtp.args(["--threads", "1", "--net"]).arg(shared_network());
                let replies = answers_of(&mut gtp, load.as_bytes());
                assert!(replies[1].starts_with("= ") && replies[1] != "= M11", "{level} {seed}");
            }
        }
    }

    #[test]
    #[ignore = "needs the shared test data"]
    fn no_rank_resigns_a_capturing_race_that_it_wins() {
        let load =
            format!("loadsgf {}\ngenmove b", shared_data("../cases/resigns-won.sgf").display());
        for (level, seed) in
            ["12k", "9k", "6k"].into_iter().flat_map(|it| ["1", "2", "3"].map(|seed| (it, seed)))
        {
            let mut gtp = hoshi();
            // Counted, so that a busy machine searches as far.
            gtp.args(["gtp", "--level", level, "--seed", seed, "--speed", "1000", "--net"])
                .arg(shared_network());
            let replies = answers_of(&mut gtp, load.as_bytes());
            assert!(replies[1].starts_with("= ") && replies[1] != "= resign", "{level} {seed}");
        }
    }
}
