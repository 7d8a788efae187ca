use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};

use hoshi_app::{Effect, Event, GameSetup, OpenError, Vertex, View};
use hoshi_ffi::{Hoshi, LaunchOptions, UniFfiTag, ViewListener};
use uniffi::{Lift, Lower};

type Shown = (View, Vec<Effect>);

struct Listener(Sender<Shown>);

impl ViewListener for Listener {
    fn show(&self, view: View, effects: Vec<Effect>) {
        self.0.send((view, effects)).unwrap();
    }
}

fn open(folder: &Path) -> Result<(Hoshi, Receiver<Shown>), OpenError> {
    let (sender, heard) = channel();
    let launch = LaunchOptions { pace_millis: Some(0), ..LaunchOptions::default() };
    Ok((Hoshi::new(folder.to_str().unwrap(), launch, Box::new(Listener(sender)))?, heard))
}

fn play_against(app: &Hoshi, level: &str) {
    let setup = GameSetup {
        width: 19,
        height: 19,
        black_level: None,
        white_level: Some(level.to_owned()),
        handicap: 0,
        komi: None,
        rules: None,
    };
    app.dispatch(crossed(Event::NewGame { setup }));
    app.dispatch(crossed(Event::Click { point: Vertex { x: 3, y: 3 } }));
}

/// The value after it has been written and read as the bindings do.
fn crossed<T: Lower<UniFfiTag> + Lift<UniFfiTag>>(value: T) -> T {
    T::try_lift_from_rust_buffer(T::lower_into_rust_buffer(value)).unwrap()
}

fn moves(view: &View) -> i32 {
    view.board().unwrap().position.moves
}

#[test]
fn views_are_pushed_in_order_and_cross_unchanged() {
    let folder = tempfile::tempdir().unwrap();
    let (app, heard) = open(folder.path()).unwrap();
    play_against(&app, "easy");
    app.wait_until_idle();

    let updates: Vec<_> = heard.try_iter().collect();
    assert_eq!(updates.iter().map(|(view, _)| moves(view)).collect::<Vec<_>>(), [0, 1, 2]);
    assert_eq!(updates[2].0, app.view());
    for (view, effects) in updates {
        assert_eq!(crossed(view.clone()), view);
        assert_eq!(crossed(effects.clone()), effects);
    }
}

#[test]
fn closing_saves_what_was_sent_and_lets_go_of_the_listener() {
    let folder = tempfile::tempdir().unwrap();
    let (app, heard) = open(folder.path()).unwrap();
    play_against(&app, "hard");
    drop(app);
    // Each thread holds the listener while it works, so this shows that none is left working.
    let last = heard.try_iter().last().unwrap().0;
    assert_eq!(heard.try_recv(), Err(std::sync::mpsc::TryRecvError::Disconnected));

    let (app, _heard) = open(folder.path()).unwrap();
    app.dispatch(Event::Background);
    app.dispatch(Event::Restore);
    app.wait_for_events();
    assert!(moves(&last) >= 1);
    assert_eq!(moves(&app.view()), moves(&last));
}

#[test]
fn a_folder_that_cannot_be_used_is_a_typed_error_with_words() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let Err(OpenError::Storage { title, .. }) = open(file.path()) else { panic!("it opened") };
    assert_eq!(title, "Hoshi cannot open its saved games");
}
