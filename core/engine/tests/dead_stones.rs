use hoshi_engine::{Cancel, Config, Engine};
use hoshi_rules::{Color, Game, Preset, Score};

fn dead(preset: Preset, threads: usize, diagram: &str) -> String {
    let game =
        Game::from_position(diagram.parse().unwrap(), Color::Black, preset.rules(), Score::ZERO);
    let stones = Engine::new(Config { threads, seed: 1 }).dead_stones(&game, &Cancel::default());
    stones.unwrap().iter().map(|&stone| game.size().vertex(stone)).collect::<Vec<_>>().join(" ")
}

#[test]
fn stray_stones_are_dead_except_where_they_must_be_captured() {
    let diagram = ". . . X O . .
                   . O . X O . X
                   . . . X O . .
                   X X X X O O O
                   . . . X O . .";
    assert_eq!(dead(Preset::Chinese, 1, diagram), "B4 G4");
    assert_eq!(dead(Preset::Chinese, 2, diagram), "B4 G4");
    assert_eq!(dead(Preset::TrompTaylor, 1, diagram), "");
}

#[test]
fn seki_is_not_dead() {
    for preset in [Preset::Chinese, Preset::Japanese] {
        let with_eyes = ". X . O . O X .
                         X X O O O O X X
                         O O X X X X X .
                         . O O O X . X X
                         O O . O X X X X";
        assert_eq!(dead(preset, 1, with_eyes), "");
        let straight_three = "O . X X X . O X .
                              O O O O O O O X X
                              X X X X X X X X .";
        assert_eq!(dead(preset, 1, straight_three), "");
    }
}

#[test]
fn a_killing_shape_inside_is_no_seki() {
    let diagram = "O . X X . O X .
                   O O X O O O X X
                   X O O O X X X .
                   X X X X X . X X";
    assert_eq!(dead(Preset::Chinese, 1, diagram), "A4 F4 A3 B3 D3 E3 F3 B2 C2 D2");
}

#[test]
fn bent_four_in_the_corner_is_dead_under_territory_rules_and_must_be_played_out_under_others() {
    let diagram = "X X X . O X .
                   . O O O O X X
                   O O X X X X .
                   X X X . X X X";
    for preset in [Preset::Japanese, Preset::Korean] {
        assert_eq!(dead(preset, 1, diagram), "E4 B3 C3 D3 E3 A2 B2");
    }
    assert_eq!(dead(Preset::Chinese, 1, diagram), "");
}

#[test]
fn three_stones_in_the_corner_of_a_group_with_another_eye_are_dead() {
    let diagram = "X X X . O . O X .
                   . O O O O O O X X
                   O O X X X X X X .
                   X X X . X X X X X";
    assert_eq!(dead(Preset::Japanese, 1, diagram), "A4 B4 C4");
}

#[test]
fn stones_that_are_caught_in_a_snapback_are_dead_even_on_a_border() {
    let diagram = ". X O O . O .
                   O O X O O O O
                   X X X X X X O
                   . X . X . X O";
    assert_eq!(dead(Preset::Japanese, 1, diagram), "A3 B3");
}
