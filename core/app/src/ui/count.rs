//! What a screen shows of the count: who leads, and both tables.

use hoshi_game::Player;
use hoshi_rules::{Color, Count, Game, Line, Scoring, Size, Status, Table};

use super::texts::Texts;
use crate::api::{Row, RowGroup, TableLine};

const LINES: [(Line, &str); 6] = [
    (Line::Stones, "table-stones"),
    (Line::Prisoners, "table-prisoners"),
    (Line::PassStones, "table-pass-stones"),
    (Line::Area, "table-area"),
    (Line::Komi, "table-komi"),
    (Line::Handicap, "table-handicap"),
];

pub fn status(texts: Texts, game: &Game, count: &Count, players: &[Player; 2]) -> String {
    let advice = if !count.open_borders.is_empty() {
        "status-open-borders"
    } else if game.rules.removes_dead {
        "status-mark-dead"
    } else {
        "status-all-alive"
    };
    texts.lines([texts.lead(players, count.table(game.rules.scoring)), texts.get(advice)])
}

/// The deciding table first, then the other, then the fate of each shape.
pub fn details(texts: Texts, game: &Game, count: &Count, can_resume: bool) -> Vec<RowGroup> {
    let mut ways = [
        (Scoring::Area, "chinese", "table-chinese"),
        (Scoring::Territory, "japanese", "table-japanese"),
    ];
    ways.sort_by_key(|way| way.0 != game.rules.scoring);
    let mut groups = Vec::from(ways.map(|(scoring, id, heading)| {
        let decides = if scoring == game.rules.scoring { "yes" } else { "no" };
        let heading = texts.with(heading, &[("decides", decides.into())]);
        RowGroup::headed(heading, vec![table(texts, id, count.table(scoring))])
    }));
    if can_resume && !count.open_borders.is_empty() {
        let text = texts.with("shape-open-borders", &[("count", count.open_borders.len().into())]);
        groups.push(RowGroup::paragraph(text));
    }
    let shapes = shapes(texts, count, game.size());
    if !shapes.is_empty() {
        groups.push(RowGroup::headed(texts.get("shape-heading"), shapes));
    }
    groups
}

fn table(texts: Texts, id: &str, table: &Table) -> Row {
    let line = |label: &str, values: [Option<String>; 2], bold| {
        let values = values.map(|value| value.unwrap_or_else(|| texts.get("table-nothing")));
        TableLine { cells: [texts.get(label)].into_iter().chain(values).collect(), bold }
    };
    let mut lines = Vec::new();
    for (kind, label) in LINES {
        let values = Color::BOTH.map(|color| table.tally(color).get(kind).map(|n| texts.score(n)));
        if values.iter().any(Option::is_some) {
            lines.push(line(label, values, false));
        }
    }
    let totals = Color::BOTH.map(|color| Some(texts.score(table.tally(color).total)));
    lines.push(line("table-total", totals, true));
    let ahead =
        |color| (table.margin.winner() == Some(color)).then(|| texts.score(table.margin.abs()));
    lines.push(line("table-ahead", Color::BOTH.map(ahead), false));
    let header = vec![String::new(), texts.color(Color::Black), texts.color(Color::White)];
    Row::Table { id: id.to_owned(), header, lines }
}

/// A line for each colour and status, which names each string by its first stone.
fn shapes(texts: Texts, count: &Count, size: Size) -> Vec<Row> {
    let statuses = [Status::Dead, Status::Seki, Status::Alive, Status::UnconditionallyAlive];
    let line = |(status, color): (Status, Color)| {
        let strings = count.shapes.iter().filter(|s| s.status == status && s.color == color);
        let stones: usize = strings.clone().map(|shape| shape.stones.len()).sum();
        let arguments = [
            ("color", texts.color(color).into()),
            ("status", texts.status(status).into()),
            ("count", stones.into()),
            ("points", texts.listed(strings.map(|shape| size.vertex(shape.stones[0]))).into()),
        ];
        (stones > 0).then(|| Row::Paragraph { text: texts.with("shape-line", &arguments) })
    };
    statuses
        .into_iter()
        .flat_map(|status| Color::BOTH.map(|c| (status, c)))
        .filter_map(line)
        .collect()
}
