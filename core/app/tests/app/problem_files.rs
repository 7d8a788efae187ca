//! Sets of problems from files, as their authors wrote them.

use hoshi_app::*;
use hoshi_record::Node;

use crate::phone::Phone;

const VERDICTS: &[u8] = include_bytes!("../../../../tests/coach/problem-verdicts.sgf");

fn opened(file: &[u8]) -> Phone {
    let phone = Phone::new();
    phone.press_all("problems open-set");
    phone.send(Event::OpenRecord { bytes: file.into() });
    phone
}

fn says_something(node: Node<'_>) -> bool {
    node.value("C").is_some() || node.children().any(says_something)
}

/// Presses the buttons of the solution, and counts the comments that it finds shown.
fn read_comments(phone: &Phone, node: Node<'_>) -> usize {
    let comment = node.value("C").unwrap_or_default();
    let comment =
        ["RIGHT", "CHOICE", "FORCE"].iter().fold(comment, |text, mark| text.replace(mark, ""));
    comment.lines().for_each(|line| phone.assert_shows(line.trim()));
    let mut count = usize::from(!comment.is_empty());
    for (number, child) in node.children().enumerate().filter(|it| says_something(it.1)) {
        phone.press(&format!("branch-{number}"));
        count += read_comments(phone, child);
        phone.press("undo");
    }
    count
}

/// Solves each problem that has a solution by its hints, and then reads all of its comments.
fn work_through(file: &[u8]) -> usize {
    let (phone, mut count) = (opened(file), 0);
    for record in hoshi_record::read_all(file).unwrap() {
        if record.tree.root().children().next().is_some() {
            while phone.has("hint") {
                phone.follow_hint();
            }
            phone.assert_shows("Solved!");
            phone.press("solution");
        }
        count += read_comments(&phone, record.tree.root());
        phone.send(Event::Coach { action: CoachAction::Next });
    }
    phone.assert_shows("That was the last problem.");
    count
}

#[test]
fn every_comment_can_be_reached() {
    assert_eq!(work_through(VERDICTS), 26);
}

#[test]
fn marks_are_drawn_at_each_position_and_a_wrong_line_plays_on() {
    let phone = opened(VERDICTS);
    phone.press_all("grid problem-7");
    assert_eq!(["△", "A", "B"].map(|sign| phone.signed(sign)), [["G3"], ["C6"], ["G2"]]);
    phone.press("skip");
    phone.play("A1");
    phone.work();
    phone.assert_shows("That does not work");
    assert!(!phone.text().contains("FORCE") && phone.signed("+") == ["E5"]);
    phone.play("E5");
    phone.work();
    phone.assert_shows("Wrong: explanation at the end");
    phone.press("hint");
    assert_eq!((phone.position().moves, phone.signed("★")), (0, vec!["B1".to_owned()]));

    let phone = opened(b"(;SZ[9]AB[ab]TR[ab];B[cc]C[Slow];W[dd]C[Now A]LB[ee:A];B[ee]C[Correct])");
    phone.play("C7");
    phone.work();
    phone.assert_shows("Slow\nNow A");
    assert_eq!((phone.signed("A"), phone.signed("△").len()), (vec!["E5".to_owned()], 0));
}

#[test]
fn a_long_set_has_a_name_a_grid_a_way_back_and_an_end() {
    let (phone, bytes) =
        (Phone::new(), "(;SZ[9]AB[ab]AW[aa];B[ba]C[RIGHT])".repeat(140).into_bytes());
    let file = NamedFile { name: "Week 3.sgf".to_owned(), bytes, failure: None };
    phone.send(Event::OpenFiles { files: vec![file] });
    phone.press_all("skip skip previous");
    phone.assert_shows("Problem 2 of 140");
    phone.press_all("grid next next next next next problem-140");
    phone.play("B9");
    phone.press("next");
    phone.assert_shows("Week 3");
    phone.assert_shows("That was the last problem.\n1 of 140 solved");
    for (name, label) in [("", "140 problems"), ("Corners ", "Corners")] {
        phone.send(Event::Edit { field: NameField::GameName, text: name.to_owned() });
        phone.press("back");
        assert_eq!(phone.control("set-1").label, label);
        phone.press("grid-1");
    }
}

#[test]
fn an_unclear_file_says_so_and_a_game_opens_as_a_game() {
    opened(b"(;AB[ab]AW[aa](;B[ba])(;B[bb]))").assert_shows("does not say which line is right");
    let phone = opened(b"(;HA[2]AB[dp][pd];W[dd];B[pp])");
    assert_eq!(phone.app.view().screen, Screen::Replay);
}

#[test]
fn why_a_set_cannot_be_read_is_said_in_the_users_language() {
    for (file, cause) in
        [("A shopping list", "これは棋譜ではありません"), ("(;B[aa])", "問題がありません")]
    {
        let phone = Phone::new();
        phone.speak("ja");
        phone.press_all("problems open-set");
        phone.send(Event::OpenRecord { bytes: file.into() });
        phone.assert_shows(cause);
    }
}

mod shared_data {
    use std::path::PathBuf;

    use crate::catalogue::here;

    #[test]
    #[ignore = "needs the shared test data"]
    fn every_problem_of_real_sets_is_solved_and_every_comment_can_be_reached() {
        let shared =
            std::env::var_os("HOSHI_SHARED").map_or_else(|| here("../../../shared"), PathBuf::from);
        let read =
            |name| std::fs::read(shared.join(format!("data/problem-sets/{name}.sgf"))).unwrap();
        let counts = ["easy", "intermediate", "hard"].map(|name| super::work_through(&read(name)));
        assert_eq!(counts.iter().sum::<usize>(), 1_820);
    }
}
