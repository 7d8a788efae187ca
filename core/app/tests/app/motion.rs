use hoshi_app::*;

use crate::phone::{PEOPLE, Phone};

fn moving(side: i32) -> Phone {
    let phone = Phone::new();
    phone.send(Event::AllowMotion { on: true });
    phone.start(side, PEOPLE)
}

fn motions(phone: &Phone) -> Vec<Motion> {
    let motion = |effect| if let Effect::Motion { motion } = effect { Some(motion) } else { None };
    phone.take_effects().into_iter().filter_map(motion).collect()
}

/// The one motion that `act` causes.
#[track_caller]
fn motion_of(phone: &Phone, act: impl FnOnce()) -> Motion {
    phone.take_effects();
    act();
    let mut motions = motions(phone);
    assert_eq!(motions.len(), 1);
    motions.remove(0)
}

fn millis(motion: &Motion) -> i32 {
    motion.frames.len() as i32 * motion.frame_millis
}

fn centers(shape: &Shape) -> &[Spot] {
    match shape {
        Shape::Discs { centers, .. }
        | Shape::Rings { centers, .. }
        | Shape::Squares { centers, .. } => centers,
        _ => &[],
    }
}

fn touches(motion: &Motion, spot: Spot) -> bool {
    let shapes = motion.frames.iter().flat_map(|frame| &frame.shapes);
    shapes.flat_map(centers).any(|&center| center == spot)
}

/// Black holds the left of the board and White the right, and both have passed.
fn walled(side: i32) -> Phone {
    let phone = moving(side);
    (1..=side).for_each(|row| phone.play(&format!("E{row} F{row}")));
    phone.play("pass pass");
    phone
}

#[test]
fn a_stone_shrinks_onto_its_point() {
    let phone = moving(9);
    let motion = motion_of(&phone, || phone.play("E5"));
    assert!((150..=250).contains(&millis(&motion)));
    assert!(motion.still_shapes as usize >= phone.board().shapes.len());
    let radius = |frame: &MotionFrame| match frame.shapes.last() {
        Some(Shape::Discs { centers, radius, .. }) if *centers == [phone.spot("E5")] => *radius,
        other => panic!("{other:?} is not the stone"),
    };
    let radii: Vec<f32> = motion.frames.iter().map(radius).collect();
    assert!(radii.is_sorted_by(|a, b| a >= b) && radii[0] > 0.55 * phone.board().spacing);
    let rests = |shape: &Shape| matches!(shape, Shape::Discs { radius, .. } if Some(radius) == radii.last());
    assert!(phone.board().shapes.iter().any(rests));
}

#[test]
fn captures_lift_away_and_no_other_stone_moves() {
    let phone = moving(9);
    phone.play("A2 A1 E5 J9");
    let motion = motion_of(&phone, || phone.play("B1"));
    assert!((150..=250).contains(&millis(&motion)));
    let moved = ["A1", "B1", "A2", "E5"].map(|name| touches(&motion, phone.spot(name)));
    assert_eq!(moved, [true, true, false, false]);
}

#[test]
fn territory_washes_in_and_ends_as_the_board_draws_it() {
    let phone = walled(19);
    let motion = motion_of(&phone, || phone.work());
    assert!((250..=600).contains(&millis(&motion)));
    let hidden = &phone.board().shapes[motion.still_shapes as usize..];
    let all: usize = hidden.iter().map(|shape| centers(shape).len()).sum();
    let arrived = |frame: &MotionFrame| -> usize {
        let is_final = |shape: &&Shape| {
            hidden.iter().any(|own| match (own, shape) {
                (Shape::Squares { side: a, .. }, Shape::Squares { side: b, .. }) => a == b,
                _ => false,
            })
        };
        frame.shapes.iter().filter(is_final).map(|shape| centers(shape).len()).sum()
    };
    let counts: Vec<usize> = motion.frames.iter().map(arrived).collect();
    assert!(counts[0] == 0 && counts.is_sorted(), "{counts:?}");
    assert!(counts[counts.len() - 1] > all * 8 / 10 && all >= 17 * 19);

    // Its frames hold the old marks, so they must not outlive a change.
    assert_eq!(motion_of(&phone, || phone.play("E5")).frames, []);
}

#[test]
fn a_win_lights_the_winners_stones() {
    let phone = moving(9);
    phone.play("C3 G7");
    let motion = motion_of(&phone, || phone.send(Event::Resign));
    assert!((250..=600).contains(&millis(&motion)));
    assert_eq!(["C3", "G7"].map(|name| touches(&motion, phone.spot(name))), [false, true]);
}

#[test]
fn a_solved_problem_is_marked() {
    let phone = moving(9);
    phone.send(Event::Coach { action: CoachAction::OpenProblems { shelf: "grade-0".to_owned() } });
    while phone.position().phase != Phase::Finished {
        phone.take_effects();
        phone.follow_hint();
    }
    let shapes = motions(&phone).into_iter().flat_map(|it| it.frames).flat_map(|it| it.shapes);
    assert!(shapes.into_iter().any(|shape| matches!(shape, Shape::Rings { .. })));
}

#[test]
fn nothing_moves_unless_it_is_allowed_and_in_sight() {
    let phone = Phone::new().start(9, PEOPLE);
    phone.play("A1");
    phone.send(Event::AllowMotion { on: true });
    phone.send(Event::Background);
    phone.play("B2");
    phone.send(Event::Foreground);
    phone.send(Event::AllowMotion { on: false });
    phone.play("C3");
    assert_eq!((phone.position().moves, motions(&phone)), (3, Vec::new()));
}

#[test]
fn only_a_step_forward_moves_in_a_replay() {
    let phone = moving(9);
    phone.play("A1 B2 C3 D4");
    phone.send(Event::Resign);
    let plays = |event| {
        phone.take_effects();
        phone.send(event);
        motions(&phone).iter().any(|motion| !motion.frames.is_empty())
    };
    assert!(!plays(Event::Replay { id: 1 }));
    let played = [0, 2, 3, 2, 4].map(|moves| plays(Event::Seek { moves }));
    assert_eq!(played, [false, false, true, false, false]);
    assert!(!plays(Event::Back) && phone.position().phase == Phase::Finished);
}

#[test]
fn another_change_ends_a_motion_once_but_a_hover_does_not() {
    let rotate = Event::Resize { viewport: Viewport::plain(844.0, 390.0) };
    for event in [Event::Undo, rotate, Event::Background, Event::AllowMotion { on: false }] {
        let phone = moving(9);
        phone.play("E5");
        phone.take_effects();
        phone.send(Event::Hover { point: Some(phone.vertex("C3")) });
        assert_eq!(motions(&phone), []);
        assert_eq!(motion_of(&phone, || phone.send(event)).frames, []);
        phone.send(Event::Resize { viewport: Viewport::plain(500.0, 700.0) });
        assert_eq!(motions(&phone), []);
    }
}
