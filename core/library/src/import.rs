//! Brings records, collections, ZIP files and backups into the library.

use std::collections::VecDeque;

use hoshi_coach::{FileKind, ProblemFile};
use hoshi_store::{NewRecord, Store, StoreError};

use crate::backup::Restore;
use crate::card::new_record;
use crate::reader::Reader;
use crate::slice::Slice;
use crate::zip::{Packed, Zip, is_zip};
use crate::{FileError, Indexer, Report, Source};

/// So many games of a collection tell what it is.
const GAMES_THAT_TELL: usize = 100;

pub struct Import {
    pub report: Report,
    /// A file of problems, unless it is in a ZIP file, becomes a problem set and not games.
    pub tells_problems: bool,
    /// Any other file is refused.
    pub takes_only_backups: bool,
    now: i64,
    indexer: Indexer,
    waiting: VecDeque<Source>,
    zip: Option<OpenZip>,
    file: Option<OpenFile>,
    restore: Option<Restore>,
}

struct OpenZip {
    name: String,
    zip: Zip,
    files: std::vec::IntoIter<Packed>,
}

struct OpenFile {
    name: String,
    is_expected: bool,
    games: Reader,
    read: usize,
}

/// What a file is, by its content. A long collection is not read to its end.
pub fn kind_of(file: &[u8]) -> FileKind {
    let games = hoshi_record::games(file).into_iter().flatten().take(GAMES_THAT_TELL);
    let records: Result<Vec<_>, _> = games.map(|game| game.map(|it| it.record)).collect();
    records.map_or(FileKind::Game, |records| FileKind::of(&records))
}

impl Import {
    /// `now` is in seconds since 1970.
    pub fn new(
        files: impl IntoIterator<Item = Source>,
        now: i64,
        utc_offset_minutes: i32,
    ) -> Import {
        let mut import = Import {
            report: Report::default(),
            tells_problems: false,
            takes_only_backups: false,
            now,
            indexer: Indexer::new(utc_offset_minutes),
            waiting: VecDeque::new(),
            zip: None,
            file: None,
            restore: None,
        };
        import.add(files);
        import
    }

    pub fn add(&mut self, files: impl IntoIterator<Item = Source>) {
        let before = self.waiting.len();
        self.waiting.extend(files);
        self.report.files += self.waiting.len() - before;
    }

    /// Returns whether there is more to do. After an error, the games reported so far are kept.
    pub fn step(&mut self, store: &mut Store) -> Result<bool, StoreError> {
        // A double of an entry with no card would not be seen.
        if self.indexer.step(store)? {
            return Ok(true);
        }
        let (mut slice, mut records) = (Slice::default(), Vec::new());
        while slice.has_room() && self.has_more() {
            if let Some(file) = self.file.take() {
                records.extend(self.read_game(file, &mut slice));
            } else if let Some(mut restore) = self.restore.take() {
                self.keep(&std::mem::take(&mut records), store)?;
                let has_more = restore.step(store, &mut slice, &mut self.report)?;
                self.restore = has_more.then_some(restore);
            } else {
                self.open_next(store, &mut slice)?;
            }
        }
        self.keep(&records, store)?;
        Ok(self.has_more())
    }

    fn has_more(&self) -> bool {
        let is_in_a_file = self.file.is_some() || self.zip.is_some() || self.restore.is_some();
        is_in_a_file || !self.waiting.is_empty()
    }

    fn keep(&mut self, records: &[NewRecord], store: &mut Store) -> Result<(), StoreError> {
        if !records.is_empty() {
            for kept in store.add_records(records, self.now)? {
                *if kept.is_new { &mut self.report.added } else { &mut self.report.doubles } += 1;
                self.report.ids.push(kept.id);
            }
        }
        Ok(())
    }

    fn read_game(&mut self, mut file: OpenFile, slice: &mut Slice) -> Option<NewRecord> {
        let (game, has_more) = (file.games.next()?, file.games.has_more());
        file.read += 1;
        slice.add(game.as_ref().map_or(0, |game| game.original.len()));
        // Any text with "(;" in it reads as a record of no moves.
        if !file.is_expected && !game.as_ref().is_ok_and(|game| game.record.move_count() > 0) {
            self.report.skip(&file.name, None, FileError::Unrelated);
            return None;
        }
        let number = Some(file.read).filter(|&number| number > 1 || has_more);
        let game = game.map_err(|error| self.report.skip(&file.name, number, error.into())).ok();
        self.file = has_more.then_some(OpenFile { is_expected: true, ..file });
        game.map(|game| new_record(&game.record, game.original))
    }

    fn open_next(&mut self, store: &mut Store, slice: &mut Slice) -> Result<(), StoreError> {
        let is_packed = self.zip.is_some();
        let Some(source) = self.unpack_next().or_else(|| self.waiting.pop_front()) else {
            return Ok(());
        };
        self.report.files_begun += 1;
        let (name, is_expected) = (source.name.clone(), source.is_expected);
        let opened = match source.load() {
            Ok(file) if is_zip(&file) && is_expected => self.open_zip(&name, file),
            Ok(_) if self.takes_only_backups => Err(FileError::NotABackup),
            Ok(file) => {
                let may_be_problems = self.tells_problems && !is_packed;
                if may_be_problems && self.keep_problems(&file, store)? {
                    slice.add(file.len());
                    return Ok(());
                }
                let length = file.len();
                let games = Reader::open(file).inspect_err(|_| slice.add(length));
                let open = |games| OpenFile { name: name.clone(), is_expected, games, read: 0 };
                games.map(|games| self.file = Some(open(games))).map_err(FileError::from)
            }
            Err(cause) => Err(cause),
        };
        if let Err(cause) = opened {
            slice.add(0);
            self.report.skip(&name, None, if is_expected { cause } else { FileError::Unrelated });
        }
        Ok(())
    }

    fn unpack_next(&mut self) -> Option<Source> {
        let mut open = self.zip.take()?;
        let file = open.files.next()?;
        let name = if open.name.is_empty() {
            file.name.clone()
        } else {
            format!("{}/{}", open.name, file.name)
        };
        let source = Source::unpacked(name, open.zip.unpack(&file));
        self.zip = (open.files.len() > 0).then_some(open);
        Some(source)
    }

    fn open_zip(&mut self, name: &str, file: Vec<u8>) -> Result<(), FileError> {
        let (zip, files) = Zip::open(file)?;
        if Restore::is_among(&files) {
            self.restore = Some(Restore::open(name, zip, files)?);
        } else if self.takes_only_backups {
            return Err(FileError::NotABackup);
        } else if !files.is_empty() {
            // Its files count in its place.
            self.report.files += files.len() - 1;
            self.report.files_begun -= 1;
            self.zip = Some(OpenZip { name: name.to_owned(), zip, files: files.into_iter() });
        }
        Ok(())
    }

    /// Returns whether the file is a set of problems.
    fn keep_problems(&mut self, file: &[u8], store: &mut Store) -> Result<bool, StoreError> {
        let set = (kind_of(file) == FileKind::Problems).then(|| ProblemFile::read(file));
        let Some(Ok(set)) = set else { return Ok(false) };
        store.add_problem_set(set.title.trim(), set.problems.len() as u32, file)?;
        self.report.problem_sets += 1;
        Ok(true)
    }
}
