//! What a record says at one node: its words, and its marks.

use hoshi_record::{Cursor, Record};
use hoshi_rules::Color;

use crate::api::{Row, RowGroup};
use crate::services::records::result_of;
use crate::ui::draw::{MAX_MARKS, Marks, Sign};
use crate::ui::texts::Texts;
use crate::ui::words::{sanitize, sanitize_lines};

pub const MAX_COMMENT_LENGTH: usize = 10_000;
pub const MAX_FACT_LENGTH: usize = 200;
const MAX_WARNINGS: usize = 20;
/// Dimming lasts until another node changes it, and is looked for so far back.
const MAX_DIMMING_DEPTH: usize = 2_000;

const JUDGEMENTS: [(&str, &str); 8] = [
    ("TE", "note-tesuji"),
    ("BM", "note-bad"),
    ("DO", "note-doubtful"),
    ("IT", "note-interesting"),
    ("GB", "note-good-for-black"),
    ("GW", "note-good-for-white"),
    ("DM", "note-even"),
    ("UC", "note-unclear"),
];

/// At the start, the game's details come first, and the repairs last.
pub fn groups(cursor: &Cursor, names: &[String; 2], texts: Texts) -> Vec<RowGroup> {
    let (node, record) = (cursor.node(), cursor.record());
    let mut groups = Vec::new();
    if !cursor.has_moves_left() {
        let judged =
            JUDGEMENTS.iter().filter(|it| node.value(it.0).is_some()).map(|it| texts.get(it.1));
        let title = node.value("N").map(|name| sanitize(&name, MAX_FACT_LENGTH));
        let title = texts.facts(title.into_iter().chain(judged));
        let text = texts.lines([title].into_iter().chain(node.values("C")));
        groups.extend(paragraph(text.trim()));
    }
    if cursor.move_number() == 0 && cursor.depth() <= 1 {
        groups.splice(0..0, details(record, names, texts));
        let warnings = record.warnings.iter().take(MAX_WARNINGS);
        let rows = Vec::from_iter(warnings.map(|it| Row::Paragraph { text: texts.warning(it) }));
        groups.extend(
            (!rows.is_empty()).then(|| RowGroup::headed(texts.get("replay-warnings"), rows)),
        );
    }
    groups
}

fn paragraph(text: &str) -> Option<RowGroup> {
    (!text.is_empty()).then(|| RowGroup::paragraph(sanitize_lines(text, MAX_COMMENT_LENGTH)))
}

fn details(record: &Record, names: &[String; 2], texts: Texts) -> Option<RowGroup> {
    let (info, short) = (&record.info, |text: &str| sanitize(text, MAX_FACT_LENGTH));
    let ranked = |at: usize| format!("{} {}", names[at], short(&info.ranks[at])).trim().to_owned();
    let is_named = info.names.iter().any(|name| !name.is_empty());
    let players = is_named.then(|| texts.pairing([0, 1].map(ranked)));
    let occasion = ["GN", "EV", "RO", "PC"].map(|name| record.fact(name));
    let facts = occasion.iter().chain([&info.date]).filter(|it| !it.is_empty()).map(|it| short(it));
    let facts = texts.facts(facts.chain(result_of(&info.result)));
    let lines = players.into_iter().chain([facts, record.fact("GC")]).filter(|it| !it.is_empty());
    paragraph(&texts.lines(lines))
}

pub fn mark(cursor: &Cursor, marks: &mut Marks<'_>) {
    let (node, size) = (cursor.node(), cursor.game().size());
    marks.markup.write(cursor.marks());
    let inherited =
        |name| node.ancestors().take(MAX_DIMMING_DEPTH).find_map(|it| it.points(name, size));
    let (dimmed, view) = (inherited("DD").unwrap_or_default(), inherited("VW").unwrap_or_default());
    let is_dim = |at: &_| dimmed.contains(at) || !(view.is_empty() || view.contains(at));
    marks.markup.dimmed = size.points().filter(is_dim).collect();
    for (name, color) in [("TB", Color::Black), ("TW", Color::White)] {
        marks.sign(node.points(name, size).unwrap_or_default(), Sign::Likely(color, 1));
    }
}

/// Shows where the variations begin, if there is a choice.
pub fn mark_branches(cursor: &Cursor, marks: &mut Marks<'_>) {
    let (node, size) = (cursor.node(), cursor.game().size());
    if node.children().nth(1).is_some() && !cursor.has_moves_left() {
        let moves = node.children().take(MAX_MARKS).filter_map(|child| child.played(size));
        marks.markup.branches =
            moves.filter_map(|(color, it)| Some((it.point()?, color))).collect();
    }
}
