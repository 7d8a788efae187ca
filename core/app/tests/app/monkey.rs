//! A user who presses anything, including what was on the screen a moment ago.

use std::collections::BTreeSet;

use hoshi_app::*;
use hoshi_engine::Decision;
use hoshi_rules::Move;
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

#[test]
fn no_order_of_events_causes_a_fault() {
    let mut visited = BTreeSet::new();
    for seed in 0..4 {
        let (phone, mut random, mut seen) = (Phone::new(), StdRng::seed_from_u64(seed), Vec::new());
        for _ in 0..1500 {
            let view = phone.app.view();
            let controls = view.controls();
            let ids: BTreeSet<_> = controls.iter().map(|control| &control.id).collect();
            assert_eq!(ids.len(), controls.len(), "ids repeat on {:?}", view.screen);
            visited.insert(format!(
                "{:?} {:?}",
                view.screen,
                view.board().map(|b| b.position.phase)
            ));

            let event = if random.random_bool(0.5) {
                seen.push(controls.choose(&mut random).unwrap().event.clone());
                seen[seen.len() - 1].clone()
            } else {
                any_event(&mut random, &seen)
            };
            phone.send(event.clone());
            let scoring =
                phone.app.view().board().is_some_and(|b| b.position.phase == Phase::Scoring);
            let pass = Answer::Decided(Decision::Move(Move::Pass));
            let answer = if scoring { Answer::Dead(Vec::new()) } else { pass };
            phone.take_jobs().into_iter().for_each(|job| job.finish(answer.clone()));

            let (view, again) = (phone.app.view(), phone.app.view());
            assert!(view == again, "seed {seed}: a length is not a number after {event:?}");
            let title = view.prompt.map(|prompt| prompt.title);
            assert_ne!(title.as_deref(), Some("Something went wrong"), "seed {seed}: {event:?}");
        }
    }
    assert_eq!(visited.len(), 14, "{visited:?}");
}
