//! Merges a backup into the store.

use std::collections::{BTreeMap, VecDeque};

use hoshi_record::Record;
use hoshi_store::{Destination, Restored, Store, StoreError};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::problems::{self, ListedSet};
use super::{Listed, MANIFEST, Manifest, VERSION, is_portable, list_name, merge, version_of};
use crate::card::new_record;
use crate::fingerprint::fingerprint;
use crate::slice::Slice;
use crate::zip::{Packed, Zip};
use crate::{FileError, Report};

pub(crate) struct Restore {
    name: String,
    contents: Contents<Vec<u8>>,
    /// Until what it holds has been merged.
    manifest: Option<Manifest>,
    sets: VecDeque<ListedSet>,
    lists: std::ops::Range<usize>,
    games: VecDeque<Listed>,
}

/// Each file is unpacked once at most, so that the limits of a ZIP file hold.
struct Contents<T> {
    zip: Zip<T>,
    unread: BTreeMap<String, Packed>,
}

/// How many games a backup holds. `None` for any other file, and for one that would be refused.
pub fn games_in_backup(file: &[u8]) -> Option<usize> {
    let (zip, files) = crate::zip::is_zip(file).then(|| Zip::open(file))?.ok()?;
    Some(Contents::new(zip, files).manifest().ok()?.games)
}

fn damaged(cause: impl ToString) -> FileError {
    FileError::DamagedBackup(cause.to_string())
}

/// The folder that the manifest lies in. A backup that was unpacked and packed again has one.
fn root(files: &[Packed]) -> Option<&str> {
    let mut roots = files.iter().filter_map(|file| file.name.strip_suffix(MANIFEST));
    roots.find(|root| root.is_empty() || root.ends_with('/'))
}

fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, FileError> {
    serde_json::from_slice(json).map_err(damaged)
}

impl<T: AsRef<[u8]>> Contents<T> {
    fn new(zip: Zip<T>, files: Vec<Packed>) -> Contents<T> {
        let root = root(&files).unwrap_or_default().to_owned();
        let inside = |file: Packed| Some((file.name.strip_prefix(&root)?.to_owned(), file));
        Contents { zip, unread: files.into_iter().filter_map(inside).collect() }
    }

    fn take(&mut self, name: &str) -> Result<Vec<u8>, FileError> {
        let file = self.unread.remove(name).ok_or_else(|| damaged(format!("{name} is missing")))?;
        self.zip.unpack(&file)
    }

    fn manifest(&mut self) -> Result<Manifest, FileError> {
        /// All that every version is sure to have.
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let json = self.take(MANIFEST)?;
        if parse::<Versioned>(&json)?.version > VERSION.into() {
            return Err(FileError::NewerBackup);
        }
        let manifest: Manifest = parse(&json)?;
        if manifest.games.max(manifest.lists) > crate::MAX_ZIP_FILES {
            return Err(FileError::TooManyFiles);
        }
        Ok(manifest)
    }
}

impl Restore {
    pub fn is_among(files: &[Packed]) -> bool {
        root(files).is_some()
    }

    pub fn open(name: &str, zip: Zip, files: Vec<Packed>) -> Result<Restore, FileError> {
        let mut contents = Contents::new(zip, files);
        let mut manifest = contents.manifest()?;
        Ok(Restore {
            name: name.to_owned(),
            contents,
            sets: std::mem::take(&mut manifest.problem_sets).into(),
            lists: 0..manifest.lists,
            games: VecDeque::new(),
            manifest: Some(manifest),
        })
    }

    /// Returns whether there is more to do.
    pub fn step(
        &mut self,
        store: &mut Store,
        slice: &mut Slice,
        report: &mut Report,
    ) -> Result<bool, StoreError> {
        if let Some(manifest) = self.manifest.take() {
            report.files += manifest.games;
            merge_manifest(manifest, store)?;
            report.backups += 1;
        } else if let Some(set) = self.sets.pop_front() {
            let file = self.contents.take(&set.file);
            slice.add(file.as_ref().map_or(0, Vec::len));
            match file {
                Ok(file) => problems::restore(&set, &file, store)?,
                Err(cause) => self.skip(&set.file, cause, report),
            }
        } else if !self.games.is_empty() {
            self.restore_games(store, slice, report)?;
        } else if let Some(name) = self.lists.next().map(list_name) {
            let json = self.contents.take(&name);
            slice.add(json.as_ref().map_or(0, Vec::len));
            match json.and_then(|json| parse::<Vec<Listed>>(&json)) {
                Ok(games) => self.games = games.into(),
                Err(cause) => self.skip(&name, cause, report),
            }
        }
        Ok(!(self.sets.is_empty() && self.lists.is_empty() && self.games.is_empty()))
    }

    fn skip(&self, file: &str, cause: FileError, report: &mut Report) {
        report.skip(format!("{}/{file}", self.name).trim_start_matches('/'), None, cause);
    }

    fn restore_games(
        &mut self,
        store: &mut Store,
        slice: &mut Slice,
        report: &mut Report,
    ) -> Result<(), StoreError> {
        let (mut names, mut games) = (Vec::new(), Vec::new());
        while slice.has_room()
            && let Some(listed) = self.games.pop_front()
        {
            report.files_begun += 1;
            let name = listed.file.clone();
            match self.read(listed, slice) {
                Ok((mut game, version)) => {
                    let fingerprint = game.record.as_ref().and_then(|it| it.card.fingerprint);
                    game.destination = merge::destination(
                        &game.entry,
                        version.as_ref(),
                        fingerprint,
                        store,
                        slice,
                    )?;
                    game.entry.versions.extend(version);
                    names.push(name);
                    games.push(game);
                }
                Err(cause) => self.skip(&name, cause, report),
            }
        }
        for ((id, game), name) in store.restore(&games)?.into_iter().zip(&games).zip(&names) {
            match (&id, game.destination) {
                (Err(error), _) => self.skip(name, damaged(error), report),
                (_, Destination::New) => report.added += 1,
                (_, Destination::Replacing(_)) => report.updated += 1,
                (_, Destination::Known(_)) => report.doubles += 1,
            }
            report.ids.extend(id);
        }
        Ok(())
    }

    /// With its version.
    fn read(
        &mut self,
        Listed { file, original, entry }: Listed,
        slice: &mut Slice,
    ) -> Result<(Restored, Option<String>), FileError> {
        slice.add(0);
        let mut read = |name: &str| -> Result<(Record, Vec<u8>), FileError> {
            let bytes = self.contents.take(name)?;
            slice.add_bytes(bytes.len());
            Ok((hoshi_record::read(&bytes)?, bytes))
        };
        let edited = entry.is_edited.then(|| read(&file)).transpose()?;
        let record = match &entry.played {
            Some(_) if entry.uid.is_none() => return Err(damaged("a game has no uid")),
            Some(_) => None,
            None => {
                let (opened, bytes) = read(original.as_ref().unwrap_or(&file))?;
                let mut record = new_record(edited.as_ref().map_or(&opened, |it| &it.0), bytes);
                record.card.fingerprint = Some(fingerprint(&opened));
                Some(record)
            }
        };
        let version = version_of(&entry, edited.as_ref().map(|it| &it.0));
        let study = edited.map(|it| it.1);
        Ok((Restored { entry, record, study, destination: Destination::New }, version))
    }
}

/// A device that has been played on keeps the settings that it has.
fn merge_manifest(manifest: Manifest, store: &mut Store) -> Result<(), StoreError> {
    let own = if store.has_played()? { store.settings()? } else { BTreeMap::new() };
    let settings = manifest.settings.iter().map(|(name, value)| (name.as_str(), value.clone()));
    let is_taken = |(name, _): &(&str, _)| is_portable(name) && !own.contains_key(*name);
    store.save_settings(&Vec::from_iter(settings.filter(is_taken)))?;
    store.merge_totals(&manifest.totals)?;
    store.merge_progress(&Vec::from_iter(manifest.progress))
}
