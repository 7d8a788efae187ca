//! Writes a backup.

use std::io;

use hoshi_record::{MAX_BYTES, Record};
use hoshi_store::{Entry, Query, Store, StoreError};

use super::{Listed, MANIFEST, Manifest, VERSION, is_portable, list_name, problems, version_of};
use crate::indexer::{edited_record, unreadable};
use crate::played::{plain_names, played_record};
use crate::slice::Slice;
use crate::zip::ZipWriter;
use crate::{Indexer, MAX_UNPACKED_BYTES, MAX_ZIP_FILES};

/// Of the players' names in a file's name, in characters.
const MAX_TITLE_LENGTH: usize = 40;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    Store(#[from] StoreError),
    /// A file that could not be restored is never written.
    #[error("a game or the problem sets are larger than the limit of {megabytes} MB")]
    TooLarge { megabytes: usize },
}

impl From<io::Error> for BackupError {
    fn from(error: io::Error) -> BackupError {
        BackupError::Store(error.into())
    }
}

/// A backup on its way. It is one file, unless that would be too large to restore. Then it is
/// several, each a backup of its own, which can be restored in any order.
pub struct Backup {
    now: i64,
    utc_offset_minutes: i32,
    max_bytes: usize,
    /// Until it is done, and the entries are known.
    indexer: Option<Indexer>,
    /// The oldest last.
    waiting: Vec<i64>,
    total: usize,
    left_out: usize,
    parts: usize,
    part: Option<Part>,
}

struct Part {
    zip: ZipWriter,
    manifest: Manifest,
}

/// A game's files, read and not yet written.
struct Files {
    title: String,
    sgf: Vec<u8>,
    original: Option<Vec<u8>>,
    edited: Option<Record>,
}

impl Backup {
    /// `max_bytes` is the largest file that will be read when it is restored.
    pub fn new(max_bytes: usize, now: i64, utc_offset_minutes: i32) -> Backup {
        Backup {
            now,
            utc_offset_minutes,
            max_bytes,
            indexer: Some(Indexer::new(utc_offset_minutes)),
            waiting: Vec::new(),
            total: 0,
            left_out: 0,
            parts: 0,
            part: None,
        }
    }

    /// How many games have been dealt with, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.total - self.waiting.len(), self.total)
    }

    /// How many games could not be read.
    pub fn left_out(&self) -> usize {
        self.left_out
    }

    /// How many files have been finished.
    pub fn parts(&self) -> usize {
        self.parts
    }

    pub fn is_done(&self) -> bool {
        self.parts > 0 && self.waiting.is_empty()
    }

    /// Gives a file when one is finished. It works on a full or read-only disk too.
    pub fn step(&mut self, store: &mut Store) -> Result<Option<Vec<u8>>, BackupError> {
        if let Some(indexer) = &mut self.indexer {
            // It gives each game of an old collection an entry.
            if indexer.step(store) == Ok(true) {
                return Ok(None);
            }
            self.waiting = store.find(&Query::default(), usize::MAX)?;
            (self.indexer, self.total) = (None, self.waiting.len());
        }
        let mut part = self.part.take().map_or_else(|| self.begin_part(store), Ok)?;
        self.add_games(&mut part, store)?;
        if !self.waiting.is_empty() && !self.is_full(&part.zip) {
            self.part = Some(part);
            return Ok(None);
        }
        add(
            &mut part.zip,
            MANIFEST,
            &serde_json::to_vec(&part.manifest).map_err(io::Error::from)?,
        )?;
        let (unpacked, file) = (part.zip.unpacked_bytes, part.zip.finish()?);
        check(unpacked, MAX_UNPACKED_BYTES)?;
        check(file.len(), self.max_bytes)?;
        self.parts += 1;
        Ok(Some(file))
    }

    /// A sixth of each limit is left for the last slice.
    fn is_full(&self, zip: &ZipWriter) -> bool {
        let used = [zip.length(), zip.unpacked_bytes, zip.files];
        let limits = [self.max_bytes, MAX_UNPACKED_BYTES, MAX_ZIP_FILES];
        used.into_iter().zip(limits).any(|(used, limit)| used > limit - limit / 6)
    }

    fn begin_part(&self, store: &Store) -> Result<Part, BackupError> {
        let (mut zip, mut settings) = (ZipWriter::new(self.now), store.settings()?);
        let (mut progress, mut problem_sets) = (store.progress()?, Vec::new());
        settings.retain(|name, _| is_portable(name));
        for set in store.problem_sets()? {
            let (id, set) = (set.id, problems::list(set, &mut progress));
            if self.parts == 0 {
                add(&mut zip, &set.file, &store.problem_set_file(id)?)?;
                problem_sets.push(set);
            }
        }
        let (version, totals) = (VERSION, store.totals()?);
        let manifest =
            Manifest { version, games: 0, lists: 0, settings, totals, progress, problem_sets };
        Ok(Part { zip, manifest })
    }

    fn add_games(&mut self, part: &mut Part, store: &mut Store) -> Result<(), BackupError> {
        let (mut slice, mut list, mut versions) = (Slice::default(), Vec::new(), Vec::new());
        while slice.has_room()
            && !self.is_full(&part.zip)
            && let Some(id) = self.waiting.pop()
        {
            let read = self.read(id, store).and_then(|files| Ok((files, store.archived(id)?)));
            let (Files { title, sgf, original, edited }, entry) = match read {
                Ok(read) => read,
                Err(StoreError::Missing) => continue,
                Err(StoreError::Unreadable(_)) => {
                    self.left_out += 1;
                    slice.add(0);
                    continue;
                }
                Err(error) => return Err(error.into()),
            };
            let version = version_of(&entry, edited.as_ref());
            versions.extend(version.filter(|it| !entry.versions.contains(it)).map(|it| (id, it)));
            let findings = entry.findings.iter().flat_map(|it| &it.ownership).map(Vec::len);
            slice.add(sgf.len() + findings.sum::<usize>());

            let number = self.progress().0;
            let file = format!("games/{number:06}{title}.sgf");
            add(&mut part.zip, &file, &sgf)?;
            let original = original.map(|bytes| {
                let name = format!("originals/{number:06}");
                slice.add_bytes(bytes.len());
                add(&mut part.zip, &name, &bytes).map(|()| name)
            });
            list.push(Listed { file, original: original.transpose()?, entry });
        }
        let json = serde_json::to_vec(&list).map_err(io::Error::from)?;
        add(&mut part.zip, &list_name(part.manifest.lists), &json)?;
        part.manifest.lists += 1;
        part.manifest.games += list.len();
        if !versions.is_empty() {
            // If this fails, the worst that follows is a game that a restore keeps in two states.
            store.note_versions(&versions).ok();
        }
        Ok(())
    }

    fn read(&self, id: i64, store: &Store) -> Result<Files, StoreError> {
        let edited = edited_record(store, id, &mut Slice::default())?;
        let (names, sgf, original) = match (store.entry(id)?, &edited) {
            (Entry::Unreadable { cause, .. }, _) => return Err(StoreError::Unreadable(cause)),
            (Entry::Played(saved), _) => {
                let names = plain_names(&saved.setup.players);
                let played = played_record(store, &saved, names.clone(), self.utc_offset_minutes)?;
                (names, edited.as_ref().unwrap_or(&played).to_sgf().into(), None)
            }
            (Entry::Imported { summary, .. }, Some(edited)) => {
                (summary.names, edited.to_sgf().into(), Some(store.imported_file(id)?))
            }
            (Entry::Imported { summary, .. }, None) => {
                let file = store.imported_file(id)?;
                let record = hoshi_record::read(&file).map_err(unreadable)?;
                match is_plain(&file, &record) {
                    true => (summary.names, file, None),
                    false => (summary.names, record.to_sgf().into(), Some(file)),
                }
            }
        };
        Ok(Files { title: title(&names), sgf, original, edited })
    }
}

/// Whether any program would read the file as this record.
fn is_plain(file: &[u8], record: &Record) -> bool {
    let label = record.tree.root().value("CA").unwrap_or_default();
    let is_clear = file.is_ascii() || label.eq_ignore_ascii_case("utf-8");
    file.starts_with(b"(;") && is_clear && record.warnings.is_empty()
}

/// Letters and digits only, so that no name can be taken for a path.
fn title(names: &[String; 2]) -> String {
    let words = names.iter().flat_map(|name| name.split(|c: char| !c.is_alphanumeric()));
    let letters = words
        .filter(|word| !word.is_empty())
        .flat_map(|word| ['-'].into_iter().chain(word.chars()));
    letters.take(MAX_TITLE_LENGTH).collect()
}

fn add(zip: &mut ZipWriter, name: &str, bytes: &[u8]) -> Result<(), BackupError> {
    check(bytes.len(), MAX_BYTES)?;
    Ok(zip.add(name, bytes)?)
}

fn check(bytes: usize, limit: usize) -> Result<(), BackupError> {
    if bytes > limit { Err(BackupError::TooLarge { megabytes: limit >> 20 }) } else { Ok(()) }
}
