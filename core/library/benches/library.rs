//! Importing a ZIP file of games of real length, searching them, and a backup and its restore.
//!
//! Each size runs in a process of its own, so that its peak memory is its own.

#[allow(dead_code, reason = "it only packs")]
#[path = "../tests/library/zip.rs"]
mod zip;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use hoshi_library::{Backup, Import, MAX_ZIP_BYTES, Source, search};
use hoshi_record::{Info, Record};
use hoshi_rules::{Game, Point, Rules, Score, Size};
use hoshi_store::{Order, Store};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

const SIZES: [usize; 2] = [10_000, 100_000];
const SEARCHES: [&str; 5] = ["", "player", "player 17 cup", "1987", "nobody"];
const PAGE: usize = 20;

fn game(random: &mut StdRng) -> String {
    let mut game = Game::new(Size::NINETEEN, Rules::default(), Score::half_points(15));
    let length = random.random_range(150..=300);
    while game.turns().len() < length {
        let point = Point::new(random.random_range(0..19), random.random_range(0..19));
        game.play(game.to_move(), point).ok();
    }
    let info = Info {
        names: [(); 2].map(|()| format!("Player {}", random.random_range(0..2000))),
        date: format!("{}-03-{}", random.random_range(1950..2026), random.random_range(10..29)),
        result: "B+R".to_owned(),
        ..Info::default()
    };
    let event = format!("(;EV[World Cup {}]", random.random_range(0..500));
    Record::from_game(&game, info).to_sgf().replacen("(;", &event, 1)
}

/// Runs steps until one says that it was the last.
fn time_steps(what: &str, mut step: impl FnMut() -> bool) {
    let (start, mut longest, mut has_more) = (Instant::now(), Duration::ZERO, true);
    while has_more {
        let begun = Instant::now();
        has_more = step();
        longest = longest.max(begun.elapsed());
    }
    // Only Linux tells.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("?").trim();
    let (seconds, longest) = (start.elapsed().as_secs_f64(), longest.as_millis());
    println!(
        "  {what:<8}{seconds:6.1} s, the longest slice {longest} ms, peak memory so far {peak}"
    );
}

fn import(what: &str, file: Source, store: &mut Store, games: usize) {
    let mut import = Import::new([file], 0, 0);
    time_steps(what, || import.step(store).expect("room on the disk"));
    assert_eq!(import.report.added, games);
}

/// As the app does it: the first page, and how many there are.
fn time_search(store: &Store, text: &str, order: Order) -> Duration {
    let (start, mut query) = (Instant::now(), search(text));
    query.order = order;
    for id in store.find(&query, PAGE).expect("a search") {
        store.entry(id).expect("an entry");
    }
    store.count(&query).expect("a count");
    start.elapsed()
}

fn measure(folder: &Path, games: usize) {
    let open = |name| Store::open(&folder.join(name)).expect("a store");
    import("import", Source::file(&folder.join("games.zip")), &mut open("first"), games);
    let mut store = open("first");
    for order in [Order::Recent, Order::Date, Order::Player] {
        let slowest = SEARCHES.map(|text| time_search(&store, text, order)).into_iter().max();
        let millis = slowest.unwrap_or_default().as_secs_f64() * 1e3;
        println!("  search  {millis:6.1} ms at worst, sorted by {order:?}");
    }
    let (mut backup, mut file) = (Backup::new(MAX_ZIP_BYTES, 0, 0), None);
    time_steps("backup", || {
        file = backup.step(&mut store).expect("a backup");
        file.is_none()
    });
    let file = file.unwrap_or_default();
    println!("  the backup has {:.1} MB", file.len() as f64 / 1e6);
    import("restore", Source::bytes("backup", file), &mut open("second"), games);
}

fn main() {
    if let [_, flag, folder, games] = &Vec::from_iter(env::args())[..]
        && flag == "--measure"
    {
        return measure(Path::new(folder), games.parse().expect("a number"));
    }
    println!("The targets, at 10,000 games: an import in 20 s, and a search in 50 ms");
    for games in SIZES {
        let (folder, mut random) =
            (tempfile::tempdir().expect("a folder"), StdRng::seed_from_u64(1));
        let files = (0..games).map(|number| (format!("{number}.sgf"), game(&mut random)));
        fs::write(folder.path().join("games.zip"), zip::zip(files)).expect("room on the disk");
        println!("{games} games of 150 to 300 moves");
        let mut child = Command::new(env::current_exe().expect("this program"));
        let status = child.arg("--measure").arg(folder.path()).arg(games.to_string()).status();
        assert!(status.is_ok_and(|status| status.success()));
    }
}
