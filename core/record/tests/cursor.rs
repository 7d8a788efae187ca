use hoshi_record::{Cursor, EditError, MAX_BYTES, MAX_NODES, Mark, Tree, read};
use hoshi_rules::Color::{Black, White};
use hoshi_rules::{Game, Illegal, Move, Point};

fn cursor(sgf: &str) -> Cursor {
    Cursor::new(read(sgf.as_bytes()).unwrap())
}

/// A point in SGF's letters.
fn point(name: &str) -> Point {
    Point::new(name.as_bytes()[0] - b'a', name.as_bytes()[1] - b'a')
}

fn at(name: &str) -> Move {
    point(name).into()
}

fn rows(cursor: &Cursor) -> String {
    cursor.game().board().rows().join("/")
}

/// The SGF from the size on, without line breaks.
fn written(cursor: &Cursor) -> String {
    cursor.record().to_sgf().replace('\n', "").replace("(;GM[1]FF[4]CA[UTF-8]", "(;")
}

fn state(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    (
        game.board().rows(),
        game.turns().to_vec(),
        game.to_move(),
        [Black, White].map(|it| game.captures(it)),
    )
}

#[test]
fn a_cursor_can_be_sent_and_copied() {
    let mut first = cursor("(;SZ[3];B[aa])");
    let copy = first.clone();
    first.forward();
    assert_eq!(std::thread::spawn(move || copy.move_number()).join().unwrap(), 0);
}

#[test]
fn going_back_over_setup_stones_brings_back_the_ko() {
    let mut cursor = cursor("(;SZ[4:3]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];AW[aa])");
    assert!(!cursor.back() && cursor.forward() && cursor.forward() && !cursor.forward());
    assert_eq!((rows(&cursor), cursor.game().ko()), ("OXO./X.XO/.XO.".into(), None));
    assert!(cursor.back());
    assert_eq!(rows(&cursor), ".XO./X.XO/.XO.");
    assert_eq!(cursor.play(White, at("bb")), Err(Illegal::Ko.into()));
    assert_eq!(cursor.play(White, at("zz")), Err(Illegal::OffBoard.into()));
    assert_eq!(cursor.record().tree.node_count(), 3);
}

#[test]
fn seek_gives_the_replay_from_any_place() {
    let many_setups = format!("(;SZ[5]{})", ";AB[aa]AE[bb];W[bb];AE[aa]B[cc]".repeat(120));
    for sgf in [
        "(;SZ[5];AB[bb][dd];W[cc];C[Hm];B[aa]W[ab]B[ba];AW[ee]W[ed];PL[W])",
        "(;SZ[5]B[aa];W[aa];B[zz];AB[cc];AE[cc];B[dd](;W[])(;W[ee]))",
        "(;SZ[5]HA[2];B[aa];B[bb];W[cc])",
        &many_setups,
    ] {
        let mut cursor = cursor(sgf);
        let length = cursor.record().move_count();
        let places = || (0..length + 2).step_by(1 + length / 8);
        for moves in places().flat_map(|from| places().flat_map(move |to| [from, to])) {
            cursor.seek(moves);
            assert_eq!(cursor.move_number(), moves.min(length));
            assert_eq!(state(cursor.game()), state(&cursor.record().replay_to(moves)), "{sgf}");
        }
    }
}

#[test]
fn forward_and_back_stop_at_each_diagram_and_move() {
    let mut cursor = cursor("(;SZ[3:2];AB[aa];AE[aa]AW[ba];B[ca]W[ab];AB[cb]W[aa])");
    let stops = [".../...", "X../...", ".O./...", ".OX/...", ".OX/O..", ".OX/O.X", "OOX/O.X"];
    for (index, stop) in stops.iter().enumerate() {
        assert_eq!((&rows(&cursor).as_str(), cursor.forward()), (stop, index < 6));
    }
    for (index, stop) in stops.iter().enumerate().rev() {
        assert_eq!((&rows(&cursor).as_str(), cursor.back()), (stop, index > 0));
    }
}

#[test]
fn a_move_has_the_comments_of_its_node_and_of_those_up_to_the_next_move() {
    let mut cursor = cursor(
        "(;SZ[5]C[Title ];C[ ];C[Intro];B[aa]C[One];C[More];W[bb]B[cc]C[Three];AB[ee]W[dd]C[Four])",
    );
    let comments = [0, 1, 2, 3, 4].map(|moves| {
        cursor.seek(moves);
        cursor.comment()
    });
    assert_eq!(comments, ["Title\nIntro", "One\nMore", "", "Three", "Four"]);
}

#[test]
fn a_move_follows_its_variation_or_adds_one() {
    let mut cursor = cursor("(;SZ[5];B[aa](;W[bb])(;W[aa]XY[kept]))");
    cursor.forward();
    let forced = cursor.play(White, at("aa")).unwrap();
    assert_eq!(cursor.node().value("XY").unwrap(), "kept");
    cursor.back();
    assert_eq!(cursor.play(Black, at("aa")), Err(Illegal::Occupied.into()));
    cursor.play(White, Move::Pass).unwrap();
    assert_eq!(written(&cursor), "(;SZ[5];B[aa](;W[bb])(;W[aa]XY[kept])(;W[]))");
    assert!(!cursor.is_on_main_line() && cursor.go_to(forced));
    assert_eq!(cursor.game().board()[point("aa")], Some(White));
}

#[test]
fn a_variation_in_the_middle_of_a_node_splits_it() {
    let mut cursor = cursor("(;SZ[5];B[aa]W[bb]C[After both]XY[];B[cc])");
    cursor.seek(1);
    cursor.play(White, at("dd")).unwrap();
    assert_eq!(written(&cursor), "(;SZ[5];B[aa]XY[](;W[bb]C[After both];B[cc])(;W[dd]))");
}

#[test]
fn variations_are_promoted_a_fork_at_a_time_or_all_the_way() {
    let mut cursor = cursor("(;SZ[5](;B[aa])(;B[bb](;W[cc])(;W[dd])(;W[ee];B[ab])))");
    for (color, name) in [(Black, "bb"), (White, "ee"), (Black, "ab")] {
        cursor.play(color, at(name)).unwrap();
    }
    let mut at_once = cursor.clone();
    cursor.promote().unwrap();
    assert_eq!(written(&cursor), "(;SZ[5](;B[aa])(;B[bb](;W[ee];B[ab])(;W[cc])(;W[dd])))");
    cursor.promote().unwrap();
    at_once.promote_to_main_line().unwrap();
    assert_eq!(written(&cursor), "(;SZ[5](;B[bb](;W[ee];B[ab])(;W[cc])(;W[dd]))(;B[aa]))");
    assert_eq!(written(&at_once), written(&cursor));
}

#[test]
fn the_id_of_a_deleted_node_names_no_later_one() {
    let mut cursor = cursor("(;SZ[5](;B[aa];W[bb])(;B[cc]))");
    assert_eq!(cursor.delete(), Err(EditError::RootDeleted));
    let deleted = cursor.play(Black, at("aa")).unwrap();
    cursor.delete().unwrap();
    assert_eq!((cursor.move_number(), written(&cursor)), (0, "(;SZ[5];B[cc])".into()));
    cursor.play(Black, at("dd")).unwrap();
    cursor.play(White, at("ee")).unwrap();
    assert!(!cursor.go_to(deleted));
    assert_eq!((cursor.move_number(), cursor.record().tree.node_count()), (2, 4));
    let tree: &mut Tree = &mut cursor.into_record().tree;
    assert_eq!(tree.add_move(deleted, Black, Move::Pass), Err(EditError::NoSuchNode));
}

#[test]
fn stones_are_set_up_in_a_bare_node_and_otherwise_in_a_new_one() {
    let mut cursor = cursor("(;SZ[3]AB[aa:ba])");
    cursor.set_up([(point("aa"), None), (point("cc"), Some(White))]).unwrap();
    cursor.set_to_move(White).unwrap();
    assert_eq!(written(&cursor), "(;SZ[3]AB[ba]AW[cc]PL[W])");
    cursor.play(White, at("bb")).unwrap();
    cursor.set_up([(point("bb"), Some(White))]).unwrap();
    assert_eq!(cursor.record().tree.node_count(), 2);
    cursor.set_up([(point("ba"), None), (point("ac"), Some(Black))]).unwrap();
    cursor.set_up([(point("ac"), None)]).unwrap();
    assert_eq!(cursor.set_up([(point("dd"), None)]), Err(Illegal::OffBoard.into()));
    assert_eq!((rows(&cursor), cursor.game().to_move()), (".../.O./..O".into(), Black));
    cursor.seek(0);
    cursor.set_to_move(Black).unwrap();
    assert_eq!(cursor.game().to_move(), Black);
    assert_eq!(written(&cursor), "(;SZ[3]AB[ba]AW[cc]PL[W](;W[bb];AE[ba])(;PL[B]))");
}

#[test]
fn marks_are_read_replaced_and_removed() {
    let mut cursor = cursor("(;SZ[5]TR[aa:ba][zz]CR[ba]LB[cc:a\\:b]AR[aa:ee]DD[aa])");
    let (label, arrow) =
        (Mark::Label(point("cc"), "a:b".into()), Mark::Arrow(point("aa"), point("ee")));
    assert_eq!(
        cursor.marks(),
        [Mark::Circle(point("ba")), Mark::Triangle(point("aa")), label, arrow]
    );
    cursor.remove_marks(point("aa")).unwrap();
    cursor.add_mark(Mark::Label(point("ba"), "]:".into())).unwrap();
    cursor.add_mark(Mark::Square(point("cc"))).unwrap();
    cursor.add_mark(Mark::Cross(point("dd"))).unwrap();
    cursor.add_mark(Mark::Selected(point("ee"))).unwrap();
    cursor.add_mark(Mark::Line(point("dd"), point("ee"))).unwrap();
    assert_eq!(cursor.add_mark(Mark::Cross(point("ff"))), Err(Illegal::OffBoard.into()));
    assert_eq!(written(&cursor), "(;SZ[5]DD[aa]SQ[cc]MA[dd]SL[ee]LB[ba:\\]\\:]LN[dd:ee])");
}

#[test]
fn the_facts_are_read_back_as_they_are_after_a_deletion() {
    for (sgf, handicap) in [
        ("(;SZ[9];B[aa]KM[6.5]PB[Aki])", 0),
        ("(;SZ[9]HA[2];B[aa];B[bb])", 0),
        ("(;SZ[9]HA[2]AB[aa][bb];W[cc])", 2),
    ] {
        let mut cursor = cursor(sgf);
        cursor.forward();
        cursor.delete().unwrap();
        let again = read(cursor.record().to_sgf().as_bytes()).unwrap();
        assert_eq!((&again.info, again.info.handicap), (&cursor.record().info, handicap));
        assert_eq!(state(&again.replay()), state(cursor.game()));
    }
}

#[test]
fn the_longest_line_is_walked_and_deleted_but_takes_no_more_nodes() {
    let mut cursor = cursor(&format!("(;SZ[5]{})", ";".repeat(MAX_NODES - 1)));
    cursor.seek(0);
    assert_eq!(cursor.play(Black, at("aa")), Err(EditError::TooManyNodes));
    cursor.set_comment("The end").unwrap();
    let second = cursor.record().tree.main_line().nth(1).unwrap().id();
    assert!(cursor.go_to(second));
    cursor.delete().unwrap();
    cursor.play(Black, at("aa")).unwrap();
    assert_eq!(written(&cursor), "(;SZ[5];B[aa])");
}

#[test]
fn an_edit_cannot_make_a_file_too_large_to_read() {
    let (mut cursor, half) = (cursor("(;SZ[5];B[aa])"), "x".repeat(MAX_BYTES / 2));
    cursor.set_comment(&half).unwrap();
    cursor.set_comment(&half).unwrap();
    cursor.forward();
    assert_eq!(cursor.set_comment(&half), Err(EditError::TooLarge));
    assert_eq!(cursor.comment(), "");
    cursor.back();
    cursor.set_comment("").unwrap();
    cursor.forward();
    cursor.set_comment(&half).unwrap();
}

#[test]
fn the_main_line_cannot_come_to_set_up_too_much() {
    // Each rectangle is 625 points, so 8,000 of them are the limit.
    let full = format!(";AE{}", "[aa:yy]".repeat(8_000));
    let mut cursor = cursor(&format!("(;SZ[25]{full};B[aa](;W[bb])(;AW[cc]))"));
    cursor.seek(2);
    let before = written(&cursor);
    assert_eq!(cursor.set_up([(point("dd"), Some(Black))]), Err(EditError::TooMuchSetup));
    assert_eq!(cursor.delete(), Err(EditError::TooMuchSetup));
    cursor.back();
    let variation = cursor.node().children().nth(1).unwrap().id();
    cursor.go_to(variation);
    assert_eq!(cursor.promote(), Err(EditError::TooMuchSetup));
    assert_eq!(written(&cursor), before);
}

#[test]
fn long_editing_leaves_nothing_behind() {
    let mut cursor = cursor("(;SZ[19]XY[kept])");
    let points = Vec::from_iter(cursor.game().size().points());
    let mut held = Vec::new();
    for (round, &first) in points.iter().enumerate().take(120) {
        cursor.play(Black, first.into()).unwrap();
        for &second in &points[round + 1..] {
            cursor.play(White, second.into()).unwrap();
            cursor.set_comment("A comment that is soon gone").unwrap();
            cursor.delete().unwrap();
            cursor.add_mark(Mark::Label(points[0], round.to_string())).unwrap();
        }
        cursor.delete().unwrap();
        // The debug text lists all that the cursor holds, waste included.
        held.push(format!("{cursor:?}").len());
    }
    let (early, late) = (held[..30].iter().max().unwrap(), held[30..].iter().max().unwrap());
    assert!(*late < early * 3 / 2, "{held:?}");
    assert_eq!(written(&cursor), "(;SZ[19]XY[kept])");
}
