//! A record that is being edited. It changes only by way of the store.

use hoshi_record::{Cursor, Edit, EditError, Record};
use hoshi_store::Revision;

use super::line::Line;
use crate::api::NameField;
use crate::context::Context;
use crate::services::records::{StoredRecord, summary};
use crate::ui::failure::{Failure, Step};

const MAX_UNDO: usize = 1_000;
/// Stored edits are folded into the file once they are as large as it, roughly, and larger than this.
const MIN_FOLD_BYTES: usize = 64 << 10;
const NODE_BYTES: usize = 8;

/// Where its edits go.
enum Home {
    /// Nowhere yet. Its first edit makes an entry, so boards that were only looked at do not pile up.
    Unsaved,
    /// A game that was played here, and has no file yet.
    Game(Revision),
    File(Revision),
}

/// How an edit is treated.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Ordinary,
    /// Edits of one field that follow each other are taken back together.
    Typing(NameField),
    /// It is not worth an entry by itself.
    Trial,
}

pub struct Document {
    cursor: Cursor,
    line: Line,
    home: Home,
    pub is_recording: bool,
    /// Of the edits that are stored beside the file.
    unfolded_bytes: usize,
    /// The latest last.
    done: Vec<(Edit, Kind)>,
    undone: Vec<(Edit, Kind)>,
    /// It rises with each step and each edit.
    version: i64,
}

impl Document {
    pub fn unsaved(record: Record, is_recording: bool) -> Document {
        let cursor = Cursor::new(record);
        Document {
            line: Line::through(&cursor),
            cursor,
            home: Home::Unsaved,
            is_recording,
            unfolded_bytes: 0,
            done: Vec::new(),
            undone: Vec::new(),
            version: 0,
        }
    }

    /// `revision` was read before the record. A game that goes on is edited as a copy.
    pub fn stored(
        StoredRecord { record, saved, study, .. }: StoredRecord,
        revision: Revision,
    ) -> Document {
        let home = match saved {
            Some(saved) if saved.outcome.is_none() => Home::Unsaved,
            Some(_) if study.is_none() => Home::Game(revision),
            _ => Home::File(revision),
        };
        let unfolded_bytes = study.iter().flat_map(|it| &it.edits).map(String::len).sum();
        let is_recording = study.is_some_and(|it| it.is_recording);
        Document { home, unfolded_bytes, ..Document::unsaved(record, is_recording) }
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub fn record(&self) -> &Record {
        self.cursor.record()
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    pub fn version(&self) -> i64 {
        self.version
    }

    pub fn revision(&self) -> Option<Revision> {
        match self.home {
            Home::Unsaved => None,
            Home::Game(revision) | Home::File(revision) => Some(revision),
        }
    }

    /// A game on a real board is being written down, and has not ended.
    pub fn awaits_result(&self) -> bool {
        self.is_recording && !self.has_result()
    }

    pub fn has_result(&self) -> bool {
        !self.record().info.result.trim().is_empty()
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn walk<T>(&mut self, go: impl FnOnce(&mut Cursor, &Line) -> T) {
        go(&mut self.cursor, &self.line);
        self.line.follow(&self.cursor);
        self.version += 1;
    }

    /// Saved before it is shown: the system may kill the app at any frame.
    pub fn edit(
        &mut self,
        kind: Kind,
        cx: &mut Context,
        change: impl FnOnce(&mut Cursor) -> Result<(), EditError>,
    ) -> Step {
        let made = self.cursor.edit(change).map_err(|error| Failure::Edit(error.to_string()));
        if made.as_ref().is_ok_and(Edit::is_empty) {
            self.walk(|_, _| ());
            return Ok(());
        }
        let saved = made.and_then(|edit| self.commit(edit, kind, cx));
        self.settle();
        let edit = saved?;
        self.undone.clear();
        match self.done.last_mut() {
            Some((last, of)) if *of == kind && matches!(kind, Kind::Typing(_)) => last.extend(edit),
            _ => self.done.push((edit, kind)),
        }
        self.done.drain(..self.done.len().saturating_sub(MAX_UNDO));
        Ok(())
    }

    /// What is typed next is an edit of its own.
    pub fn end_typing(&mut self) {
        if let Some((_, kind @ Kind::Typing(_))) = self.done.last_mut() {
            *kind = Kind::Ordinary;
        }
    }

    pub fn undo(&mut self, cx: &mut Context) -> Step {
        let Some(last) = self.done.last().cloned() else { return Ok(()) };
        let undone = self.reverse(last, cx)?;
        self.done.pop();
        self.undone.push(undone);
        Ok(())
    }

    pub fn redo(&mut self, cx: &mut Context) -> Step {
        let Some(last) = self.undone.last().cloned() else { return Ok(()) };
        let done = self.reverse(last, cx)?;
        self.undone.pop();
        self.done.push(done);
        Ok(())
    }

    /// Writes the edits into the file, which also brings the library's list up to date. They are safe
    /// where they are, so a failure is no news.
    pub fn fold(&mut self, cx: &mut Context) {
        if self.unfolded_bytes > 0 {
            self.write_file(cx).ok();
        }
    }

    fn reverse(
        &mut self,
        (edit, kind): (Edit, Kind),
        cx: &mut Context,
    ) -> Result<(Edit, Kind), Failure> {
        let inverse = edit.inverse();
        self.cursor.apply(&inverse);
        let saved = self.commit(inverse, kind, cx);
        self.settle();
        Ok((saved?, kind))
    }

    fn settle(&mut self) {
        (self.line, self.version) = (Line::through(&self.cursor), self.version + 1);
    }

    /// Saves an edit that has been made, or else takes it back.
    fn commit(&mut self, edit: Edit, kind: Kind, cx: &mut Context) -> Result<Edit, Failure> {
        match self.save(&edit, kind, cx) {
            Ok(()) => Ok(edit),
            Err(failure) => {
                self.cursor.apply(&edit.inverse());
                Err(failure)
            }
        }
    }

    fn save(&mut self, edit: &Edit, kind: Kind, cx: &mut Context) -> Step {
        let Home::File(revision) = &mut self.home else {
            let is_trial = kind == Kind::Trial && matches!(self.home, Home::Unsaved);
            return if is_trial { Ok(()) } else { self.write_file(cx) };
        };
        let stored = edit.to_stored();
        cx.store.add_edit(revision, &stored, cx.clock.now())?;
        self.unfolded_bytes += stored.len();
        if self.unfolded_bytes > MIN_FOLD_BYTES.max(NODE_BYTES * self.record().tree.node_count()) {
            self.fold(cx);
        }
        Ok(())
    }

    fn write_file(&mut self, cx: &mut Context) -> Step {
        let (file, summary, now) = (self.record().to_sgf(), summary(self.record()), cx.clock.now());
        let (file, is_recording) = (file.as_bytes(), self.is_recording);
        self.home = Home::File(match self.revision() {
            Some(mut revision) => {
                cx.store.rewrite_study(&mut revision, file, &summary, is_recording, now)?;
                revision
            }
            None => cx.store.create_study(file, &summary, is_recording, now)?,
        });
        self.unfolded_bytes = 0;
        Ok(())
    }
}
