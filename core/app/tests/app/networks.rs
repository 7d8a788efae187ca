//! The levels that need a network, and where the network comes from.

use hoshi_app::*;

use crate::phone::{Phone, setup};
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
    phone.assert_shows("need a network");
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
    phone.assert_shows("21 kyu");
    phone.send(Event::Resign);
    phone.send(Event::Open { screen: Screen::Statistics });
    phone.assert_shows("21 kyu 0 1 0");
    phone.send(Event::Open { screen: Screen::Questions });
    phone.assert_shows("Free to use.\nAs it is.");
}

#[test]
fn auto_climbs_with_each_win_and_falls_with_each_loss() {
    let phone = supplied(Phone::new()).start(9, [None, Some("auto")]);
    for (wins, rank) in [(false, 25), (true, 25), (true, 21), (false, 18), (false, 21), (true, 25)]
    {
        phone.assert_shows(&format!("{rank} kyu"));
        if wins {
            phone.play("E5");
            phone.job().finish(Answer::Decided(hoshi_engine::Decision::Resign));
        } else {
            phone.send(Event::Resign);
        }
        phone.press("play-again");
    }
    assert!(phone.app.view().wins.contains(&WinCount { name: "auto".to_owned(), wins: 3 }));
}

#[test]
fn a_bad_file_changes_nothing_and_a_lost_one_does_not_stop_the_game() {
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
    let phone = Phone::open(data.path()).start(9, [Some("max"), None]);
    phone.app.wait_until_idle();
    phone.assert_shows("plays on without it");
    assert_eq!((prompt(&phone), phone.position().moves), (Some(PromptKind::Notice), 1));
}
