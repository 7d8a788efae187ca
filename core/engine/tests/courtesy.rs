//! How the computer behaves, in positions where other programs are known to misbehave.

use hoshi_engine::{Budget, Cancel, Config, Decision, Engine, Level};
use hoshi_rules::Color::{Black, White};
use hoshi_rules::{Color, Game, Move, Preset, Score, Size, count};

const SEEDS: std::ops::Range<u64> = 0..6;

fn diagram(preset: Preset, komi: f64, to_move: Color, text: &str) -> Game {
    Game::from_position(
        text.parse().unwrap(),
        to_move,
        preset.rules(),
        Score::from_f64(komi).unwrap(),
    )
}

fn engine(seed: u64) -> Engine {
    Engine::new(Config { threads: 1, seed })
}

fn choice(engine: &mut Engine, game: &Game, budget: Budget) -> String {
    match engine.choose(game, game.to_move(), budget, &Cancel::default()).unwrap() {
        Decision::Move(played) => game.size().move_name(played),
        Decision::Resign => "resign".to_owned(),
    }
}

/// Easy and a stronger search must both choose one of `expected`, with every seed.
#[track_caller]
fn always_plays(game: &Game, expected: &[&str]) {
    for budget in [Level::Easy.budget(), Budget::playouts(1500)] {
        for seed in SEEDS {
            let played = choice(&mut engine(seed), game, budget);
            assert!(expected.contains(&played.as_str()), "{played}, seed {seed}, {budget:?}");
        }
    }
}

const SETTLED: &str = ". . . X O . .
                       . X . X O . O
                       X X X X O O .
                       . . X O O . O
                       . X X O . O .
                       X . X O O . .
                       . . X O . . .";

#[test]
fn passes_when_nothing_is_left_whether_ahead_or_behind() {
    for preset in [Preset::Chinese, Preset::Japanese] {
        for komi in [-20.5, 0.5, 20.5] {
            for color in Color::BOTH {
                always_plays(&diagram(preset, komi, color, SETTLED), &["pass"]);
            }
        }
    }
}

#[test]
fn closes_the_last_border_before_passing() {
    let mut game =
        diagram(Preset::Chinese, -10.5, White, &SETTLED.replace(". . X O . . .", ". . . O . . ."));
    game.play(White, Move::Pass).unwrap();
    always_plays(&game, &["C1", "B1", "B2"]);
}

#[test]
fn finishes_a_ko_before_passing() {
    let mut game = diagram(
        Preset::Chinese,
        -10.5,
        White,
        ". . . X O . .
         . X . X O . O
         X X X X O O .
         . . X O O . O
         . X X O . O .
         X . X O O O .
         . X . X O . .",
    );
    game.play(White, Move::Pass).unwrap();
    always_plays(&game, &["C1"]);
}

#[test]
fn saves_cutting_stones_from_atari() {
    let mut game = diagram(
        Preset::Chinese,
        0.5,
        White,
        ". . . . . . . . .
         . . . X O . . . .
         . . X X O O O . .
         . . X . X X X O .
         . . X O O X X O .
         . . X X O O . O .
         . . . X X O . . .
         . . . . X O . . .
         . . . . . . . . .",
    );
    game.play(White, game.size().parse_vertex("G4").unwrap()).unwrap();
    always_plays(&game, &["D6"]);
}

#[test]
fn leaves_dead_stones_unless_the_rules_demand_their_capture() {
    let with_prisoner = SETTLED.replacen(". . . X O", ". O . X O", 1);
    always_plays(&diagram(Preset::Japanese, -0.5, Black, &with_prisoner), &["pass"]);
    let mut game = diagram(Preset::TrompTaylor, -10.5, Black, &with_prisoner);
    let mut engine = engine(1);
    while !game.is_over() {
        let played = choice(&mut engine, &game, Budget::playouts(500));
        game.play(Black, game.size().parse_move(&played).unwrap()).unwrap();
        game.play(White, Move::Pass).unwrap();
    }
    assert_eq!(game.captures(Black), 1);
}

#[test]
fn resigns_a_lost_game_rather_than_flail() {
    let game = diagram(
        Preset::Chinese,
        7.5,
        Black,
        ". X O . . O . O .
         X X O . O . O . O
         . X O O . O . O .
         X X O . O . O . O
         . X O O . O . O .
         X X O . O . O . O
         . . . O . O . O .
         . . . O O . O . O
         . . . O . O . O .",
    );
    assert_eq!(choice(&mut engine(1), &game, Budget::playouts(2000)), "resign");
}

#[test]
fn plays_on_against_a_large_handicap_and_off_the_edge() {
    let game =
        Game::with_handicap(Size::THIRTEEN, 9, Preset::Chinese.rules(), Score::ZERO).unwrap();
    for seed in SEEDS {
        let point = game
            .size()
            .parse_vertex(&choice(&mut engine(seed), &game, Budget::playouts(600)))
            .unwrap();
        assert!((1..12).contains(&point.x) && (1..12).contains(&point.y));
    }
}

#[test]
fn games_against_itself_are_legal_and_end_on_any_board_under_any_rules() {
    let sizes =
        [(2, 2), (3, 3), (7, 1), (2, 25), (5, 4), (9, 9)].map(|(w, h)| Size::new(w, h).unwrap());
    for (seed, preset) in Preset::ALL.into_iter().enumerate() {
        for size in sizes {
            let mut game = Game::new(size, preset.rules(), preset.komi(0));
            let mut engine = engine(seed as u64);
            while !game.is_over() {
                assert!(game.turns().len() < 60 + 3 * size.area(), "{preset} {size}");
                match choice(&mut engine, &game, Level::Easy.budget()).as_str() {
                    "resign" => break,
                    played => game.play(game.to_move(), size.parse_move(played).unwrap()).unwrap(),
                }
            }
            if game.is_over() && size == Size::NINE {
                let dead = engine.dead_stones(&game, &Cancel::default()).unwrap();
                assert_eq!(count(&game, &dead).open_borders, [], "{preset}\n{}", game.board());
            }
        }
    }
}

#[test]
fn a_cancelled_search_gives_no_answer_and_spoils_nothing() {
    let game = Game::new(Size::NINE, Preset::Chinese.rules(), Score::ZERO);
    let (mut engine, cancel) = (Engine::new(Config { threads: 2, seed: 1 }), Cancel::default());
    std::thread::scope(|scope| {
        let search =
            scope.spawn(|| engine.choose(&game, Black, Budget::playouts(u32::MAX), &cancel));
        cancel.cancel();
        assert_eq!(search.join().unwrap(), None);
    });
    assert_eq!(engine.dead_stones(&game, &cancel), None);
    assert!(game.size().parse_vertex(&choice(&mut engine, &game, Budget::playouts(200))).is_ok());
}
