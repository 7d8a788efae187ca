//! A user who presses anything, including what was on the screen a moment ago.

use std::collections::BTreeSet;

use hoshi_app::*;
use hoshi_engine::{Analysis, Decision};
use hoshi_rules::{Game, Grid, Move};
use rand::prelude::*;

use crate::phone::Phone;

fn length(random: &mut StdRng) -> f32 {
    let odd = [0.0, -1.0, 1e-9, 1e30, f32::NAN, f32::INFINITY];
    if random.random_bool(0.1) {
        *odd.choose(random).unwrap()
    } else {
        random.random_range(0.0..900.0)
    }
}

fn any_event(random: &mut StdRng, seen: &[Event]) -> Event {
    let mut spot = || Spot::new(length(random), length(random));
    let (at, other) = (spot(), spot());
    let actions =
        [PointerAction::Down, PointerAction::Move, PointerAction::Up, PointerAction::Cancel];
    let keys = [KeyPress::Left, KeyPress::Down, KeyPress::Enter, KeyPress::Pass, KeyPress::Escape];
    let (density, font_scale) = (other.x / 200.0, other.y / 300.0);
    match random.random_range(0..9) {
        0 => Event::Resize {
            viewport: Viewport { density, font_scale, ..Viewport::plain(at.x, at.y) },
        },
        1 => Event::Zoom { start: at, end: other, factor: length(random) / 300.0 },
        2 => Event::Click {
            point: Vertex { x: random.random_range(-1..10), y: random.random_range(-1..10) },
        },
        3 => Event::Key { key: *keys.choose(random).unwrap() },
        4 => Event::Seek { moves: random.random_range(-2..9) },
        5 => seen.choose(random).cloned().unwrap_or(Event::Restore),
        _ => Event::Pointer {
            id: random.random_range(0..3),
            kind: PointerKind::Finger,
            action: *actions.choose(random).unwrap(),
            at,
        },
    }
}

fn any_answer(random: &mut StdRng, job: &Job) -> Answer {
    let analyse = |game: &Game| Analysis {
        black_lead: random.random_range(-30.0..30.0),
        line: Vec::from_iter(
            game.size().points().find(|&at| game.board()[at].is_none()).map(Move::Play),
        ),
        ownership: Some(Grid::from_fn(game.size(), |_| random.random_range(-1.0..1.0))),
    };
    match job.work() {
        (Task::FindDead, _) => Answer::Dead(Vec::new()),
        (Task::Analyse { .. }, games) => Answer::Analysed(games.iter().map(analyse).collect()),
        _ => Answer::Decided(Decision::Move(Move::Pass)),
    }
}

#[test]
fn no_order_of_events_causes_a_fault() {
    let mut visited = BTreeSet::new();
    for (seed, language) in (0..).zip(Texts::all()) {
        let (phone, mut random, mut seen) = (Phone::new(), StdRng::seed_from_u64(seed), Vec::new());
        phone.speak(language.tag());
        for _ in 0..1500 {
            let view = phone.app.view();
            let controls = view.controls();
            let ids: BTreeSet<_> = controls.iter().map(|control| &control.id).collect();
            assert_eq!(ids.len(), controls.len(), "ids repeat on {:?}", view.screen);
            let phase =
                view.board().filter(|_| view.screen == Screen::Game).map(|b| b.position.phase);
            visited.insert(format!("{:?} {phase:?}", view.screen));

            let event = if random.random_bool(0.5) {
                seen.push(controls.choose(&mut random).unwrap().event.clone());
                seen[seen.len() - 1].clone()
            } else {
                any_event(&mut random, &seen)
            };
            phone.send(event.clone());
            for job in phone.take_jobs() {
                let answer = any_answer(&mut random, &job);
                job.finish(answer);
            }

            let (view, again) = (phone.app.view(), phone.app.view());
            assert!(view == again, "seed {seed}: a length is not a number after {event:?}");
            let title = view.prompt.map(|prompt| prompt.title);
            assert_ne!(title, Some(language.get("failure-bug-title")), "seed {seed}: {event:?}");
        }
    }
    assert_eq!(visited.len(), 21, "{visited:?}");
}
