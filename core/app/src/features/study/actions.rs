//! What each message does to the study board.

use hoshi_game::History;
use hoshi_record::{Cursor, NodeId, Record};
use hoshi_rules::{Move, Point};
use hoshi_store::{Change, StoreError};

use super::diagram;
use super::document::Kind;
use super::editor::{self, Editor};
use super::guess::Guesser;
use super::line::Line;
use super::pages::{self, Page};
use super::screen::StudyScreen;
use crate::api::{
    CoachAction, Effect, Event, Lineup, Prompt, Screen, StudyAction, StudyTab, StudyTool,
};
use crate::context::Context;
use crate::controller::Message;
use crate::route::Route;
use crate::services::jobs::Answer;
use crate::services::records::{self, StoredRecord};
use crate::ui::board::Intent;
use crate::ui::failure::Step;

/// Autoplay waits so long at a move, and longer for each letter of its comment.
pub const MOVE_MILLIS: i64 = 1_000;
const LETTER_MILLIS: i64 = 50;
const MAX_STEP_MILLIS: i64 = 12_000;

impl StudyScreen {
    /// Follows the variation that has these moves, as far as there is one.
    pub(super) fn add_moves(&mut self, line: &[Move], cx: &mut Context) -> Step {
        let kind = if self.trial.is_some() { Kind::Trial } else { Kind::Ordinary };
        let is_editing = self.tab == StudyTab::Edit;
        let is_recording = is_editing && self.document.awaits_result();
        let has_ended = !is_editing && self.document.has_result();
        self.document.edit(kind, cx, |cursor| {
            if has_ended && !line.is_empty() {
                cursor.branch_off_end()?;
            }
            for &played in line {
                let known =
                    cursor.node().children().filter_map(|it| it.played(cursor.game().size()));
                let colors =
                    known.filter(|it| it.1 == played && played != Move::Pass).map(|it| it.0);
                let to_move = cursor.game().to_move();
                let color = colors.min_by_key(|&color| color != to_move).unwrap_or(to_move);
                cursor.play(color, played)?;
            }
            // A slip in the last two moves is corrected by playing again. Further back, that would
            // take the rest of the game off the main line.
            if is_recording && cursor.move_number() + 1 >= cursor.record().move_count() {
                cursor.promote_to_main_line()?;
            }
            Ok(())
        })
    }

    fn play(&mut self, played: Move, cx: &mut Context) -> Step {
        if let Some(guesser) = &mut self.guesser {
            self.input.clear();
            guesser.guess(played, &mut self.document, cx);
        } else if self.tab == StudyTab::Edit && self.editor.tool != StudyTool::Play {
            self.editor.correct(played, &mut self.document, cx)?;
        } else {
            self.add_moves(&[played], cx)?;
            cx.effects.tell_of_move(cx.texts(), self.document.cursor().game());
        }
        Ok(())
    }

    fn touch(&mut self, point: Point, cx: &mut Context) -> Step {
        if self.tab == StudyTab::Ask {
            self.asker.touch(point, self.document.cursor().game());
            cx.effects.announce_status();
        } else if let Some(labelled) = self.editor.touch(point, &mut self.document, cx)? {
            self.page = Some(Page::label(labelled, self.document.cursor()));
        }
        Ok(())
    }

    fn walk<T>(&mut self, cx: &mut Context, go: impl FnOnce(&mut Cursor, &Line) -> T) {
        self.document.walk(go);
        self.next_step_at = None;
        self.guesser.iter_mut().for_each(Guesser::forget_move);
        cx.effects.announce_status();
    }

    fn step(&mut self, forward: bool, cx: &mut Context) {
        match &mut self.guesser {
            Some(guesser) if forward => guesser.give_up(&mut self.document, cx),
            _ if forward => self.walk(cx, |cursor, line| line.forward(cursor)),
            _ => self.walk(cx, |cursor, _| cursor.back()),
        }
    }

    fn autoplay(&mut self, cx: &mut Context) {
        self.step(true, cx);
        let cursor = self.document.cursor();
        cx.effects.sound_move(cursor.game());
        let letters = cursor.node().value("C").map_or(0, |text| text.chars().count()) as i64;
        let wait = (MOVE_MILLIS + LETTER_MILLIS * letters).min(MAX_STEP_MILLIS);
        self.next_step_at =
            (!self.document.line().is_at_end(cursor)).then(|| cx.stopwatch() + wait);
    }

    fn show_tab(&mut self, tab: StudyTab, cx: &mut Context) -> Step {
        if tab == StudyTab::Ask && self.permit(cx).is_ok() {
            self.note_help(cx)?;
        }
        (self.tab, self.page, self.guesser, self.next_step_at) = (tab, None, None, None);
        self.editor = Editor::with(StudyTool::Play, self.document.cursor());
        self.input.clear();
        Ok(())
    }

    /// To ask about a game that goes on is to take a hint.
    fn note_help(&self, cx: &mut Context) -> Step {
        let saved = self.unfinished.and_then(|it| cx.store.game(it.id).ok());
        let Some(mut saved) = saved.filter(|it| it.outcome.is_none()) else { return Ok(()) };
        Ok(cx.store.change(&mut saved, Change::Help, cx.clock.now())?)
    }

    fn show_page(&mut self, screen: Screen, cx: &Context) {
        self.next_step_at = None;
        self.page = match screen {
            Screen::StudyMenu => Some(Page::Menu { has_original: self.original(cx).is_some() }),
            Screen::GameDetails => Some(Page::details(self.document.cursor())),
            Screen::Comment => Some(Page::comment(self.document.cursor())),
            _ => None,
        };
    }

    /// `None` unless it has been edited, and was more than the first stone of a new board.
    fn original(&self, cx: &Context) -> Option<Record> {
        let id = self.document.revision()?.id();
        cx.store.study(id).ok()??;
        let record = StoredRecord::original(&cx.store, id, &cx.display).ok()?.record;
        (record.tree.node_count() > 2 || !record.fact("AP").starts_with("Hoshi:")).then_some(record)
    }

    fn play_on(&mut self, lineup: Lineup, cx: &mut Context) -> Step {
        if self.permit(cx).is_ok() {
            self.note_help(cx)?;
            let start = History::to_go_on_from(self.document.cursor().game());
            let rules = self.document.record().info.rules;
            self.page = None;
            cx.open(Route::NewGameFrom { lineup, rules, start: Box::new(start) });
        }
        Ok(())
    }

    fn act(&mut self, action: StudyAction, cx: &mut Context) -> Step {
        let (texts, document) = (cx.texts(), &mut self.document);
        match action {
            StudyAction::ShowTab { tab } => self.show_tab(tab, cx)?,
            StudyAction::ShowPage { screen } => self.show_page(screen, cx),
            StudyAction::Step { forward } => self.step(forward, cx),
            StudyAction::GoTo { node } => {
                self.walk(cx, |cursor, _| cursor.go_to(NodeId::from_bits(node.cast_unsigned())));
            }
            StudyAction::Autoplay { on: true } if self.guesser.is_none() => self.autoplay(cx),
            StudyAction::Autoplay { .. } => self.next_step_at = None,
            StudyAction::Guess { on } => {
                if on && document.line().is_at_end(document.cursor()) {
                    document.walk(|cursor, line| line.seek(cursor, 0));
                }
                self.show_tab(StudyTab::Read, cx)?;
                self.guesser = on.then(Guesser::default);
            }

            StudyAction::ChooseTool { tool } => {
                self.editor = Editor::with(tool, document.cursor());
                self.input.clear();
                cx.effects.announce_status();
            }
            StudyAction::Undo => document.undo(cx)?,
            StudyAction::Redo => document.redo(cx)?,
            StudyAction::SwitchTurn => {
                document.edit(Kind::Ordinary, cx, |it| {
                    it.set_to_move(it.game().to_move().opponent())
                })?;
            }
            StudyAction::Promote => {
                document.edit(Kind::Ordinary, cx, Cursor::promote_to_main_line)?
            }
            StudyAction::DeleteBranch if document.cursor().depth() > 0 => {
                document.edit(Kind::Ordinary, cx, Cursor::delete)?;
            }
            StudyAction::RemoveMove if document.cursor().is_at_move() => {
                editor::correct(document, cx, Cursor::remove_move)?;
            }

            StudyAction::Ask { question } => {
                self.asker.ask(question);
                self.input.clear();
            }
            StudyAction::ShowLine { point } => {
                let point = point.and_then(|it| it.on(document.record().info.size));
                let played = Some(point.map_or(Move::Pass, Move::Play));
                let chosen = played.filter(|&it| {
                    self.asker.findings.chosen != Some(it) && self.asker.line_of(it).is_some()
                });
                self.asker.findings.chosen = chosen;
                self.input.clear();
            }
            StudyAction::KeepLine => {
                let line = self.asker.findings.chosen.and_then(|it| self.asker.line_of(it));
                let line = line.map(Vec::from).unwrap_or_default();
                self.add_moves(&line, cx)?;
            }
            StudyAction::ThinkLonger => self.asker.think_longer(),

            StudyAction::PlayOn { lineup } => self.play_on(lineup, cx)?,
            StudyAction::ShareRecord => cx.effects.push(records::share(texts, document.record())),
            StudyAction::ShareDiagram => {
                let file_name = records::file_name(texts, document.record(), "png");
                let picture = diagram::picture(&self.document, self.names(texts), texts);
                cx.effects.push(Effect::SharePicture { file_name, picture });
            }
            StudyAction::Copy => {
                cx.effects.push(Effect::Copy { text: document.record().to_sgf() });
                cx.prompt =
                    Some(Prompt::notice(texts, "menu-copied-title", texts.get("menu-copied")));
            }
            StudyAction::OpenOriginal => {
                if let Some(record) = self.original(cx) {
                    cx.open(Route::UnsavedStudy { record: Box::new(record), is_recording: false });
                    cx.prompt = Some(Prompt::notice(
                        texts,
                        "menu-original",
                        texts.get("menu-original-note"),
                    ));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Takes on what another program has done to the entry.
    fn refresh(&mut self, cx: &mut Context) -> Step {
        let Some(id) = self.id() else { return Ok(()) };
        if cx.store.entry(id) == Err(StoreError::Missing) {
            cx.close();
        } else if self.document.revision().is_some_and(|own| cx.store.revision(id) != Ok(own)) {
            let (tab, trial) = (self.tab, self.trial.take());
            let reopened =
                StudyScreen::open(id, cx)?.at_node(&self.document.cursor().node().address());
            *self = StudyScreen { tab, trial, ..reopened };
        }
        Ok(())
    }

    pub(super) fn hear(&mut self, message: Message, cx: &mut Context) -> Step {
        let document = &mut self.document;
        match message {
            Message::Study(action) => self.act(action, cx)?,
            Message::Board(Intent::Play(played)) => self.play(played, cx)?,
            Message::Board(Intent::Touch { point, .. }) => self.touch(point, cx)?,
            Message::Board(Intent::Step { forward }) => self.step(forward, cx),
            Message::Board(Intent::Seek(moves)) => {
                self.walk(cx, |cursor, line| line.seek(cursor, moves))
            }
            Message::Event(Event::Undo) => document.undo(cx)?,
            Message::Event(Event::Edit { field, text }) => {
                let Some(page) = &mut self.page else { return Ok(()) };
                page.type_in(field, &text, document, cx)?;
                self.players.take_if(|_| matches!(page, Page::Details(_)));
            }
            Message::Event(Event::Choose { choice })
                if matches!(self.page, Some(Page::Details(_))) =>
            {
                pages::choose(choice, document, cx)?;
            }
            Message::Event(Event::Tick)
                if self.next_step_at.is_some_and(|at| at <= cx.stopwatch()) =>
            {
                self.autoplay(cx);
            }
            Message::Event(Event::Tick) if self.rests_at.is_some_and(|at| at <= cx.stopwatch()) => {
                self.rests_at = None;
                cx.save_place();
            }
            Message::Coach(CoachAction::Hint) => {
                self.trial.iter_mut().for_each(|it| (it.shows_hint, it.is_stalled) = (true, false));
                self.input.clear();
                cx.effects.announce_status();
            }
            Message::Candidates(so_far) => self.asker.hear(so_far),
            Message::Answer(answer) => {
                match (answer, &mut self.trial) {
                    (Answer::Analysed(mut found), Some(trial)) => trial.take(found.pop(), document),
                    (answer, _) => self.asker.take(answer, document.cursor().game()),
                }
                cx.effects.announce_status();
            }
            Message::JobFailed => {
                self.asker.findings.is_stalled = true;
                self.trial.iter_mut().for_each(|trial| trial.is_stalled = true);
            }
            Message::Refresh => self.refresh(cx)?,
            Message::Closing => document.fold(cx),
            _ => {}
        }
        Ok(())
    }
}
