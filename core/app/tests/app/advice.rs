use hoshi_app::*;
use hoshi_engine::{Analysis, Decision};
use hoshi_rules::{Grid, Point, Size};

use crate::phone::{AGAINST_EASY, PEOPLE, Phone};

fn analysis() -> Answer {
    let ownership =
        Grid::from_fn(Size::NINE, |at| if at.y == 0 { 1.0 - f32::from(at.x) / 4.0 } else { 0.0 });
    let line = vec![Point::new(2, 2).into()];
    Answer::Analysed(vec![Analysis { black_lead: -3.4, line, ownership: Some(ownership) }])
}

fn warned(toggle: SettingToggle) -> Phone {
    let phone = Phone::new().start(9, PEOPLE);
    phone.send(Event::SetToggle { toggle, on: true });
    phone
}

#[test]
fn a_hint_and_an_estimate_share_one_search_and_go_with_the_next_move() {
    let phone = Phone::new().start(9, PEOPLE);
    phone.press("estimate");
    phone.job().finish(analysis());
    phone.press("hint");
    assert!(phone.take_jobs().is_empty());
    phone.assert_shows("White leads by about 3.\nHint: play C7, the green point.");
    assert_eq!([phone.signed("b").len(), phone.signed("w").len()], [4, 4]);
    phone.press("estimate");
    assert_eq!((phone.position().signs.len(), phone.signed("★")), (1, vec!["C7".to_owned()]));
    phone.play("E5");
    assert!(phone.position().signs.is_empty());
}

#[test]
fn an_estimate_shows_while_the_search_goes_on_but_a_hint_waits_for_its_end() {
    let phone = Phone::new().start(9, PEOPLE);
    phone.press("hint");
    let cancelled = phone.job();
    phone.play("E5");
    ["estimate", "hint"].into_iter().for_each(|id| phone.press(id));
    let job = phone.take_jobs().pop().unwrap();
    cancelled.report_progress(analysis());
    assert!(phone.position().signs.is_empty());

    job.report_progress(analysis());
    phone.assert_shows("White leads by about 3.");
    assert!(phone.position().thinking && phone.signed("★").is_empty());
    job.finish(analysis());
    assert_eq!(phone.signed("★"), ["C7"]);
}

#[test]
fn a_hint_that_comes_after_the_move_or_fails_does_no_harm() {
    let phone = Phone::new().start(9, PEOPLE);
    phone.press("hint");
    let late = phone.job();
    phone.play("E5");
    late.finish(analysis());
    assert!(phone.position().signs.is_empty());
    phone.press("hint");
    phone.job().finish(Answer::Failed("out of order".to_owned()));
    phone.press("ok");
    assert!(phone.take_jobs().is_empty() && phone.has("pass"));
}

#[test]
fn a_win_after_a_hint_an_undo_or_a_review_is_marked_and_a_plain_one_is_not() {
    let helps: [&[&str]; 4] =
        [&["hint"], &["undo"], &["back", "saved-games", "replay-1", "review"], &[]];
    for help in helps {
        let phone = Phone::new().start(9, AGAINST_EASY);
        phone.play("E5");
        phone.job().finish(Answer::Decided(Decision::Move(Point::new(0, 0).into())));
        help.iter().for_each(|id| phone.press(id));
        phone.send(Event::ContinueGame);
        phone.play("C3");
        phone.take_jobs().pop().unwrap().finish(Answer::Decided(Decision::Resign));
        phone.send(Event::Open { screen: Screen::Statistics });
        phone.assert_shows("Easy 1 0 0");
        assert_eq!(phone.text().contains("won with hints or undo"), !help.is_empty(), "{help:?}");
    }
}

#[test]
fn atari_is_warned_of_only_if_wanted() {
    let phone = warned(SettingToggle::AtariWarning);
    phone.play("A1 B1");
    assert_eq!(phone.signed("!"), ["A1"]);
    phone.assert_shows("The marked stone is in atari");
    phone.play("E5 H9");
    phone.tap("J9");
    phone.assert_shows("J9 would be in atari");
    phone.send(Event::SetToggle { toggle: SettingToggle::AtariWarning, on: false });
    assert!(phone.position().signs.is_empty() && !phone.board().status.alert);
}

#[test]
fn a_pass_with_a_border_open_has_to_be_made_twice() {
    let phone = warned(SettingToggle::BorderWarning);
    (1..=8).for_each(|row| phone.play(&format!("D{row} E{row}")));
    phone.press("pass");
    phone.job().finish(Answer::Dead(Vec::new()));
    phone.assert_shows("To pass anyway, pass again");
    assert_eq!(phone.position().open_borders, ["D9", "E9"].map(|name| phone.vertex(name)));
    phone.press("pass");
    phone.play("E9 D9");
    phone.press("pass");
    phone.job().finish(Answer::Dead(Vec::new()));
    assert_eq!(phone.position().moves, 20);
}

#[test]
fn a_pass_that_was_being_checked_is_dropped_on_leaving_the_board() {
    let phone = warned(SettingToggle::BorderWarning);
    phone.press("pass");
    let check = phone.job();
    phone.press("back");
    phone.press("continue");
    assert!(check.is_cancelled() && phone.take_jobs().is_empty());
}

#[test]
fn a_self_atari_that_needs_no_second_tap_is_held_back_once() {
    let ways: [fn(&Phone); 2] = [|phone| phone.tap("A1"), |phone| phone.play("A1")];
    for (play, confirms) in ways.into_iter().zip([false, true]) {
        let phone = warned(SettingToggle::AtariWarning);
        phone.send(Event::SetToggle { toggle: SettingToggle::ConfirmTaps, on: confirms });
        phone.play("E5 B1");
        play(&phone);
        phone.assert_shows("A1 would be in atari");
        assert_eq!(phone.position().moves, 2);
        play(&phone);
        assert_eq!(phone.position().moves, 3);
    }
    let phone = warned(SettingToggle::AtariWarning);
    phone.play("E5 B1");
    (0..2).for_each(|_| phone.tap("A1"));
    assert_eq!(phone.position().moves, 3);
}

#[test]
fn a_pass_on_a_board_with_no_borders_yet_is_warned_of() {
    for moves in [0, 1] {
        let phone = warned(SettingToggle::BorderWarning);
        (0..moves).for_each(|_| phone.play("E5"));
        phone.press("pass");
        phone.job().finish(Answer::Dead(Vec::new()));
        phone.assert_shows("Much of the board is still open");
        assert_eq!(phone.position().moves, moves);
    }
}
