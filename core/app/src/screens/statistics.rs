//! Wins and losses.

use std::collections::BTreeSet;

use hoshi_engine::Level;
use hoshi_store::Tally;

use super::Menu;
use crate::opponent::{AUTO, auto_tally};
use crate::state::State;
use crate::{Row, RowGroup, TableLine, WinCount};

impl State {
    /// If they cannot be read just now, the counts last read are still the best there are.
    pub fn refresh_statistics(&mut self) {
        if let Ok(statistics) = self.store.statistics() {
            self.statistics = statistics;
        }
    }

    /// Each level's name, label and results: always the first three, and others once they are played.
    fn results(&self) -> Vec<(&'static str, String, Tally)> {
        let named = self.statistics.levels.keys().filter_map(|name| name.parse::<Level>().ok());
        let levels: BTreeSet<Level> = named.chain(Level::ALL).collect();
        let result = |level: Level| {
            (level.name(), self.texts.level(level), self.statistics.against(level.name()))
        };
        let auto = Some(auto_tally(&self.statistics)).filter(|tally| *tally != Tally::default());
        let auto = auto.map(|tally| (AUTO, self.texts.get("level-auto"), tally));
        levels.into_iter().map(result).chain(auto).collect()
    }

    /// The label of each opponent that was beaten with hints or undo, and how often.
    fn helped_wins(&self) -> Vec<(String, u32)> {
        let against = |(name, label, _): (&str, String, Tally)| {
            // Auto's wins are kept for each of its ranks.
            let own =
                self.statistics.helped.iter().filter(|(of, _)| of.split('-').next() == Some(name));
            (label, own.map(|(_, games)| games).sum())
        };
        let friend = (self.texts.get("lineup-friend"), self.statistics.same_screen_helped);
        self.results()
            .into_iter()
            .map(against)
            .chain([friend])
            .filter(|&(_, games)| games > 0)
            .collect()
    }

    pub fn wins(&self) -> Vec<WinCount> {
        let levels = self.results().into_iter().map(|(name, _, tally)| (name, tally.won));
        let people = self.statistics.same_screen;
        let all = levels.chain([("black", people.won), ("white", people.lost)]);
        all.map(|(name, wins)| WinCount { name: name.to_owned(), wins: wins as i32 }).collect()
    }

    pub fn statistics_menu(&self) -> Menu {
        let texts = self.texts;
        let line = |label: String, counts: &[u32]| {
            let cells = [label].into_iter().chain(counts.iter().map(u32::to_string)).collect();
            TableLine { cells, bold: false }
        };
        let table = |id: &str, header: &[&str], lines: Vec<TableLine>| {
            let header = header.iter().map(|message| texts.get(message)).collect();
            vec![Row::Table { id: id.to_owned(), header, lines }]
        };
        let results = self.results().into_iter();
        let levels =
            results.map(|(_, label, tally)| line(label, &[tally.won, tally.lost, tally.drawn]));
        let people = self.statistics.same_screen;
        let outcomes = [
            ("statistics-black-won", people.won),
            ("statistics-white-won", people.lost),
            ("statistics-drawn", people.drawn),
        ];
        let outcomes = outcomes.map(|(message, games)| line(texts.get(message), &[games]));
        let header = ["new-level", "statistics-won", "statistics-lost", "statistics-drawn"];
        let mut groups = vec![
            RowGroup::headed(
                texts.get("statistics-computer"),
                table("levels", &header, levels.collect()),
            ),
            RowGroup::headed(
                texts.get("statistics-people"),
                table("people", &["statistics-result", "statistics-games"], outcomes.into()),
            ),
        ];
        let helped = self.helped_wins().into_iter().map(|(label, games)| line(label, &[games]));
        if helped.len() > 0 {
            let rows = table("helped", &["new-players", "statistics-games"], helped.collect());
            groups.push(RowGroup::headed(texts.get("statistics-helped-heading"), rows));
        }
        groups.push(RowGroup::paragraph(texts.get("statistics-note")));
        Menu { title: "title-statistics", groups, footer: Vec::new() }
    }
}
