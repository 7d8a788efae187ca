//! Stepping through the main line of a saved game or an opened record.

use std::collections::BTreeMap;

use hoshi_record::Record;
use hoshi_rules::{Color, Game, Size};
use hoshi_store::SavedGame;

use super::records::result_of;
use crate::board::Scene;
use crate::failure::Step;
use crate::state::State;
use crate::words::{harmless, harmless_lines, lone_person};
use crate::{CoachAction, Control, Event, Phase, Row, RowGroup, Screen, Texts};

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

    /// The moves shown and the moves that there are, on a screen with a slider.
    pub fn scrubbed(&self) -> Option<(usize, usize)> {
        match self.screen() {
            Screen::Replay => self.replay.as_ref().map(|replay| (replay.moves, replay.length)),
            Screen::Review => {
                self.coach.study.as_ref().map(|it| (it.moves, it.review.move_count()))
            }
            _ => None,
        }
    }

    pub fn seek(&mut self, wanted: usize) {
        let Some((shown, length)) = self.scrubbed() else { return };
        let moves = wanted.min(length);
        match (self.screen(), &mut self.replay) {
            _ if moves == shown => return,
            (Screen::Replay, Some(replay)) => {
                (replay.moves, replay.game) = (moves, replay.record.replay_to(moves));
            }
            _ => self.coach.seek(moves),
        }
        self.announce_status();
    }
}

impl Texts {
    pub(crate) fn move_title(self, moves: usize, length: usize) -> String {
        self.with("title-replay", &[("number", moves.into()), ("total", length.into())])
    }

    /// Previous and Next, and a third control.
    pub(crate) fn steppers(self, moves: usize, length: usize, third: Control) -> Vec<Control> {
        let step = |message, to: i32| {
            let control = self.control(message, Event::Seek { moves: to });
            control.enabled_if((0..=length as i32).contains(&to))
        };
        vec![
            step("action-previous", moves as i32 - 1),
            step("action-next", moves as i32 + 1),
            third,
        ]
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

    pub fn shown_moves(&self) -> usize {
        self.moves
    }

    pub fn has_notes(&self) -> bool {
        !self.comments.is_empty() || !self.record.warnings.is_empty()
    }

    pub fn scene(&self, texts: Texts) -> Scene<'_> {
        let share = texts.control("action-share", Event::Share { id: self.id });
        let review = texts.coach("action-review", CoachAction::Review { id: self.id });
        let setup = self.saved.as_ref().map(|saved| &saved.setup);
        Scene {
            phase: Phase::Replay,
            title: texts.move_title(self.moves, self.length),
            moves: self.moves,
            names: texts.names_in(&self.record, setup),
            computers: [0, 1].map(|at| setup.is_some_and(|of| of.players[at].level.is_some())),
            near: setup.and_then(lone_person).unwrap_or(Color::Black),
            status: self.status(texts),
            result: result_of(&self.record),
            controls: texts.steppers(self.moves, self.length, share),
            tools: vec![review.enabled_if(self.length > 0)],
            details: self.notes(texts),
            ..Scene::of(texts, &self.game)
        }
    }

    fn status(&self, texts: Texts) -> String {
        let last = self.game.turns().last().map(|turn| texts.turn(self.game.board(), turn));
        let result = match &self.saved {
            Some(saved) => saved.outcome.map(|outcome| texts.outcome(&saved.setup, outcome)),
            None => result_of(&self.record)
                .map(|text| texts.with("replay-result", &[("result", text.into())])),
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
            groups.push(RowGroup::paragraph(harmless_lines(comment, LONGEST_COMMENT)));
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
