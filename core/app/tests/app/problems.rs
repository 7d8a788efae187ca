use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use hoshi_app::*;
use hoshi_store::Store;

use crate::phone::Phone;

const SET: &[u8] =
    b"(;EV[Corners\x1b]AB[ab]AW[aa]C[Take it](;B[ba]C[RIGHT])(;B[bb];W[ba]))(;AB[ab])";

#[test]
fn a_missed_problem_comes_back_at_longer_intervals_and_then_rests() {
    let now = Arc::new(AtomicI64::new(0));
    let clock = Arc::clone(&now);
    let phone = Phone::with(Store::in_memory().unwrap(), move || clock.load(Relaxed));
    let is_due_after = |seconds: i64| {
        now.fetch_add(seconds, Relaxed);
        phone.send(Event::Open { screen: Screen::Problems });
        phone.has("due")
    };
    phone.press("problems");
    phone.send(Event::OpenRecord { bytes: SET.into() });
    phone.play("B18");
    phone.work();
    phone.assert_shows("That does not work");
    phone.press("again");
    phone.play("B19");
    phone.assert_shows("You will be given this problem again later");
    for wait in [600, 86_400, 3 * 86_400, 7 * 86_400] {
        assert!(!is_due_after(wait - 1) && is_due_after(1), "{wait}");
        phone.press("due");
        phone.play("B19");
        phone.press("next");
        assert_eq!(phone.app.view().screen, Screen::Problems);
    }
    assert!(!is_due_after(999 * 86_400));
}

#[test]
fn each_grade_is_worked_through_in_order_and_counted() {
    let phone = Phone::new();
    phone.press("problems");
    for grade in 0..5 {
        phone.press(&format!("grade-{grade}"));
        assert!(!phone.signed("△").is_empty());
        while phone.has("hint") {
            phone.follow_hint();
        }
        phone.assert_shows("Solved!");
        phone.press("next");
        phone.press("skip");
        phone.assert_shows("Problem 3 of 64");
        phone.press("back");
    }
    assert_eq!(phone.text().matches("1 of 64 solved").count(), 5);
}

#[test]
fn a_move_while_the_reply_is_awaited_does_nothing() {
    let phone = Phone::new();
    phone.press("problems");
    phone.send(Event::OpenRecord { bytes: SET.into() });
    phone.play("B18 C17");
    let reply = phone.job();
    assert_eq!((phone.position().moves, phone.position().refusal), (1, None));
    phone.press("again");
    reply.finish(Answer::Paused);
    assert_eq!(phone.position().moves, 0);
}

#[test]
fn a_set_is_named_zoomed_explored_and_deleted() {
    let phone = Phone::new();
    phone.press("problems");
    phone.send(Event::OpenRecord { bytes: SET.into() });
    phone.assert_shows("Take it");
    let board = phone.board();
    assert!(board.spacing > board.frame.width / 10.0 && board.frame.contains(phone.spot("A19")));
    phone.press("skip");
    phone.play("C17 D17");
    assert_eq!(phone.position().moves, 2);
    phone.press("back");
    assert_eq!(phone.control("set-1").label, "Corners");
    phone.press("delete-1");
    phone.press("confirm");
    assert!(!phone.has("set-1"));
    phone.press("open-set");
    phone.send(Event::OpenRecord { bytes: b"(;SZ[9];B[ee])".into() });
    phone.assert_shows("it has no problem");
}

#[test]
fn a_problem_whose_answer_is_a_pass_offers_one() {
    let phone = Phone::new();
    phone.press("problems");
    phone.send(Event::OpenRecord { bytes: b"(;SZ[9]AB[aa](;B[bb])(;B[]C[RIGHT]))".into() });
    phone.press("pass");
    phone.assert_shows("Solved!");
}

#[test]
fn a_solved_problem_can_be_tested_with_whites_stones() {
    let phone = Phone::new();
    phone.send(Event::Coach { action: CoachAction::OpenProblems { shelf: "grade-0".to_owned() } });
    phone.follow_hint();
    phone.assert_shows("try a move for White");
    phone.play("A9");
    phone.work();
    phone.assert_shows("Solved! White is dead.\nBlack played G2 and captured");
}
