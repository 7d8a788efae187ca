use hoshi_rules::Color::{Black, White};
use hoshi_rules::{
    Color, Game, Illegal, Move, Preset, Rules, Score, Size, traditional_handicap_points,
};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

fn diagram(preset: Preset, text: &str) -> Game {
    Game::from_position(text.parse().unwrap(), Black, preset.rules(), Score::ZERO)
}

fn play(game: &mut Game, color: Color, vertex: &str) -> Result<(), Illegal> {
    game.play(color, game.size().parse_move(vertex).unwrap())
}

fn alternate(game: &mut Game, vertices: &str) {
    for vertex in vertices.split(' ') {
        play(game, game.to_move(), vertex).unwrap();
    }
}

const KO: &str = ". X O .
                  X O . O
                  . X O .
                  . . . .";

#[test]
fn one_move_captures_every_string_it_smothers() {
    let mut game = diagram(
        Preset::Chinese,
        "O O . O X
         X X O X .
         . . X . .",
    );
    alternate(&mut game, "C3");
    assert_eq!(game.board().rows(), ["..X.X", "XX.X.", "..X.."]);
    assert_eq!((game.captures(Black), game.captures(White)), (4, 0));
}

#[test]
fn ko_cannot_be_retaken_at_once_but_can_after_a_threat() {
    for preset in Preset::ALL {
        let mut game = diagram(preset, KO);
        alternate(&mut game, "C3");
        assert_eq!(game.ko(), game.size().parse_vertex("B3").ok());
        assert_eq!(play(&mut game, White, "B3"), Err(Illegal::Ko));
        alternate(&mut game, "D1 A1");
        assert_eq!(game.ko(), None);
        assert_eq!(play(&mut game, White, "B3"), Ok(()));
    }
}

#[test]
fn snapback_is_no_ko() {
    let mut game = diagram(
        Preset::Chinese,
        "O . X O .
         X X X O .
         O O O O .",
    );
    alternate(&mut game, "B3");
    assert_eq!(game.ko(), None);
    alternate(&mut game, "A3");
    assert_eq!(game.captures(White), 5);
}

#[test]
fn undo_remembers_the_ko() {
    let mut game = Game::new(Size::NINE, Rules::default(), Score::ZERO);
    alternate(&mut game, "A1 A2 B2 pass C1 B1 E5");
    game.undo().unwrap();
    assert_eq!(play(&mut game, Black, "A1"), Err(Illegal::Ko));
}

#[test]
fn sending_two_and_returning_one_is_refused_by_positional_superko_alone() {
    for (preset, verdict) in [
        (Preset::Chinese, Err(Illegal::Superko)),
        (Preset::TrompTaylor, Err(Illegal::Superko)),
        (Preset::Aga, Ok(())),
        (Preset::Japanese, Ok(())),
    ] {
        let mut game = diagram(
            preset,
            ". X . O .
             X O O O .
             X . . . .",
        );
        alternate(&mut game, "C3 A3");
        assert_eq!(game.captures(White), 2);
        assert_eq!(play(&mut game, Black, "B3"), verdict, "{preset}");
    }
}

#[test]
fn passes_lift_a_ko_ban_only_without_superko() {
    for (preset, verdict) in [
        (Preset::Japanese, Ok(())),
        (Preset::Chinese, Err(Illegal::Superko)),
        (Preset::Aga, Err(Illegal::Superko)),
    ] {
        let mut game = diagram(preset, KO);
        alternate(&mut game, "C3 pass pass");
        assert_eq!(play(&mut game, White, "B3"), verdict, "{preset}");
    }
}

#[test]
fn suicide_depends_on_the_rules_and_needs_two_stones() {
    for preset in Preset::ALL {
        let mut game = diagram(
            preset,
            "X . O . O
             O O O O .",
        );
        let allowed = matches!(preset, Preset::NewZealand | Preset::TrompTaylor);
        let verdict = if allowed { Ok(()) } else { Err(Illegal::Suicide) };
        assert_eq!(play(&mut game, Black, "D2"), Err(Illegal::Suicide));
        assert_eq!(play(&mut game, Black, "B2"), verdict, "{preset}");
        assert_eq!(game.captures(White), if allowed { 2 } else { 0 });
    }
}

#[test]
fn resumed_play_needs_two_new_passes() {
    let mut game = Game::new(Size::NINE, Rules::default(), Score::ZERO);
    alternate(&mut game, "E5 pass pass");
    assert!(game.is_over());
    game.resume();
    alternate(&mut game, "pass");
    assert!(!game.is_over());
    alternate(&mut game, "pass");
    assert!(game.is_over());
}

#[test]
fn undo_restores_every_position_of_random_games_legal_or_not() {
    let mut rng = SmallRng::seed_from_u64(1);
    for (width, height) in [(2, 2), (3, 2), (5, 5), (7, 1), (25, 3)] {
        let size = Size::new(width, height).unwrap();
        let moves: Vec<Move> = size.points().map(Move::Play).chain([Move::Pass]).collect();
        let mut game = Game::new(size, Rules::default(), Score::ZERO);
        let state = |game: &Game| {
            let verdicts: Vec<_> = moves.iter().map(|&m| game.check(game.to_move(), m)).collect();
            (game.board().clone(), Color::BOTH.map(|color| game.captures(color)), verdicts)
        };
        let mut states = Vec::new();
        for _ in 0..300 {
            states.push(state(&game));
            game.play_unchecked(game.to_move(), *moves.choose(&mut rng).unwrap());
        }
        while game.undo().is_some() {
            assert_eq!(Some(state(&game)), states.pop());
        }
        assert!(states.is_empty());
    }
}

#[test]
fn handicap_stones_go_on_the_stars_and_white_starts() {
    let game = Game::with_handicap(Size::NINETEEN, 5, Rules::default(), Score::ZERO).unwrap();
    let stones: Vec<_> = game.board().stones().map(|(at, _)| game.size().vertex(at)).collect();
    assert_eq!(stones, ["D16", "Q16", "K10", "D4", "Q4"]);
    assert_eq!((game.to_move(), game.handicap), (White, 5));
    assert!(Size::NINETEEN.handicap_points(10).is_err());
    assert!(Size::square(8).unwrap().handicap_points(5).is_err());
}

#[test]
fn only_the_third_of_three_traditional_stones_differs_from_gtp() {
    for size in [Size::NINE, Size::THIRTEEN, Size::NINETEEN, Size::new(8, 13).unwrap()] {
        for stones in (0..=10).filter(|&stones| stones != 3) {
            assert_eq!(traditional_handicap_points(size, stones), size.handicap_points(stones));
        }
    }
    let third = |points: Vec<_>| Size::NINE.vertex(points[2]);
    assert_eq!(traditional_handicap_points(Size::NINE, 3).map(third).unwrap(), "G3");
    assert_eq!(Size::NINE.handicap_points(3).map(third).unwrap(), "C7");
}

#[test]
fn handicap_compensation_follows_the_rule_set() {
    let points = Preset::ALL.map(|preset| preset.rules().handicap_compensation(4).to_f64());
    assert_eq!(points, [4.0, 0.0, 0.0, 3.0, 0.0, 0.0]);
}

#[test]
fn bad_sizes_vertices_and_komi_are_refused() {
    for (width, height) in [(0, 9), (1, 1), (26, 9), (9, 265)] {
        assert!(Size::new(width, height).is_err());
    }
    for text in ["", "A", "I5", "A0", "A10", "K1", "A+1", "Ä1", "A257", "5A"] {
        assert!(Size::NINE.parse_vertex(text).is_err(), "{text}");
    }
    for komi in [f64::NAN, f64::INFINITY, 1e9] {
        assert!(Score::from_f64(komi).is_err());
    }
}
