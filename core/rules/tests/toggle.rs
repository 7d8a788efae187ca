//! Taps while scoring. In these diagrams `x` and `o` are stones marked dead.

mod support;

use hoshi_rules::{Game, Point, Rules, Score, Size, count, toggle_dead};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use support::marked;

/// The same tap must also lead back.
#[track_caller]
fn assert_tap(before: &str, vertex: &str, after: &str) {
    let (board, dead) = marked(before);
    let point = board.size().parse_vertex(vertex).unwrap();
    assert_eq!(toggle_dead(&board, &dead, point), marked(after).1);
    assert_eq!(toggle_dead(&board, &marked(after).1, point), dead);
}

#[test]
fn a_tap_toggles_the_strings_that_are_shut_in_together() {
    let alive = "O . O X O . O
                 . . . X O O .
                 . O . X O . O";
    let dead = "o . o X O . O
                . . . X O O .
                . o . X O . O";
    assert_tap(alive, "A3", dead);
    assert_tap(dead, "B1", alive);
    assert_tap(dead, "B2", dead);
}

#[test]
fn a_tap_does_not_spread_through_a_gap_to_a_living_group() {
    assert_tap(
        "O . X O . O
         . . . O O O
         X X X O . O",
        "A3",
        "o . X O . O
         . . . O O O
         X X X O . O",
    );
}

#[test]
fn strings_that_share_an_eye_go_together_unless_one_is_in_atari() {
    let alive = ". . . O . O X .
                 . . O . O X X .
                 O O . O O X . .
                 . . . O X X . .";
    let dead = ". . . o . O X .
                . . o . o X X .
                o o . o o X . .
                . . . o X X . .";
    assert_tap(alive, "D1", dead);
}

#[test]
fn a_tap_leaves_the_marks_of_the_other_colour() {
    assert_tap(
        "x . O X . o
         . . O X . .",
        "C1",
        "x . o X . o
         . . o X . .",
    );
}

#[test]
fn a_tap_does_not_cross_an_open_border() {
    let proposed = ". . . . X O . . .
                    . . . . X O . x .
                    . . . . X O . . .
                    . . . . X O O . .
                    . . . X X X O . .
                    . . . . X O O . .
                    . . X . X O . . .
                    . o . . X O . . .
                    . . . . . . . . .";
    assert_tap(proposed, "B2", &proposed.replace('o', "O"));
    assert_tap(proposed, "H8", &proposed.replace('x', "X"));
    assert_tap(proposed, "F9", &proposed.replace('O', "o"));
}

#[test]
fn the_stones_of_an_opening_are_not_one_group() {
    assert_tap(
        ". . . . .
         . O . X .
         . X . O .
         . . . . .",
        "B3",
        ". . . . .
         . o . X .
         . X . O .
         . . . . .",
    );
}

/// Random moves that fill no eye of the mover's, to the end of the game or to `most_tries`.
fn random_game(random: &mut SmallRng, size: Size, most_tries: usize) -> Game {
    let mut game = Game::new(size, Rules::default(), Score::ZERO);
    let points: Vec<Point> = size.points().collect();
    for _ in 0..most_tries {
        let (point, color) = (*points.choose(random).unwrap(), game.to_move());
        if size.neighbors(point).any(|near| game.board()[near] != Some(color)) {
            game.play(color, point).ok();
        }
    }
    game
}

#[test]
fn a_second_tap_restores_any_marks_in_any_position() {
    let mut random = SmallRng::seed_from_u64(1);
    for round in 0..400 {
        let size = Size::new(random.random_range(2..=19), random.random_range(2..=19)).unwrap();
        let is_finished = round % 2 == 0;
        let tries =
            if is_finished { 30 * size.area() } else { random.random_range(0..size.area()) };
        let game = random_game(&mut random, size, tries);
        let (board, share) = (game.board(), random.random_range(0.0..0.3));
        let named: Vec<Point> = size.points().filter(|_| random.random_bool(share)).collect();
        let dead = count(&game, &named).dead;

        let stones: Vec<Point> = size.points().filter(|&point| board[point].is_some()).collect();
        for &point in stones.sample(&mut random, 10) {
            let once = toggle_dead(board, &dead, point);
            assert_ne!(once.contains(&point), dead.contains(&point), "{point:?}\n{board}");
            assert_eq!(toggle_dead(board, &once, point), dead, "{point:?}\n{board}");

            let group = toggle_dead(board, &[], point);
            let other = *group.choose(&mut random).unwrap();
            assert_eq!(toggle_dead(board, &group, other), [], "{point:?} {other:?}\n{board}");
            assert!(group.iter().all(|&stone| board[stone] == board[point]));
        }
    }
}
