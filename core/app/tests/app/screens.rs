use hoshi_app::*;

use crate::phone::{PEOPLE, Phone, setup};

#[test]
fn komi_follows_the_rules_and_handicap_until_it_is_changed() {
    let phone = Phone::new();
    phone.press("new-game");
    let komi = || {
        phone.app.view().rows().find_map(|row| match row {
            Row::Stepper { id, value, .. } if id == "komi" => Some(value.clone()),
            _ => None,
        })
    };
    for (id, expected) in [
        ("rules-japanese", "6.5"),
        ("handicap-more", "0.5"),
        ("komi-less", "0"),
        ("komi-less", "-0.5"),
        ("size-19", "-0.5"),
        ("handicap-less", "-0.5"),
    ] {
        phone.press(id);
        assert_eq!(komi().as_deref(), Some(expected), "after {id}");
    }
}

#[test]
fn a_double_tap_on_start_makes_one_game() {
    let phone = Phone::new();
    phone.press("new-game");
    phone.send(Event::Start);
    phone.send(Event::Start);
    phone.send(Event::Open { screen: Screen::SavedGames });
    assert_eq!(phone.app.view().rows().count(), 1);
}

#[test]
fn a_random_colour_is_sometimes_each() {
    let phone = Phone::new();
    let mut computer_began = Vec::new();
    for _ in 0..12 {
        ["new-game", "color-random", "start"].into_iter().for_each(|id| phone.press(id));
        computer_began.push(phone.position().thinking);
        phone.press("back");
    }
    assert!(computer_began.contains(&true) && computer_began.contains(&false));
}

#[test]
fn both_tables_are_shown_line_by_line_with_the_deciding_one_first() {
    let phone = Phone::new();
    let rules = Some("japanese".to_owned());
    phone.send(Event::NewGame { setup: GameSetup { rules, handicap: 2, ..setup(9, PEOPLE) } });
    phone.play("A1 pass pass");
    phone.tap("A1");
    phone.assert_shows("Japanese count (decides this game)\nChinese count");
    phone.assert_shows("Prisoners 1 0\nArea 79 0\nKomi – 0.5\nTotal 80 0.5\nAhead by 79.5 –");
    phone.assert_shows("Stones 2 0\nArea 79 0\nKomi – 0.5\nTotal 81 0.5");
    phone.assert_shows("White, dead: 1 stone (A1)");
}

#[test]
fn tromp_taylor_counts_the_board_as_it_stands_and_a_draw_is_nobodys_win() {
    let phone = Phone::new();
    let rules = Some("tromp-taylor".to_owned());
    phone.send(Event::NewGame { setup: GameSetup { rules, komi: Some(0.0), ..setup(9, PEOPLE) } });
    phone.play("E5 A1 pass pass A1");
    assert!(phone.take_jobs().is_empty() && phone.position().dead.is_empty());
    phone.press("accept");
    phone.assert_shows("The game is a draw");
    assert!(phone.app.view().wins.iter().all(|count| count.wins == 0));
    phone.send(Event::Open { screen: Screen::Statistics });
    phone.assert_shows("Drawn 1");
}

#[test]
fn a_long_list_comes_a_page_at_a_time_and_any_game_can_be_continued() {
    let phone = (0..25).fold(Phone::new(), |phone, _| phone.start(9, PEOPLE));
    phone.press("back");
    phone.press("saved-games");
    assert_eq!(phone.app.view().rows().count(), 21);
    phone.press("show-more");
    assert_eq!(phone.app.view().rows().count(), 25);
    phone.press("entry-1");
    phone.play("E5");
    phone.press("back");
    phone.assert_shows("In progress · 9×9 · 1 move · just now");
    phone.press("back");
    phone.press("continue");
    assert_eq!(phone.position().moves, 1);
}

#[test]
fn names_stay_text_on_the_screen_and_in_a_shared_file() {
    let phone = Phone::new();
    phone.press("new-game");
    phone.send(Event::Edit {
        field: NameField::Own,
        text: "../a]\u{1b}[2J\u{202e}{ $x }".to_owned(),
    });
    phone.press("start");
    assert_eq!(phone.board().players[0].name, "../a] [2J { $x }");

    phone.send(Event::Share { id: 1 });
    let Some(Effect::Share { file_name, text, .. }) = phone.take_effects().pop() else { panic!() };
    assert_eq!(file_name, "hoshi-2023-11-14-a-2J-x-Computer-Easy.sgf");
    assert_eq!(hoshi_record::read(text.as_bytes()).unwrap().info.names[0], "../a] [2J { $x }");
}

#[test]
fn a_record_with_an_illegal_move_opens_with_a_warning() {
    let phone = Phone::new();
    phone.send(Event::OpenRecord { bytes: b"(;SZ[9];B[ee];W[ee])".into() });
    phone.assert_shows("Repairs made to this record");
    phone.send(Event::Seek { moves: 2 });
    assert_eq!(phone.position().moves, 2);
}

#[test]
fn each_help_page_has_sections_and_the_diagrams_are_drawn() {
    let phone = Phone::new();
    phone.press("help");
    for (id, diagrams) in [("how-to-play", 2), ("rules", 2), ("tips", 0), ("questions", 0)] {
        phone.press(id);
        let view = phone.app.view();
        let drawn = view.rows().filter(|row| matches!(row, Row::Illustration { .. })).count();
        assert!(view.rows().count() > 5 && drawn == diagrams, "{id}");
        phone.press("back");
    }
}
