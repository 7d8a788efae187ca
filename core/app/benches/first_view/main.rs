//! The time from opening a data folder to the first view, with 10,000 games and with none.

mod library;

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use hoshi_app::{App, Options};
use library::{KINDS, Kind, library};

const GAMES: u32 = 10_000;
const MOVES: usize = 200;
const ROUNDS: usize = 101;

fn first_view(folder: &Path) -> Duration {
    let start = Instant::now();
    let app = App::open(folder, &Options::default(), |_, _| {}).expect("the app opens");
    let view = black_box(app.view());
    let time = start.elapsed();
    assert!(view.prompt.is_none());
    time
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e3
}

fn main() {
    println!("First view with {GAMES} games of {MOVES} moves, and with none (the target is 1.5)");
    let empty = library(Kind::Finished, 0, 0);
    for kind in KINDS {
        let full = library(kind, GAMES, MOVES);
        // In turns, so that whatever else the machine does weighs on both alike.
        let round = |_| (first_view(full.path()), first_view(empty.path()));
        let (many, none) = (0..ROUNDS).map(round).unzip();
        let (kind, many, none) = (format!("{kind:?}"), median(many), median(none));
        println!("{kind:<10} median {many:.2} ms against {none:.2} ms: {:.2} times", many / none);
    }
}
