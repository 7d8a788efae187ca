use std::fs;
use std::process::Output;

use serde_json::{Value, json};

use crate::support::{hoshi, json_lines};

/// Black's third move, in the corner, throws the game away.
const GAME: &str = "(;SZ[7]KM[7]C[Mine];B[dd];W[ed];B[aa];W[de];B[])";

fn review(sgf: &str, flags: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), sgf).unwrap();
    let mut command = hoshi();
    command
        .current_dir(&folder)
        .env("LC_ALL", "C")
        .args(["review", "game.sgf"])
        .args(flags)
        .output()
        .unwrap()
}

fn reviewed(sgf: &str, flags: &[&str]) -> Value {
    let output = review(sgf, &[flags, &["--json"]].concat());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    json_lines(&output.stdout).remove(0)
}

#[test]
fn each_move_is_reported_and_the_mistakes_come_worst_first() {
    let found = reviewed(GAME, &["--threads", "2"]);
    let moves = found["moves"].as_array().unwrap();
    let facts = moves.iter().map(|made| json!([made["number"], made["color"], made["point"]]));
    let expected = json!([
        [1, "black", "D4"],
        [2, "white", "E4"],
        [3, "black", "A7"],
        [4, "white", "D3"],
        [5, "black", "pass"]
    ]);
    assert_eq!(Value::from_iter(facts), expected);
    let mistakes: Vec<usize> = serde_json::from_value(found["mistakes"].clone()).unwrap();
    assert!(mistakes.contains(&3) && moves[2]["best"] != "A7", "{found}");
    assert!(
        mistakes.is_sorted_by_key(|&number| -moves[number - 1]["points_lost"].as_f64().unwrap())
    );
    assert!(moves[4]["black_lead"].as_f64() < moves[1]["black_lead"].as_f64());
    assert_eq!(reviewed(GAME, &["--threads", "1"])["moves"], found["moves"]);
}

#[test]
fn the_text_has_a_graph_and_the_record_is_written_only_to_a_new_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.sgf");
    let flags = ["--color", "black", "--sgf", path.to_str().unwrap()];
    let text = String::from_utf8(review(GAME, &flags).stdout).unwrap();
    assert!(
        text.contains("┼") && text.contains("Black’s A7 lost") && !text.contains("White’s"),
        "{text}"
    );
    let written = fs::read_to_string(&path).unwrap();
    assert!(written.contains("C[Mine]") && written.contains("BM[1]"), "{written}");
    assert_eq!(review("(;SZ[5])", &flags).status.code(), Some(1));
    assert_eq!(fs::read_to_string(&path).unwrap(), written);
}

#[test]
fn odd_records_are_reviewed_or_refused_with_the_cause() {
    for sgf in [
        "(;SZ[2])",
        "(;SZ[2];B[aa];W[aa];W[zz])",
        "(;SZ[5:2]AB[aa:eb];W[])",
        "(;SZ[3];B[];W[];B[];W[bb])",
    ] {
        assert_eq!(
            reviewed(sgf, &[])["moves"].as_array().unwrap().len(),
            sgf.matches(';').count() - 1
        );
    }
    let output = review(&format!("(;SZ[9]{})", ";B[]".repeat(1001)), &["--json"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(json_lines(&output.stdout)[0]["error"].as_str().unwrap().contains("up to 1000"));
}

mod shared_data {
    use super::*;
    use crate::support::shared_network;

    #[test]
    #[ignore = "needs the shared data"]
    fn a_large_network_that_is_named_gets_few_visits() {
        let large = shared_network().with_file_name("b10c384h6nbttflrs.bin.gz");
        let found = reviewed("(;SZ[5]KM[7];B[aa])", &["--net", large.to_str().unwrap()]);
        assert_eq!((&found["visits"], &found["moves"][0]["best"]), (&json!(98), &json!("C3")));
    }

    #[test]
    #[ignore = "needs the shared data"]
    fn the_network_says_which_stones_were_left_in_atari() {
        let sgf = "(;SZ[9]KM[7]AB[be:ge][bg:hg]AW[bd:hd][ae][he][bf:df][ff:hf];B[ai];W[ef])";
        let found =
            reviewed(sgf, &["--net", shared_network().to_str().unwrap(), "--color", "black"]);
        assert_eq!(found["moves"][0]["best"], "E4");
        assert!(
            found["explanations"][0]["text"]
                .as_str()
                .unwrap()
                .starts_with("This left 6 stones in atari"),
            "{found}"
        );
    }
}
