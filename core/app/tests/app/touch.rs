use hoshi_app::PointerAction::{Cancel, Down, Move, Up};
use hoshi_app::*;

use crate::phone::{PEOPLE, Phone};

fn beside(spot: Spot, dx: f32) -> Spot {
    Spot::new(spot.x + dx, spot.y)
}

/// Two fingers spread about `center` to three times their distance.
fn pinch(phone: &Phone, center: Spot) {
    for (action, reach) in [(Down, 10.0), (Move, 30.0), (Up, 30.0)] {
        phone.finger(0, action, beside(center, -reach));
        phone.finger(1, action, beside(center, reach));
    }
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_plays_nothing() {
    let phone = Phone::new().start(19, PEOPLE);
    phone.tap("D16");
    let (before, spacing) = (phone.spot("D16"), phone.board().spacing);
    pinch(&phone, before);
    let after = phone.spot("D16");
    assert!(phone.board().spacing > 2.9 * spacing);
    assert!((after.x - before.x).hypot(after.y - before.y) < spacing);
    assert_eq!((phone.position().moves, phone.position().ghost), (0, Some(phone.vertex("D16"))));

    phone.tap("E15");
    phone.tap("E15");
    assert_eq!(phone.position().last_move, Some(phone.vertex("E15")));
}

#[test]
fn a_move_out_of_sight_is_brought_into_it_and_zooming_out_ends_at_the_whole_board() {
    let phone = Phone::new().start(19, PEOPLE);
    let whole = phone.board();
    pinch(&phone, phone.spot("D16"));
    assert!(!whole.frame.contains(phone.spot("T1")));
    phone.play("T1");
    assert!(whole.frame.contains(phone.spot("T1")));

    let center = whole.frame.center();
    phone.send(Event::Zoom { start: center, end: beside(center, 500.0), factor: 0.01 });
    assert_eq!((phone.board().origin, phone.board().spacing), (whole.origin, whole.spacing));
}

#[test]
fn a_second_tap_may_be_a_little_off_on_a_tight_board() {
    let phone = Phone::new().start(19, PEOPLE);
    let tap = |at| phone.stroke(PointerKind::Finger, at, at);
    phone.tap("K10");
    tap(beside(phone.spot("K10"), 0.9 * phone.board().spacing));
    assert_eq!(phone.position().ghost, Some(phone.vertex("L10")));
    tap(beside(phone.spot("L10"), 0.6 * phone.board().spacing));
    assert_eq!(phone.position().last_move, Some(phone.vertex("L10")));
}

#[test]
fn a_drag_from_beside_the_ghost_keeps_its_distance() {
    let phone = Phone::new().start(19, PEOPLE);
    phone.tap("K10");
    phone.stroke(PointerKind::Finger, phone.spot("K9"), phone.spot("N9"));
    assert_eq!((phone.position().ghost, phone.position().moves), (Some(phone.vertex("N10")), 0));
}

#[test]
fn a_cancelled_drag_puts_the_ghost_back() {
    let phone = Phone::new().start(9, PEOPLE);
    phone.tap("E5");
    phone.finger(0, Down, phone.spot("A1"));
    phone.finger(0, Move, phone.spot("B2"));
    assert_eq!(phone.position().ghost, Some(phone.vertex("B2")));
    phone.finger(0, Cancel, phone.spot("B2"));
    assert_eq!(phone.position().ghost, Some(phone.vertex("E5")));
}

#[test]
fn without_confirmation_lifting_plays_unless_it_is_off_the_board() {
    let phone = Phone::new().start(9, PEOPLE);
    phone.send(Event::SetToggle { toggle: SettingToggle::ConfirmTaps, on: false });
    phone.stroke(PointerKind::Finger, phone.spot("A1"), Spot::new(0.0, 0.0));
    assert_eq!((phone.position().moves, phone.position().ghost), (0, None));
    phone.stroke(PointerKind::Finger, phone.spot("A1"), phone.spot("C3"));
    assert_eq!(phone.position().last_move, Some(phone.vertex("C3")));
}

#[test]
fn a_mouse_previews_only_what_can_be_played() {
    let phone = Phone::new().start(9, PEOPLE);
    phone.play("E5");
    for (name, previewed) in [("C3", true), ("E5", false)] {
        let at = phone.spot(name);
        phone.send(Event::Pointer { id: 0, kind: PointerKind::Mouse, action: Move, at });
        assert_eq!(phone.position().hover, previewed.then(|| phone.vertex(name)));
    }
}

#[test]
fn a_screen_reader_hears_each_point_and_each_capture() {
    let phone = Phone::new().start(9, PEOPLE);
    assert_eq!(phone.board().points, []);
    let environment = Environment { screen_reader: true, ..Environment::default() };
    phone.send(Event::Configure { environment });
    phone.play("A1 A2 B2 pass C1 B1");

    let points = phone.board().points;
    assert_eq!(points.len(), 81);
    assert_eq!(points[72].label, "A1, empty, ko");
    assert_eq!(points[73].label, "B1, white, in atari, last move");
    assert!(points[73].frame.contains(phone.spot("B1")));
    let text = "White played B1 and captured 1 stone.".to_owned();
    assert_eq!(phone.take_effects().last(), Some(&Effect::Announce { text }));
}
