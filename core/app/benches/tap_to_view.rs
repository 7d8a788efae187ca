//! The time from a tap on a crowded 19×19 board to its view, with the store in memory.

use std::hint::black_box;
use std::time::{Duration, Instant};

use hoshi_app::{
    App, Environment, Event, GameSetup, Job, Options, Phase, Platform, Position, Runner, Vertex,
};
use hoshi_store::Store;
use rand::prelude::*;

const ROUNDS: usize = 500;
const MOVES: i32 = 300;

struct NoComputer;

impl Runner for NoComputer {
    fn start(&mut self, _: Job) {}
}

fn position(app: &App) -> Position {
    app.view().board().expect("a game is showing").position.clone()
}

/// Plays at random, and returns a point that can be played next.
fn crowd(app: &App) -> Vertex {
    let (black_level, white_level, komi, rules) = (None, None, None, None);
    let setup =
        GameSetup { width: 19, height: 19, black_level, white_level, handicap: 0, komi, rules };
    app.dispatch(Event::NewGame { setup });
    let mut random = StdRng::seed_from_u64(1);
    loop {
        let point = Vertex { x: random.random_range(0..19), y: random.random_range(0..19) };
        app.dispatch(Event::Click { point });
        if position(app).moves > MOVES {
            app.dispatch(Event::Undo);
            return point;
        }
    }
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let millis = |percent: usize| times[times.len() * percent / 100].as_secs_f64() * 1e3;
    println!("{name:<34} median {:.3} ms, 95th percentile {:.3} ms", millis(50), millis(95));
}

fn main() {
    let store = Store::in_memory().expect("an empty store");
    let platform = Platform { store, runner: Box::new(NoComputer), clock: Box::new(|| 0) };
    let app =
        App::on(platform, &Options::default(), |view, effects| drop(black_box((view, effects))));
    let timed = |event| {
        let start = Instant::now();
        app.dispatch(event);
        start.elapsed()
    };
    let point = crowd(&app);
    let stones = position(&app).stones.concat().replace('.', "").len();
    println!("Tap to view, 19×19 with {stones} stones (the target is 2 ms)");

    let round = |_| [Event::Tap { point }, Event::Tap { point }, Event::Undo].map(timed);
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    for (index, name) in ["first tap (ghost)", "second tap (stone)", "undo"].iter().enumerate() {
        report(name, rounds.iter().map(|round| round[index]).collect());
    }

    let environment = Environment { screen_reader: true, ..Environment::default() };
    app.dispatch(Event::Configure { environment });
    report("stone, with a label on each point", (0..ROUNDS).map(|n| round(n)[1]).collect());
    app.dispatch(Event::Configure { environment: Environment::default() });

    [Event::Click { point }, Event::Pass, Event::Pass].into_iter().for_each(|e| app.dispatch(e));
    assert_eq!(position(&app).phase, Phase::Scoring);
    report(
        "toggling a group while scoring",
        (0..ROUNDS).map(|_| timed(Event::Tap { point })).collect(),
    );
}
