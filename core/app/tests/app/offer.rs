//! The large network as a download.

use hoshi_app::*;
use hoshi_engine::Decision;
use hoshi_rules::Move;
use hoshi_store::Store;

use crate::phone::{Phone, options, setup};
use crate::tiny_network::tiny_network;

const MAX_FIRST: [Option<&str>; 2] = [Some("max"), None];

fn browser(offered_bytes: Option<u32>, is_kept: bool) -> Phone {
    let mut options = options();
    options.promised_network = Some("Free to use.".to_owned());
    (options.offered_network_bytes, options.has_offered_network) = (offered_bytes, is_kept);
    Phone::with_options(Store::in_memory().unwrap(), || 0, &options)
}

fn offered() -> Phone {
    browser(Some(11_800_000), false)
}

fn kept() -> Phone {
    browser(Some(11_800_000), true)
}

fn downloading() -> Phone {
    let phone = offered();
    phone.press_all("settings download");
    assert_eq!(phone.take_offer_orders(), [OfferOrder::Download]);
    phone
}

fn has_large(job: &Job) -> bool {
    job.network().unwrap().is_offered()
}

fn plays_with_large(phone: &Phone, level: &str) -> bool {
    phone.send(Event::NewGame { setup: setup(9, [Some(level), None]) });
    has_large(&phone.job())
}

#[test]
fn it_is_offered_with_its_size_beside_max_and_never_fetched_unasked() {
    let phone = offered();
    phone.press_all("new-game level-hard");
    assert!(!phone.has("download"));
    phone.press("level-max");
    assert_eq!(phone.control("download").label, "Download (12 MB)");
    phone.press("players-friend");
    assert!(!phone.has("download"));
    assert!(!plays_with_large(&phone, "max"));
    assert_eq!(phone.take_offer_orders(), []);
}

#[test]
fn an_app_without_it_offers_nothing() {
    let phone = browser(None, false);
    phone.press("settings");
    phone.send(Event::DownloadLargeNetwork);
    phone.app.report_offer(OfferNews::Kept);
    assert!(!phone.text().contains("stronger Max"));
    assert_eq!(phone.take_offer_orders(), []);
    assert!(!plays_with_large(&phone, "max"));
}

#[test]
fn a_download_shows_its_progress_and_then_serves_max_alone() {
    let phone = downloading();
    phone.send(Event::DownloadLargeNetwork);
    phone.app.report_offer(OfferNews::Percent(42));
    phone.assert_shows("42% of 12 MB");
    phone.app.report_offer(OfferNews::Kept);
    phone.assert_shows("is on this device (12 MB)");
    phone.assert_shows("Ranks and Auto use");
    assert!(plays_with_large(&phone, "max") && !plays_with_large(&phone, "3d"));
    assert_eq!(phone.take_offer_orders(), []);
}

#[test]
fn each_failure_says_why_and_can_be_tried_again() {
    let phone = downloading();
    for (failure, words) in [
        (OfferFailure::Connection, "Check your connection"),
        (OfferFailure::WrongSum, "arrived damaged"),
        (OfferFailure::NoRoom, "needs 12 MB"),
    ] {
        phone.app.report_offer(OfferNews::Failed(failure));
        phone.assert_shows(words);
        assert_eq!((phone.app.view().prompt, phone.take_offer_orders()), (None, vec![]));
        phone.press("retry");
        assert_eq!(phone.take_offer_orders(), [OfferOrder::Download]);
    }
}

#[test]
fn a_failure_out_of_sight_is_told_in_a_prompt() {
    let phone = downloading().start(9, [None, Some("max")]);
    phone.app.report_offer(OfferNews::Failed(OfferFailure::Connection));
    phone.assert_shows("Check your connection");
    phone.press("retry");
    assert_eq!(phone.app.view().prompt, None);
    assert_eq!(phone.take_offer_orders(), [OfferOrder::Download]);
}

#[test]
fn news_of_a_cancelled_download_is_dropped() {
    let phone = downloading();
    phone.press("cancel");
    assert_eq!(phone.take_offer_orders(), [OfferOrder::Remove]);
    phone.app.report_offer(OfferNews::Kept);
    assert!(phone.has("download") && !plays_with_large(&phone, "max"));
}

#[test]
fn a_move_that_is_under_way_starts_again_when_it_arrives() {
    let phone = downloading().start(9, MAX_FIRST);
    let earlier = phone.job();
    phone.app.report_offer(OfferNews::Kept);
    assert!(earlier.is_cancelled() && has_large(&phone.job()));
}

#[test]
fn once_kept_it_counts_a_game_against_max() {
    let phone = kept().start(5, [None, Some("max")]);
    phone.play("pass");
    phone.job().finish(Answer::Decided(Decision::Move(Move::Pass)));
    let count = phone.job();
    assert!(count.work().0 == Task::FindDeadAsMax && has_large(&count));
}

#[test]
fn removing_it_takes_it_from_max_and_from_the_speed_test() {
    let phone = kept();
    phone.press_all("settings measure-speed");
    phone.job().finish(Answer::Speed(5.0));
    phone.assert_shows("in a second");
    phone.press("remove-large");
    assert_eq!(phone.take_offer_orders(), [OfferOrder::Remove]);
    assert!(phone.has("download") && !phone.text().contains("in a second"));
    assert!(!plays_with_large(&phone, "max"));
}

#[test]
fn max_says_so_and_plays_on_if_it_cannot_be_read() {
    let phone = kept().start(9, MAX_FIRST);
    phone.job().finish(Answer::NoNetwork("it is gone".to_owned()));
    phone.assert_shows("could not be read");
    assert!(phone.job().network().unwrap().is_promised());
    phone.press("ok");
    phone.send(Event::Open { screen: Screen::Settings });
    assert!(phone.has("retry") && phone.has("remove-large"));
}

#[test]
fn beside_a_chosen_network_it_can_only_be_removed() {
    let phone = kept();
    phone.press("settings");
    phone.send(Event::OpenRecord { bytes: tiny_network(8, 2, true) });
    assert!(!plays_with_large(&phone, "max"));
    phone.send(Event::Open { screen: Screen::Settings });
    phone.press("remove-large");
    assert!(!phone.has("download"));
}

#[test]
fn on_a_short_clock_max_makes_fewer_visits_with_it() {
    let [with, without] = [kept(), offered()].map(|phone| {
        let clock = TimeControl { main: 180, ..TimeControl::default() };
        phone.send(Event::NewTimedGame { setup: setup(19, MAX_FIRST), clock });
        // The clock starts with the first move.
        phone.job().finish(Answer::Decided(Decision::Move(Move::Pass)));
        phone.play("A1");
        let Task::Choose { playouts, .. } = phone.job().work().0 else { panic!("no move") };
        playouts
    });
    assert!(with < without, "{with} and {without}");
}
