//! Games from the first stone to the saved result, with a restart in the middle.

use hoshi_engine::{Budget, Cancel, Config, Decision, Engine};
use hoshi_rules::{Color, Game, Move, Preset, Size, count};
use serde_json::{Value, json};

use crate::drive::{Drive, QUICK, new_game, wins};

/// Plays the people's moves with an engine of its own, and follows the game on its own board.
fn play(side: usize, players: [&str; 2], playouts: u32, flags: &[&str]) -> Value {
    let (data, size) = (tempfile::tempdir().unwrap(), Size::square(side).unwrap());
    let mut game = Game::new(size, Preset::Chinese.rules(), Preset::Chinese.komi(0));
    let mut person = Engine::new(Config { threads: 1, seed: 2 });
    let mut app = Drive::start(data.path(), flags);
    app.ask(new_game(side, players[0], players[1]));
    let mut view = app.ask("wait");
    loop {
        if view["moves"] != game.turns().len() {
            let played = size.parse_move(view["last_move"].as_str().unwrap_or("pass")).unwrap();
            game.play(game.to_move(), played).unwrap();
        }
        assert_eq!(view["board"], json!(game.board().rows()));
        if view["phase"] != "playing" {
            break;
        }
        assert!(game.turns().len() < 4 * size.area(), "the game does not end");
        let color = game.to_move();
        let played =
            match person.choose(&game, color, Budget::playouts(playouts), &Cancel::default()) {
                Some(Decision::Move(played)) => played,
                _ => Move::Pass,
            };
        game.play(color, played).unwrap();
        match played {
            Move::Pass => app.ask("pass"),
            Move::Play(point) => app.click(&size.vertex(point)),
        };
        if game.turns().len() / 2 == side {
            app.kill();
            app = Drive::start(data.path(), flags);
        }
        view = app.ask("wait");
    }

    let expected = if view["phase"] == "scoring" {
        let vertex = |name: &Value| size.parse_vertex(name.as_str().unwrap()).unwrap();
        let dead: Vec<_> = view["dead"].as_array().unwrap().iter().map(vertex).collect();
        count(&game, &dead).margin.result()
    } else {
        format!("{}+R", game.to_move().opponent().letter())
    };
    app.ask("accept");
    app.kill();
    let view = Drive::start(data.path(), flags).ask("view");
    println!("{size}, {players:?}: {expected} after {} moves", view["moves"]);
    assert_eq!((&view["phase"], &view["result"]), (&json!("finished"), &json!(expected)));
    let winner = if expected.starts_with('B') { Color::Black } else { Color::White };
    let counted = match (players[winner.index()], players[winner.opponent().index()]) {
        ("human", "human") => vec![winner.name()],
        ("human", level) => vec![level],
        _ => Vec::new(),
    };
    assert_eq!(view["wins"], wins(&counted));
    view
}

fn play_each_level(side: usize, flags: &[&str]) {
    std::thread::scope(|scope| {
        for players in [["human", "easy"], ["normal", "human"], ["human", "hard"]] {
            scope.spawn(move || play(side, players, 30, flags));
        }
    });
}

#[test]
fn each_level_on_each_size() {
    [9, 13, 19].into_iter().for_each(|side| play_each_level(side, QUICK));
}

#[test]
fn two_people() {
    play(9, ["human", "human"], 30, QUICK);
}

#[test]
fn a_win_against_the_computer_is_counted() {
    assert_eq!(play(9, ["human", "easy"], 2000, QUICK)["wins"], wins(&["easy"]));
}

mod long {
    #[test]
    #[ignore = "takes ten minutes"]
    fn each_level_on_each_size_with_its_real_thinking_time() {
        std::thread::scope(|scope| {
            for side in [9, 13, 19] {
                scope.spawn(move || super::play_each_level(side, &[]));
            }
        });
    }
}
