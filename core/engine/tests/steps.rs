//! Work that is cut into steps gives what it gives in one piece, and can be left at any step.

#[path = "../../../tests/support/tiny_network.rs"]
mod tiny_network;

use std::cell::RefCell;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use hoshi_engine::{Budget, Cancel, Config, Decision, Engine, Kernel, Network, Search, run_to_end};
use hoshi_rules::Color::{Black, White};
use hoshi_rules::{Color, Game, Move, Preset, Score, Size};

/// One engine with playouts, and one with a network.
fn engines(threads: usize) -> [Engine; 2] {
    let file = tiny_network::tiny_network(8, 4, true);
    let network = Network::read(&file[..], Kernel::fastest(), usize::MAX).unwrap();
    [None, Some(Arc::new(network))].map(|network| {
        let mut engine = Engine::new(Config { threads, seed: 1 });
        engine.set_network(network);
        engine
    })
}

fn diagram(preset: Preset, to_move: Color, text: &str) -> Game {
    Game::from_position(text.parse().unwrap(), to_move, preset.rules(), Score::half_points(1))
}

fn middle_game() -> Game {
    diagram(
        Preset::Chinese,
        White,
        ". . . . . . .
         . . X O . . .
         . X . X O . .
         . . X O . O .
         . . X O . . .
         . X X O O . .
         . . . . . . .",
    )
}

fn stepped(engine: &Engine, game: &Game, steps: &[u32]) -> Search {
    let mut search = engine.search(game, game.to_move());
    steps.iter().for_each(|&visits| search.step(visits, &Cancel::default()));
    search
}

fn poll<T>(work: Pin<&mut impl Future<Output = T>>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

fn count_steps(work: impl Future) -> usize {
    let mut work = pin!(work);
    std::iter::repeat_with(|| poll(work.as_mut())).take_while(Poll::is_pending).count()
}

#[test]
fn steps_of_any_size_give_what_one_run_gives() {
    let (game, cancel) = (middle_game(), Cancel::default());
    for engine in engines(1) {
        // Past 2,000 playouts, the root's RAVE depends on how many a thread has made.
        let whole = stepped(&engine, &game, &[2500]);
        let mut pieces = engine.search(&game, White);
        for visits in [0, 1, 1, 3, 11, 0, 16, 95, 1, 1000, 999, 373] {
            pieces.step(visits, &cancel);
            // Looking does not disturb it.
            assert_eq!(pieces.snapshot().visits, pieces.visits());
            assert!(pieces.ownership(&cancel).is_some());
        }
        assert_eq!(pieces.visits(), 2500);
        assert_eq!(pieces.snapshot(), whole.snapshot());
        assert_eq!(pieces.ownership(&cancel), whole.ownership(&cancel));
    }
}

#[test]
fn a_step_that_is_cancelled_or_dropped_halfway_can_be_resumed() {
    let game = middle_game();
    for engine in engines(1) {
        let mut search = engine.search(&game, White);
        for cancels in [false, true] {
            let (cancel, before) = (Cancel::default(), search.visits());
            {
                let mut step = pin!(search.step_async(1000, &cancel));
                (0..20).for_each(|_| assert!(poll(step.as_mut()).is_pending()));
                if cancels {
                    cancel.cancel();
                    assert!(poll(step).is_ready());
                }
            }
            assert!((before + 1..before + 80).contains(&search.visits()));
        }
        search.step(300 - search.visits(), &Cancel::default());
        assert_eq!(search.snapshot(), stepped(&engine, &game, &[300]).snapshot());
    }
}

#[test]
fn candidates_are_sound_at_any_moment_on_any_number_of_threads() {
    let game = middle_game();
    for engine in [1, 2].into_iter().flat_map(engines) {
        let root_visits = u32::from(engine.network().is_some());
        let mut search = engine.search(&game, White);
        drop(engine);
        assert_eq!(search.snapshot().candidates, []);
        for total in [1, 2, 50, 700] {
            search = std::thread::spawn(move || {
                search.step(total - search.visits(), &Cancel::default());
                search
            })
            .join()
            .unwrap();
            let candidates = search.snapshot().candidates;
            assert!(!candidates.is_empty() && candidates.is_sorted_by(|a, b| a.visits >= b.visits));
            assert_eq!(candidates.iter().map(|each| each.visits).sum::<u32>(), total - root_visits);
            assert!(candidates.iter().map(|each| each.prior).sum::<f32>() < 1.001);
            for each in candidates {
                assert!((0.0..=1.0).contains(&each.black_win) && each.line[0] == each.played);
                let mut game = game.clone();
                each.line.iter().for_each(|&next| game.play(game.to_move(), next).unwrap());
            }
        }
    }
}

#[test]
fn whoever_moves_first_wins_the_race_and_the_figures_are_blacks() {
    // The two inner strings share their last liberty, D5.
    let race = ". X O . X O .
                X X O X X O O
                . X O X X O .
                X X X O O O O
                . X X O . O .";
    let [engine, _] = engines(1);
    for (color, black_win, leads) in [(Black, 1.0, 0.5..35.0), (White, 0.0, -35.0..-0.5)] {
        let game = diagram(Preset::Chinese, color, race);
        let found = stepped(&engine, &game, &[400]).snapshot();
        let best = &found.candidates[0];
        assert_eq!(game.size().move_name(best.played), "D5");
        for (win, lead) in [(best.black_win, best.black_lead), (found.black_win, found.black_lead)]
        {
            assert!((win - black_win).abs() < 0.2 && leads.contains(&lead), "{found:?}");
        }
    }
    let search = engine.search(&diagram(Preset::Chinese, Black, race), Black);
    let ownership = search.ownership(&Cancel::default()).unwrap();
    let owners = ["A3", "G3"].map(|name| ownership[ownership.size().parse_vertex(name).unwrap()]);
    assert_eq!(owners, [1.0, -1.0]);
}

#[test]
fn the_network_keeps_what_it_found_below_the_move_that_is_played() {
    for engine in engines(1) {
        let mut game = middle_game();
        let mut search = stepped(&engine, &game, &[300]);
        let before = search.snapshot();
        search.set_position(&game, White);
        assert_eq!(search.snapshot(), before);

        game.play(White, before.candidates[0].played).unwrap();
        search.set_position(&game, Black);
        let kept = if engine.network().is_some() { before.candidates[0].visits } else { 0 };
        assert_eq!(search.visits(), kept);
        search.step(10, &Cancel::default());
        assert_eq!(search.visits(), kept + 10);

        // An earlier position starts again, and another board may follow.
        let other = Game::new(Size::NINE, Preset::Japanese.rules(), Score::ZERO);
        for game in [middle_game(), other] {
            search.set_position(&game, game.to_move());
            search.step(100, &Cancel::default());
            assert_eq!(search.snapshot(), stepped(&engine, &game, &[100]).snapshot());
        }
    }
}

#[test]
fn a_search_with_time_to_spare_stops_when_it_is_full() {
    // The only move is a pass, which ends the game.
    let mut game = diagram(Preset::TrompTaylor, Black, ". X .\nX X X");
    game.play(Black, Move::Pass).unwrap();
    let [_, engine] = engines(1);
    let mut search = engine.search(&game, White);
    search.step_for(Duration::ZERO, &Cancel::default());
    assert!(!search.is_full());
    search.step_for(Duration::MAX, &Cancel::default());
    search.step(u32::MAX, &Cancel::default());
    assert!(search.is_full() && search.visits() == 100_000);
    let pass = &search.snapshot().candidates[0];
    assert_eq!((pass.played, pass.black_win, pass.black_lead), (Move::Pass, 1.0, 5.5));
}

#[test]
fn progress_comes_at_each_doubling_and_leaves_the_analysis_as_it_is() {
    let (game, cancel) = (middle_game(), Cancel::default());
    for engine in [1, 2].into_iter().flat_map(engines) {
        for (visits, reports) in [(1, 0), (16, 0), (17, 1), (64, 2), (160, 4)] {
            let heard = RefCell::new(Vec::new());
            let hear = |so_far| heard.borrow_mut().push(so_far);
            let games = [game.clone(), game.clone()];
            let alone = run_to_end(engine.analyse_async(&games[..1], visits, &cancel, Some(&hear)));
            let both = run_to_end(engine.analyse_async(&games, visits, &cancel, Some(&hear)));
            assert_eq!(alone.unwrap(), both.unwrap()[1..]);
            let heard = heard.into_inner();
            assert_eq!(heard.len(), reports, "{visits} visits");
            assert!(
                heard.iter().all(|so_far| so_far.ownership.is_some() && !so_far.line.is_empty())
            );
        }
    }
}

/// It must end at once, whichever step it is cancelled after. Returns how many steps it has.
fn cancel_at_each_step<T>(mut work: impl AsyncFnMut(&Cancel) -> Option<T>) -> usize {
    let steps = count_steps(work(&Cancel::default()));
    for made in (1..steps).step_by(steps.div_ceil(25)) {
        let cancel = Cancel::default();
        let mut work = pin!(work(&cancel));
        (0..made).for_each(|_| assert!(poll(work.as_mut()).is_pending()));
        cancel.cancel();
        assert!(matches!(poll(work), Poll::Ready(None)), "after {made} steps of {steps}");
    }
    steps
}

#[test]
fn every_task_is_made_of_short_steps_and_can_be_cancelled_between_them() {
    let (game, budget) = (middle_game(), Budget::playouts(40).with_network());
    for (kind, per_step) in [(0, 4), (1, 1)] {
        let engine = || engines(1).into_iter().nth(kind).unwrap();
        let choosing =
            async |cancel: &Cancel| engine().choose_async(&game, White, budget, cancel).await;
        assert!(cancel_at_each_step(choosing) >= 40 / per_step);
        let counting = async |cancel: &Cancel| engine().dead_stones_async(&game, cancel).await;
        assert!(cancel_at_each_step(counting) >= 1000);
        let games = [game.clone(), game.clone()];
        let analysing =
            async |cancel: &Cancel| engine().analyse_async(&games, 20, cancel, None).await;
        assert!(cancel_at_each_step(analysing) >= 2 * 20);
    }
}

#[test]
fn an_engine_plays_on_after_a_choice_was_dropped() {
    let (budget, cancel) = (Budget::playouts(60).with_network(), Cancel::default());
    for mut engine in engines(1) {
        let mut game = middle_game();
        for made in 1..12 {
            let color = game.to_move();
            {
                let mut dropped = pin!(engine.choose_async(&game, color, budget, &cancel));
                let _ = (0..made).find(|_| poll(dropped.as_mut()).is_ready());
            }
            let Some(Decision::Move(played)) = engine.choose(&game, color, budget, &cancel) else {
                panic!("no move after {made} steps");
            };
            game.play(color, played).unwrap();
        }
    }
}
