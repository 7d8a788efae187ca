//! Stepping through the main line of a saved game or an opened record.

use std::collections::BTreeMap;

use hoshi_record::Record;
use hoshi_rules::{Color, Game, Size};
use hoshi_store::SavedGame;

use crate::board::Scene;
use crate::draw::Marks;
use crate::failure::Step;
use crate::state::State;
use crate::words::{harmless, lone_person};
use crate::{Effect, Event, Phase, Row, RowGroup, Screen, Texts};

const LONGEST_COMMENT: usize = 10_000;
const MOST_WARNINGS: usize = 20;

pub struct Replay {
    pub id: i64,
    record: Record,
    saved: Option<SavedGame>,
    /// By the number of moves made when each applies.
    comments: BTreeMap<usize, String>,
    length: usize,
    moves: usize,
    game: Game,
}

impl State {
    pub fn open_replay(&mut self, id: i64) -> Step {
        let (record, saved) = self.record(id)?;
        self.show_replay(id, record, saved)
    }

    pub fn show_replay(&mut self, id: i64, record: Record, saved: Option<SavedGame>) -> Step {
        let (length, game, comments) = (record.move_count(), record.replay(), comments(&record));
        self.replay = Some(Replay { id, record, saved, comments, length, moves: length, game });
        self.open(Screen::Replay)
    }

    /// `target` is given the number of moves that there are.
    pub fn seek(&mut self, target: impl FnOnce(usize) -> usize) {
        let is_shown = self.screen() == Screen::Replay;
        let Some(replay) = self.replay.as_mut().filter(|_| is_shown) else { return };
        let moves = target(replay.length).min(replay.length);
        if moves != replay.moves {
            (replay.moves, replay.game) = (moves, replay.record.replay_to(moves));
            self.effects.push(Effect::Announce { text: replay.status(self.texts) });
        }
    }
}

fn comments(record: &Record) -> BTreeMap<usize, String> {
    let mut comments = BTreeMap::<usize, String>::new();
    let mut moves = 0;
    for node in record.tree.main_line() {
        moves += node.values("B").chain(node.values("W")).count();
        for comment in node.values("C").filter(|comment| !comment.trim().is_empty()) {
            comments.entry(moves).or_default().extend([comment.trim(), "\n"]);
        }
    }
    comments
}

impl Replay {
    pub fn size(&self) -> Size {
        self.game.size()
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn shown_moves(&self) -> usize {
        self.moves
    }

    pub fn has_notes(&self) -> bool {
        !self.comments.is_empty() || !self.record.warnings.is_empty()
    }

    pub fn scene(&self, texts: Texts) -> Scene<'_> {
        let (moves, length) = (self.moves as i32, self.length as i32);
        let step = |message, to: i32| {
            texts.control(message, Event::Seek { moves: to }).enabled_if((0..=length).contains(&to))
        };
        let setup = self.saved.as_ref().map(|saved| &saved.setup);
        let names = || texts.record_names(&self.record.info.names);
        Scene {
            phase: Phase::Replay,
            title: texts
                .with("title-replay", &[("number", moves.into()), ("total", length.into())]),
            game: &self.game,
            moves: self.moves,
            marks: Marks::of(&self.game, None),
            names: setup.map_or_else(names, |setup| texts.players(setup)),
            computers: [0, 1].map(|at| setup.is_some_and(|of| of.players[at].level.is_some())),
            near: setup.and_then(lone_person).unwrap_or(Color::Black),
            status: self.status(texts),
            alert: false,
            refusal: None,
            result: self.result(),
            controls: vec![
                step("action-previous", moves - 1),
                step("action-next", moves + 1),
                texts.control("action-share", Event::Share { id: self.id }),
            ],
            details: self.notes(texts),
            clocks: [None, None],
        }
    }

    fn result(&self) -> Option<String> {
        Some(harmless(&self.record.info.result, 40)).filter(|result| !result.is_empty())
    }

    fn status(&self, texts: Texts) -> String {
        let last = self.game.turns().last().map(|turn| texts.turn(self.game.board(), turn));
        let result = match &self.saved {
            Some(saved) => saved.outcome.map(|outcome| texts.outcome(&saved.setup, outcome)),
            None => {
                self.result().map(|text| texts.with("replay-result", &[("result", text.into())]))
            }
        };
        let info = &self.record.info;
        let terms =
            [("rules", texts.rules(info.rules).into()), ("komi", info.komi.to_f64().into())];
        let first = last.unwrap_or_else(|| texts.with("replay-start", &terms));
        texts.sentences([first].into_iter().chain(result.filter(|_| self.moves == self.length)))
    }

    fn notes(&self, texts: Texts) -> Vec<RowGroup> {
        let mut groups = Vec::new();
        if let Some(comment) = self.comments.get(&self.moves) {
            let start: String = comment.trim_end().chars().take(LONGEST_COMMENT).collect();
            let lines: Vec<_> = start.lines().map(|line| harmless(line, LONGEST_COMMENT)).collect();
            groups.push(RowGroup::plain(vec![Row::Paragraph { text: lines.join("\n") }]));
        }
        let warnings = self.record.warnings.iter().take(MOST_WARNINGS);
        let rows: Vec<Row> = warnings
            .map(|each| Row::Paragraph { text: harmless(&each.to_string(), 400) })
            .collect();
        if !rows.is_empty() {
            groups.push(RowGroup::headed(texts.get("replay-warnings"), rows));
        }
        groups
    }
}
