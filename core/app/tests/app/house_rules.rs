//! What two people, or one and the computer, can agree on.

use hoshi_app::*;

use crate::phone::{PEOPLE, Phone, setup};

fn after(ids: &str) -> Phone {
    let phone = Phone::new();
    phone.press_all(ids);
    phone
}

fn named(phone: &Phone, black: &str, white: &str) {
    phone.send(Event::Play { action: PlayAction::Prepare { lineup: Lineup::TwoPeople } });
    phone.send(Event::Edit { field: NameField::Black, text: black.to_owned() });
    phone.send(Event::Edit { field: NameField::White, text: white.to_owned() });
}

#[test]
fn a_board_of_any_size_is_played_and_remembered() {
    let phone = after("new-game size-5 size-other width-more width-more height-less start");
    assert_eq!(phone.position().stones, ["......."; 4]);
    phone.press_all("back new-game start");
    assert_eq!(phone.position().stones, ["......."; 4]);
}

#[test]
fn capture_go_ends_at_the_first_capture() {
    let phone = after("new-game players-friend size-7 capture-go start");
    assert!(!phone.has("hint"));
    phone.play("A2 A1 B1");
    phone.assert_shows("Black captured first, and won");
    assert!(phone.shared().contains("RE[B+]"));
}

#[test]
fn black_places_a_free_handicap_and_may_move_a_stone() {
    let phone = after("new-game handicap-more handicap-more free-handicap start");
    phone.assert_shows("Black places 3 handicap stones");
    assert!(!phone.shared().contains("AB["));
    phone.play("A1 B2");
    assert!(!phone.has("pass"));
    phone.press_all("undo back continue");
    phone.play("C3");
    assert!(phone.take_jobs().is_empty());
    phone.play("D4");
    assert_eq!((phone.position().to_move, phone.position().moves), (Side::White, 0));
    assert_eq!(phone.take_jobs().len(), 1);
    let sgf = phone.shared();
    assert!(["HA[3]", "[ai]", "[cg]", "[df]"].iter().all(|part| sgf.contains(part)), "{sgf}");
    assert!(!sgf.contains(";B["), "{sgf}");
}

#[test]
fn the_third_handicap_stone_is_at_q4_and_cannot_be_taken_back() {
    let phone = Phone::new();
    phone.send(Event::NewGame { setup: GameSetup { handicap: 3, ..setup(19, PEOPLE) } });
    let stone = |name| {
        let Vertex { x, y } = phone.vertex(name);
        phone.position().stones[y as usize].as_bytes()[x as usize]
    };
    assert_eq!(&["D4", "Q16", "Q4", "D16"].map(stone), b"XXX.");
    assert!(!phone.has("undo"));
}

#[test]
fn a_redo_lasts_until_another_move_and_brings_the_computers_reply_back() {
    let phone = after("new-game start");
    phone.play("E5");
    phone.work();
    let played = phone.position().stones;
    phone.press_all("undo redo");
    assert_eq!((phone.position().stones, phone.take_jobs().len()), (played, 0));
    phone.press("undo");
    phone.play("C3");
    assert!(!phone.has("redo"));
}

#[test]
fn a_game_without_hints_has_no_way_to_the_engine_until_it_is_over() {
    let phone = after("new-game players-friend hints start");
    phone.play("E5 C3");
    assert!(!phone.has("hint") && !phone.has("estimate"));
    for action in [CoachAction::Hint, CoachAction::Estimate, CoachAction::Review { id: 1 }] {
        phone.send(Event::Coach { action });
    }
    assert!(phone.take_jobs().is_empty());
    phone.assert_shows("played without help");
    phone.press_all("ok resign confirm review");
    assert_eq!(phone.take_jobs().len(), 1);
}

#[test]
fn a_komi_that_was_chosen_stays() {
    let phone = after("new-game");
    phone.send(Event::Choose { choice: GameChoice::Komi { points: 3.5 } });
    phone.press_all("rules-japanese handicap-more start");
    phone.assert_shows("komi 3.5");
}

#[test]
fn colours_that_were_drawn_are_swapped_for_the_next_game() {
    let phone = after("new-game color-random start");
    let first = phone.position().thinking;
    phone.press_all("resign confirm play-again");
    assert_ne!(phone.position().thinking, first);
}

#[test]
fn a_finished_game_names_its_terms_and_can_be_replayed() {
    let phone = after(
        "new-game players-friend rules-japanese handicap-more handicap-more handicap-more start",
    );
    phone.play("E5");
    phone.press_all("resign confirm back saved-games entry-1");
    phone.assert_shows("Japanese rules · handicap 4 · komi 0.5");
    phone.press("replay");
    assert_eq!(phone.app.view().screen, Screen::Replay);
}

#[test]
fn between_two_people_a_win_is_helped_only_if_the_winner_was() {
    // White resigns in the end.
    for (before, after_undo, is_helped) in [("E5 C3", "", false), ("E5", "D4", true)] {
        let phone = after("new-game players-friend start");
        phone.play(before);
        phone.press("undo");
        after_undo.split_terminator(' ').for_each(|point| phone.play(point));
        phone.press_all("resign confirm back saved-games");
        assert_eq!(phone.text().contains("with hints or undo"), is_helped, "{before}");
    }
}

#[test]
fn two_people_have_a_record_that_suggests_a_handicap_until_it_is_forgotten() {
    let phone = Phone::new();
    named(&phone, "First", "Second");
    phone.press_all("start resign confirm");
    named(&phone, "second ", "FIRST");
    phone.assert_shows("First 0 – 1 Second\nSuggested: an even game, with First as Black.");
    phone.press("start");
    phone.play("E5");
    phone.press_all("resign confirm back statistics rivals-2");
    phone.assert_shows("second 2 – 0 FIRST\nSuggested: FIRST takes Black and 2 stones.");
    phone.press_all("use-suggestion start");
    phone.assert_shows("FIRST, Black, 0 captures, handicap 2");

    phone.press_all("back statistics forget-2 confirm");
    assert!(!phone.has("rivals-2") && !phone.has("rivals-1"));
}

#[test]
fn a_long_name_gives_way_in_the_status() {
    let phone = Phone::new();
    named(&phone, &"n".repeat(40), "");
    phone.press("start");
    assert_eq!(phone.board().status.text, format!("{}… to play.", "n".repeat(16)));
}
