//! `hoshi analyze`.

use serde_json::{Value, json};

use crate::support::{hoshi, json_lines};

fn analyze(record: &str, flags: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.sgf"), record).unwrap();
    let mut command = hoshi();
    command.args(["analyze", "game.sgf", "--json", "--seed", "1", "--threads", "1"]).args(flags);
    json_lines(&command.current_dir(&folder).output().unwrap().stdout).remove(0)
}

#[test]
fn the_best_move_comes_first_in_the_position_that_is_asked_for() {
    // Both groups are in atari, at C1.
    let record = "(;SZ[5]KM[0.5]AB[aa:ae][ba][ca][da:de]AW[bb:be][cb:cd][ea:ee];B[];W[])";
    let found = analyze(record, &["--move", "0", "--visits", "300"]);
    assert_eq!((&found["to_move"], &found["visits"]), (&json!("black"), &json!(300)));
    let best = &found["moves"][0];
    assert_eq!((&best["point"], &best["line"][0]), (&json!("C1"), &json!("C1")));
    assert!(best["black_win"].as_f64().unwrap() > 0.6, "{best}");
    assert_eq!(analyze(record, &["--move", "1"])["to_move"], "white");
    assert_eq!(analyze(record, &["--move", "3"])["error"], "the record has only 2 moves");
}

mod shared_data {
    use super::*;
    use crate::support::shared_network;

    #[test]
    #[ignore = "needs the shared test data"]
    fn a_komi_that_the_network_never_saw_counts_point_for_point() {
        let flags =
            ["--visits", "8", "--net", &shared_network().display().to_string()].map(str::to_owned);
        for (side, komi) in [(19, 100.0), (19, -100.0), (9, 60.0), (9, -40.0)] {
            let record = format!("(;SZ[{side}]KM[{komi}];B[dd];W[gg])");
            let found = analyze(&record, &flags.each_ref().map(String::as_str));
            let [lead, win] =
                ["black_lead", "black_win"].map(|field| found[field].as_f64().unwrap());
            assert!((lead + komi).abs() < 15.0 && (win > 0.5) == (komi < 0.0), "{found}");
        }
    }
}
