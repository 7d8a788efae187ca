//! Wins and losses.

use std::collections::BTreeSet;

use hoshi_engine::Level;
use hoshi_store::{Statistics, Tally};

use crate::api::{
    Control, ControlIcon, Event, Lineup, NameField, PlayAction, Row, RowGroup, Screen, TableLine,
    WinCount,
};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::services::rivals::{self, Rivalry};
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::opponent::{AUTO, auto_tally};
use crate::ui::rows::Menu;
use crate::ui::texts::Texts;

/// Each opponent's name and results: always the first three, and others once they are played.
fn results(statistics: &Statistics) -> Vec<(&'static str, Tally)> {
    let named = statistics.levels.keys().filter_map(|name| name.parse::<Level>().ok());
    let levels: BTreeSet<Level> = named.chain(Level::ALL).collect();
    let levels = levels.into_iter().map(|level| (level.name(), statistics.against(level.name())));
    let auto = Some(auto_tally(statistics)).filter(|tally| *tally != Tally::default());
    levels.chain(auto.map(|tally| (AUTO, tally))).collect()
}

fn label(texts: Texts, name: &str) -> String {
    name.parse().map_or_else(|_| texts.get("level-auto"), |level| texts.level(level))
}

/// The label of each opponent that was beaten with hints or undo, and how often.
fn helped_wins(texts: Texts, statistics: &Statistics) -> Vec<(String, u32)> {
    let against = |(name, _): (&str, Tally)| {
        // Auto's wins are kept for each of its ranks.
        let own = statistics.helped.iter().filter(|(of, _)| of.split('-').next() == Some(name));
        (label(texts, name), own.map(|(_, games)| games).sum())
    };
    let friend = (texts.get("lineup-friend"), statistics.same_screen_helped);
    let all = results(statistics).into_iter().map(against).chain([friend]);
    all.filter(|&(_, games)| games > 0).collect()
}

pub fn wins(statistics: &Statistics) -> Vec<WinCount> {
    let levels = results(statistics).into_iter().map(|(name, tally)| (name, tally.won));
    let people = statistics.same_screen;
    let all = levels.chain([("black", people.won), ("white", people.lost)]);
    all.map(|(name, wins)| WinCount { name: name.to_owned(), wins: wins as i32 }).collect()
}

#[derive(Default)]
pub struct StatisticsScreen {
    rivalries: Vec<Rivalry>,
}

impl StatisticsScreen {
    fn between(&self, first: &str, second: &str) -> Option<&Rivalry> {
        self.rivalries.iter().find(|rivalry| rivalry.is_between(first, second))
    }

    fn act(&mut self, action: PlayAction, cx: &mut Context) -> Step {
        let texts = cx.texts();
        match action {
            PlayAction::PrepareRivals { first, second } => {
                cx.open(Route::NewGame(Some(Lineup::TwoPeople)));
                cx.send(Event::Edit { field: NameField::Black, text: first });
                cx.send(Event::Edit { field: NameField::White, text: second });
            }
            PlayAction::AskForgetRivals { first, second } => {
                let Some(rivalry) = self.between(&first, &second) else { return Ok(()) };
                let confirm =
                    texts.play("action-forget", PlayAction::ForgetRivals { first, second });
                cx.ask(
                    "ask-forget-rivals-title",
                    texts.record(&rivalry.names, rivalry.wins()),
                    confirm,
                );
            }
            PlayAction::ForgetRivals { first, second } => {
                cx.withdraw_question();
                let meetings =
                    self.between(&first, &second).into_iter().flat_map(|it| &it.meetings);
                cx.store.delete_meetings(&Vec::from_iter(meetings.map(|meeting| meeting.id)))?;
                self.rivalries = rivals::load(&cx.store)?;
            }
            _ => {}
        }
        Ok(())
    }
}

fn rivalry_row(texts: Texts, rivalry: &Rivalry) -> Row {
    let ([first, second], id) = (rivalry.names.clone(), rivalry.meetings[0].id);
    let action = PlayAction::PrepareRivals { first: first.clone(), second: second.clone() };
    let record = texts.record(&rivalry.names, rivalry.wins());
    let forget = texts.play("action-forget", PlayAction::AskForgetRivals { first, second });
    Row::Entry {
        control: Control::new(format!("rivals-{id}"), record, Event::Play { action }),
        detail: Some(texts.get("rivals-play")),
        picture: None,
        actions: vec![forget.for_entry(id, ControlIcon::Delete)],
    }
}

impl Controller for StatisticsScreen {
    fn screen(&self) -> Screen {
        Screen::Statistics
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Refresh => {
                cx.refresh_statistics();
                self.rivalries = rivals::load(&cx.store)?;
            }
            Message::Event(Event::Play { action }) => self.act(action, cx)?,
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let (texts, statistics) = (cx.texts(), &cx.statistics);
        let line = |label: String, counts: &[u32]| {
            let cells = [label].into_iter().chain(counts.iter().map(u32::to_string)).collect();
            TableLine { cells, bold: false }
        };
        let table = |id: &str, header: &[&str], lines: Vec<TableLine>| {
            let header = header.iter().map(|message| texts.get(message)).collect();
            vec![Row::Table { id: id.to_owned(), header, lines }]
        };
        let results = results(statistics).into_iter();
        let levels = results
            .map(|(name, tally)| line(label(texts, name), &[tally.won, tally.lost, tally.drawn]));
        let people = statistics.same_screen;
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
        let helped =
            helped_wins(texts, statistics).into_iter().map(|(label, games)| line(label, &[games]));
        if helped.len() > 0 {
            let rows = table("helped", &["new-players", "statistics-games"], helped.collect());
            groups.push(RowGroup::headed(texts.get("statistics-helped-heading"), rows));
        }
        if !self.rivalries.is_empty() {
            let rows = self.rivalries.iter().map(|rivalry| rivalry_row(texts, rivalry));
            groups.push(RowGroup::headed(texts.get("rivals-heading"), rows.collect()));
        }
        groups.push(RowGroup::paragraph(texts.get("statistics-note")));
        Menu { title: "title-statistics", groups, footer: Vec::new() }.into()
    }
}
