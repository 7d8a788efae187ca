use hoshi_app::*;
use hoshi_engine::Analysis;
use hoshi_rules::{Move, Point};

use crate::phone::{PEOPLE, Phone};

/// Black's fifth move, A5, leaves the stone at E5 in atari.
const GAME: &str = "E5 D5 C7 F5 G7 E6 A5 E4";

/// An engine for which Black loses 12 points as soon as there is a stone at A5.
fn answer(job: Job) {
    let analyse = |game: &hoshi_rules::Game| {
        let black_lead = if game.board()[Point::new(0, 4)].is_some() { -12.0 } else { 0.0 };
        let line: Vec<Move> = [Point::new(4, 5), Point::new(8, 8)].map(Move::Play).into();
        Analysis { black_lead, line, ownership: None }
    };
    let analyses = job.work().1.iter().map(analyse).collect();
    job.finish(Answer::Analysed(analyses));
}

fn answer_all(phone: &Phone) -> usize {
    std::iter::from_fn(|| phone.take_jobs().pop()).map(answer).count()
}

fn in_review() -> Phone {
    let phone = Phone::new().start(9, PEOPLE);
    phone.play(GAME);
    phone.send(Event::Resign);
    phone.press("review");
    phone
}

#[test]
fn results_appear_as_they_come_can_be_stopped_and_are_kept() {
    let phone = in_review();
    let empty = phone.board().graph.unwrap().shapes;
    answer(phone.job());
    assert_ne!(phone.board().graph.unwrap().shapes, empty);
    phone.assert_shows("Move 7: Black’s A5 lost about 12 points");
    let second = phone.job();
    phone.press("stop");
    assert!(second.is_cancelled() && !phone.position().thinking);
    phone.press("back");
    phone.press("review");
    phone.assert_shows("White leads by about 12");
    assert_eq!(answer_all(&phone), 2);
    phone.assert_shows("This left the stone at E5 in atari");
    phone.press("back");
    phone.press("review");
    assert!(phone.take_jobs().is_empty() && phone.has("mistakes"));
}

#[test]
fn what_was_found_is_dropped_where_the_game_then_went_another_way() {
    let phone = Phone::new().start(9, PEOPLE);
    phone.play(GAME);
    phone.send(Event::Coach { action: CoachAction::Review { id: 1 } });
    answer_all(&phone);
    phone.press("back");
    (0..2).for_each(|_| phone.press("undo"));
    phone.play("E4 A1");
    phone.send(Event::Coach { action: CoachAction::Review { id: 1 } });
    let job = phone.job();
    assert_eq!(job.work().1.len(), 2);
    answer(job);
    answer_all(&phone);
    phone.assert_shows("No move lost much");
}

#[test]
fn a_mistake_is_shown_tried_again_and_kept_as_a_problem() {
    let phone = in_review();
    answer_all(&phone);
    phone.press("mistakes");
    assert_eq!(["×", "★", "△"].map(|sign| phone.signed(sign).concat()), ["A5", "E4", "E5"]);
    phone.press("line");
    assert_eq!(["1", "2"].map(|sign| phone.signed(sign).concat()), ["E4", "J1"]);
    phone.press("back");
    phone.press("try");
    assert!(phone.position().signs.is_empty());
    for (point, verdict) in
        [("A5", "about 12 points lost"), ("B2", "about as good"), ("E4", "the best.")]
    {
        phone.play(point);
        answer_all(&phone);
        phone.assert_shows(verdict);
        phone.press("undo");
    }
    phone.press("back");
    phone.press("keep");
    phone.send(Event::Open { screen: Screen::Home });
    phone.press("problems");
    phone.assert_shows("From your games");
    phone.press("set-1");
    phone.play("E4");
    phone.assert_shows("Solved!");
}

#[test]
fn a_stone_on_the_reviewed_board_begins_a_variation_and_leaves_the_game_alone() {
    let phone = in_review();
    phone.send(Event::Seek { moves: 2 });
    (0..2).for_each(|_| phone.tap("B2"));
    assert_eq!(
        (phone.app.view().screen, phone.signed("1").concat()),
        (Screen::Variation, "B2".to_owned())
    );
    phone.play("B3");
    answer_all(&phone);
    phone.assert_shows("Last move:");
    phone.press("back");
    phone.send(Event::Key { key: KeyPress::Right });
    assert_eq!(phone.position().last_move, Some(phone.vertex("C7")));
}

#[test]
fn the_shared_record_has_comments_and_the_better_line() {
    let phone = in_review();
    answer_all(&phone);
    phone.press("share");
    let Some(Effect::Share { text, .. }) = phone.take_effects().pop() else { panic!() };
    let record = hoshi_record::read(text.as_bytes()).unwrap();
    assert_eq!((record.move_count(), record.warnings.len()), (8, 0));
    let [bad, better] = record.tree.main_line().nth(6).unwrap().children().collect::<Vec<_>>()[..]
    else {
        panic!("{text}")
    };
    assert!(bad.value("BM").is_some() && bad.value("C").unwrap().contains("E4 was better."));
    assert_eq!(better.value("B").as_deref(), Some("ef"));
}

#[test]
fn a_failure_stops_the_review_until_it_is_continued() {
    let phone = in_review();
    phone.job().finish(Answer::Failed("out of order".to_owned()));
    phone.press("ok");
    assert!(phone.take_jobs().is_empty());
    phone.press("go-on");
    assert_eq!(answer_all(&phone), 3);
}

#[test]
fn a_record_with_no_moves_or_too_many_is_refused() {
    for moves in [0, 1001] {
        let phone = Phone::new();
        phone.send(Event::OpenRecord { bytes: format!("(;SZ[9]{})", ";B[]".repeat(moves)).into() });
        phone.send(Event::Coach { action: CoachAction::Review { id: 1 } });
        phone.assert_shows("A review takes a game of 1 to 1000 moves");
    }
}
