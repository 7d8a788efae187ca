//! The search with a network: sound with any weights, and courteous with real ones.

#[path = "../../../tests/support/tiny_network.rs"]
mod tiny_network;

use std::sync::Arc;

use hoshi_engine::{Budget, Cancel, Config, Decision, Engine, Kernel, Level, Network, Rank};
use hoshi_rules::{Color, Game, Preset, Score, Size};

fn engine(network: &Arc<Network>, threads: usize, seed: u64) -> Engine {
    let mut engine = Engine::new(Config { threads, seed });
    engine.set_network(Some(Arc::clone(network)));
    engine
}

fn tiny() -> Arc<Network> {
    let file = tiny_network::tiny_network(8, 4, true);
    Arc::new(Network::read(&file[..], Kernel::fastest(), usize::MAX).unwrap())
}

fn choice(engine: &mut Engine, game: &Game, budget: Budget) -> String {
    match engine.choose(game, game.to_move(), budget, &Cancel::default()).unwrap() {
        Decision::Move(played) => game.size().move_name(played),
        Decision::Resign => "resign".to_owned(),
    }
}

fn diagram(preset: Preset, komi: f64, text: &str) -> Game {
    let komi = Score::from_f64(komi).unwrap();
    Game::from_position(text.parse().unwrap(), Color::Black, preset.rules(), komi)
}

/// These weights are so poor that they would play anything.
#[test]
fn beginners_open_in_a_corner_and_keep_off_the_edge() {
    for size in [Size::THIRTEEN, Size::NINETEEN, Size::new(19, 14).unwrap()] {
        for (level, seed) in ["easy", "25k", "12k"].iter().flat_map(|it| [1, 2].map(|n| (it, n))) {
            let (mut engine, level) = (engine(&tiny(), 1, seed), level.parse::<Level>().unwrap());
            let mut game = Game::new(size, Preset::Chinese.rules(), Score::half_points(15));
            play_on(&mut engine, &mut game, level.budget(), 4);
            assert_eq!(game.turns().len(), 4);
            for (index, turn) in game.turns().iter().enumerate() {
                let at = turn.played.point().unwrap();
                let lines = [(at.x, size.width()), (at.y, size.height())]
                    .map(|(place, side)| (place + 1).min(side - place));
                let allowed = if index == 0 { 3..=5 } else { 2..=10 };
                assert!(lines.iter().all(|it| allowed.contains(it)), "{level} {size} {lines:?}");
            }
        }
    }
}

/// Plays until two passes, a resignation or `limit` moves.
fn play_on(engine: &mut Engine, game: &mut Game, budget: Budget, limit: usize) {
    while !game.is_over() && game.turns().len() < limit {
        let Ok(played) = game.size().parse_move(&choice(engine, game, budget)) else { return };
        game.play(game.to_move(), played).unwrap();
    }
}

#[test]
fn any_weights_play_legally_on_any_board_under_any_rules() {
    let budgets = [Budget::playouts(12).with_network(), Level::Rank(Rank::LADDER[0]).budget()];
    for (seed, preset) in Preset::ALL.into_iter().enumerate() {
        let mut engine = engine(&tiny(), 1 + seed % 2, seed as u64);
        for (width, height) in [(2, 2), (3, 3), (2, 25), (5, 4)] {
            for budget in budgets {
                let mut game =
                    Game::new(Size::new(width, height).unwrap(), preset.rules(), Score::ZERO);
                play_on(&mut engine, &mut game, budget, 24);
                assert!(!game.turns().is_empty());
            }
        }
    }
}

#[test]
fn the_search_finds_a_sure_win_that_the_weights_know_nothing_of() {
    // After White's pass a second one wins. Any other move fills an eye or gives up a stone.
    let mut game = diagram(Preset::TrompTaylor, 0.5, ".X.XO.\nXXXXOO\nXXXO..");
    game.play(Color::White, hoshi_rules::Move::Pass).unwrap();
    let played = choice(&mut engine(&tiny(), 1, 1), &game, Budget::playouts(200).with_network());
    assert_eq!(played, "pass");
}

#[test]
fn a_cancelled_search_gives_no_answer_and_a_level_plays_on_without_its_network() {
    let (game, cancel) =
        (Game::new(Size::NINE, Preset::Chinese.rules(), Score::ZERO), Cancel::default());
    let mut engine = engine(&tiny(), 2, 1);
    cancel.cancel();
    assert_eq!(engine.choose(&game, Color::Black, Level::Max.budget(), &cancel), None);
    assert_eq!(engine.dead_stones(&game, &cancel), None);
    engine.set_network(None);
    for level in [Level::Max, Level::Rank(Rank::LADDER[0])] {
        let played = choice(&mut engine, &game, level.budget().at_most_playouts(20));
        assert!(game.size().parse_vertex(&played).is_ok());
    }
}

mod shared_data {
    use hoshi_rules::count;

    use super::*;

    fn real() -> Arc<Network> {
        let beside = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared");
        let shared = std::env::var("HOSHI_SHARED").unwrap_or(beside.to_owned());
        let path = format!("{shared}/data/net/g170-b6c96-s175395328-d26788732.bin.gz");
        Arc::new(Network::open(path).unwrap())
    }

    fn levels() -> impl Iterator<Item = Level> {
        Rank::LADDER.map(Level::Rank).into_iter().step_by(2).chain([Level::Max])
    }

    #[track_caller]
    fn always_plays(network: &Arc<Network>, game: &Game, expected: &[&str]) {
        levels().for_each(|level| plays(level, network, game, expected));
    }

    #[track_caller]
    fn plays(level: Level, network: &Arc<Network>, game: &Game, expected: &[&str]) {
        for (budget, seed) in (0..4).map(|seed| (level.budget().at_most_playouts(60), seed)) {
            let played = choice(&mut engine(network, 1, seed), game, budget);
            assert!(expected.contains(&played.as_str()), "{played}, seed {seed}, {budget:?}");
        }
    }

    #[test]
    #[ignore = "needs the shared test data"]
    fn every_level_closes_the_border_and_then_passes() {
        let network = real();
        for (preset, komi) in
            [(Preset::Chinese, 0.5), (Preset::Japanese, 0.5), (Preset::Chinese, -40.5)]
        {
            let rows = "...XO..\n.X.XO.O\nXXXXOO.\n..XOO.O\n.XXO.O.\nX.XOO..\n";
            always_plays(&network, &diagram(preset, komi, &format!("{rows}..XO...")), &["pass"]);
            let open = diagram(preset, komi, &format!("{rows}...O..."));
            for level in levels() {
                // A kyu rank may begin further back in the open corner.
                let is_weak = matches!(level, Level::Rank(rank) if !rank.is_dan());
                plays(
                    level,
                    &network,
                    &open,
                    &["C1", "B1", "B2", "A1"][..3 + usize::from(is_weak)],
                );
            }
        }
    }

    #[test]
    #[ignore = "needs the shared test data"]
    fn every_level_saves_stones_from_atari() {
        let rows = ".........\n.........\n..X.O....\n...OXO...\n...OXO...\n.........\n..X...X..\n.........\n.........";
        let mut game = diagram(Preset::Chinese, 7.5, &rows.replacen("..X.O....", "..X......", 1));
        game.play(Color::White, game.size().parse_move("E7").unwrap()).unwrap();
        always_plays(&real(), &game, &["E4"]);
    }

    #[test]
    #[ignore = "needs the shared test data"]
    fn every_level_ends_its_games_with_no_border_open() {
        let (network, mut counted) = (real(), 0);
        for (seed, level) in levels().enumerate() {
            for preset in [Preset::Chinese, Preset::Japanese, Preset::TrompTaylor] {
                let mut engine = engine(&network, 1, seed as u64);
                let mut game = Game::new(Size::NINE, preset.rules(), preset.komi(0));
                play_on(&mut engine, &mut game, level.budget().at_most_playouts(16), 250);
                assert!(game.turns().len() < 250, "{preset}, {level}");
                if game.is_over() {
                    counted += 1;
                    let dead = engine.dead_stones(&game, &Cancel::default()).unwrap();
                    assert_eq!(
                        count(&game, &dead).open_borders,
                        [],
                        "{preset}, {level}\n{}",
                        game.board()
                    );
                }
            }
        }
        assert!(counted >= 3, "all the others were resigned");
    }

    #[test]
    #[ignore = "needs the shared test data"]
    fn nine_stones_are_no_reason_to_resign() {
        let mut game =
            Game::with_handicap(Size::THIRTEEN, 9, Preset::Chinese.rules(), Score::ZERO).unwrap();
        play_on(&mut engine(&real(), 1, 1), &mut game, Budget::playouts(8).with_network(), 60);
        assert!(game.turns().len() == 60 && game.passes() == 0);
    }
}
