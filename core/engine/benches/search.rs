//! Speed at each size with one thread and with two, the delay of a cancel, and peak memory.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hoshi_engine::{Budget, Cancel, Config, Decision, Engine, Level, Network, search_empty_board};
use hoshi_rules::{Game, Rules, Score, Size};

const ROUNDS: usize = 15;

fn main() {
    let mut game = Game::new(Size::NINETEEN, Rules::default(), Score::half_points(15));
    let mut engine = Engine::new(Config { threads: 2, seed: 1 });
    play(&mut engine, &mut game, Level::Hard.budget(), 4);
    println!("peak memory, Hard on 19×19: {}", peak_memory());
    cancel_delay(&mut engine, &game, Level::Hard);
    play(&mut engine, &mut game, Budget::playouts(80_000), 2);
    println!("peak memory with the tree full: {}", peak_memory());
    for size in [Size::NINE, Size::THIRTEEN, Size::NINETEEN] {
        scaling(size);
    }
    match std::env::var_os("HOSHI_NET").map(Network::open) {
        Some(Ok(network)) => with_network(&mut engine, network),
        _ => println!("Max: skipped, as HOSHI_NET names no network"),
    }
}

/// On the engine that has played Hard, after boards of both tilings: the most that a user can cause.
fn with_network(engine: &mut Engine, network: Network) {
    engine.set_network(Some(Arc::new(network)));
    let start = |size| Game::new(size, Rules::default(), Score::half_points(15));
    play(engine, &mut start(Size::NINE), Budget::playouts(10).with_network(), 1);
    let mut game = start(Size::NINETEEN);
    play(engine, &mut game, Level::Max.budget(), 6);
    println!("peak memory, Max on 19×19: {}", peak_memory());
    cancel_delay(engine, &game, Level::Max);
}

fn play(engine: &mut Engine, game: &mut Game, budget: Budget, moves: usize) {
    for _ in 0..moves {
        if let Some(Decision::Move(played)) =
            engine.choose(game, game.to_move(), budget, &Cancel::default())
        {
            game.play_unchecked(game.to_move(), played);
        }
    }
}

fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok()
    });
    kibibytes.map_or("not measured on this system".to_owned(), |size| {
        format!("{:.0} MB", size * 1024e-6)
    })
}

fn cancel_delay(engine: &mut Engine, game: &Game, level: Level) {
    let delay = |round: u64| {
        let cancel = Cancel::default();
        std::thread::scope(|scope| {
            let search = scope.spawn(|| {
                engine.choose(game, game.to_move(), level.budget(), &cancel);
                Instant::now()
            });
            std::thread::sleep(Duration::from_millis(round * round / 4));
            let cancelled = Instant::now();
            cancel.cancel();
            search.join().map_or(Duration::MAX, |stopped| stopped - cancelled)
        })
    };
    let mut delays: Vec<Duration> = (0..40).rev().map(delay).collect();
    delays.sort();
    println!(
        "cancel of {level} on 19×19, 40 tries: median {:.1?}, worst {:.1?}",
        delays[20], delays[39]
    );
}

/// The three take turns, so that all meet the same disturbances. Two searches that share nothing
/// show how much a second core gives on this machine at all.
fn scaling(size: Size) {
    let playouts = (1_000_000 / size.area()) as u32;
    let rate = |threads: usize, seed| {
        let (started, playouts) = (Instant::now(), playouts * threads as u32);
        search_empty_board(size, playouts, Config { threads, seed });
        f64::from(playouts) / started.elapsed().as_secs_f64()
    };
    let apart = |seed| {
        std::thread::scope(|scope| {
            let other = scope.spawn(|| rate(1, seed));
            rate(1, seed) + other.join().unwrap_or(0.0)
        })
    };
    let rounds: Vec<[f64; 3]> =
        (0..ROUNDS as u64).map(|seed| [rate(1, seed), rate(2, seed), apart(seed)]).collect();
    let median = |figure: fn(&[f64; 3]) -> f64| {
        let mut figures: Vec<f64> = rounds.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[ROUNDS / 2]
    };
    println!(
        "{size}: {:.0} playouts/s on one thread, {:.0} on two, ratio {:.2} ({:.2} apart)",
        median(|round| round[0]),
        median(|round| round[1]),
        median(|round| round[1] / round[0]),
        median(|round| round[2] / round[0]),
    );
}
