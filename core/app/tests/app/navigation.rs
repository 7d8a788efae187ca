//! Which screen a file, a stored place or Continue leads to.

use hoshi_app::*;
use hoshi_store::{Setup, Store};

use crate::phone::{PEOPLE, Phone};
use crate::tiny_network::tiny_network;

const GAME: &[u8] = b"(;SZ[9];B[ee];W[cc])";
const HANDICAP_GAME: &[u8] = b"(;HA[2]AB[dp][pd];W[dd]C[Correct];B[pp])";
const PROBLEM: &[u8] = b"(;SZ[9]AB[ab]AW[aa](;B[ba]C[RIGHT])(;B[bb];W[ba]))";

fn screen(phone: &Phone) -> Screen {
    assert_eq!(phone.app.view().prompt, None);
    phone.app.view().screen
}

#[test]
fn a_file_that_comes_unasked_is_told_by_its_content_on_any_screen() {
    let network = tiny_network(8, 2, true);
    for showing in [Screen::Home, Screen::Problems, Screen::SavedGames, Screen::Settings] {
        for (file, expected) in [
            (GAME, Screen::Replay),
            (HANDICAP_GAME, Screen::Replay),
            (PROBLEM, Screen::Problem),
            (&network, Screen::Settings),
        ] {
            let bytes = file.to_vec();
            for event in [Event::ReceiveFile { bytes: bytes.clone() }, Event::OpenRecord { bytes }]
            {
                let phone = Phone::new();
                phone.send(Event::Open { screen: showing });
                phone.send(event);
                assert_eq!(screen(&phone), expected, "on {showing:?}");
                assert_eq!(phone.has("forget-network"), expected == Screen::Settings);
            }
        }
    }
}

#[test]
fn a_picked_file_goes_to_the_screen_that_asked_and_only_once() {
    let phone = Phone::new();
    ["saved-games", "open-record"].into_iter().for_each(|id| phone.press(id));
    assert_eq!(phone.take_effects(), [Effect::PickFile]);
    for expected in [Screen::Replay, Screen::Problem] {
        phone.send(Event::OpenRecord { bytes: PROBLEM.into() });
        assert_eq!(screen(&phone), expected);
        phone.press("back");
    }
}

#[test]
fn a_picker_that_was_left_takes_no_later_file() {
    for (way_back, file) in [
        (&[][..], Event::ReceiveFile { bytes: HANDICAP_GAME.into() }),
        (&["back", "problems"], Event::OpenRecord { bytes: HANDICAP_GAME.into() }),
    ] {
        let phone = Phone::new();
        ["problems", "open-set"].iter().chain(way_back).for_each(|id| phone.press(id));
        phone.send(file);
        assert_eq!(screen(&phone), Screen::Replay);
    }
}

#[test]
fn continue_stays_after_a_finished_game_is_looked_at_even_past_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let phone = Phone::open(folder.path()).start(13, PEOPLE);
    phone.send(Event::Resign);
    let phone = phone.start(9, PEOPLE);
    phone.play("E5");
    ["back", "saved-games", "entry-1"].into_iter().for_each(|id| phone.press(id));

    let restarted = Phone::open(folder.path());
    restarted.send(Event::Restore);
    assert_eq!(restarted.position().phase, Phase::Finished);
    for phone in [phone, restarted] {
        phone.send(Event::Open { screen: Screen::Home });
        phone.press("continue");
        assert_eq!((phone.position().stones.len(), phone.position().moves), (9, 1));
    }
}

#[test]
fn continue_goes_back_to_an_earlier_game_once_a_later_one_is_over_or_deleted() {
    for end in [Event::Resign, Event::Delete { id: 2 }] {
        let phone = Phone::new().start(13, PEOPLE).start(9, PEOPLE);
        phone.send(end);
        phone.send(Event::ReceiveFile { bytes: GAME.into() });
        phone.send(Event::Open { screen: Screen::Home });
        phone.press("continue");
        assert_eq!(phone.position().stones.len(), 13);
        ["resign", "confirm", "back"].into_iter().for_each(|id| phone.press(id));
        assert!(!phone.has("continue"));
    }
}

#[test]
fn each_place_that_a_release_stored_is_come_back_to() {
    for (place, expected, beneath, title) in [
        ("menus", Screen::Home, Screen::Home, "Hoshi"),
        ("game", Screen::Game, Screen::Home, "Move 3"),
        ("replay 1 1", Screen::Replay, Screen::Home, "Move 1 of 2"),
        ("review 1 1", Screen::Review, Screen::Home, "Move 1 of 2"),
        ("lesson ko 0", Screen::Lesson, Screen::Learn, "Ko"),
        ("problem grade-1 4 0", Screen::Problem, Screen::Problems, "Problem 5 of 64"),
        ("online 0", Screen::Online, Screen::Home, "Play online"),
        ("replay x y", Screen::Home, Screen::Home, "Hoshi"),
    ] {
        let mut store = Store::in_memory().unwrap();
        let mut game = store.create(Setup::even(hoshi_rules::Size::NINE), 0).unwrap();
        for (color, x) in hoshi_rules::Color::BOTH.into_iter().zip(0..) {
            let stone = hoshi_store::Change::Play(color, hoshi_rules::Point::new(x, 4).into());
            store.change(&mut game, stone, 0).unwrap();
        }
        store.save_settings(&[("place", place.to_owned())]).unwrap();
        let phone = Phone::with(store, || 0);
        phone.send(Event::SupplyServer { address: String::new(), is_own_site: false });
        phone.send(Event::Restore);
        assert_eq!(screen(&phone), expected, "{place}");
        assert!(phone.app.view().title.starts_with(title), "{place}: {}", phone.app.view().title);
        phone.send(Event::Back);
        assert_eq!(screen(&phone), beneath, "{place}");
    }
}

#[test]
fn a_link_that_cannot_be_opened_is_told_of_as_one_even_on_a_later_screen() {
    let phone = Phone::new();
    ["help", "senseis", "back"].into_iter().for_each(|id| phone.press(id));
    phone.send(Event::ShareFailed { cause: "no browser".to_owned() });
    phone.assert_shows(&Texts::default().get("failure-link-title"));
}
