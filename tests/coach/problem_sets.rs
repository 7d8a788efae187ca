//! `hoshi problems`.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::{hoshi, json_lines, project_root};

fn read(path: &Path) -> Value {
    let output = hoshi().arg("problems").arg(path).arg("--json").output().unwrap();
    let report = json_lines(&output.stdout).remove(0);
    assert_eq!(output.status.success(), report.get("error").is_none());
    report
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn each_verdict_is_read_as_its_author_meant_it() {
    let set = read(&project_root().join("tests/coach/problem-verdicts.sgf"));
    let right_moves = list(&set["problems"]).iter().map(|problem| {
        let right = list(&problem["lines"]).iter().filter(|line| line["right"] == true);
        Value::from_iter(right.map(|line| line["moves"][0].clone()))
    });
    let (b1, g2) = (json!(["B1"]), json!(["G2"]));
    assert_eq!(Value::from_iter(right_moves), json!([b1, b1, b1, b1, b1, b1, g2, b1, b1, []]));
    let lines = json!([{"moves": ["A1", "B1"], "right": false}, {"moves": ["B1", "A1", "C1"], "right": true}]);
    let second = json!({"to_move": "white", "question": "2 White to kill", "lines": lines});
    assert_eq!(set["problems"][1], second);
    let warning = "problem 10: no line is right, so the student plays both colours";
    assert_eq!(set["warnings"], json!([warning]));
}

#[test]
fn a_file_with_no_problem_or_with_lines_without_end_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let ends = String::from_iter(
        ('a'..='s').flat_map(|x| ('b'..='s').map(move |y| format!("(;B[{x}{y}])"))),
    );
    let comb = format!("(;AB[aa]{}{ends})", ";B[];W[]".repeat(3_000));
    for (file, cause) in [("(;B[aa])", "no problem"), (&comb, "moves in all")] {
        std::fs::write(folder.path().join("set.sgf"), file).unwrap();
        assert!(read(&folder.path().join("set.sgf"))["error"].as_str().unwrap().contains(cause));
    }
}

mod shared_data {
    use hoshi_record::Node;

    use super::*;
    use crate::support::shared_data;

    /// These authors end each right line with one of three phrases.
    fn verdicts(node: Node<'_>, is_right: bool, found: &mut Vec<bool>) {
        let comment = node.value("C").unwrap_or_default();
        let phrases = ["Correct", "Also correct", "This is also correct"];
        let is_right = is_right || phrases.iter().any(|phrase| comment.starts_with(phrase));
        found.extend(node.children().next().is_none().then_some(is_right));
        node.children().for_each(|child| verdicts(child, is_right, found));
    }

    #[test]
    #[ignore = "needs the shared test data"]
    fn each_line_of_real_sets_is_judged_as_their_authors_meant() {
        for name in ["easy", "intermediate", "hard"] {
            let path = shared_data(&format!("problem-sets/{name}.sgf"));
            let records = hoshi_record::read_all(&std::fs::read(&path).unwrap()).unwrap();
            let set = read(&path);
            assert_eq!((records.len(), list(&set["problems"]).len()), (70, 70));
            for (index, (record, problem)) in records.iter().zip(list(&set["problems"])).enumerate()
            {
                let mut meant = Vec::new();
                verdicts(record.tree.root(), false, &mut meant);
                let found = list(&problem["lines"]).iter().map(|line| line["right"] == true);
                assert_eq!(Vec::from_iter(found), meant, "{name} {}", index + 1);
            }
        }
    }
}
