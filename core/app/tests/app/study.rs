//! The study board: reading, editing, asking, and playing on.

use hoshi_app::*;
use hoshi_store::Store;

use crate::phone::{PEOPLE, Phone};

const COMMENTED: &str = "(;SZ[9]PB[One]BR[3k]PW[Two]EV[Club night]DT[2024-05-06]RE[B+R]C[Welcome]
    ;B[ee];W[cc]C[Two ways]LB[gc:A]TR[ee]AR[aa:bb]DD[ii]
    (;B[gc]TE[1];W[gg];B[cg]C[Last])(;B[cg]C[Slow];W[gc]))";

fn opened(sgf: &str) -> Phone {
    let phone = Phone::new();
    phone.send(Event::ReceiveFile { bytes: sgf.into() });
    phone
}

fn new_board(choices: &str) -> Phone {
    let phone = Phone::new();
    phone.press_all(&format!("study size-9 {choices}start"));
    phone
}

/// All that follows the root.
fn moves(phone: &Phone) -> String {
    phone.shared().split_once('\n').unwrap().1.replace('\n', "")
}

fn type_in(phone: &Phone, field: NameField, text: &str) {
    for end in (1..=text.len()).filter(|&end| text.is_char_boundary(end)) {
        phone.send(Event::Edit { field, text: text[..end].to_owned() });
    }
}

#[test]
fn a_record_opens_at_its_start_with_its_details_and_shows_each_nodes_words_and_marks() {
    let phone = opened(COMMENTED);
    phone.assert_shows("One 3k vs Two\nClub night · 2024-05-06 · B+R\nWelcome");
    phone.press("next-comment");
    phone.assert_shows("2 variations begin here.");
    assert_eq!(
        ["A", "△", "→", "+"].map(|it| phone.signed(it).join(" ")),
        ["G7", "E5", "B8", "G7 C3"]
    );
    phone.press("next");
    phone.assert_shows("Tesuji");
    assert!(phone.position().signs.is_empty());
}

#[test]
fn a_variation_is_entered_on_the_board_and_is_still_followed_after_going_back() {
    let phone = opened(COMMENTED);
    phone.press("next-fork");
    phone.play("C3");
    phone.assert_shows("Slow");
    phone.press_all("previous previous next next next");
    assert_eq!((phone.position().last_move, phone.has("next")), (Some(phone.vertex("G7")), false));
    phone.send(Event::Seek { moves: 3 });
    assert_eq!(phone.position().last_move, Some(phone.vertex("C3")));
    phone.press("tree");
    assert!(!phone.has("undo") && phone.shared().matches("B[cg]").count() == 2);
}

#[test]
fn diagrams_of_setup_stones_come_one_at_a_time() {
    let phone = opened("(;SZ[5]PB[a]PW[b]C[Zero];AB[aa]C[One];AE[aa]AW[bb]C[Two];B[cc])");
    for (words, row) in [("One", "X...."), ("Two", ".....")] {
        phone.send(Event::Key { key: KeyPress::Right });
        phone.assert_shows(words);
        assert_eq!((&phone.position().stones[0][..], phone.position().moves), (row, 0));
    }
    assert!(!phone.text().contains("One"));
}

#[test]
fn a_screen_reader_reaches_every_node_of_a_wide_tree_on_a_small_phone() {
    let branches =
        Vec::from_iter(('a'..='i').map(|x| format!("(;W[{x}a];B[{x}b](;W[{x}c])(;W[{x}d]))")));
    let phone = opened(&format!("(;SZ[9]PB[a]PW[b];B[ee]C[Hm]{})", branches.concat()));
    phone.send(Event::Resize { viewport: Viewport::plain(320.0, 528.0) });
    phone.press("tree");
    let nodes = || phone.board().strips.remove(0).controls.into_iter().map(|it| it.control);
    let (mut heard, mut waiting) = (Vec::new(), Vec::from_iter(nodes()));
    while let Some(node) = waiting.pop() {
        if !heard.contains(&node.label) {
            phone.send(node.event);
            assert_eq!(Vec::from_iter(nodes().filter(|it| it.selected).map(|it| it.id)), [node.id]);
            heard.push(node.label);
            waiting.extend(nodes());
        }
    }
    assert_eq!(heard.len(), 2 + 9 * 4);
    for label in ["Start", "Move 1: Black E5, with a comment", "Move 4: White J6, variation 2 of 2"]
    {
        assert!(heard.contains(&label.to_owned()), "{heard:?}");
    }
}

#[test]
fn autoplay_lingers_on_a_comment_and_stops_at_the_end_or_out_of_sight() {
    let phone = opened(COMMENTED);
    phone.elapse(0);
    phone.press("autoplay");
    let moves_after = |millis| {
        phone.elapse(millis);
        phone.position().moves
    };
    assert_eq!([999, 1, 1000, 400].map(moves_after), [1, 2, 2, 3]);
    assert!(phone.app.view().keeps_awake);
    phone.send(Event::Background);
    phone.send(Event::Foreground);
    assert_eq!(moves_after(5000), 3);
    phone.press("autoplay");
    assert_eq!([1000, 9000].map(moves_after), [5, 5]);
    assert!(!phone.app.view().keeps_awake);
}

#[test]
fn guessing_scores_first_tries_gives_nothing_away_and_edits_nothing() {
    let phone = opened(COMMENTED);
    let before = phone.shared();
    phone.press_all("menu guess");
    phone.play("E5 C6");
    phone.assert_shows("Close, but not that point.");
    phone.play("C7");
    assert!(phone.signed("+").is_empty());
    phone.play("A1 A2 A3");
    phone.assert_shows("This was the move. Guess White’s move.\nRight at the first try: 1 of 3");
    assert_eq!((phone.position().moves, phone.shared()), (3, before));
}

#[test]
fn every_kind_of_edit_is_saved_undone_and_redone() {
    let phone = opened(COMMENTED);
    let mut states = vec![phone.shared()];
    let edits: [(&dyn Fn(), &str); 9] = [
        (&|| phone.play("A1"), "(;B[ai]))"),
        (&|| phone.press("promote"), "(;B[ai])\n(;B[ee]"),
        (&|| (phone.press_all("mark square"), phone.play("A1")).1, "SQ[ai]"),
        (&|| (phone.press("label"), phone.play("B2")).1, "LB[bh:A]"),
        (
            &|| (phone.play("B2"), type_in(&phone, NameField::Label, "a]:"), phone.press("done")).2,
            "LB[bh:a\\]\\:]",
        ),
        (&|| (phone.press("arrow"), phone.play("C1 D2")).1, "AR[ci:dh]"),
        (
            &|| {
                (
                    phone.press_all("play comment"),
                    type_in(&phone, NameField::Comment, "碁 \\\nb"),
                    phone.press("done"),
                )
                    .2
            },
            "C[碁 \\\\\nb]",
        ),
        (
            &|| {
                (
                    phone.press("details"),
                    type_in(&phone, NameField::Tournament, "A cup"),
                    phone.press("done"),
                )
                    .2
            },
            "EV[A cup]",
        ),
        (&|| phone.press("delete"), "\n;B[ee]"),
    ];
    phone.press("edit");
    for (edit, written) in edits {
        edit();
        states.push(phone.shared());
        assert!(phone.shared().contains(written), "{written} is not in {}", phone.shared());
    }
    for state in states.iter().rev().skip(1) {
        phone.press("undo");
        assert_eq!(&phone.shared(), state);
    }
    for state in &states[1..] {
        phone.press("redo");
        assert_eq!(&phone.shared(), state);
    }
}

#[test]
fn a_move_far_back_is_replaced_inserted_or_removed_and_new_illegal_moves_are_named() {
    let phone = new_board("");
    phone.play("A1 B2 C3 D4 E5");
    phone.press("correct");
    phone.play("B2");
    phone.press("replace");
    phone.play("E5");
    phone.assert_shows("Later moves are now illegal\nMove 5: Black E5");
    phone.press_all("ok replace");
    phone.play("B3");
    assert_eq!(
        (moves(&phone), phone.app.view().prompt),
        (";B[ai];W[bg];B[cg];W[df];B[ee])".into(), None)
    );
    phone.press("insert");
    phone.play("J9 pass");
    phone.press_all("previous previous remove");
    assert_eq!(moves(&phone), ";B[ai];B[ia];W[];B[cg];W[df];B[ee])");
}

#[test]
fn the_original_outlasts_its_edits_and_a_game_that_goes_on_is_edited_as_a_copy() {
    let phone = opened(COMMENTED);
    phone.press_all("next edit delete menu original ok");
    assert_eq!(phone.app.view().title, "Move 0 of 5");
    phone.send(Event::Replay { id: 1 });
    assert_eq!(phone.app.view().title, "Move 0 of 0");

    let phone = Phone::new().start(9, PEOPLE);
    phone.play("E5");
    phone.send(Event::Replay { id: 1 });
    phone.play("A1");
    assert_eq!(moves(&phone), ";B[ee])");
    phone.send(Event::Replay { id: 2 });
    assert_eq!(phone.signed("+"), ["E5", "A1"]);
}

#[test]
fn a_finished_game_keeps_its_result_and_its_count_when_it_is_annotated() {
    let phone = Phone::new().start(9, PEOPLE);
    phone.play("E5");
    phone.send(Event::Resign);
    let wins = phone.app.view().wins;
    phone.press("replay");
    phone.play("A1 A2");
    phone.press("back");
    assert_eq!((phone.position().moves, phone.app.view().wins), (1, wins));
    assert_eq!(moves(&phone), "(;B[ee])(;B[ai];W[ah]))");
}

#[test]
fn an_edit_that_cannot_be_saved_is_not_shown() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| Phone::with(Store::open(folder.path()).unwrap(), || 0));
    first.send(Event::ReceiveFile { bytes: COMMENTED.into() });
    second.send(Event::Replay { id: 1 });
    first.play("A1");
    second.play("B1");
    assert_eq!(second.app.view().prompt.unwrap().kind, PromptKind::Failure);
    assert_eq!(second.signed("+"), ["E5", "A1"]);
}

#[test]
fn a_recording_has_no_engine_until_it_has_a_result_and_its_latest_moves_are_the_game() {
    let phone = new_board("purpose-record ");
    phone.play("E5 C3");
    phone.press("previous");
    phone.play("C7");
    phone.press("ask");
    assert!(phone.app.view().keeps_awake && moves(&phone).starts_with(";B[ee](;W[cc])"));
    phone.send(Event::Coach { action: CoachAction::Review { id: 1 } });
    phone.press("ok");
    phone.send(Event::Study { action: StudyAction::PlayOn { lineup: Lineup::AgainstComputer } });
    assert!(phone.take_jobs().is_empty() && phone.app.view().screen == Screen::Replay);
    phone.send(Event::Replay { id: 1 });
    phone.press_all("ask enter-result resignation-white done");
    assert_eq!(phone.job().work().1[0].turns().len(), 2);
}

#[test]
fn a_move_far_back_in_a_recording_leaves_the_game_as_it_is() {
    let phone = new_board("purpose-record ");
    phone.play("E5 C3 G7 C7");
    phone.press_all("previous previous previous");
    phone.play("A1");
    assert_eq!(moves(&phone), ";B[ee](;W[cg];B[gc];W[cc])(;W[ai]))");
}

#[test]
fn moves_that_are_tried_after_the_end_of_a_game_are_a_variation() {
    let phone = opened("(;SZ[9]PB[a]PW[b]RE[W+R];B[ee];W[cc];C[Over])");
    for tried in ["A1", "B1"] {
        phone.send(Event::Replay { id: 1 });
        phone.press_all("next next next");
        phone.play(tried);
    }
    assert_eq!(moves(&phone), ";B[ee](;W[cc];C[Over])(;W[cc](;B[ai])(;B[bi])))");
    phone.press("undo");
    assert_eq!(moves(&phone), ";B[ee](;W[cc];C[Over])(;W[cc];B[ai]))");
}

#[test]
fn the_place_is_saved_once_the_reader_rests() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Phone::with(Store::open(folder.path()).unwrap(), || 0);
    let phone = start();
    phone.send(Event::ReceiveFile { bytes: COMMENTED.into() });
    phone.elapse(0);
    phone.press_all("next next");
    phone.elapse(400);
    let reloaded = start();
    reloaded.send(Event::Restore);
    assert_eq!(reloaded.app.view().title, "Move 2 of 5");
}

#[test]
fn an_opening_is_not_counted() {
    let phone = opened(COMMENTED);
    phone.press_all("next next next ask count");
    phone.take_jobs().pop().unwrap().finish(Answer::Dead(Vec::new()));
    phone.assert_shows("Too many borders are open");
}

#[test]
fn candidates_deepen_and_stop_and_a_line_is_shown_and_kept() {
    let phone = opened(COMMENTED);
    phone.press("ask");
    let stale = phone.job();
    phone.send(Event::Background);
    assert!(stale.is_cancelled());
    phone.send(Event::Foreground);
    phone.work();
    phone.assert_shows("Done. Visits: 100");
    let best = phone.signed("★").remove(0);
    phone.press(&format!("candidate-{best}"));
    assert_eq!((phone.signed("1"), phone.position().moves), (vec![best], 0));
    phone.press("keep-line");
    assert!(phone.position().moves > 0);
    phone.work();
    phone.press_all("deeper");
    assert!(matches!(phone.job().work().0, Task::Explore { seconds: 30, .. }));
}

#[test]
fn a_position_is_counted_and_a_groups_fate_is_named_as_proof_or_opinion() {
    let phone = opened("(;SZ[7]PB[a]PW[b]RE[B+R]AW[ab:eb][da][ea][gg]AB[ac:fc][fa][fb];B[gc])");
    phone.press_all("ask life");
    phone.play("A6");
    phone.work();
    phone.assert_shows("White first, at B7: it lives\nBlack first, at B7: it dies");
    phone.assert_shows("Proved");
    phone.play("G1");
    phone.work();
    phone.assert_shows("not a proof");
    phone.press("count");
    phone.take_jobs().pop().unwrap().finish(Answer::Dead(Vec::new()));
    phone.play("G1");
    phone.assert_shows("a as Black leads by 29");
}

#[test]
fn asking_about_a_game_that_goes_on_is_a_hint_unless_help_was_ruled_out() {
    for (choices, jobs) in [("start", 1), ("hints start", 0)] {
        let phone = Phone::new();
        phone.press_all(&format!("new-game players-friend {choices}"));
        phone.play("E5");
        phone.send(Event::Replay { id: 1 });
        phone.press("ask");
        assert_eq!(phone.take_jobs().len(), jobs);
        phone.press("back");
        phone.send(Event::Resign);
        phone.send(Event::Open { screen: Screen::SavedGames });
        assert_eq!(phone.text().contains("with hints or undo"), jobs == 1);
    }
}

#[test]
fn a_game_from_a_position_keeps_its_ko_and_is_not_counted() {
    let phone = new_board("");
    phone.press("set-up");
    phone.play("A2 B1");
    phone.press("white");
    phone.play("B2 C1");
    phone.press_all("turn play");
    phone.play("A1");
    phone.press_all("menu people start");
    phone.play("B1");
    assert_eq!(phone.position().refusal, Some(Refusal::Ko));
    phone.play("E5");
    phone.press("back");
    phone.press("continue");
    assert_eq!((phone.position().moves, &phone.position().stones[7][..3]), (2, "XO."));
    phone.send(Event::Resign);
    assert!(phone.app.view().wins.iter().all(|count| count.wins == 0));
}

#[test]
fn a_diagram_numbers_a_variation_from_one_and_lists_moves_that_have_no_room() {
    let words = |phone: &Phone| {
        phone.press_all("menu share-diagram done");
        let Some(Effect::SharePicture { picture, .. }) = phone.take_effects().pop() else {
            panic!()
        };
        let captions = picture.shapes.into_iter().flat_map(|shape| match shape {
            Shape::Captions { captions, .. } => captions,
            _ => Vec::new(),
        });
        Vec::from_iter(captions.map(|it| it.text)).join("|")
    };
    let phone = opened("(;SZ[5]PB[a]PW[b];B[ba];W[aa](;B[ab];W[];B[aa])(;B[cc];W[dd]))");
    phone.send(Event::Seek { moves: 5 });
    assert!(
        words(&phone).ends_with("|1|3|2|a vs b · Moves 1–5|4: pass · 5: A5"),
        "{}",
        words(&phone)
    );
    phone.send(Event::Seek { moves: 2 });
    phone.play("C3 D2");
    assert!(words(&phone).ends_with("|1|2|a vs b · Variation · Moves 1–2"), "{}", words(&phone));
}
