//! Importing, finding, selecting, and backups, as the user meets them.

use hoshi_app::*;
use hoshi_store::{Query, Store};

use crate::phone::{PEOPLE, Phone};

const CLUB: &[u8] = include_bytes!("../../../../tests/scenarios/files/club.zip");
const PROBLEM: &str = "(;SZ[9]AB[ab]AW[aa](;B[ba]C[RIGHT])(;B[bb];W[ba]))";

fn games(count: usize) -> Vec<u8> {
    let game = |number| format!("(;SZ[9]PB[Player {number}]DT[{}];B[ee])", 3000 - number);
    String::from_iter((1..=count).map(game)).into()
}

fn named(name: &str, bytes: impl Into<Vec<u8>>) -> NamedFile {
    NamedFile { name: name.to_owned(), bytes: bytes.into(), failure: None }
}

fn with_games(count: usize) -> Phone {
    let phone = Phone::new();
    phone.send(Event::ReceiveFile { bytes: games(count) });
    tick(&phone);
    phone.press("saved-games");
    phone
}

/// Wakes the app for as long as it asks to be woken, and returns its other effects.
pub fn tick(phone: &Phone) -> Vec<Effect> {
    let is_wake = |it: &Effect| matches!(it, Effect::Courier { order: CourierOrder::Wake { .. } });
    let (wakes, mut others): (Vec<_>, Vec<_>) = phone.take_effects().into_iter().partition(is_wake);
    wakes.iter().for_each(|_| phone.send(Event::Tick));
    if !wakes.is_empty() {
        others.extend(tick(phone));
    }
    others
}

fn listed(phone: &Phone) -> Vec<i64> {
    let view = phone.app.view();
    view.controls().iter().filter_map(|it| it.id.strip_prefix("entry-")?.parse().ok()).collect()
}

/// The Black players of the file that was shared.
fn shared_players(phone: &Phone) -> Vec<String> {
    let Some(Effect::Share { text, .. }) = tick(phone).pop() else { panic!("nothing was shared") };
    let games = hoshi_record::games(text.as_bytes()).unwrap();
    games.map(|game| game.unwrap().record.info.names[0].clone()).collect()
}

fn write(phone: &Phone, field: NameField, text: &str) {
    phone.send(Event::Edit { field, text: text.to_owned() });
}

#[test]
fn all_three_games_of_a_file_can_be_seen_and_shared() {
    let phone = Phone::new();
    phone.send(Event::ReceiveFile { bytes: games(3) });
    phone.assert_shows("3 games were added.");
    phone.assert_shows("2997 · 9×9 · 1 move");
    phone.press("share-all");
    assert_eq!(shared_players(&phone), ["Player 1", "Player 2", "Player 3"]);
    phone.press("entry-3");
    assert_eq!(phone.app.view().screen, Screen::Replay);
    phone.assert_shows("Player 3");
}

#[test]
fn so_can_those_of_a_collection_that_the_release_kept_as_one_entry() {
    let (mut store, file) = (Store::in_memory().unwrap(), games(250));
    store.import(&file, &hoshi_library::summary(&hoshi_record::read(&file).unwrap()), 0).unwrap();
    let phone = Phone::with(store, || 0);
    phone.press_all("saved-games search");
    phone.assert_shows("Older games are still being read");
    tick(&phone);
    phone.press_all("select select-all share");
    phone.assert_shows("Stop · 100 of 250");
    assert_eq!(shared_players(&phone).len(), 250);
    phone.send(Event::Replay { id: 1 });
    assert!(!phone.text().contains("250"), "{}", phone.text());
}

#[test]
fn a_long_import_shows_progress_takes_more_files_and_can_be_stopped() {
    let phone = Phone::new();
    phone.send(Event::ReceiveFile { bytes: games(450) });
    phone.assert_shows("Reading…\n100 games were added.");
    phone.send(Event::OpenFiles { files: vec![named("a.sgf", PROBLEM), named("b.zip", CLUB)] });
    phone.assert_shows("Reading file 1 of 3…\n200 games were added.");
    assert!(phone.app.view().keeps_awake);
    phone.press("stop");
    tick(&phone);
    phone.assert_shows("Stopped. Open the same files again to go on.\n200 games were added.");

    phone.send(Event::ReceiveFile { bytes: games(450) });
    tick(&phone);
    phone.assert_shows("250 games were added.\n200 games were here already.");
    assert!(!phone.app.view().keeps_awake);
}

#[test]
fn bad_files_are_named_in_the_users_language_and_the_rest_go_in() {
    let phone = Phone::new();
    phone.speak("de");
    let lost = NamedFile { failure: Some("offline".to_owned()), ..named("cloud.sgf", "") };
    let cut = named("cut.sgf", [games(1), vec![b' '; RECORD_READ_LIMIT]].concat());
    let files = vec![named("club.zip", CLUB), named("set.sgf", PROBLEM), lost, cut];
    phone.send(Event::OpenFiles { files });
    for words in [
        "4 Partien wurden hinzugefügt.\n1 Partie war schon da.\n1 Problemsammlung",
        "Nicht geöffnet (3)",
        "club.zip/club/broken.sgf\nNicht lesbar",
        "cloud.sgf\nNicht lesbar: offline.",
        "cut.sgf\nDas ist mehr als die 48 MB",
    ] {
        phone.assert_shows(words);
    }
}

#[test]
fn a_lone_file_opens_on_the_board_or_as_problems_or_is_refused_by_name() {
    for (file, screen) in [(games(1), Screen::Replay), (PROBLEM.into(), Screen::Problem)] {
        let phone = Phone::new();
        phone.press_all("saved-games manage import");
        assert_eq!(phone.take_effects(), [Effect::PickFiles]);
        phone.send(Event::OpenFiles { files: vec![named("one.sgf", file)] });
        assert_eq!(phone.app.view().screen, screen);
    }
    let phone = Phone::new();
    phone.send(Event::OpenFiles { files: vec![named("cut.zip", &CLUB[..99])] });
    phone.assert_shows("cut.zip\nThe ZIP file is damaged");
    assert_eq!(phone.app.view().screen, Screen::Home);
}

#[test]
fn games_from_another_app_are_games_while_problems_show() {
    for (file, screen) in
        [(games(1), Screen::Replay), (games(3), Screen::Import), (CLUB.into(), Screen::Import)]
    {
        for way in ["problems", "problems open-set", "problems grade-0"] {
            let phone = Phone::new();
            phone.press_all(way);
            phone.send(Event::ReceiveFile { bytes: file.clone() });
            assert_eq!((phone.app.view().screen, phone.app.view().prompt), (screen, None));
        }
    }
}

#[test]
fn pasted_text_opens_or_the_prompt_says_what_is_wrong_with_it() {
    let phone = Phone::new();
    phone.press_all("saved-games manage paste");
    assert_eq!(phone.take_effects(), [Effect::ReadClipboard]);
    for (text, words) in [(" \n", "The clipboard is empty"), ("Milk", "is not a game record")] {
        phone.send(Event::Pasted { text: text.to_owned() });
        phone.assert_shows(words);
        phone.press("ok");
    }
    phone.send(Event::Pasted { text: "Look: (;SZ[9];B[ee])".to_owned() });
    assert_eq!(phone.app.view().screen, Screen::Replay);
}

#[test]
fn games_are_searched_sorted_and_tagged() {
    let phone = with_games(25);
    phone.press("search");
    assert_eq!((listed(&phone).len(), listed(&phone)[0]), (20, 25));
    phone.press_all("sort-date show-more");
    assert_eq!(listed(&phone), Vec::from_iter(1..=25));
    write(&phone, NameField::Search, "PLAYER 297");
    assert_eq!(listed(&phone), [21, 22, 23, 24, 25]);
    phone.press_all("select select-all entry-22 tag");
    write(&phone, NameField::Tag, " Club ");
    phone.press_all("add-tag");
    write(&phone, NameField::Tag, "Later");
    phone.press("done");
    phone.assert_shows("#Later");
    phone.press_all("tag tag-2 done");
    phone.assert_shows("5 games · 4 selected");
    phone.assert_shows("1 move · #Club");

    write(&phone, NameField::Search, "");
    phone.press("filter-1");
    assert_eq!(listed(&phone), [21, 23, 24, 25]);
    phone.press_all("tag tag-1 done");
    assert!(listed(&phone).len() == 20 && !phone.has("filter-1"));
    write(&phone, NameField::Search, "nobody");
    phone.assert_shows("No game found");
}

#[test]
fn a_deletion_of_several_can_be_undone_until_the_screen_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let phone = Phone::open(folder.path()).start(9, PEOPLE);
    phone.play("E5");
    phone.send(Event::ReceiveFile { bytes: games(3) });
    phone.press_all("saved-games manage select-games entry-1 entry-3 delete confirm");
    phone.assert_shows("2 games deleted · 2 games");
    assert_eq!(listed(&phone), [4, 2]);
    assert!(!Phone::open(folder.path()).has("continue"));
    phone.press("undo");
    assert_eq!(listed(&phone), [4, 3, 2, 1]);
    phone.press("entry-1");
    phone.play("C3");
    assert_eq!(phone.position().moves, 2);

    phone.send(Event::Open { screen: Screen::Home });
    phone.press_all("saved-games search select select-all delete confirm back");
    let mut store = Store::open(folder.path()).unwrap();
    store.set_hidden(&[1, 2, 3, 4], false).unwrap();
    assert_eq!(store.count(&Query::default()), Ok(0), "they are gone for good");
}

#[test]
fn a_backup_is_known_when_it_is_opened_and_restored_once_the_user_agrees() {
    let old = with_games(230).start(9, PEOPLE);
    old.send(Event::Resign);
    old.send(Event::SetTheme { theme: Theme::Dark });
    old.press_all("back saved-games manage back-up");
    old.assert_shows("Backing up game 100 of 231…");
    let Some(Effect::ShareFile { file_name, bytes, .. }) = tick(&old).pop() else { panic!() };
    assert_eq!(file_name, "hoshi-backup-2023-11-14.zip");
    old.assert_shows("The backup is ready, with 231 games.");

    let new = Phone::new();
    let open = |then| {
        new.send(Event::ReceiveFile { bytes: bytes.clone() });
        new.assert_shows("This is a backup with 231 games.");
        new.press(then);
        tick(&new);
    };
    open("cancel");
    assert_ne!(new.app.view().wins, old.app.view().wins);
    for news in ["231 games were added.", "No game was added.\n231 games were here already."] {
        open("restore");
        new.assert_shows(&format!("The backup is restored.\n{news}"));
        assert!(new.app.view().palette.dark && new.app.view().wins == old.app.view().wins);
    }
}
