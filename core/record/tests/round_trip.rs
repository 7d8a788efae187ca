//! Any tree is the same after it is written and read, for us and for another reader.

use std::collections::BTreeMap;

use hoshi_record::{Node, read};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const POINT_LISTS: [&str; 7] = ["AB", "AW", "AE", "TR", "SQ", "CR", "MA"];
const TEXTS: [&str; 2] = ["C", "N"];
const UNKNOWN: [&str; 3] = ["XY", "Q", "LONGNAME"];
const OTHERS: [&str; 5] = ["B", "W", "PL", "LB", "AR"];
/// What text is made of: mostly what could be taken for the format's own signs.
const PIECES: [&str; 16] = [
    "]", "[", "\\", ":", "(", ")", ";", "\n", " ", "a", "碁", "é", "⚫", ";B[aa]", "(;SZ[9]", "C[",
];

/// The nodes in the file's order, each with its depth and its plain values.
type Outline = Vec<(usize, BTreeMap<&'static str, Vec<String>>)>;

fn text(random: &mut SmallRng) -> String {
    (0..random.random_range(0..8)).map(|_| *PIECES.choose(random).unwrap()).collect()
}

fn point(random: &mut SmallRng) -> String {
    (0..2).map(|_| random.random_range('a'..='i')).collect()
}

fn values(name: &str, random: &mut SmallRng) -> Vec<String> {
    let count = random.random_range(1..4);
    let mut several =
        |value: fn(&mut SmallRng) -> String| (0..count).map(|_| value(random)).collect();
    match name {
        "LB" => several(|random| format!("{}:{}", point(random), text(random))),
        "AR" => several(|random| format!("{}:{}", point(random), point(random))),
        _ if POINT_LISTS.contains(&name) => several(point),
        _ if UNKNOWN.contains(&name) => several(text),
        "B" | "W" => vec![if count == 1 { String::new() } else { point(random) }],
        "PL" => vec![if count == 1 { "B" } else { "W" }.to_owned()],
        _ => vec![text(random)],
    }
}

fn names() -> Vec<&'static str> {
    [&POINT_LISTS[..], &TEXTS, &UNKNOWN, &OTHERS].concat()
}

/// A tree, and a file of it with needless escapes, line breaks and parentheses.
fn random_tree(seed: u64) -> (Outline, String) {
    let random = &mut SmallRng::seed_from_u64(seed);
    let (mut outline, mut file, mut open) = (Outline::new(), String::new(), 0);
    for index in 0..random.random_range(1..40) {
        let depth = if index > 0 && random.random_ratio(1, 4) {
            random.random_range(1..=open)
        } else {
            open
        };
        file += &")".repeat(open - depth);
        file += if index == 0 { "(;SZ[9]" } else { "\n(;" };
        open = depth + 1;

        let count = random.random_range(0..5);
        let chosen = Vec::from_iter(names().sample(random, count).copied());
        let node = BTreeMap::from_iter(chosen.iter().map(|&name| (name, values(name, random))));
        for name in chosen {
            file += name;
            for value in &node[name] {
                file.push('[');
                for c in value.chars() {
                    let is_optional = !c.is_ascii_alphabetic() && c != '\n' && name == "C";
                    if is_optional && random.random() {
                        file += if random.random() { "\\" } else { "\\\n\\" };
                    } else if "]\\".contains(c) {
                        file.push('\\');
                    }
                    file.push(c);
                }
                file += ["]", "] ", "]\n"].choose(random).unwrap();
            }
        }
        outline.push((depth, node));
    }
    (outline, file + &")".repeat(open))
}

fn outline_of(file: &str) -> Outline {
    let record = read(file.as_bytes()).unwrap_or_else(|error| panic!("{error}: {file}"));
    let (mut outline, mut waiting) = (Outline::new(), vec![(0, record.tree.root())]);
    while let Some((depth, node)) = waiting.pop() {
        let values = names().into_iter().map(|name| (name, Vec::from_iter(node.values(name))));
        outline.push((depth, values.filter(|(_, values)| !values.is_empty()).collect()));
        let children: Vec<Node> = node.children().collect();
        waiting.extend(children.into_iter().rev().map(|child| (depth + 1, child)));
    }
    outline
}

fn saved(file: &str) -> String {
    read(file.as_bytes()).unwrap().to_sgf()
}

#[test]
fn any_tree_is_the_same_after_writing_and_reading() {
    for (outline, file) in (0..500).map(random_tree) {
        assert_eq!(outline_of(&file), outline, "{file}");
        let file = saved(&file);
        assert_eq!(outline_of(&file), outline, "{file}");
        assert_eq!(saved(&file), file);
    }
}

mod sgfmill {
    use std::io::Write;
    use std::process::{Command, Stdio};

    use super::*;

    /// For each game of the input: its nodes, and then its own file of it. NUL ends each.
    const SCRIPT: &str = r#"
import sys
from sgfmill import sgf, sgf_grammar
for file in sys.stdin.buffer.read().split(b"\0"):
    game = sgf.Sgf_game.from_bytes(file)
    nodes, waiting = [], [(0, game.get_root())]
    while waiting:
        depth, node = waiting.pop()
        nodes.append(b"<%d>" % depth)
        for name in sorted(set(node.properties()) & set(sys.argv[1:])):
            for raw in node.get_raw_list(name):
                nodes.append(b"%s<%s>" % (name.encode(), sgf_grammar.text_value(raw)))
        waiting += [(depth + 1, child) for child in reversed(list(node))]
    sys.stdout.buffer.write(b"".join(nodes) + b"\0" + game.serialise() + b"\0")
"#;

    fn listed(outline: &Outline) -> String {
        let mut list = String::new();
        for (depth, node) in outline {
            list += &format!("<{depth}>");
            for (name, values) in node {
                list.extend(values.iter().map(|value| format!("{name}<{value}>")));
            }
        }
        list
    }

    #[test]
    #[ignore = "needs sgfmill"]
    fn it_reads_what_we_write_and_we_read_what_it_writes() {
        let (outlines, files): (Vec<_>, Vec<_>) = (0..200).map(random_tree).unzip();
        let files = Vec::from_iter(files.iter().map(|file| saved(file)));
        let python = std::env::var_os("HOSHI_TEST_PYTHON").unwrap_or("python3".into());
        let mut command = Command::new(python);
        command.args(["-c", SCRIPT]).args(names()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(files.join("\0").as_bytes()).unwrap();
        let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();

        let answers = Vec::from_iter(output.split_terminator('\0'));
        assert_eq!(answers.len(), 2 * files.len());
        for ((outline, file), answer) in outlines.iter().zip(&files).zip(answers.chunks(2)) {
            assert_eq!(answer[0], listed(outline), "{file}");
            assert_eq!(outline_of(answer[1]), *outline, "{}", answer[1]);
        }
    }
}
