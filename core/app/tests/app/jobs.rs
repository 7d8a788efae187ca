//! The computer's work, with the test deciding when each answer comes.

use hoshi_app::*;
use hoshi_engine::Decision;
use hoshi_rules::{Move, Point};

use crate::phone::{AGAINST_EASY, PEOPLE, Phone};

fn stone(x: u8, y: u8) -> Answer {
    Answer::Decided(Decision::Move(Point::new(x, y).into()))
}

const PASS: Answer = Answer::Decided(Decision::Move(Move::Pass));

#[test]
fn undo_cancels_the_search_and_its_late_answer_is_dropped() {
    let phone = Phone::new().start(9, AGAINST_EASY);
    phone.play("E5");
    let first = phone.job();
    phone.press("undo");
    assert!(first.is_cancelled());

    phone.play("E5");
    first.finish(stone(0, 0));
    assert_eq!((phone.position().moves, phone.position().thinking), (1, true));
    phone.job().finish(stone(2, 2));
    assert_eq!(phone.position().last_move, Some(phone.vertex("C7")));
}

#[test]
fn the_person_cannot_move_for_the_computer_or_undo_its_opening() {
    let phone = Phone::new().start(9, [Some("hard"), None]);
    for attempt in ["E5", "pass"] {
        phone.play(attempt);
        assert_eq!(phone.position().refusal, Some(Refusal::NotYourTurn));
    }
    phone.job().finish(stone(4, 4));
    phone.send(Event::Undo);
    let position = phone.position();
    assert_eq!((position.moves, position.to_move, position.refusal), (1, Side::White, None));
    assert!(!phone.control("undo").enabled);
}

#[test]
fn the_search_stops_out_of_sight_and_starts_again() {
    let phone = Phone::new().start(9, AGAINST_EASY);
    phone.play("E5");
    let mut job = phone.job();
    for [leave, come_back] in [
        [Event::Background, Event::Foreground],
        [Event::Back, Event::ContinueGame],
        [Event::Open { screen: Screen::Settings }, Event::Back],
    ] {
        phone.send(leave);
        assert!(job.is_cancelled() && phone.take_jobs().is_empty());
        phone.send(come_back);
        job = phone.job();
    }
    phone.send(Event::Resize { viewport: Viewport::plain(844.0, 390.0) });
    assert!(!job.is_cancelled() && phone.take_jobs().is_empty());
    drop(phone);
    assert!(job.is_cancelled());
}

#[test]
fn an_event_that_changes_nothing_causes_no_view() {
    let phone = Phone::new().start(9, PEOPLE);
    let before = phone.heard.lock().unwrap().views;
    let viewport = Viewport::plain(390.0, 844.0);
    [Event::Resize { viewport }, Event::Background, Event::Foreground, Event::Accept]
        .into_iter()
        .for_each(|event| phone.send(event));
    assert_eq!(phone.heard.lock().unwrap().views, before);
    assert!(phone.take_jobs().is_empty());
}

#[test]
fn accept_waits_for_the_proposal() {
    let phone = Phone::new().start(9, PEOPLE);
    phone.play("E5 A9 pass pass");
    assert!(!phone.control("accept").enabled);
    phone.send(Event::Accept);
    assert_eq!(phone.position().phase, Phase::Scoring);
    phone.job().finish(Answer::Dead(vec![Point::new(0, 0)]));
    phone.press("accept");
    assert_eq!(phone.position().result.as_deref(), Some("B+73.5"));
}

#[test]
fn undo_leaves_scoring_but_not_a_finished_game() {
    let phone = Phone::new().start(9, AGAINST_EASY);
    phone.play("E5");
    phone.job().finish(stone(0, 0));
    let end_play = || {
        phone.play("pass");
        phone.job().finish(PASS);
        phone.job().finish(Answer::Dead(vec![Point::new(0, 0)]));
    };
    end_play();
    phone.send(Event::Undo);
    let position = phone.position();
    assert_eq!((position.phase, position.moves, position.dead), (Phase::Playing, 2, vec![]));

    end_play();
    phone.press("accept");
    let finished = phone.app.view();
    assert_eq!(finished.wins[0], WinCount { name: "easy".to_owned(), wins: 1 });
    for event in [Event::Undo, Event::Accept, Event::Resume, Event::Resign, Event::Pass] {
        phone.send(event);
        assert_eq!(phone.app.view(), finished);
    }
}

#[test]
fn an_undo_after_two_resumptions_still_needs_a_pass() {
    let phone = Phone::new().start(9, PEOPLE);
    for _ in 0..2 {
        phone.play("pass pass");
        phone.press("resume");
    }
    phone.press("undo");
    assert_eq!(phone.position().phase, Phase::Playing);
    phone.play("pass");
    assert_eq!(phone.position().phase, Phase::Scoring);
}

#[test]
fn the_computer_resigning_withdraws_the_question_and_counts_as_a_win() {
    let phone = Phone::new().start(9, AGAINST_EASY);
    phone.play("E5");
    phone.press("resign");
    let confirm = phone.control("confirm");
    phone.job().finish(Answer::Decided(Decision::Resign));
    assert_eq!(phone.app.view().prompt, None);
    phone.send(confirm.event);
    phone.assert_shows("You won by resignation");
    assert_eq!(phone.app.view().wins[0].wins, 1);
}

#[test]
fn a_failed_job_is_shown_and_waits_to_be_tried_again() {
    for failure in [Answer::Failed("out of order".to_owned()), stone(4, 4)] {
        let phone = Phone::new().start(9, AGAINST_EASY);
        phone.play("E5");
        phone.job().finish(failure);
        phone.assert_shows("Something went wrong");
        phone.press("ok");
        assert!(phone.take_jobs().is_empty());
        phone.press("retry");
        phone.job().finish(stone(0, 0));
        assert_eq!(phone.position().moves, 2);
    }
}
