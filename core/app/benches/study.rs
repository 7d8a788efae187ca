//! The study board: the time from a step or an edit to its view in a tree of 100,000 nodes, with the
//! store in memory; and the time to the first candidates.

use std::hint::black_box;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use hoshi_app::{
    App, Event, Job, NameField, Options, Platform, Runner, Screen, StudyAction, StudyTab,
    StudyTool, Vertex, View,
};
use hoshi_record::{Cursor, Record};
use hoshi_rules::{Game, Point, Rules, Score, Size};
use hoshi_store::Store;
use rand::prelude::*;

const NODES: usize = 100_000;
const ROUNDS: usize = 200;

struct NoComputer;

impl Runner for NoComputer {
    fn start(&mut self, _: Job) {}
}

/// A game of so many random moves, with variations of ten from anywhere until it has all its nodes.
fn record(main_line: usize, nodes: usize, random: &mut StdRng) -> Vec<u8> {
    let game = Game::new(Size::NINETEEN, Rules::default(), Score::half_points(15));
    let mut cursor = Cursor::new(Record::from_game(&game, Default::default()));
    let mut ids = Vec::new();
    while ids.len() < nodes {
        if ids.len() >= main_line && ids.len() % 10 == 0 {
            cursor.go_to(*ids.choose(random).expect("there is a main line"));
        }
        let (color, mut tries) = (cursor.game().to_move(), 0..500);
        let mut point = || Point::new(random.random_range(0..19), random.random_range(0..19));
        let played = tries.find_map(|_| cursor.play(color, point().into()).ok());
        ids.extend(played.or_else(|| cursor.play(color, hoshi_rules::Move::Pass).ok()));
    }
    cursor.record().to_sgf().into_bytes()
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let millis = |time: Duration| time.as_secs_f64() * 1e3;
    let [median, most] = [times.len() / 2, times.len() - 1].map(|at| millis(times[at]));
    println!("  {name:<28} median {median:7.2} ms, worst {most:7.2} ms");
}

fn steps_and_edits(main_line: usize, nodes: usize) {
    let mut random = StdRng::seed_from_u64(1);
    let (store, bytes) =
        (Store::in_memory().expect("an empty store"), record(main_line, nodes, &mut random));
    let platform = Platform { store, runner: Box::new(NoComputer), clock: Box::new(|| 0) };
    let app =
        App::on(platform, &Options::default(), |view, effects| drop(black_box((view, effects))));
    let timed = |event| {
        let start = Instant::now();
        app.dispatch(event);
        start.elapsed()
    };
    let act = |action| timed(Event::Study { action });
    println!("{nodes} nodes, {main_line} of them in the main line (the target is 5 ms)");
    report("opening it", vec![timed(Event::ReceiveFile { bytes })]);
    app.dispatch(Event::Seek { moves: main_line as i32 / 2 });
    act(StudyAction::ShowTab { tab: StudyTab::Edit });

    let mut round = |_| {
        let position = app.view().board().expect("a board is showing").position.clone();
        let is_empty =
            |at: &Vertex| position.stones[at.y as usize].as_bytes()[at.x as usize] == b'.';
        let point = (0..361)
            .map(|at| Vertex { x: at % 19, y: at / 19 })
            .filter(is_empty)
            .choose(&mut random);
        let with = |tool| {
            act(StudyAction::ChooseTool { tool });
            let edit = timed(Event::Click { point: point.expect("a point is empty") });
            app.dispatch(Event::Dismiss);
            [edit, act(StudyAction::Undo)]
        };
        let [play, undo] = with(StudyTool::Play);
        let [mark, replace] = [StudyTool::Cross, StudyTool::ReplaceMove].map(|tool| with(tool)[0]);
        act(StudyAction::ShowPage { screen: Screen::Comment });
        let letter = timed(Event::Edit { field: NameField::Comment, text: format!("{point:?}") });
        app.dispatch(Event::Back);
        let steps = [true, true, false].map(|forward| act(StudyAction::Step { forward }));
        [steps[0], steps[2], play, undo, mark, replace, letter]
    };
    let rounds = Vec::from_iter((0..ROUNDS.min(main_line / 3)).map(&mut round));
    let names = [
        "a step forward",
        "a step back",
        "a new move",
        "undoing it",
        "a mark",
        "a move replaced",
        "a comment",
    ];
    for (at, name) in names.into_iter().enumerate() {
        report(name, rounds.iter().map(|round| round[at]).collect());
    }
    app.dispatch(Event::Seek { moves: 1 });
    report("deleting the whole tree", vec![act(StudyAction::DeleteBranch)]);
    report("undoing that", vec![act(StudyAction::Undo)]);
}

/// From the press on Ask to a view with candidates, in an app that has not loaded the network yet.
fn first_candidates(name: &str, default: &PathBuf, large: Option<PathBuf>) {
    let round = |seed| {
        let (folder, (sender, heard)) = (tempfile::tempdir().expect("a folder"), mpsc::channel());
        let mut options = Options::default();
        options.large_network = large.clone().map(|path| Arc::new(path) as _);
        let observer = move |view: View, _| {
            if view.controls().iter().any(|control| control.id.starts_with("candidate-")) {
                sender.send(()).ok();
            }
        };
        let app = App::open(folder.path(), &options, observer).expect("an empty store");
        let bytes = std::fs::read(default).expect("the network can be read");
        app.dispatch(Event::SupplyNetwork { bytes, licence: String::new() });
        app.dispatch(Event::ReceiveFile {
            bytes: record(60, 60, &mut StdRng::seed_from_u64(seed)),
        });
        app.dispatch(Event::Seek { moves: 60 });
        let start = Instant::now();
        app.dispatch(Event::Study { action: StudyAction::ShowTab { tab: StudyTab::Ask } });
        heard.recv().expect("there are candidates");
        start.elapsed()
    };
    report(name, (0..9).map(round).collect());
}

fn main() {
    for (main_line, nodes) in [(300, NODES), (300, 10 * NODES - 1_000), (NODES, NODES)] {
        steps_and_edits(main_line, nodes);
    }
    let Some(default) = std::env::var_os("HOSHI_NET").map(PathBuf::from) else { return };
    println!("First candidates on 19×19, with the loading of the network (the target is 300 ms)");
    first_candidates("the default network", &default, None);
    if let Some(large) = Some(default.with_file_name("large.bin")).filter(|path| path.exists()) {
        first_candidates("the large network", &default, Some(large));
    }
}
