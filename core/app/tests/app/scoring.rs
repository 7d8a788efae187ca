//! The marks of dead stones, and what the computer thinks of them.

use hoshi_app::*;

use crate::phone::{AGAINST_EASY, PEOPLE, Phone};

fn propose(phone: &Phone, dead: &[&str]) {
    let size = phone.position().size().unwrap();
    let dead = dead.iter().map(|name| size.parse_vertex(name).unwrap()).collect();
    phone.take_jobs().pop().unwrap().finish(Answer::Dead(dead));
}

/// Black has the three columns on the left and White the rest, and each has a stone in the other's.
const WALLS: &str = "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 C6 D6 C7 D7 F4 A4 pass pass";

fn dead(phone: &Phone) -> Vec<Vertex> {
    phone.position().dead
}

#[test]
fn an_early_tap_is_kept_beside_the_proposal_which_can_be_brought_back() {
    let phone = Phone::new().start(7, PEOPLE);
    phone.play(WALLS);
    phone.tap("F4");
    propose(&phone, &["A4"]);
    assert_eq!(dead(&phone), [phone.vertex("A4"), phone.vertex("F4")]);
    phone.press("reset-marks");
    assert_eq!(dead(&phone), [phone.vertex("A4")]);
    assert!(!phone.has("reset-marks"));
}

fn against_the_computer() -> Phone {
    let phone = Phone::new().start(7, AGAINST_EASY);
    let size = phone.position().size().unwrap();
    for pair in Vec::from_iter(WALLS.split(' ')).chunks(2) {
        phone.play(pair[0]);
        let reply = size.parse_vertex(pair[1]).map_or(hoshi_rules::Move::Pass, Into::into);
        phone.job().finish(Answer::Decided(hoshi_engine::Decision::Move(reply)));
    }
    phone
}

#[test]
fn the_computer_disputes_marks_that_would_steal_the_game() {
    let phone = against_the_computer();
    assert!(!phone.has("accept"));
    propose(&phone, &["A4", "F4"]);
    phone.assert_shows("The computer leads by 14.5");
    phone.tap("D4");
    phone.assert_shows("You lead");
    phone.press("accept");
    phone.assert_shows("The computer disagrees");
    assert_eq!(phone.position().phase, Phase::Playing);
    assert!(phone.app.view().wins.iter().all(|count| count.wins == 0));
}

#[test]
fn reopening_the_game_does_not_get_wrong_marks_past_the_computer() {
    let phone = against_the_computer();
    propose(&phone, &["A4", "F4"]);
    phone.tap("D4");
    phone.press_all("back continue");
    assert!(!phone.has("accept"));
    propose(&phone, &["A4", "F4"]);
    phone.press("accept");
    phone.assert_shows("The computer disagrees");
}

#[test]
fn the_computer_accepts_marks_that_leave_the_winner_as_it_is() {
    let phone = against_the_computer();
    propose(&phone, &["F4"]);
    phone.tap("A4");
    phone.press("accept");
    assert_eq!(phone.position().result.as_deref(), Some("W+14.5"));
}
