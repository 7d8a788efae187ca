//! After two passes: marking dead stones, and both tables.

use hoshi_protocol::Action;
use hoshi_rules::{Color, Count, Line, Point, Scoring, Size, Status, Table, toggle_dead};
use hoshi_store::{Change, Outcome};

use crate::failure::Step;
use crate::session::Session;
use crate::state::State;
use crate::{
    Control, ControlStyle, Effect, Event, HapticCue, Phase, Row, RowGroup, TableLine, Texts,
};

const LINES: [(Line, &str); 6] = [
    (Line::Stones, "table-stones"),
    (Line::Prisoners, "table-prisoners"),
    (Line::PassStones, "table-pass-stones"),
    (Line::Area, "table-area"),
    (Line::Komi, "table-komi"),
    (Line::Handicap, "table-handicap"),
];

impl State {
    /// A tap that comes before the computer's proposal cancels it: the user's marks stand.
    pub fn toggle_group(&mut self, point: Point) -> Step {
        let Some(session) = self.shown_session() else { return Ok(()) };
        let game = session.game();
        if game.board()[point].is_none() || !game.rules.removes_dead {
            return Ok(());
        }
        if self.plays_online() {
            return self.ask_referee(Action::Toggle { point: game.size().vertex(point) });
        }
        let dead = session.count().map_or(&[][..], |count| &count.dead);
        let dead = toggle_dead(game.board(), dead, point);
        let message = if dead.contains(&point) { "spoken-now-dead" } else { "spoken-now-alive" };
        let text = self.texts.with(message, &[("point", game.size().vertex(point).into())]);
        self.commit(Change::MarkDead(dead))?;
        self.haptic(HapticCue::Tick);
        self.effects.push(Effect::Announce { text });
        self.announce_status();
        Ok(())
    }

    pub fn accept(&mut self) -> Step {
        if self.plays_online() {
            return self.ask_referee(Action::Accept);
        }
        match self.shown_session().and_then(Session::count) {
            Some(count) if self.is_in(Phase::Scoring) => self.finish(Outcome::Margin(count.margin)),
            _ => Ok(()),
        }
    }

    pub fn resume(&mut self) -> Step {
        if self.plays_online() {
            return self.ask_referee(Action::Resume);
        }
        if self.is_in(Phase::Scoring) {
            self.commit(Change::Resume)?;
            self.announce_status();
        }
        Ok(())
    }

    pub fn scoring_controls(&self, session: &Session) -> Vec<Control> {
        let accept = self.texts.control("action-accept", Event::Accept);
        vec![
            self.texts.control("action-resume", Event::Resume),
            accept.styled(ControlStyle::Primary).enabled_if(session.count().is_some()),
        ]
    }

    pub fn scoring_status(&self, session: &Session) -> String {
        let texts = self.texts;
        let Some(count) = session.count() else { return texts.get("status-finding-dead") };
        let advice = if !count.open_borders.is_empty() {
            "status-open-borders"
        } else if session.game().rules.removes_dead {
            "status-mark-dead"
        } else {
            "status-all-alive"
        };
        texts.lines([lead(texts, count.table(session.game().rules.scoring)), texts.get(advice)])
    }

    /// The deciding table first, then the other, then the fate of each shape.
    pub fn count_details(&self, session: &Session) -> Vec<RowGroup> {
        let (texts, game) = (self.texts, session.game());
        let Some(count) = session.count() else { return Vec::new() };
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
        if session.phase() == Phase::Scoring && !count.open_borders.is_empty() {
            let text =
                texts.with("shape-open-borders", &[("count", count.open_borders.len().into())]);
            groups.push(RowGroup::paragraph(text));
        }
        let shapes = shapes(texts, count, game.size());
        if !shapes.is_empty() {
            groups.push(RowGroup::headed(texts.get("shape-heading"), shapes));
        }
        groups
    }
}

pub fn lead(texts: Texts, table: &Table) -> String {
    let Some(leader) = table.margin.winner() else { return texts.get("status-level") };
    let points = table.margin.abs().to_f64();
    texts.with("status-lead", &[("color", texts.color(leader).into()), ("points", points.into())])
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
