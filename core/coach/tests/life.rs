//! The solver, on shapes whose fate is known, and against a plain search with the real rules.

use hoshi_coach::{Attempt, GRADES, Goal, Life, NotEnclosed, Problem, Verdict, collection};
use hoshi_rules::Color::{Black, White};
use hoshi_rules::{Board, Game, Move, Point, Preset, Score, Size};
use rand::prelude::*;

/// The rows from the top left of a 9×9 board.
fn position(rows: &str) -> Game {
    let rows = rows.split(' ').chain(std::iter::repeat("")).take(9);
    let board: Board = rows.map(|row| format!("{row:.<9}\n")).collect::<String>().parse().unwrap();
    Game::from_position(board, Black, Preset::Japanese.rules(), Score::ZERO)
}

fn point(name: &str) -> Point {
    Size::NINE.parse_vertex(name).unwrap()
}

#[test]
fn the_classic_shapes_have_their_known_fates() {
    // Whether Black kills by moving first, and whether by moving second.
    for (name, rows, target, fate) in [
        ("straight two", "XO..OX XOOOOX XXXXXX", "B9", [true, true]),
        ("straight three", "XO...OX XOOOOOX XXXXXXX", "B9", [true, false]),
        ("straight four", "XO....OX XOOOOOOX XXXXXXXX", "B9", [false, false]),
        ("square four", "XO..OX XO..OX XOOOOX XXXXXX", "B9", [true, true]),
        ("pyramid four", "XO...OX XOO.OOX XXOOOXX .XXXXX", "B9", [true, false]),
        ("bulky five", "XO...OX XO..OOX XOOOOXX XXXXXX", "B9", [true, false]),
        ("rabbity six", "XO..OOX XO...OX XOO.OOX XXOOOXX .XXXXX", "B9", [true, false]),
        ("rectangular six at the side", "XO...OX XO...OX XOOOOOX XXXXXXX", "B9", [false, false]),
        ("rectangular six in the corner", "...OX ...OX OOOOX XXXXX", "D9", [true, false]),
        ("seki", ".XXX.OX OOOOOOX XXXXXXX", "A8", [false, false]),
        ("a false eye", ".O.OX OOOXX XXXX", "A8", [true, true]),
        ("an eye that can be made false", ".O.OX OOO.X XXXXX", "A8", [true, false]),
    ] {
        let game = position(rows);
        let mut life = Life::new(game.board(), point(target)).unwrap();
        assert_eq!([Black, White].map(|first| life.wins(&game, Black, first)), fate, "{name}");
        // None of these hangs on a ko.
        assert_eq!([Black, White].map(|first| !life.wins(&game, White, first)), fate, "{name}");
    }
}

#[test]
fn a_ko_is_a_win_for_neither_side_and_is_called_a_ko() {
    let start = position("...OX .OOOX OOXXX XXX");
    let mut life = Life::new(start.board(), point("B8")).unwrap();
    assert!(!life.wins(&start, Black, Black) && !life.wins(&start, White, Black));
    let mut attempt = Attempt::new(Problem::new(start, Goal::Kill(point("B8")))).unwrap();
    attempt.play(point("B9").into()).unwrap();
    attempt.reply();
    assert_eq!(attempt.verdict(), Some(Verdict::Ko));
}

#[test]
fn stones_that_are_not_shut_in_are_refused() {
    for (rows, target) in [("...OX OOOO. XXXXX", "A8"), ("...OX OOOOX XXXXX", "A9")] {
        assert_eq!(Life::new(position(rows).board(), point(target)).err(), Some(NotEnclosed));
    }
}

/// Plays every try of the student, and holds each verdict to what `answers` promised.
fn check_every_try(attempt: &mut Attempt, path: &mut Vec<Move>, inside: &[Point]) {
    let replay = |attempt: &mut Attempt, path: &[Move]| {
        attempt.restart();
        for &played in path {
            attempt.play(played).unwrap();
            attempt.reply();
        }
    };
    let (answers, game) = (attempt.answers(), attempt.game().clone());
    assert!(!answers.is_empty(), "no way on after {path:?}:\n{}", game.board());
    let tries = inside.iter().map(|&at| Move::Play(at)).chain([Move::Pass]);
    for played in tries.filter(|&played| game.check(Black, played).is_ok()) {
        path.push(played);
        replay(attempt, path);
        let is_right = matches!(attempt.verdict(), None | Some(Verdict::Solved));
        assert_eq!(is_right, answers.contains(&played), "{path:?}:\n{}", game.board());
        if attempt.verdict().is_none() {
            check_every_try(attempt, path, inside);
        }
        path.pop();
    }
}

fn target(problem: &Problem) -> Point {
    problem.target()[0]
}

#[test]
fn every_problem_is_proved_again_and_every_try_is_judged() {
    let all = collection();
    assert!(all.len() >= 300);
    assert!((0..GRADES).all(|grade| all.iter().filter(|it| it.grade == grade).count() >= 60));
    assert!(all.is_sorted_by_key(|problem| problem.grade));
    assert_eq!(
        all.iter().map(|it| it.id).collect::<std::collections::BTreeSet<_>>().len(),
        all.len()
    );
    for graded in all {
        let problem = graded.problem();
        let (start, board) = (&problem.start, problem.start.board());
        let mut life = Life::new(board, target(&problem)).unwrap();
        assert!(life.wins(start, Black, Black), "no solution:\n{board}");
        assert!(life.wins(start, White, White), "no move is needed:\n{board}");
        assert!((1..=2).contains(&life.winning_moves(start).len()), "{board}");
        check_every_try(
            &mut Attempt::new(problem.clone()).unwrap(),
            &mut Vec::new(),
            &life.points(),
        );
    }
}

/// The solver has rules of its own, for speed. Here its wins are played out under the real ones.
#[test]
fn what_the_solver_claims_it_makes_good_against_any_moves() {
    let mut random = StdRng::seed_from_u64(1);
    for graded in collection() {
        let problem = graded.problem();
        let (target, mut game) = (target(&problem), problem.start.clone());
        let (defender, mut life) = (game.board()[target], Life::new(game.board(), target).unwrap());
        let inside = life.points();
        while game.board()[target] == defender && game.turns().len() < 120 && !game.is_over() {
            let legal = |at: &&Point| game.check(game.to_move(), **at).is_ok();
            let moves = match game.to_move() {
                Black if defender == Some(Black) && life.wins(&game, Black, White) => Vec::new(),
                Black => life.winning_moves(&game),
                White => inside.iter().filter(legal).copied().collect(),
            };
            let chosen =
                if game.to_move() == Black { moves.first() } else { moves.choose(&mut random) };
            game.play(game.to_move(), chosen.map_or(Move::Pass, |&at| at.into())).unwrap();
        }
        let has_survived = game.board()[target] == defender;
        assert_eq!(has_survived, defender == Some(Black), "{}", problem.start.board());
    }
}

#[test]
fn after_a_wrong_move_the_student_can_play_on_until_the_group_is_taken() {
    let start = position("...XO XXXXO OOOOO");
    let mut attempt = Attempt::new(Problem::new(start, Goal::Live(point("A8")))).unwrap();
    let mut replies = Vec::new();
    for played in [point("A9").into(), Move::Pass] {
        attempt.play(played).unwrap();
        attempt.reply();
        replies.push(attempt.game().turns().last().unwrap().played);
    }
    assert_eq!(attempt.verdict(), Some(Verdict::Failed));
    assert!(replies.iter().all(|&reply| reply != Move::Pass));
    assert!(attempt.game().board()[point("A8")].is_none() && !attempt.is_students_turn());
}

#[test]
fn a_ladder_works_until_a_stone_stands_in_its_way() {
    let answers = |rows: &str| {
        let problem = Problem::new(position(rows), Goal::Capture(point("E5")));
        let names = Attempt::new(problem).unwrap().answers().into_iter();
        names.map(|played| Size::NINE.move_name(played)).collect::<Vec<_>>()
    };
    assert_eq!(answers(". . . ....X ...XO .....X"), ["F5", "E4"]);
    assert_eq!(answers(". . . ....X ...XO .....X ..O"), ["E4"]);
}
