//! The catalog, and the reader that judges its fights on the open board.

use std::collections::BTreeSet;

use hoshi_coach::{Attempt, Goal, Kind, Listed, Problem, Tactics, Verdict, catalog, collection};
use hoshi_engine::Rank;
use hoshi_rules::{Board, Color, Game, Move, Preset, Score, Size};

/// The rows from the top left of a 9×9 board, with Black to move.
fn position(rows: &str) -> Game {
    let rows = rows.split(' ').chain(std::iter::repeat("")).take(9);
    let board: Board = rows.map(|row| format!("{row:.<9}\n")).collect::<String>().parse().unwrap();
    Game::from_position(board, Color::Black, Preset::Japanese.rules(), Score::ZERO)
}

fn winning_moves(rows: &str, target: &str, quiet: u8) -> String {
    let (game, size) = (position(rows), Size::NINE);
    let mut tactics = Tactics::new(&game, size.parse_vertex(target).unwrap(), quiet).unwrap();
    let names = tactics.winning_moves(&game).into_iter().map(|at| size.vertex(at));
    Vec::from_iter(BTreeSet::from_iter(names)).join(" ")
}

#[test]
fn the_reader_knows_the_classic_fights() {
    for (name, rows, target, quiet, answers) in [
        ("a ladder", ". . ...X ..XO ....X", "D6", 0, "D5"),
        ("a broken ladder", ". ......O ...X ..XO ....X . .O", "D6", 0, ""),
        ("a net", ". . ...XX ..XO ..X . ......O", "D6", 0, "E5"),
        ("a snapback", "XO..O XOOXO XXXXO", "B9", 0, "C9"),
        ("a race of three liberties each", "...OX.. XXXOX.. OOOX... ..OXX.. OOO", "D9", 1, "C9"),
        ("an escape by a capture", ". .XO XOXO .. .X", "C7", 1, "B6"),
    ] {
        let found = winning_moves(rows, target, quiet);
        assert!(
            found.contains(answers) && found.is_empty() == answers.is_empty(),
            "{name}: {found}"
        );
    }
}

fn play(attempt: &mut Attempt, played: Move) {
    attempt.play(played).unwrap();
    attempt.reply();
}

#[test]
fn every_problem_is_solved_by_its_hints_and_a_mistake_is_refuted() {
    // The collection has a proof of its own.
    let composed = BTreeSet::from_iter(collection().iter().map(|graded| graded.id));
    for listed in catalog().iter().filter(|listed| !composed.contains(&listed.id)) {
        let problem = listed.problem(listed.id as u8 % Listed::VARIANTS);
        let (case, student) = (format!("{listed:?}"), problem.start.to_move());
        assert_eq!(student == Color::White, listed.id as u8 % Listed::VARIANTS >= 8);
        let mut attempt = Attempt::new(problem).unwrap();
        assert!((1..=2).contains(&attempt.answers().len()), "{case}");
        play(&mut attempt, Move::Pass);
        assert_eq!((attempt.verdict(), attempt.made()), (Some(Verdict::Failed), 2), "{case}");
        attempt.restart();
        while attempt.verdict().is_none() && attempt.made() < 40 {
            let answer = *attempt.answers().first().expect(&case);
            play(&mut attempt, answer);
        }
        assert_eq!(attempt.verdict(), Some(Verdict::Solved), "{case}");
    }
}

#[test]
fn the_catalog_has_every_kind_and_level_and_all_of_the_collection() {
    let ids = BTreeSet::from_iter(catalog().iter().map(|listed| listed.id));
    assert_eq!(ids.len(), include_str!("../catalog.txt").lines().count());
    assert!(ids.len() >= 2_000 && collection().iter().all(|graded| ids.contains(&graded.id)));
    assert!(catalog().is_sorted_by_key(|listed| listed.rank));
    for kind in Kind::ALL {
        assert!(catalog().iter().filter(|listed| listed.kind == kind).count() >= 15, "{kind:?}");
    }
    assert!(Rank::all().all(|rank| catalog().iter().any(|listed| listed.rank == rank)));
}

#[test]
fn the_sixteen_variants_differ_and_keep_their_answers() {
    for kind in Kind::ALL {
        let listed = catalog().iter().rfind(|listed| listed.kind == kind).unwrap();
        let variants = Vec::from_iter((0..Listed::VARIANTS).map(|variant| listed.problem(variant)));
        let boards = BTreeSet::from_iter(variants.iter().map(|it| it.start.board().rows()));
        let facts = |problem: Problem| {
            let (stones, is_known) =
                (problem.target().len(), !matches!(problem.goal, Goal::Explore));
            (stones, is_known, Attempt::new(problem).unwrap().answers().len())
        };
        let facts = BTreeSet::from_iter(variants.into_iter().map(facts));
        assert_eq!((boards.len(), facts.len()), (16, 1), "{listed:?}");
    }
}
