use hoshi_app::*;

use crate::phone::{PEOPLE, Phone};

fn choose(phone: &Phone, id: &str) {
    phone.send(Event::Open { screen: Screen::Settings });
    phone.press(id);
    assert!(phone.control(id).selected);
    phone.send(Event::Back);
}

/// The text on each of these points.
fn written<const N: usize>(phone: &Phone, names: [&str; N]) -> [String; N] {
    let captions = |shape| match shape {
        Shape::Captions { captions, .. } => captions,
        _ => Vec::new(),
    };
    let all: Vec<Caption> = phone.board().shapes.into_iter().flat_map(captions).collect();
    names.map(|name| {
        let here = all.iter().filter(|caption| caption.anchor == phone.spot(name));
        here.map(|caption| caption.text.as_str()).collect()
    })
}

#[test]
fn a_language_overrules_the_devices_until_system_is_chosen() {
    let folder = tempfile::tempdir().unwrap();
    let phone = Phone::open(folder.path());
    phone.speak("de");
    phone.send(Event::Open { screen: Screen::Settings });
    assert_eq!(phone.control("language-ja").label, "日本語");
    phone.press("language-ja");
    assert_eq!(
        (phone.app.view().title.as_str(), phone.app.view().language.as_str()),
        ("設定", "ja")
    );

    drop(phone);
    let phone = Phone::open(folder.path());
    assert_eq!(phone.app.view().language, "ja");
    phone.speak("fr");
    assert_eq!(phone.app.view().language, "ja");
    choose(&phone, "language-system");
    assert_eq!(phone.app.view().language, "fr");
}

#[test]
fn a_board_style_is_kept_and_reaches_boards_and_thumbnails() {
    let folder = tempfile::tempdir().unwrap();
    let mut seen = Vec::new();
    Phone::open(folder.path()).start(9, PEOPLE).play("E5");
    for style in ["style-celadon", "style-contrast", "style-wood"] {
        choose(&Phone::open(folder.path()), style);
        let phone = Phone::open(folder.path());
        phone.send(Event::Open { screen: Screen::SavedGames });
        let thumbnail = phone.app.view().rows().find_map(|row| match row {
            Row::Entry { picture, .. } => picture.clone(),
            _ => None,
        });
        phone.send(Event::ContinueGame);
        for shapes in [thumbnail.unwrap().shapes, phone.board().shapes] {
            assert!(!seen.contains(&shapes), "{style}");
            seen.push(shapes);
        }
    }
}

#[test]
fn a_stone_bears_the_number_of_the_move_that_placed_it() {
    let phone = Phone::new().start(9, PEOPLE);
    phone.play("A2 A1 B1 pass A1 E5");
    assert_eq!(written(&phone, ["A2"]), [""]);
    choose(&phone, "numbers");
    assert_eq!(written(&phone, ["A2", "B1", "A1", "E5", "C3"]), ["1", "3", "5", "6", ""]);
    let is_plate = |shape: &Shape| {
        matches!(shape, Shape::Slab { frame, .. }
            if frame.width < phone.board().spacing && frame.contains(phone.spot("E5")))
    };
    assert!(phone.board().shapes.iter().any(is_plate));

    phone.send(Event::Replay { id: 1 });
    phone.send(Event::Seek { moves: 2 });
    assert_eq!(written(&phone, ["A2", "A1", "B1"]), ["1", "2", ""]);
}

#[test]
fn setup_stones_have_no_number_and_do_not_start_the_count_again() {
    let phone = Phone::new();
    choose(&phone, "numbers");
    phone.send(Event::ReceiveFile { bytes: b"(;SZ[9]PB[b];B[aa];W[bb];AB[cc];B[dd])".into() });
    phone.send(Event::Seek { moves: 3 });
    assert_eq!(written(&phone, ["C7", "D6"]), ["", "3"]);
}
