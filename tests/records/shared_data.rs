//! Real games and files, with the answers that their sources give.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::commands::run_on;
use crate::support::{hoshi, json_lines, shared_cases, shared_data, shared_network};

fn vertices(list: &Value) -> BTreeSet<&str> {
    list.as_array().unwrap().iter().map(|vertex| vertex.as_str().unwrap()).collect()
}

fn score_given_dead(case: &Value) -> Value {
    let dead = Vec::from_iter(vertices(&case["dead"])).join(",");
    let dead = if dead.is_empty() { "none" } else { &dead };
    let output = run_on(case["sgf"].as_str().unwrap(), &["score", "--json", "--dead", dead]);
    json_lines(&output.stdout).remove(0)
}

fn scores_finding_dead(cases: &[Value], network: &Path) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = hoshi();
    command.args(["score", "--json", "--net"]).arg(network);
    for (index, case) in cases.iter().enumerate() {
        let file = folder.path().join(format!("{index}.sgf"));
        fs::write(&file, case["sgf"].as_str().unwrap()).unwrap();
        command.arg(file);
    }
    json_lines(&command.output().unwrap().stdout)
}

#[track_caller]
fn assert_right(
    percent: f64,
    cases: &[Value],
    scores: &[Value],
    is_right: fn(&Value, &Value) -> bool,
) {
    assert!(!cases.is_empty() && scores.len() == cases.len());
    let wrong = cases.iter().zip(scores).filter(|(case, score)| !is_right(case, score));
    let wrong: Vec<&str> = wrong.map(|(case, _)| case["id"].as_str().unwrap()).collect();
    let (right, all) = (cases.len() - wrong.len(), cases.len());
    let share = 100.0 * right as f64 / all as f64;
    println!("{right} of {all} right ({share:.1}%); wrong: {wrong:?}");
    assert!(share >= percent, "fewer than {percent}% are right");
}

fn same_margin(case: &Value, score: &Value) -> bool {
    case["margin"].as_f64() == score["margin"].as_f64()
}

#[test]
#[ignore = "needs the shared test data"]
fn every_margin_is_right_given_the_dead_stones() {
    let cases = shared_cases("finished-games.jsonl");
    assert_right(100.0, &cases, &Vec::from_iter(cases.iter().map(score_given_dead)), same_margin);
}

#[test]
#[ignore = "needs the shared test data"]
fn every_territory_map_is_right_given_the_dead_stones() {
    let cases = shared_cases("territory.jsonl");
    let scores = Vec::from_iter(cases.iter().map(score_given_dead));
    assert_right(100.0, &cases, &scores, |case, score| {
        case["owners"] == score["japanese"]["owners"]
    });
}

#[test]
#[ignore = "needs the shared test data"]
fn found_dead_stones_give_the_result_of_finished_games() {
    let cases = shared_cases("finished-games.jsonl");
    for (percent, network) in [(97.0, "none".into()), (100.0, shared_network())] {
        assert_right(percent, &cases, &scores_finding_dead(&cases, &network), same_margin);
    }
}

#[test]
#[ignore = "needs the shared test data"]
fn found_dead_stones_are_right_in_hard_positions() {
    let cases = shared_cases("hard-positions.jsonl");
    for (percent, network) in [(85.0, "none".into()), (97.5, shared_network())] {
        assert_right(percent, &cases, &scores_finding_dead(&cases, &network), |case, score| {
            let differences = &vertices(&case["dead"]) ^ &vertices(&score["dead"]);
            differences.is_subset(&vertices(&case["either"]))
        });
    }
}

#[test]
#[ignore = "needs the shared test data"]
fn every_record_is_read_right_and_again_after_saving() {
    let cases = shared_cases("records.jsonl");
    assert!(!cases.is_empty());
    for case in cases {
        let file = shared_data(case["file"].as_str().unwrap());
        let original = hoshi().args(["info", "--json"]).arg(&file).output().unwrap();
        let saved = run_on(&hoshi_record::read_file(&file).unwrap().to_sgf(), &["info", "--json"]);
        for output in [original, saved] {
            let info = json_lines(&output.stdout).remove(0);
            for (field, expected) in case["expect"].as_object().unwrap() {
                let same_number = expected.is_number() && info[field].as_f64() == expected.as_f64();
                assert!(same_number || info[field] == *expected, "{field} of {file:?}: {info}");
            }
            // A misread coordinate or handicap soon shows as a move on top of a stone.
            assert!(!info["warnings"].to_string().contains("illegal"), "{file:?}: {info}");
        }
    }
}
