use hoshi_record::Record;
use hoshi_rules::{Color, Count, Grid, Point, Scoring, Status, Table, Tally};
use serde::Serialize;
use serde_json::Value;

use crate::batch::Report;
use crate::text::{diagram, fact, number};

pub struct Scored {
    pub record: Record,
    pub count: Count,
}

#[derive(Serialize)]
struct Fields<'a> {
    rules: &'static str,
    margin: Value,
    result: String,
    dead: Vec<String>,
    shapes: Vec<ShapeFields>,
    chinese: TableFields<'a>,
    japanese: TableFields<'a>,
    open_borders: Vec<String>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct ShapeFields {
    color: &'static str,
    stones: Vec<String>,
    status: &'static str,
}

#[derive(Serialize)]
struct TableFields<'a> {
    #[serde(serialize_with = "tally_fields")]
    black: &'a Tally,
    #[serde(serialize_with = "tally_fields")]
    white: &'a Tally,
    margin: Value,
    owners: Vec<String>,
}

fn tally_fields<S: serde::Serializer>(tally: &Tally, serializer: S) -> Result<S::Ok, S::Error> {
    let lines = tally.lines.iter().map(|&(line, points)| (line.name(), points));
    let lines = lines.chain([("total", tally.total)]);
    serializer.collect_map(lines.map(|(name, points)| (name, number(points))))
}

fn table_fields(table: &Table) -> TableFields<'_> {
    TableFields {
        black: &table.black,
        white: &table.white,
        margin: number(table.margin),
        owners: table.owners.rows(|owner| owner.map_or('.', Color::letter)),
    }
}

impl Report for Scored {
    fn json(&self) -> impl Serialize {
        let count = &self.count;
        let shapes = count.shapes.iter().map(|shape| ShapeFields {
            color: shape.color.name(),
            stones: self.vertices(&shape.stones),
            status: shape.status.name(),
        });
        Fields {
            rules: self.record.info.rules.name(),
            margin: number(count.margin),
            result: count.margin.result(),
            dead: self.vertices(&count.dead),
            shapes: shapes.collect(),
            chinese: table_fields(&count.chinese),
            japanese: table_fields(&count.japanese),
            open_borders: self.vertices(&count.open_borders),
            warnings: self.record.warnings.iter().map(ToString::to_string).collect(),
        }
    }

    fn text(&self) -> Vec<String> {
        let count = &self.count;
        let in_seki = count.shapes.iter().filter(|shape| shape.status == Status::Seki);
        let seki: Vec<Point> = in_seki.flat_map(|shape| shape.stones.clone()).collect();
        let mut lines =
            vec![fact("Result", count.margin.result()), fact("Rules", self.record.info.rules)];
        for (label, points) in [("Dead", &count.dead), ("Seki", &seki)] {
            let vertices = self.vertices(points);
            let rows = vertices.chunks(16).enumerate();
            lines.extend(
                rows.map(|(row, some)| fact(if row == 0 { label } else { "" }, some.join(" "))),
            );
        }
        if !count.open_borders.is_empty() {
            lines.push(fact("Warning", "borders are still open: points marked ? count for nobody"));
        }
        lines.extend(self.record.warnings.iter().map(|warning| fact("Warning", warning)));

        let symbols = self.symbols();
        lines.push(String::new());
        lines.extend(diagram(symbols.size(), |point| symbols[point]));
        lines.push("     X O alive, x o dead, + Black's area, - White's area".to_owned());
        lines.extend(table_lines("Chinese", &count.chinese));
        lines.extend(table_lines("Japanese", &count.japanese));
        lines
    }
}

impl Scored {
    fn vertices(&self, points: &[Point]) -> Vec<String> {
        points.iter().map(|&point| self.record.info.size.vertex(point)).collect()
    }

    fn symbols(&self) -> Grid<char> {
        let scoring: Scoring = self.record.info.rules.rules().scoring;
        let owners = &self.count.table(scoring).owners;
        let area = |point| owners[point].map_or('.', |color| ['+', '-'][color.index()]);
        let mut symbols = Grid::from_fn(owners.size(), area);
        self.count.open_borders.iter().for_each(|&point| symbols[point] = '?');
        for shape in &self.count.shapes {
            let letters = if shape.status == Status::Dead { ['x', 'o'] } else { ['X', 'O'] };
            shape.stones.iter().for_each(|&stone| symbols[stone] = letters[shape.color.index()]);
        }
        symbols
    }
}

fn table_lines(title: &str, table: &Table) -> Vec<String> {
    let row = |label: &str, black: &str, white: &str| format!("  {label:<16}{black:>7}{white:>8}");
    let mut lines = vec![String::new(), row(&format!("{title} count"), "Black", "White")];
    // White's side has every line that Black's has.
    for &(line, white) in &table.white.lines {
        let black = table.black.get(line).map(|points| points.to_string()).unwrap_or_default();
        lines.push(row(
            &format!("  {}", line.name().replace('_', " ")),
            &black,
            &white.to_string(),
        ));
    }
    let total = row("  total", &table.black.total.to_string(), &table.white.total.to_string());
    lines.push(format!("{total}   {}", table.margin.result()));
    lines
}
