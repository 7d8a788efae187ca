//! After any edits, a cursor's position is a fresh replay of its path, and the file reads back.

use std::collections::HashMap;
use std::iter::successors;

use hoshi_record::{Cursor, Mark, Node, NodeId, Record, Tree, read};
use hoshi_rules::{Color, Game, Move, Point};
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
    let edited = match random.random_range(0..24) {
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
        other => return walk(cursor, other - 18, random),
    };
    assert!(edited.is_ok() || cursor.record().to_sgf() == before);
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
