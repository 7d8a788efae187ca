//! The home screen, its first question, and the scale of opponents.

use hoshi_app::*;

use crate::phone::{PEOPLE, Phone};
use crate::tiny_network::tiny_network;

const QUESTION: &str = "How well do you know Go?";

fn with_network() -> Phone {
    let phone = Phone::new();
    phone.send(Event::SupplyNetwork { bytes: tiny_network(8, 2, true), licence: String::new() });
    phone
}

#[test]
fn each_answer_sets_the_opponent_and_where_learn_begins() {
    for (answer, opponent, first, reached) in [
        ("beginner back", "30 kyu", "begin", "Liberties"),
        ("knows-rules", "21 kyu", "begin", "Two eyes"),
        ("has-rank rank-6k", "6 kyu", "problems", "Problems"),
        ("has-rank answer-again has-rank rank-6k", "6 kyu", "problems", "Problems"),
        ("has-rank skip", "25 kyu", "begin", "Liberties"),
    ] {
        let phone = with_network();
        phone.assert_shows(QUESTION);
        phone.press_all(answer);
        assert!(!phone.text().contains(QUESTION));
        phone.press_all("new-game start");
        phone.assert_shows(&format!("Computer ({opponent})"));
        phone.press_all("back learn");
        phone.press(first);
        assert!(phone.app.view().title.starts_with(reached), "{answer}");
    }
}

#[test]
fn auto_starts_at_the_rank_that_was_given_and_moves_from_there() {
    let phone = with_network();
    phone.press_all("has-rank rank-6k new-game level-auto");
    phone.assert_shows("about 6 kyu");
    phone.press_all("start resign confirm");
    phone.assert_shows("Auto now plays at about 10 kyu.");
    phone.press_all("back new-game");
    phone.assert_shows("about 10 kyu");
}

#[test]
fn two_people_and_the_computer_each_keep_their_own_terms() {
    let phone = Phone::new();
    phone.press_all("people size-13 handicap-more hints start back");
    phone.assert_shows("Easy · 9×9");
    phone.press_all("computer start");
    assert_eq!(phone.position().stones, ["........."; 9]);
    assert!(phone.has("hint"));
    phone.press_all("back people start");
    phone.assert_shows("handicap 2");
    assert!(phone.position().stones.len() == 13 && !phone.has("hint"));
}

#[test]
fn nobody_who_has_a_game_is_asked() {
    let phone = Phone::new().start(9, PEOPLE);
    phone.press_all("resign confirm back");
    assert!(!phone.text().contains(QUESTION));
}

#[test]
fn two_taps_start_either_kind_of_game_and_one_continues_it() {
    let phone = Phone::new();
    phone.press_all("people start");
    phone.play("E5");
    assert!(!phone.position().thinking);
    phone.press_all("back computer start");
    phone.play("C3");
    assert!(phone.position().thinking);
    for id in ["latest", "continue"] {
        phone.press("back");
        phone.press(id);
        assert_eq!(phone.position().last_move, Some(phone.vertex("C3")));
    }
}

#[test]
fn the_scale_holds_every_level_once_with_a_line_on_each() {
    for size in ["size-9", "size-13", "size-19"] {
        let phone = with_network();
        phone.press_all(&format!("new-game {size} around-30k"));
        let mut seen = Vec::new();
        loop {
            let view = phone.app.view();
            let mut rows = view.rows().skip_while(|row| !matches!(row, Row::Stepper { .. }));
            let (Some(Row::Stepper { value, .. }), Some(Row::Paragraph { text })) =
                (rows.next(), rows.next())
            else {
                panic!("no stepper with a line beneath")
            };
            assert!(text.starts_with("For ") || value == "Max", "{text}");
            seen.push(value.clone());
            if !phone.has("rank-more") {
                break;
            }
            phone.press("rank-more");
        }
        let others = Vec::from_iter(seen.iter().filter(|it| !it.starts_with(char::is_numeric)));
        assert_eq!((seen.len(), &seen[0][..]), (41, "30 kyu"));
        assert_eq!(others, ["Easy", "Normal", "Hard", "Max"]);
    }
}

#[test]
fn a_shortcut_is_lit_only_for_a_rank() {
    let phone = with_network();
    phone.press_all("new-game around-5d rank-less");
    assert!(phone.control("around-5d").selected);
    phone.press("level-max");
    assert!(!phone.control("around-5d").selected);
}
