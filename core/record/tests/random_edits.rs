//! After any edits, a cursor's position is a fresh replay of its path, the file reads back, and
//! the edits can be taken back.

use std::collections::HashMap;
use std::iter::successors;

use hoshi_record::{Cursor, Edit, Info, Mark, Node, NodeId, Record, Tree, read};
use hoshi_rules::{Color, Game, Move, Point, Score};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// `XY` is unknown. In a node with two moves Black's is first, which `path_replayed` relies on.
const STARTS: [&str; 4] = [
    "(;SZ[4]XY[a\\:b][c])",
    "(;SZ[4]RU[Japanese]B[bb];W[bb]XY[1];B[aa]W[ab]C[Two]XY[2](;AB[cc:dd]W[cb]XY[3];PL[W])(;B[]))",
    "(;SZ[4]RU[NZ];AB[ba][ab]XY[1];AW[ca][bb];W[aa];B[zz];AE[ab]XY[2];AB[ab];B[cb]W[bc]TR[aa])",
    "(;SZ[4]HA[2];B[bb]XY[1];B[cc];W[bc])",
];
const COMMENTS: [&str; 4] = ["", "Good", "a ] \\ b\n碁", ";B[aa])"];

fn all_nodes(tree: &Tree) -> Vec<Node<'_>> {
    let (mut nodes, mut waiting) = (Vec::new(), vec![tree.root()]);
    while let Some(node) = waiting.pop() {
        nodes.push(node);
        waiting.extend(node.children());
    }
    nodes
}

fn text_of(node: Node, names: &[&str]) -> String {
    let values = |name| node.values(name).map(move |value| format!("{name}[{value}]"));
    names.iter().copied().flat_map(values).collect()
}

/// The path as a record of its own, with a pass for the next move, which says who is to play.
fn path_replayed(cursor: &Cursor) -> Game {
    let mut path = Vec::from_iter(successors(Some(cursor.node()), |node| node.parent()));
    path.reverse();
    let nodes = path.iter().map(|&node| text_of(node, &["AB", "AW", "AE", "PL", "B", "W"]));
    let next = cursor.node().children().next().map(|child| text_of(child, &["B", "W"]));
    let next = next.and_then(|moves| Some(format!(";{}[]", moves.chars().next()?)));
    let nodes = Vec::from_iter(nodes).join(";");
    let mut line =
        read(format!("(;SZ[4];{nodes}{})", next.unwrap_or_default()).as_bytes()).unwrap();
    line.info = cursor.record().info.clone();
    line.replay_to(cursor.move_number())
}

fn state(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let legal = |color| Vec::from_iter(game.size().points().map(|at| game.check(color, at)));
    let each = Color::BOTH.map(|color| (game.captures(color), legal(color)));
    (game.board().rows(), game.turns().to_vec(), game.to_move(), game.handicap, each)
}

fn contents(record: &Record) -> impl PartialEq + std::fmt::Debug {
    let content = |node: Node| {
        let text = text_of(node, &["AB", "AW", "AE", "PL", "B", "W", "C", "XY"]);
        (text, node.marks(record.info.size), node.children().count())
    };
    Vec::from_iter(all_nodes(&record.tree).into_iter().map(content))
}

fn act(cursor: &mut Cursor, random: &mut SmallRng) {
    let mut point = || Point::new(random.random_range(0..4), random.random_range(0..4));
    let (at, to) = (point(), point());
    let color = *Color::BOTH.choose(random).unwrap();
    let comment = *COMMENTS.choose(random).unwrap();
    let before = cursor.record().to_sgf();
    let edited = match random.random_range(0..30) {
        0..=7 => cursor.play(cursor.game().to_move(), at.into()).map(drop),
        8 => cursor.play(color, Move::Pass).map(drop),
        9 | 10 => {
            let done = cursor.set_up([(to, None), (at, Some(color))]);
            assert_eq!(cursor.game().board()[at], Some(color));
            done
        }
        11 => cursor.set_to_move(color).map(|()| assert_eq!(cursor.game().to_move(), color)),
        12 => cursor.set_comment(comment).map(|()| assert!(cursor.comment().ends_with(comment))),
        13 => {
            let marks = [Mark::Cross(at), Mark::Label(at, "]:\\".into()), Mark::Arrow(at, to)];
            let mark = marks.choose(random).unwrap();
            cursor.add_mark(mark.clone()).map(|()| assert!(cursor.marks().contains(mark)))
        }
        14 => cursor.remove_marks(at),
        15 => cursor.delete(),
        16 => cursor.promote(),
        17 => cursor.promote_to_main_line().map(|()| assert!(cursor.is_on_main_line())),
        18 => cursor.replace_move(at.into()),
        19 => cursor.insert_move(color, at.into()),
        20 => cursor.remove_move(),
        21 => {
            let (komi, names) = (Score::half_points(at.x.into()), [comment, "b"].map(one_line));
            cursor.set_info(Info { komi, names, ..cursor.record().info.clone() })
        }
        22 => cursor.set_fact("EV", comment),
        other => return walk(cursor, other % 6, random),
    };
    assert!(edited.is_ok() || cursor.record().to_sgf() == before);
}

fn one_line(text: &str) -> String {
    text.replace('\n', " ")
}

fn walk(cursor: &mut Cursor, way: u32, random: &mut SmallRng) {
    match way {
        0 => {
            let id = all_nodes(&cursor.record().tree).choose(random).unwrap().id();
            assert!(cursor.go_to(id) && cursor.node().id() == id);
        }
        1 => {
            let moves = random.random_range(0..=cursor.record().move_count() + 1);
            cursor.seek(moves);
            assert_eq!(state(cursor.game()), state(&cursor.record().replay_to(moves)));
        }
        2 | 3 => drop(cursor.forward()),
        _ => drop(cursor.back()),
    }
}

#[test]
fn any_edits_keep_the_position_the_ids_and_the_file_right() {
    for seed in 0..24 {
        let mut random = SmallRng::seed_from_u64(seed);
        let mut cursor = Cursor::new(read(STARTS[seed as usize % 4].as_bytes()).unwrap());
        let mut unknown: HashMap<NodeId, String> = HashMap::new();
        for _ in 0..150 {
            act(&mut cursor, &mut random);
            let (record, sgf) = (cursor.record(), cursor.record().to_sgf());
            assert_eq!(state(cursor.game()), state(&path_replayed(&cursor)), "{seed}: {sgf}");
            assert_eq!(contents(&read(sgf.as_bytes()).unwrap()), contents(record), "{seed}: {sgf}");

            let nodes = all_nodes(&record.tree);
            assert_eq!(nodes.len(), record.tree.node_count());
            for &node in &nodes {
                let now = text_of(node, &["XY"]);
                assert_eq!(unknown.entry(node.id()).or_insert(now.clone()), &now, "{seed}");
            }
            let known = unknown.keys().filter(|&&id| record.tree.node(id).is_some());
            assert_eq!(known.count(), nodes.len(), "{seed}");
        }
    }
}

fn snapshot(cursor: &Cursor) -> impl PartialEq + std::fmt::Debug + use<> {
    let (record, place) = (cursor.record(), (cursor.node().address(), cursor.move_number()));
    (record.to_sgf(), record.info.clone(), place, state(cursor.game()), cursor.game().komi)
}

#[test]
fn any_edits_undone_give_the_first_tree_and_stored_give_the_last() {
    for seed in 0..32 {
        let (mut random, start) = (SmallRng::seed_from_u64(seed), STARTS[seed as usize % 4]);
        let first = read(start.as_bytes()).unwrap();
        let (mut cursor, mut done, mut stored) = (Cursor::new(first.clone()), vec![], vec![]);
        let mut apply = |cursor: &mut Cursor, edit: &Edit| {
            cursor.apply(edit);
            stored.push(edit.to_stored());
            let rebuilt = first.clone().with_edits(&stored);
            assert_eq!(contents(&rebuilt), contents(cursor.record()), "{seed}");
            assert_eq!(rebuilt.info.names, cursor.record().info.names, "{seed}");
        };
        for _ in 0..60 {
            let before = snapshot(&cursor);
            let change = |cursor: &mut Cursor| Ok(()).inspect(|()| act(cursor, &mut random));
            let edit = cursor.edit(change).unwrap();
            let after = snapshot(&cursor);
            cursor.apply(&edit.clone().inverse());
            assert_eq!(snapshot(&cursor), before, "{seed}");
            apply(&mut cursor, &edit);
            assert_eq!(snapshot(&cursor), after, "{seed}");
            done.push((edit, before));
        }
        for (edit, before) in done.into_iter().rev() {
            walk(&mut cursor, random.random_range(0..6), &mut random);
            apply(&mut cursor, &edit.inverse());
            assert_eq!(snapshot(&cursor), before, "{seed}");
        }
        assert_eq!(cursor.record().to_sgf(), first.to_sgf());
    }
}

#[test]
fn stored_edits_keep_their_meaning_and_stop_at_one_that_does_not_fit() {
    let edits = [
        r#"[{"wrap":{"parent":"1","index":0,"count":1}},{"set":{"node":"2","to":[["W",["ba"]]]}}]"#,
        r#"[{"graft":{"parent":"1","index":1,"branch":[[1,[["W",["cc"]]]],[0,[["C",["a"]]]]]}}]"#,
        r#"[{"reorder":{"from":"2/2:1","to":"2"}},{"cut":{"parent":"2","index":0}}]"#,
        r#"[{"unwrap":{"parent":"1","index":1,"count":1}}]"#,
        r#"[{"wrap":{"parent":"1","index":1,"count":18446744073709551615}}]"#,
        r#"[{"cut":{"parent":"0","index":0}}]"#,
    ];
    let record = read(b"(;SZ[4];B[aa];W[bb])").unwrap().with_edits(&edits.map(String::from));
    assert!(record.to_sgf().ends_with(";B[aa]\n(;W[cc])\n(;W[bb]))\n"), "{}", record.to_sgf());
}
