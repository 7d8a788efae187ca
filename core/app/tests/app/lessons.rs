use hoshi_app::*;

use crate::phone::Phone;

fn open(name: &str) -> Phone {
    let phone = Phone::new();
    phone.press("learn");
    phone.press(&format!("lesson-{name}"));
    phone
}

fn answers(phone: &Phone) -> Vec<String> {
    let ids = phone.board().controls.into_iter().map(|placed| placed.control.id);
    ids.filter(|id| id.starts_with("answer-")).collect()
}

/// Solves the step as a student would who asks for every hint. Returns the number that was right.
fn solve(phone: &Phone) -> Option<usize> {
    for _ in 0..40 {
        if phone.has("pass") && !phone.has("next") {
            phone.press("pass");
            phone.work();
        } else if phone.has("hint") {
            phone.follow_hint();
        }
    }
    answers(phone).into_iter().find_map(|id| {
        phone.press(&id);
        phone.has("next").then(|| id["answer-".len()..].parse().unwrap())
    })
}

#[test]
fn every_lesson_is_played_to_its_end_in_every_language_through_its_drills_and_a_game() {
    for texts in Texts::all() {
        let (phone, mut steps, mut drills) = (Phone::new(), 0, 0);
        phone.speak(texts.tag());
        phone.press("learn");
        phone.press("begin");
        while phone.app.view().screen != Screen::Learn {
            let view = phone.app.view();
            if view.screen == Screen::Problem {
                phone.press("skip");
                drills += 1;
                continue;
            } else if phone.has("start") {
                phone.press("start");
                assert_eq!(
                    (phone.app.view().screen, phone.position().stones.len()),
                    (Screen::Game, 9)
                );
                phone.press_all("back learn continue");
                continue;
            }
            assert!(
                matches!(view.rows().next(), Some(Row::Paragraph { text }) if text.len() > 9),
                "{}",
                view.title
            );
            let is_task = !phone.has("next");
            solve(&phone);
            let is_game = view.title == texts.get("lesson-capture-go");
            assert!(
                !is_task || is_game || phone.position().phase == Phase::Finished,
                "{}",
                phone.text()
            );
            phone.press("next");
            steps += 1;
        }
        assert!(steps == 35 && drills >= 12, "{steps} steps, {drills} drills");
        assert!(!phone.has("continue"), "a lesson is not done:\n{}", phone.text());
    }
}

#[test]
fn the_answers_to_the_questions_are_what_the_rules_count() {
    let board =
        |phone: &Phone| phone.position().stones.join("\n").parse::<hoshi_rules::Board>().unwrap();
    let phone = open("liberties");
    solve(&phone);
    for _ in 0..3 {
        phone.press("next");
        let board = board(&phone);
        assert_eq!(solve(&phone), Some(board.liberties(board.strings()[0][0]).len()));
    }
    let phone = open("counting");
    let game = hoshi_rules::Game::from_position(
        board(&phone),
        Side::Black.into(),
        Default::default(),
        Default::default(),
    );
    let count = hoshi_rules::count(&game, &[phone.position().dead[0].on(game.size()).unwrap()]);
    let territory = count.japanese.black.get(hoshi_rules::Line::Area).unwrap();
    for (score, words) in [
        (territory, "Right!".to_owned()),
        (count.japanese.black.total, format!("White has {}", count.japanese.white.total)),
        (count.chinese.black.total, format!("White has {}", count.chinese.white.total)),
    ] {
        assert_eq!(solve(&phone), Some(score.to_f64() as usize));
        phone.assert_shows(&words);
        phone.press("next");
    }
}

#[test]
fn a_wrong_move_is_answered_and_does_not_pass_the_step() {
    let phone = open("eyes");
    phone.play("G7");
    phone.assert_shows("Not quite");
    phone.send(Event::Coach { action: CoachAction::Next });
    phone.play("C1");
    phone.assert_shows("Right!");
    phone.press("next");
    phone.play("A1");
    assert_eq!(phone.position().moves, 1);
    phone.work();
    assert_eq!((phone.position().moves, phone.has("next")), (2, false));
    phone.assert_shows("One eye is not enough");
    phone.press("again");
    phone.play("C1");
    phone.work();
    phone.assert_shows("That leaves no room for two eyes");
}

#[test]
fn after_a_wrong_move_a_hint_or_a_pass_begins_the_step_again() {
    let phone = open("borders");
    for _ in 0..2 {
        phone.play("A1");
        phone.assert_shows("Not quite");
        phone.follow_hint();
        phone.press("next");
    }
    phone.play("A1");
    phone.press("pass");
    phone.work();
    phone.assert_shows("When both players pass");
}

#[test]
fn the_words_about_a_net_give_way_once_it_is_cast() {
    let phone = open("ladders");
    solve(&phone);
    phone.press("next");
    for point in ["F4", "A1"] {
        phone.play(point);
        phone.work();
        phone.assert_shows("Block each push with an atari");
    }
    phone.play("A1");
    phone.work();
    phone.assert_shows("White gets out");
}

#[test]
fn steps_on_superko_that_were_passed_in_the_lesson_on_ko_stay_passed() {
    for (done, ko, superko) in
        [(2, "2 of 3 steps", None), (4, "Done", Some("1 of 2 steps")), (5, "Done", Some("Done"))]
    {
        let mut store = hoshi_store::Store::in_memory().unwrap();
        store
            .save_progress("lesson ko", hoshi_store::Progress { done, ..Default::default() })
            .unwrap();
        let phone = Phone::with(store, || 0);
        phone.press("learn");
        let detail = |id: &str| {
            phone.app.view().rows().find_map(|row| match row {
                Row::Entry { control, detail, .. } if control.id == id => detail.clone(),
                _ => None,
            })
        };
        assert_eq!(
            (detail("lesson-ko").as_deref(), detail("lesson-superko").as_deref()),
            (Some(ko), superko)
        );
    }
}

#[test]
fn only_the_net_catches_a_stone_whose_ladder_is_broken() {
    let phone = open("ladders");
    solve(&phone);
    phone.press("next");
    for (point, works) in [("F5", false), ("E4", false), ("F4", true)] {
        phone.play(point);
        phone.work();
        assert_eq!(!phone.text().contains("Not quite"), works, "{point}");
        phone.press("again");
    }
}

#[test]
fn a_careful_student_wins_at_capture_go_and_a_careless_one_loses() {
    let phone = open("capture-go");
    let mut wins = 0;
    for _ in 0..10 {
        solve(&phone);
        wins += usize::from(phone.text().contains("You captured first"));
        phone.press("again");
    }
    assert!(wins >= 7, "{wins}");
    let size = phone.position().size().unwrap();
    for point in size.points() {
        phone.send(Event::Click { point: point.into() });
        phone.work();
    }
    phone.assert_shows("White wins this one");
}

#[test]
fn the_help_links_to_four_sites_and_to_no_other_kind_of_address() {
    let phone = Phone::new();
    phone.speak("de-AT");
    phone.press("help");
    ["wikipedia", "senseis", "federation", "goproblems"].into_iter().for_each(|id| phone.press(id));
    phone.send(Event::Browse { url: "file:///".to_owned() });
    let host = |effect| match effect {
        Effect::OpenLink { url } => url.split('/').nth(2).unwrap().to_owned(),
        other => panic!("{other:?}"),
    };
    let hosts: Vec<String> = phone.take_effects().into_iter().map(host).collect();
    assert_eq!(
        hosts,
        ["de.wikipedia.org", "senseis.xmp.net", "www.intergofed.org", "www.goproblems.com"]
    );
}

#[test]
fn a_marked_stone_has_one_triangle() {
    let phone = Phone::new();
    phone.send(Event::Coach { action: CoachAction::OpenLesson { name: "ladders".to_owned() } });
    assert_eq!(phone.signed("△"), ["E5"]);
}
