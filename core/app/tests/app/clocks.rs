//! What the scenarios leave out of the clocks: wake-ups, the countdown, undo and the computer.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use hoshi_app::*;
use hoshi_store::Store;

use crate::phone::{AGAINST_EASY, PEOPLE, Phone, setup};

fn timed(phone: Phone, players: [Option<&str>; 2], clock: TimeControl) -> Phone {
    phone.send(Event::NewTimedGame { setup: setup(9, players), clock });
    phone
}

fn absolute(main: u32) -> TimeControl {
    TimeControl { main, ..TimeControl::default() }
}

fn running(clock: TimeControl) -> Phone {
    let phone = timed(Phone::new(), PEOPLE, clock);
    phone.elapse(0);
    phone.play("C3 G7");
    phone
}

fn seconds(phone: &Phone) -> [f64; 2] {
    phone.position().clock.map(|clock| [clock.black, clock.white]).unwrap()
}

struct HandClock(Arc<AtomicI64>);

impl Clock for HandClock {
    fn now(&self) -> i64 {
        0
    }

    fn steady_millis(&self) -> i64 {
        self.0.load(Relaxed)
    }
}

#[test]
fn a_clock_wakes_once_a_second_and_its_last_ten_are_heard_and_felt() {
    let now = Arc::new(AtomicI64::new(0));
    let phone = Phone::with(Store::in_memory().unwrap(), HandClock(Arc::clone(&now)));
    let phone = timed(phone, PEOPLE, absolute(30));
    phone.play("C3");
    phone.assert_shows("The clock starts once both have moved");
    let wake = |effect: &Effect| match effect {
        Effect::Courier { order: CourierOrder::Wake { millis } } => Some(*millis),
        _ => None,
    };
    assert_eq!(phone.take_effects().iter().find_map(wake), None);
    phone.play("G7");
    let (mut effects, mut wakes) = (phone.take_effects(), 0);
    while let Some(millis) = effects.iter().filter_map(wake).nth(wakes) {
        now.fetch_add(millis.into(), Relaxed);
        phone.send(Event::Tick);
        effects.extend(phone.take_effects());
        wakes += 1;
    }
    assert_eq!((wakes, phone.position().result.as_deref()), (30, Some("W+T")));
    let count = |wanted: Effect| effects.iter().filter(|&effect| *effect == wanted).count();
    let sounds = [SoundCue::Tick, SoundCue::Alarm].map(|cue| count(Effect::Sound { cue }));
    assert_eq!((sounds, count(Effect::Haptic { cue: HapticCue::Tick })), ([10, 1], 10));
}

#[test]
fn a_move_that_comes_too_late_loses_even_if_no_tick_came() {
    let now = Arc::new(AtomicI64::new(0));
    let phone = Phone::with(Store::in_memory().unwrap(), HandClock(Arc::clone(&now)));
    let phone = timed(phone, PEOPLE, absolute(30));
    phone.play("C3 G7");
    now.store(30_000, Relaxed);
    phone.play("E5");
    assert_eq!((phone.position().moves, phone.position().result.as_deref()), (2, Some("W+T")));
}

#[test]
fn an_undo_gives_a_moves_time_back_and_a_redo_takes_it_again() {
    let phone = running(TimeControl { increment: 5, ..absolute(60) });
    phone.elapse(20_000);
    phone.play("E5");
    phone.elapse(7000);
    assert_eq!(seconds(&phone), [45.0, 53.0]);
    phone.press("undo");
    assert_eq!(seconds(&phone), [60.0, 60.0]);
    phone.press("redo");
    assert_eq!(seconds(&phone), [45.0, 60.0]);
}

#[test]
fn no_time_passes_in_the_settings_at_home_or_while_counting() {
    let phone = running(absolute(60));
    for (there, back) in
        [("settings", "back unpause"), ("back", "continue unpause"), ("pass pass", "resume")]
    {
        phone.press_all(there);
        phone.elapse(100_000);
        phone.press_all(back);
        assert_eq!(seconds(&phone), [60.0, 60.0], "{there}");
    }
    phone.elapse(1000);
    assert_eq!(seconds(&phone), [59.0, 60.0]);
}

#[test]
fn the_computer_waits_while_the_game_is_paused_and_hurries_when_short_of_time() {
    let playouts = |clock| {
        let phone = timed(Phone::new(), AGAINST_EASY, clock);
        phone.play("C3");
        phone.work();
        phone.play("A1");
        phone.press("pause");
        assert!(!phone.position().thinking);
        phone.take_jobs();
        phone.press("unpause");
        let Task::Choose { playouts, .. } = phone.job().work().0 else {
            panic!("no move is chosen")
        };
        playouts
    };
    // The tests allow a hundred.
    let last_second = TimeControl { period: 1, stones: 50, ..absolute(0) };
    assert_eq!([absolute(3600), last_second].map(playouts), [100, 98]);
}

#[test]
fn a_clock_that_makes_no_sense_starts_no_game() {
    for clock in [TimeControl { periods: 3, ..absolute(60) }, absolute(1_000_000)] {
        let phone = timed(Phone::new(), PEOPLE, clock);
        phone.assert_shows("That game cannot be set up");
    }
}

#[test]
fn a_computer_whose_job_has_failed_does_not_lose_on_time() {
    let phone = timed(Phone::new(), AGAINST_EASY, absolute(60));
    phone.elapse(0);
    phone.play("C3");
    phone.work();
    phone.play("A1");
    phone.job().finish(Answer::Failed("planted".to_owned()));
    phone.elapse(100_000);
    phone.press_all("ok retry");
    phone.elapse(1000);
    assert_eq!((seconds(&phone), phone.position().thinking), ([60.0, 59.0], true));
}
