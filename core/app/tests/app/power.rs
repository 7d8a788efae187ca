//! What a device that is hot or saving power does less of.

use std::time::Duration;

use hoshi_app::*;
use hoshi_engine::{Config, Engine, Level, Rank};
use hoshi_store::Store;

use crate::phone::{PEOPLE, Phone, options, setup};
use crate::tiny_network::tiny_network;

const HOT: Event = Event::Power { heat: Heat::Hot, is_saving: false };
const COOL: Event = Event::Power { heat: Heat::Normal, is_saving: false };

fn phone(playouts: Option<u32>, power: Event) -> Phone {
    let mut options = options();
    options.playouts = playouts;
    let phone = Phone::with_options(Store::in_memory().unwrap(), || 0, &options);
    phone.send(Event::SupplyNetwork { bytes: tiny_network(8, 2, true), licence: String::new() });
    phone.send(power);
    phone
}

fn first_move(phone: &Phone, level: Level) -> Job {
    phone.send(Event::NewGame { setup: setup(9, [Some(level.name()), None]) });
    phone.job()
}

#[test]
fn hard_and_max_think_less_while_the_device_is_hot_or_saving_power() {
    let phone = phone(None, COOL);
    for (heat, is_saving, is_reduced) in [
        (Heat::Hot, false, true),
        (Heat::Warm, false, false),
        (Heat::Normal, true, true),
        (Heat::Normal, false, false),
    ] {
        phone.send(Event::Power { heat, is_saving });
        for level in [Level::Hard, Level::Max] {
            let (job, usual) = (first_move(&phone, level), level.budget());
            let reduced = usual.at_most_time(Duration::from_millis(1400));
            assert_ne!(reduced, usual);
            assert_eq!(job.budget(), Some(if is_reduced { reduced } else { usual }));
            assert_eq!(job.keeps_to_one_thread(), is_reduced);
        }
        phone.send(Event::Open { screen: Screen::Settings });
        assert_eq!(phone.text().contains("hot or saving power"), is_reduced);
    }
}

#[test]
fn every_other_level_keeps_its_strength() {
    let phone = phone(None, HOT);
    for level in Rank::LADDER.map(Level::Rank).into_iter().chain([Level::Easy, Level::Normal]) {
        let job = first_move(&phone, level);
        assert_eq!((job.budget(), job.keeps_to_one_thread()), (Some(level.budget()), false));
    }
}

/// Threads that share a tree draw other numbers than one alone, and so come to other moves.
#[test]
fn an_engine_with_many_threads_then_plays_as_one_with_a_single_thread() {
    let [many, single] = [4, 1].map(|threads| {
        let phone = phone(Some(200), HOT).start(9, [Some("hard"); 2]);
        let mut engine = Engine::new(Config { threads, seed: 1 });
        for _ in 0..10 {
            let job = phone.job();
            let answer = job.solve(&mut engine).unwrap();
            job.finish(answer);
        }
        phone.position().stones
    });
    assert_eq!(many, single);
}

#[test]
fn a_move_that_is_under_way_is_not_begun_again() {
    let phone = phone(None, COOL);
    let job = first_move(&phone, Level::Max);
    phone.send(HOT);
    assert!(!job.is_cancelled() && phone.take_jobs().is_empty());
}

#[test]
fn a_hint_makes_half_its_visits() {
    for (power, visits) in [(COOL, 128), (HOT, 64)] {
        let phone = phone(None, power).start(9, PEOPLE);
        phone.press("hint");
        assert_eq!(phone.job().work().0, Task::Analyse { visits });
    }
}

#[test]
fn a_review_makes_all_its_visits_on_one_thread() {
    let [cool, hot] = [(COOL, false), (HOT, true)].map(|(power, is_reduced)| {
        let phone = phone(None, power).start(5, PEOPLE);
        phone.play("C3 A1 B2 E5");
        phone.send(Event::Resign);
        phone.send(Event::Coach { action: CoachAction::Review { id: 1 } });
        let (mut engine, mut tasks) = (Engine::new(options().engine), Vec::new());
        while let Some(job) = phone.take_jobs().pop() {
            assert_eq!(job.keeps_to_one_thread(), is_reduced);
            tasks.push(job.work().0);
            let answer = job.solve(&mut engine).unwrap();
            job.finish(answer);
        }
        tasks
    });
    assert!(hot.contains(&Task::Analyse { visits: 128 }));
    assert_eq!(hot, cool);
}
