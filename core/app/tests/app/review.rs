use std::path::PathBuf;
use std::sync::Arc;

use hoshi_app::*;
use hoshi_engine::Analysis;
use hoshi_rules::{Grid, Move, Point};
use hoshi_store::Store;
use serde_json::json;

use crate::phone::{PEOPLE, Phone, options};
use crate::tiny_network::tiny_network;

/// Black's fifth move, A5, leaves the stone at E5 in atari.
const GAME: &str = "E5 D5 C7 F5 G7 E6 A5 E4";

/// An engine for which Black loses 12 points as soon as there is a stone at A5.
fn answer(job: Job) {
    if matches!(job.work().0, Task::Explore { .. }) {
        return job.finish(candidates());
    }
    let analyse = |game: &hoshi_rules::Game| {
        let black_lead = if game.board()[Point::new(0, 4)].is_some() { -12.0 } else { 0.0 };
        let line: Vec<Move> = [Point::new(4, 5), Point::new(8, 8)].map(Move::Play).into();
        Analysis { black_lead, line, ownership: None }
    };
    let analyses = job.work().1.iter().map(analyse).collect();
    job.finish(Answer::Analysed(analyses));
}

/// E4 is the best, B2 is within a point of it, and B3 is not.
fn candidates() -> Answer {
    let candidate = |(x, y, lead): (u8, u8, f32)| {
        let played = Move::Play(Point::new(x, y));
        json!({"played": played, "visits": 9, "prior": 0.3, "black_win": 0.5, "black_lead": lead, "line": []})
    };
    let candidates = [(4, 5, 3.0), (1, 7, 2.2), (1, 6, 1.8)].map(candidate);
    let snapshot =
        json!({"visits": 28, "black_win": 0.5, "black_lead": 3, "candidates": candidates});
    Answer::Explored(serde_json::from_value(json!({"snapshot": snapshot})).unwrap())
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
    phone.assert_shows("Looking for other good moves");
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

fn open_and_review(phone: &Phone, sgf: &str) {
    phone.send(Event::OpenRecord { bytes: sgf.into() });
    phone.press("review");
    answer_all(phone);
}

fn shared_review(phone: &Phone) -> String {
    phone.press("share");
    let Some(Effect::Share { text, .. }) = phone.take_effects().pop() else { panic!("no file") };
    text
}

const MOVES: &str = ";B[ee];W[de];B[cc];W[fe];B[gc];W[ed];B[ae]";

#[test]
fn a_review_that_is_shared_and_reviewed_again_says_everything_once() {
    let mut file = format!("(;SZ[9]{MOVES}C[My own];W[ef]BM[2])");
    let shared = ["de", "en", "en"].map(|locale| {
        let phone = Phone::new();
        phone.speak(locale);
        open_and_review(&phone, &file);
        file = shared_review(&phone);
        file.clone()
    });
    assert_eq!(shared[1], shared[2]);
    let record = hoshi_record::read(file.as_bytes()).unwrap();
    let moves = Vec::from_iter(record.tree.main_line().skip(1));
    assert_eq!(moves[5].children().count(), 2);
    assert_eq!(moves[0].value("C").unwrap(), "The game is about even.");
    assert!(moves[6].value("C").unwrap().starts_with("My own\n\nMove 7: Black’s A5"), "{file}");
    assert_eq!(moves[7].value("BM").as_deref(), Some("2"));
}

#[test]
fn after_the_last_pass_the_count_is_shown_and_not_an_estimate() {
    let phone = Phone::new();
    open_and_review(&phone, &format!("(;SZ[9]RE[B+1.5]{MOVES};W[];B[])"));
    phone.assert_shows("Black won by 1.5");
    assert!(shared_review(&phone).contains("Black won by 1.5"));
    phone.press("previous");
    phone.assert_shows("White leads by about 12");
}

#[test]
fn any_move_shows_its_cost_the_best_move_and_the_ownership() {
    let phone = in_review();
    answer_all(&phone);
    phone.assert_shows("White E4: the best move");
    phone.send(Event::Seek { moves: 3 });
    phone.assert_shows("Black C7: a good move\nBest: E4");
    assert_eq!(phone.signed("★"), ["E4"]);
    phone.press("ownership");
    let job = phone.job();
    let game = &job.work().1[0];
    assert_eq!(game.turns().len(), 3);
    let ownership = Some(Grid::from_fn(game.size(), |at| f32::from(at == Point::new(0, 0))));
    job.finish(Answer::Analysed(vec![Analysis { black_lead: 50.0, line: Vec::new(), ownership }]));
    assert_eq!(phone.signed("b"), ["A9"]);
    phone.assert_shows("The game is about even");
    phone.press("next");
    assert!(phone.signed("b").is_empty() && phone.position().thinking);
}

#[test]
fn the_summary_has_the_stages_and_chooses_whose_mistakes_are_listed_and_which() {
    let phone = in_review();
    answer_all(&phone);
    phone.press("summary");
    phone.assert_shows("Opening 12 0");
    phone.assert_shows("Opening 3 / 4 4 / 4");
    phone.press_all("side-white least-10");
    phone.assert_shows("No move lost that much");
    phone.press_all("side-black mistake-1 next");
    assert_eq!(phone.app.view().screen, Screen::ReviewReport);
    phone.press_all("side-both good-move-8");
    assert_eq!((phone.app.view().screen, phone.position().moves), (Screen::Review, 8));
}

fn with_both_networks(threads: usize) -> Phone {
    let mut options = options();
    options.engine.threads = threads;
    options.large_network = Some(Arc::new(PathBuf::from("large.bin")));
    let phone = Phone::with_options(Store::in_memory().unwrap(), || 0, &options);
    phone.send(Event::SupplyNetwork { bytes: tiny_network(8, 2, true), licence: String::new() });
    phone.send(Event::OpenRecord { bytes: format!("(;SZ[9]{MOVES};W[ef])").into() });
    phone.press("review");
    phone
}

#[test]
fn the_large_network_follows_the_first_graph_and_does_less_on_one_core() {
    for (threads, visits) in [(1, vec![1, 8]), (2, vec![1, 8, 40])] {
        let (phone, mut tasks) = (with_both_networks(threads), Vec::new());
        while let Some(job) = phone.take_jobs().pop() {
            tasks.push(job.work().0);
            answer(job);
        }
        tasks.dedup();
        assert_eq!(tasks.remove(0), Task::Analyse { visits: 1 });
        assert_eq!(
            tasks,
            Vec::from_iter(visits.iter().map(|&visits| Task::AnalyseAsMax { visits }))
        );
        phone.press_all("back review mistakes try");
        assert_eq!(Some(phone.job().work().0), tasks.pop());
    }
}

#[test]
fn a_network_that_fails_midway_is_replaced_and_the_review_says_that_it_is_rougher() {
    let phone = with_both_networks(2);
    (0..2).for_each(|_| answer(phone.job()));
    assert!(!phone.text().contains("rough"));
    phone.job().finish(Answer::NoNetwork("gone".to_owned()));
    phone.assert_shows("The large neural network could not be used");
    let job = phone.job();
    assert_eq!((job.work().0, job.work().1.len()), (Task::Analyse { visits: 1 }, 9));
    job.finish(Answer::NoNetwork("gone".to_owned()));
    phone.press("ok");
    answer_all(&phone);
    phone.assert_shows("this review is rough.");
}

/// Sam leaves a stone in atari in two of three games, and strangers do in a fourth.
fn with_habit() -> Phone {
    let mut store = Store::in_memory().unwrap();
    store.save_settings(&[("new.name", "Sam".to_owned())]).unwrap();
    let phone = Phone::with(store, || 0);
    for game in [
        format!("PB[Sam]{MOVES}"),
        format!("PB[Sam]{}", MOVES.replace("cc", "cb")),
        format!("PW[Sam]{}", MOVES.replace("cc", "db")),
        format!("PB[Kim]{}", MOVES.replace("cc", "eb")),
    ] {
        open_and_review(&phone, &format!("(;SZ[9]{game};W[ef])"));
    }
    phone.press("habits");
    phone
}

#[test]
fn habits_are_named_from_the_players_own_games_and_their_positions_are_shown() {
    let phone = with_habit();
    phone.assert_shows("Stones left in atari");
    phone.assert_shows("In 2 of 3 games, for about 24 points in all.");
    phone.press_all("case-1 next");
    phone.assert_shows("Mistake 2 of 2");
    phone.press("next");
    assert_eq!(phone.app.view().screen, Screen::Habits);
}

#[test]
fn the_positions_of_a_habit_are_kept_once_with_every_good_move() {
    for (point, is_right) in [("E4", true), ("B2", true), ("B3", false), ("A5", false)] {
        let phone = with_habit();
        assert_eq!(answer_all(&phone), 2);
        phone.speak("fr");
        phone.press_all("back habits");
        assert!(phone.take_jobs().is_empty());
        phone.press_all("case-1 keep");
        answer_all(&phone);
        phone.speak("en");
        phone.send(Event::Coach { action: CoachAction::OpenProblems { shelf: "set-1".into() } });
        phone.assert_shows("of 2");
        assert_eq!(phone.signed("×"), ["A5"]);
        phone.play(point);
        phone.work();
        assert_eq!(phone.text().contains("Solved!"), is_right, "{point}");
    }
}
