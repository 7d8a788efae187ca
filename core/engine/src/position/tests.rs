use hoshi_rules::Color::{Black, White};
use hoshi_rules::{Game, Preset, Score, Size};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use super::*;

pub fn diagram(to_move: Color, text: &str) -> Position {
    Position::new(&text.parse().unwrap(), to_move)
}

pub fn at(position: &Position, vertex: &str) -> Loc {
    position.layout.loc(position.layout.size.parse_vertex(vertex).unwrap())
}

#[test]
fn agrees_with_the_rules_crate_through_random_games() {
    let mut rng = SmallRng::seed_from_u64(7);
    for (width, height, moves) in
        [(2, 2, 300), (7, 1, 300), (5, 4, 3000), (9, 9, 900), (25, 25, 60)]
    {
        let size = Size::new(width, height).unwrap();
        let mut game = Game::new(size, Preset::Japanese.rules(), Score::ZERO);
        let mut position = Position::from_game(&game, Black);
        let layout = position.layout;
        for _ in 0..moves {
            let mut legal = vec![PASS];
            for point in size.points() {
                let loc = layout.loc(point);
                assert_eq!(position.cell(loc), game.board()[point].map_or(Cell::Empty, Cell::from));
                let ring = layout.ring(loc).map(|near| position.cell(near));
                assert_eq!(position.around(loc), Neighborhood::of(ring));
                let expected: Vec<_> =
                    game.board().liberties(point).iter().map(|&at| layout.loc(at)).collect();
                let liberties = position.liberties(loc);
                match expected[..] {
                    [only] => assert_eq!(liberties.only(), only),
                    [first, second] => assert_eq!(liberties.pair(), [first, second]),
                    _ => assert_eq!(liberties.count(), expected.len()),
                }
                let is_legal = position.cell(loc) == Cell::Empty && position.is_legal(loc);
                assert_eq!(is_legal, game.play(game.to_move(), point).is_ok());
                if is_legal {
                    let is_in_atari = game.board().liberties(point).len() == 1;
                    let captured_nothing = game.undo().unwrap().removed.is_empty();
                    assert_eq!(position.self_atari(loc).is_some(), is_in_atari && captured_nothing);
                    legal.push(loc);
                }
            }
            let loc = *legal.choose(&mut rng).unwrap();
            game.play(game.to_move(), layout.move_at(loc)).unwrap();
            position.play(loc);
        }
    }
}

#[test]
fn a_ladder_works_until_a_breaker_stands_in_its_path() {
    let running = ". . . . . . . .
                   . . X X . . . .
                   . X O . . . . .
                   . . X . . . . .
                   . . . . . . . .
                   . . . . . . . .
                   . . . . . . ? .
                   . . . . . . . .";
    for (far_stone, caught) in [(".", true), ("O", false), ("X", true)] {
        let position = diagram(White, &running.replace('?', far_stone));
        let mut reader = LadderReader::new(&position);
        assert_eq!(reader.running_fails(&position, at(&position, "C6")), caught, "{far_stone}");
    }
}

#[test]
fn killing_shapes_have_a_vital_point_and_living_shapes_none() {
    for (eye_space, vital) in [
        (". . . O O\nO O O O O", Some("B3")),
        (". . . O O\nO . O O O", Some("B3")),
        (". . . O O\n. . O O O", Some("B3")),
        (". . . . O\nO O O O O", None),
        (". . . O O\n. . . O O", None),
    ] {
        let position = diagram(Black, &format!("{eye_space}\nO O O O O"));
        let wall = if eye_space.starts_with(". . . .") { "E3" } else { "D3" };
        let found = position.vital_point_beside(at(&position, wall));
        assert_eq!(found, vital.map(|vertex| at(&position, vertex)), "{eye_space}");
    }
}

#[test]
fn a_sacrifice_must_leave_a_killing_shape() {
    let sacrifice_at_a3 = |top_row: &str| {
        let position = diagram(Black, &format!("{top_row}\nO O O O O O X\nX X X X X X ."));
        let liberty = position.self_atari(at(&position, "A3")).unwrap();
        position.is_useful_sacrifice(at(&position, "A3"), liberty)
    };
    assert!(sacrifice_at_a3(". X X . O O X"));
    assert!(!sacrifice_at_a3(". X X X . O X"));
}
