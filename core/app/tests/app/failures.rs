use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock, Weak};

use hoshi_app::*;
use hoshi_store::Store;

use crate::phone::{PEOPLE, Phone};

#[test]
fn a_panic_is_shown_and_the_game_is_still_there() {
    let broken = Arc::new(AtomicBool::new(false));
    let is_broken = Arc::clone(&broken);
    let clock =
        move || if is_broken.swap(false, Ordering::Relaxed) { panic!("no time") } else { 0 };
    let phone = Phone::with(Store::in_memory().unwrap(), clock).start(9, PEOPLE);
    phone.play("E5");

    broken.store(true, Ordering::Relaxed);
    phone.play("C3");
    phone.assert_shows("no time");
    assert_eq!(phone.app.view().prompt.unwrap().kind, PromptKind::Failure);

    phone.press("ok");
    phone.press("continue");
    assert_eq!(phone.position().moves, 1);
}

#[test]
fn a_second_window_catches_up_and_damages_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let one = Phone::open(folder.path()).start(9, PEOPLE);
    let two = Phone::open(folder.path());
    two.press("continue");
    one.play("E5");
    two.play("C3");
    two.assert_shows("another window");
    assert_eq!(two.position().stones, one.position().stones);

    two.press("ok");
    two.send(Event::Delete { id: 1 });
    one.play("C3");
    one.assert_shows("no longer there");
    assert_eq!(one.app.view().screen, Screen::Home);
}

#[test]
fn an_observer_may_dispatch_or_panic() {
    let folder = tempfile::tempdir().unwrap();
    let handle = Arc::new(OnceLock::<Weak<App>>::new());
    let own = Arc::clone(&handle);
    let observer = move |view: View, _| match view.screen {
        Screen::Help => panic!("a shell's fault"),
        Screen::Tips => own.get().unwrap().upgrade().unwrap().dispatch(Event::Back),
        _ => {}
    };
    let app = Arc::new(App::open(folder.path(), &Options::default(), observer).unwrap());
    handle.set(Arc::downgrade(&app)).unwrap();
    app.dispatch(Event::Open { screen: Screen::Help });
    app.dispatch(Event::Open { screen: Screen::Tips });
    app.wait_until_idle();
    assert_eq!(app.view().screen, Screen::Help);
}

#[test]
fn a_file_over_the_limit_is_refused_and_not_kept() {
    let phone = Phone::new();
    let mut bytes = b"(;SZ[9];B[ee])".to_vec();
    bytes.resize(RECORD_READ_LIMIT, b' ');
    phone.send(Event::OpenRecord { bytes });
    phone.assert_shows("The file cannot be opened");
    phone.press("ok");
    phone.press("saved-games");
    phone.assert_shows("Your games will gather here");
}
