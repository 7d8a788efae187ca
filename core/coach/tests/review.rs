//! The review, with analyses that the test supplies.

use hoshi_coach::{MAX_MOVES, Plan, Review, Stage, TooLong};
use hoshi_engine::Analysis;
use hoshi_rules::{Color, Move, Size};

fn played(name: &str) -> Move {
    Size::NINE.parse_move(name).unwrap()
}

/// `opinion` gives the lead and the best move for a position and a number of visits.
fn reviewed(
    sgf: &str,
    side: Option<Color>,
    opinion: impl Fn(usize, u32) -> (f32, &'static str),
) -> Review {
    let mut review = Review::new(hoshi_record::read(sgf.as_bytes()).unwrap(), side).unwrap();
    let mut progress = 0.0;
    while let Some(batch) = review.next_batch() {
        assert_eq!(review.games(&batch.positions).len(), batch.positions.len());
        let analyse = |&position: &usize| {
            let (black_lead, best) = opinion(position, batch.visits);
            Analysis { black_lead, line: vec![played(best)], ownership: None }
        };
        review.take(&batch, batch.positions.iter().map(analyse).collect());
        assert!(review.progress() >= std::mem::replace(&mut progress, review.progress()));
    }
    assert_eq!(progress, 1.0);
    review
}

fn numbers(review: &Review) -> Vec<usize> {
    review.mistakes().iter().map(|mistake| mistake.made.number).collect()
}

const EIGHT: &str = "(;SZ[9];B[aa];W[ca];B[ea];W[ga];B[ac];W[cc];B[ec];W[gc])";
const LEADS: [f32; 9] = [0.0, -8.0, -1.0, -7.0, -2.0, -6.0, -3.0, -5.0, -4.0];

#[test]
fn the_costliest_come_first_and_only_the_first_three_may_repeat_a_lesson() {
    let bests = ["E1", "E1", "E1", "E1", "F1", "F1", "G1", "H1", "J1"];
    let review = reviewed(EIGHT, None, |at, _| (LEADS[at], bests[at]));
    assert_eq!(numbers(&review), [1, 2, 3, 5, 7]);
    assert_eq!(
        review.reviewed(2).map(|made| (made.points_lost, made.black_lead)),
        Some((7.0, -1.0))
    );
    assert_eq!(
        numbers(&reviewed(EIGHT, Some(Color::White), |at, _| (LEADS[at], bests[at]))),
        [2, 4, 6, 8]
    );
}

#[test]
fn the_best_move_is_never_a_mistake() {
    let review = reviewed(EIGHT, None, |at, _| (LEADS[at], if at == 0 { "A9" } else { "E1" }));
    assert_eq!(numbers(&review), [2, 3, 4]);
}

#[test]
fn a_closer_look_clears_a_move() {
    let lead = |at, visits| if at == 3 && visits < 100 { -30.0 } else { 0.0 };
    assert_eq!(numbers(&reviewed(EIGHT, None, |at, visits| (lead(at, visits), "E1"))), [0; 0]);
}

#[test]
fn stones_that_are_set_up_and_moves_out_of_turn_are_nobodys_mistake() {
    let sgf = "(;SZ[9];B[aa];AW[ee][ef];W[ca];W[ea];B[ga])";
    let review = reviewed(sgf, None, |at, _| ([0.0, -9.0, 9.0, 19.0, 19.0][at], "E1"));
    assert_eq!(numbers(&review), [3]);
    assert_eq!(review.game(2).to_move(), Color::White);
}

#[test]
fn a_game_of_no_moves_is_done_at_once_and_one_of_too_many_is_refused() {
    assert!(reviewed("(;SZ[9])", None, |_, _| (0.0, "E5")).mistakes().is_empty());
    let long = format!("(;SZ[9]{})", ";B[]".repeat(MAX_MOVES + 1));
    let refusal = Review::new(hoshi_record::read(long.as_bytes()).unwrap(), None).err();
    assert_eq!(refusal, Some(TooLong(MAX_MOVES + 1)));
}

#[test]
fn close_looks_end_even_if_each_one_moves_the_blame() {
    let sgf = format!("(;SZ[9]{})", ";B[];W[]".repeat(100));
    let lead = |at: usize, visits| if visits < 100 && at % 2 == 1 { -20.0 } else { 0.0 };
    let review = reviewed(&sgf, None, |at, visits| (lead(at, visits), "E1"));
    assert_eq!(review.visits(), 201 * (1 + 16) + 48 * 128);
}

#[test]
fn the_leads_of_two_networks_are_never_set_against_each_other() {
    let record = hoshi_record::read(EIGHT.as_bytes()).unwrap();
    let mut review = Review::new(record, None).unwrap().with_plan(Plan::Brief);
    while let Some(batch) = review.next_batch() {
        let black_lead = if batch.is_for_large_network() { 20.0 } else { 0.0 };
        let analysis = Analysis { black_lead, line: vec![played("E1")], ownership: None };
        review.take(&batch, vec![analysis; batch.positions.len()]);
        assert!(review.mistakes().is_empty() && review.reviewed_moves().count() >= 7);
    }
    assert_eq!((review.black_lead(8), review.reviewed_moves().count()), (Some(20.0), 8));
}

#[test]
fn all_mistakes_from_a_number_of_points_are_listed_for_the_side_that_is_chosen() {
    let mut review = reviewed(EIGHT, None, |at, _| (LEADS[at], "E1"));
    let from = |review: &Review, points| {
        Vec::from_iter(review.mistakes_from(points).iter().map(|mistake| mistake.made.number))
    };
    assert_eq!(from(&review, 3.0), [1, 2, 3, 4, 5, 6]);
    review.set_side(Some(Color::White));
    assert_eq!((from(&review, 5.0), numbers(&review)), (vec![2, 4], vec![2, 4, 6]));
    assert_eq!(review.tally(Color::Black, Stage::Opening).points_lost, 20.0);
}
