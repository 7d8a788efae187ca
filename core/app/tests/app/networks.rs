//! The levels that need a network, and where the network comes from.

use std::path::Path;
use std::sync::Arc;

use hoshi_app::*;
use hoshi_engine::Decision;
use hoshi_rules::Move;
use hoshi_store::Store;

use crate::phone::{PEOPLE, Phone, options, setup};
use crate::tiny_network::tiny_network;

fn supplied(phone: Phone) -> Phone {
    let licence = "Free to\nuse.\n\nAs it is.".to_owned();
    phone.send(Event::SupplyNetwork { bytes: tiny_network(8, 2, true), licence });
    phone
}

fn prompt(phone: &Phone) -> Option<PromptKind> {
    let kind = phone.app.view().prompt.map(|prompt| prompt.kind);
    kind.inspect(|_| phone.send(Event::Dismiss))
}

#[test]
fn without_a_network_the_app_says_what_is_missing() {
    let phone = Phone::new();
    phone.press("new-game");
    phone.assert_shows("need an AI file");
    assert!(phone.app.view().controls().iter().all(|control| control.id != "level-max"));
    phone.send(Event::NewGame { setup: setup(9, [None, Some("10k")]) });
    assert_eq!(prompt(&phone), Some(PromptKind::Failure));
}

#[test]
fn a_rank_is_chosen_in_steps_and_its_games_are_counted_apart() {
    let phone = supplied(Phone::new());
    for id in ["new-game", "level-rank", "rank-more", "level-easy", "level-rank"] {
        phone.press(id);
    }
    phone.assert_shows("approximate");
    phone.press("start");
    phone.assert_shows("24 kyu");
    phone.send(Event::Resign);
    phone.send(Event::Open { screen: Screen::Statistics });
    phone.assert_shows("24 kyu 0 1 0");
    phone.send(Event::Open { screen: Screen::Questions });
    phone.assert_shows("Free to use.\nAs it is.");
}

fn network_bytes(job: &Job) -> Vec<u8> {
    let mut bytes = Vec::new();
    job.network().unwrap().open().unwrap().read_to_end(&mut bytes).unwrap();
    bytes
}

fn with_large(path: &Path) -> Phone {
    let mut options = options();
    options.large_network = Some(Arc::new(path.to_owned()));
    supplied(Phone::with_options(Store::in_memory().unwrap(), || 0, &options))
}

#[test]
fn max_alone_has_the_large_network_and_a_chosen_one_serves_every_level() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let [default, large, chosen] = [2, 3, 4].map(|channels| tiny_network(8, channels, true));
    std::fs::write(&file, &large).unwrap();
    let phone = with_large(file.path());
    let network_of = |level| {
        phone.send(Event::NewGame { setup: setup(9, [Some(level), None]) });
        let bytes = network_bytes(&phone.job());
        phone.send(Event::Resign);
        bytes
    };
    assert!(network_of("max") == large && network_of("3d") == default);
    phone.send(Event::Open { screen: Screen::Settings });
    phone.send(Event::OpenRecord { bytes: chosen.clone() });
    assert!(network_of("max") == chosen);
}

#[test]
fn max_plays_without_a_word_in_a_build_that_lacks_the_large_network() {
    let phone = with_large(Path::new("no such file")).start(5, [Some("max"), None]);
    phone.work();
    assert_eq!((phone.position().moves, prompt(&phone)), (1, None));
}

/// Both sides pass on an empty board.
#[test]
fn a_hint_has_the_large_network_and_an_estimate_the_default() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let [default, large] = [2, 3].map(|channels| tiny_network(8, channels, true));
    std::fs::write(&file, &large).unwrap();
    for (control, expected) in [("hint", large), ("estimate", default)] {
        let phone = with_large(file.path()).start(5, PEOPLE);
        phone.press(control);
        assert!(network_bytes(&phone.job()) == expected, "{control}");
    }
    for path in [file.path(), Path::new("no such file")] {
        let phone = with_large(path).start(5, PEOPLE);
        phone.press("hint");
        phone.work();
        phone.assert_shows("Hint: ");
    }
}

fn at_the_count(phone: &Phone, level: &str) {
    phone.send(Event::NewGame { setup: setup(5, [None, Some(level)]) });
    phone.play("pass");
    phone.job().finish(Answer::Decided(Decision::Move(Move::Pass)));
}

#[test]
fn the_dead_stones_of_a_game_are_found_by_the_network_that_played_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let [default, large] = [2, 3].map(|channels| tiny_network(8, channels, true));
    std::fs::write(&file, &large).unwrap();
    for (level, expected) in [("max", large), ("3d", default)] {
        let phone = with_large(file.path());
        at_the_count(&phone, level);
        let job = phone.job();
        assert!(network_bytes(&job) == expected, "{level}");
        job.finish(Answer::Dead(Vec::new()));
        phone.press("accept");
        assert!(phone.shared().contains("RE[W+"));
    }
}

#[test]
fn a_game_against_max_is_counted_although_the_large_network_is_missing() {
    let phone = with_large(Path::new("no such file"));
    at_the_count(&phone, "max");
    phone.work();
    assert_eq!(prompt(&phone), None);
    phone.press("accept");
    assert!(phone.shared().contains("RE[W+"));
}

#[test]
fn the_speed_test_shows_a_rate_until_the_network_changes() {
    let phone = Phone::new();
    phone.press("settings");
    assert!(!phone.has("measure-speed"));
    let phone = supplied(phone);
    phone.press("measure-speed");
    phone.assert_shows("Measuring");
    phone.job().finish(Answer::Speed(41.6));
    phone.assert_shows("in a second on 19×19: 42");
    phone.send(Event::OpenRecord { bytes: tiny_network(8, 4, true) });
    assert!(!phone.text().contains("in a second"));

    phone.press("measure-speed");
    phone.work();
    phone.assert_shows("in a second");
}

#[test]
fn a_speed_test_that_cannot_load_its_network_says_why_and_ends() {
    let phone = Phone::new();
    phone.send(Event::SupplyNetwork { bytes: b"spoilt".to_vec(), licence: String::new() });
    phone.press_all("settings measure-speed");
    phone.work();
    assert_eq!(prompt(&phone), Some(PromptKind::Failure));
    assert!(!phone.text().contains("Measuring"));
}

#[test]
fn auto_climbs_with_each_win_and_falls_with_each_loss() {
    let phone = supplied(Phone::new()).start(9, [None, Some("auto")]);
    for (wins, rank) in [(true, 25), (true, 21), (true, 17), (false, 9), (false, 13), (true, 17)] {
        phone.assert_shows(&format!("{rank} kyu"));
        if wins {
            phone.play("E5");
            phone.job().finish(Answer::Decided(hoshi_engine::Decision::Resign));
        } else {
            phone.send(Event::Resign);
        }
        phone.press("play-again");
    }
    assert!(phone.app.view().wins.contains(&WinCount { name: "auto".to_owned(), wins: 4 }));
}

#[test]
fn a_bad_file_changes_nothing_and_the_default_replaces_a_lost_one() {
    let data = tempfile::tempdir().unwrap();
    let (phone, file) = (Phone::open(data.path()), tiny_network(8, 2, true));
    phone.press("settings");
    phone.send(Event::OpenRecord { bytes: file.clone() });
    phone.send(Event::OpenRecord { bytes: file[..500].to_vec() });
    phone.assert_shows("cut short");
    assert_eq!(prompt(&phone), Some(PromptKind::Failure));
    phone.assert_shows("“tiny”");
    drop(phone);

    std::fs::write(data.path().join("network.bin"), "spoilt").unwrap();
    let phone = supplied(Phone::open(data.path())).start(9, [Some("max"), None]);
    phone.app.wait_until_idle();
    phone.assert_shows("uses its own");
    assert_eq!((prompt(&phone), phone.position().moves), (Some(PromptKind::Notice), 1));
}

fn lose_network(phone: &Phone) {
    let job = phone.job();
    assert!(job.network().is_some());
    job.finish(Answer::NoNetwork("it is cut short".to_owned()));
}

fn computer_resigns(phone: &Phone) {
    phone.job().finish(Answer::Decided(hoshi_engine::Decision::Resign));
}

fn wins(phone: &Phone) -> Vec<String> {
    phone.app.view().wins.into_iter().filter(|it| it.wins > 0).map(|it| it.name).collect()
}

#[test]
fn a_level_waits_for_its_network_and_is_counted_when_it_has_played() {
    let phone = supplied(Phone::new()).start(9, [Some("3d"), None]);
    lose_network(&phone);
    phone.assert_shows("3 dan cannot play just now");
    assert!(phone.take_jobs().is_empty());
    phone.press("retry");
    assert_eq!(phone.app.view().prompt, None);
    lose_network(&phone);
    phone.press("cancel");
    phone.press("retry");
    computer_resigns(&phone);
    assert_eq!(wins(&phone), ["3d"]);
}

#[test]
fn a_game_that_goes_on_against_a_stand_in_is_stored_and_counted_under_that() {
    for (level, stand_in) in [("auto", "easy"), ("1k", "normal"), ("6d", "hard"), ("max", "hard")] {
        let data = tempfile::tempdir().unwrap();
        let open = || Phone::with(hoshi_store::Store::open(data.path()).unwrap(), || 0);
        drop(supplied(open()).start(9, [Some(level), None]));

        let phone = open();
        phone.send(Event::ContinueGame);
        assert!(phone.take_jobs().is_empty(), "playouts play as {level}");
        phone.press("stand-in");
        assert_eq!(phone.app.view().prompt, None);
        let Task::Choose { level: playing, .. } = phone.job().work().0 else { panic!() };
        assert_eq!(playing.name(), stand_in);
        drop(phone);

        let phone = supplied(open());
        phone.send(Event::ContinueGame);
        computer_resigns(&phone);
        assert_eq!(wins(&phone), [stand_in]);
    }
}

#[test]
fn a_level_that_can_play_is_not_replaced() {
    let phone = supplied(Phone::new()).start(9, [Some("max"), None]);
    phone.send(Event::Choose { choice: GameChoice::Level { name: "hard".to_owned() } });
    computer_resigns(&phone);
    assert_eq!(wins(&phone), ["max"]);
}

#[test]
fn a_download_shows_its_progress_and_a_late_one_sets_the_game_going() {
    let phone = supplied(Phone::new()).start(9, [Some("max"), None]);
    phone.app.report_download(Download::Percent(42));
    phone.assert_shows("42%");
    lose_network(&phone);
    assert!(!phone.text().contains("42%"));
    phone.app.report_download(Download::Done);
    assert_eq!(phone.app.view().prompt, None);
    assert!(phone.job().network().is_some());
}

#[test]
fn a_count_goes_on_without_the_network_and_the_ranks_stay_on_offer() {
    let phone = supplied(Phone::new()).start(9, PEOPLE);
    phone.play("E5 pass pass");
    lose_network(&phone);
    phone.work();
    assert_eq!(phone.app.view().prompt, None);
    phone.press("accept");
    assert_eq!(wins(&phone), ["black"]);
    phone.send(Event::NewGame { setup: setup(9, [Some("10k"), None]) });
    assert!(phone.job().network().is_some());
}

#[test]
fn a_hint_says_that_it_is_rough_and_has_the_network_again_when_that_comes() {
    let phone = supplied(Phone::new()).start(9, PEOPLE);
    phone.press("hint");
    lose_network(&phone);
    phone.assert_shows("rougher");
    let rough = phone.job();
    assert!(rough.network().is_none());
    phone.app.report_download(Download::Done);
    assert!(rough.is_cancelled() && phone.job().network().is_some());
}
