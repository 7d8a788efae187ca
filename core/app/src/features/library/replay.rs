//! Stepping through the main line of a saved game or an opened record.

use hoshi_record::Cursor;
use hoshi_rules::Color;
use hoshi_store::{SavedGame, StoreError};

use crate::api::{CoachAction, ControlIcon, Event, Phase, Row, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::services::records::{self, StoredRecord, result_of};
use crate::ui::Content;
use crate::ui::board::{BoardInput, Intent, Mode, Needs, Scene};
use crate::ui::failure::{Failure, Step};
use crate::ui::rows::move_steppers;
use crate::ui::texts::Texts;
use crate::ui::words::{lone_person, sanitize_lines};

const MAX_COMMENT_LENGTH: usize = 10_000;
const MAX_WARNINGS: usize = 20;

pub struct Replay {
    id: i64,
    cursor: Cursor,
    /// If it was played here.
    saved: Option<SavedGame>,
    length: usize,
    /// There is a comment or a warning somewhere, so the board leaves room for one.
    has_notes: bool,
    input: BoardInput,
}

impl Replay {
    /// With no `moves`, at its end.
    pub fn open(id: i64, moves: Option<usize>, cx: &Context) -> Result<Replay, Failure> {
        Ok(Replay::new(StoredRecord::load(&cx.store, id, &cx.display)?, moves))
    }

    pub fn import(file: &[u8], cx: &mut Context) -> Result<Replay, Failure> {
        Ok(Replay::new(StoredRecord::import(&mut cx.store, file, cx.clock.now())?, None))
    }

    fn new(StoredRecord { id, record, saved, .. }: StoredRecord, moves: Option<usize>) -> Replay {
        let has_comment = (record.tree.main_line().flat_map(|node| node.values("C")))
            .any(|comment| !comment.trim().is_empty());
        let (length, has_notes) = (record.move_count(), has_comment || !record.warnings.is_empty());
        let mut cursor = Cursor::new(record);
        cursor.seek(moves.unwrap_or(length));
        Replay { id, cursor, saved, length, has_notes, input: BoardInput::default() }
    }

    fn status(&self, texts: Texts) -> String {
        let info = &self.cursor.record().info;
        let result = match &self.saved {
            Some(saved) => saved.outcome.map(|it| texts.outcome(&saved.setup.players, it.into())),
            None => result_of(&info.result)
                .map(|text| texts.with("replay-result", &[("result", text.into())])),
        };
        let terms =
            [("rules", texts.rules(info.rules).into()), ("komi", info.komi.to_f64().into())];
        let last = texts.last_turn(self.cursor.game());
        let first = last.unwrap_or_else(|| texts.with("replay-start", &terms));
        let result = result.filter(|_| self.cursor.move_number() == self.length);
        texts.sentences([first].into_iter().chain(result))
    }

    fn notes(&self, texts: Texts) -> Vec<RowGroup> {
        let (comment, mut groups) = (self.cursor.comment(), Vec::new());
        if !comment.is_empty() {
            groups.push(RowGroup::paragraph(sanitize_lines(&comment, MAX_COMMENT_LENGTH)));
        }
        let warnings = self.cursor.record().warnings.iter().take(MAX_WARNINGS);
        let rows: Vec<Row> =
            warnings.map(|each| Row::Paragraph { text: texts.warning(each) }).collect();
        if !rows.is_empty() {
            groups.push(RowGroup::headed(texts.get("replay-warnings"), rows));
        }
        groups
    }
}

impl Controller for Replay {
    fn screen(&self) -> Screen {
        Screen::Replay
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Board(Intent::Seek(moves)) => {
                self.cursor.seek(moves);
                cx.effects.announce_status();
            }
            Message::Refresh if cx.store.entry(self.id) == Err(StoreError::Missing) => cx.close(),
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let (texts, record, moves) = (cx.texts(), self.cursor.record(), self.cursor.move_number());
        let share = texts.control("action-share", Event::Share { id: self.id });
        let review = texts.coach("action-review", CoachAction::Review { id: self.id });
        let players = self.saved.as_ref().map(|saved| &saved.setup.players);
        Scene {
            needs: Needs { players: true, details: self.has_notes, tools: 1, ..Needs::default() },
            phase: Phase::Replay,
            title: texts.move_title(moves, self.length),
            moves,
            slider: Some(self.length),
            names: records::names(texts, record, players),
            computers: [0, 1].map(|at| players.is_some_and(|both| both[at].is_computer())),
            near: players.and_then(lone_person).unwrap_or(Color::Black),
            status: self.status(texts),
            result: result_of(&record.info.result),
            controls: move_steppers(texts, moves, self.length, share),
            tools: vec![review.with_icon(ControlIcon::Review).enabled_if(self.length > 0)],
            details: self.notes(texts),
            ..Scene::new(&cx.display, self.cursor.game(), self.input, Mode::Browse)
        }
        .into()
    }

    fn input(&mut self) -> Option<&mut BoardInput> {
        Some(&mut self.input)
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Replay { id: self.id, moves: Some(self.cursor.move_number()) })
    }
}
