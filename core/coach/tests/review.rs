//! The review, with analyses that the test supplies.

use hoshi_coach::{MAX_MOVES, Reason, Review, TooLong};
use hoshi_engine::Analysis;
use hoshi_rules::{Color, Game, Grid, Move, Point, Rules, Score, Size};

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
fn each_reason_is_borne_out_by_the_position() {
    let rows =
        "XX.O..... OO....... ......... ......... ......... ......... ......... .......XX ......XO.";
    let game = Game::from_position(
        rows.replace(' ', "\n").parse().unwrap(),
        Color::Black,
        Rules::default(),
        Score::ZERO,
    );
    // Only the points named are Black's or White's for sure.
    let analysis = |best: &str, black: &str, white: &str| {
        let has =
            |names: &str, at: Point| names.split(' ').any(|name| name == Size::NINE.vertex(at));
        let ownership =
            Grid::from_fn(Size::NINE, |at| f32::from(has(black, at)) - f32::from(has(white, at)));
        Analysis { black_lead: 0.0, line: vec![played(best)], ownership: Some(ownership) }
    };
    let plain = |best| analysis(best, "", "");
    let at = |name| played(name).point().unwrap();
    for (made, before, after, reason) in [
        ("E5", plain("C9"), plain("C9"), Reason::LeftInAtari { stones: 2, at: at("B9") }),
        ("C9", plain("E5"), plain("C8"), Reason::LeftInAtari { stones: 3, at: at("C9") }),
        ("E5", plain("J1"), plain("E3"), Reason::MissedCapture { stones: 1, at: at("H1") }),
        (
            "E5",
            analysis("G2", "H2 J2", ""),
            analysis("A1", "", "H2 J2"),
            Reason::LostGroup { stones: 2, at: at("H2") },
        ),
        (
            "E5",
            analysis("B7", "A8 B8", ""),
            analysis("A1", "", "A8 B8"),
            Reason::SparedGroup { stones: 2, at: at("A8") },
        ),
        (
            "E5",
            Analysis { line: vec![played("E4"), played("C9")], ..plain("E4") },
            plain("C9"),
            Reason::Nearby,
        ),
        ("pass", plain("E5"), plain("E5"), Reason::Passed),
        ("E5", plain("pass"), plain("pass"), Reason::ShouldPass),
        ("E5", plain("A1"), analysis("A5", "", "E5"), Reason::Doomed),
        ("E5", analysis("A1", "E5", ""), plain("A5"), Reason::Needless),
        ("E5", plain("A1"), plain("A2"), Reason::Forestalled { reply: at("A2") }),
        ("E5", plain("A1"), plain("A5"), Reason::Elsewhere),
        ("E5", plain("F4"), plain("A5"), Reason::Nearby),
        ("A4", plain("E5"), plain("E5"), Reason::OnEdge),
        (
            "E5",
            analysis("D4", "A4 C2", ""),
            analysis("A5", "", "A4 C2"),
            Reason::LostGround { around: at("B3") },
        ),
    ] {
        assert_eq!(Reason::find(&game, played(made), &before, &after).0, reason);
    }
}

#[test]
fn close_looks_end_even_if_each_one_moves_the_blame() {
    let sgf = format!("(;SZ[9]{})", ";B[];W[]".repeat(100));
    let lead = |at: usize, visits| if visits < 100 && at % 2 == 1 { -20.0 } else { 0.0 };
    let review = reviewed(&sgf, None, |at, visits| (lead(at, visits), "E1"));
    assert_eq!(review.visits(), 201 * (1 + 16) + 48 * 128);
}
