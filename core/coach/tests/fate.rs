use hoshi_coach::{Fate, Ground, Survival};
use hoshi_engine::{Cancel, Config, Engine, run_to_end};
use hoshi_rules::{Color, Game, Rules, Score};

fn fate(diagram: &str, target: &str) -> (Ground, [(Survival, Option<String>); 2]) {
    let game =
        Game::from_position(diagram.parse().unwrap(), Color::Black, Rules::default(), Score::ZERO);
    let (size, engine) = (game.size(), Engine::new(Config { threads: 1, seed: 1 }));
    let target = size.parse_vertex(target).unwrap();
    let fate = run_to_end(Fate::of(&game, target, &engine, &Cancel::default())).unwrap();
    (fate.ground, fate.prospects.map(|it| (it.result, it.key_point.map(|at| size.vertex(at)))))
}

fn walled(top: &str) -> String {
    format!("{top}\nO O O O O X .\nX X X X X X .\n. . . . . . .\n. . . . . . .")
}

#[test]
fn an_enclosed_group_has_a_proof_for_either_player_to_move() {
    let at = |name: &str| Some(name.to_owned());
    let (lives, dies) = (Survival::Lives, Survival::Dies);
    for (top, ground, prospects) in [
        (". O . O O X .", Ground::Unconditional, [(lives, None), (lives, None)]),
        (". . . . O X .", Ground::Proof, [(lives, None), (lives, None)]),
        (". . . O O X .", Ground::Proof, [(lives, at("B5")), (dies, at("B5"))]),
        (". . O O O X .", Ground::Proof, [(dies, None), (dies, None)]),
    ] {
        assert_eq!(fate(&walled(top), "A4"), (ground, prospects), "{top}");
    }
}

#[test]
fn a_bent_four_in_the_corner_is_a_ko() {
    let board = ". . . O X . .\n. O O O X . .\nO O X X X . .\nX X X . . . .\n. . . . . . .";
    let (ground, [own, other]) = fate(board, "A3");
    assert_eq!((ground, own.0), (Ground::Proof, Survival::Lives));
    assert_eq!(other, (Survival::Ko, Some("B5".to_owned())));
}

#[test]
fn an_open_group_gets_an_opinion() {
    let board = "O . . . X X O . . . .\n".to_owned() + &". . . . X X O . . . .\n".repeat(6);
    for (target, result) in [("E4", Survival::Lives), ("A7", Survival::Dies)] {
        let (ground, [_, attacked]) = fate(&board, target);
        assert_eq!((ground, attacked.0), (Ground::Opinion, result));
    }
}
