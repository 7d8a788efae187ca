//! Makes the cards of entries that were played or edited, or stored by an older version.

use hoshi_record::Record;
use hoshi_store::{Card, Entry, Imported, Revision, Store, StoreError};

use crate::card::{card, card_of, new_record, summary};
use crate::fingerprint::fingerprint;
use crate::played::{date_of, plain_names};
use crate::reader::Reader;
use crate::slice::{SLICE_ITEMS, Slice};

type Indexed = (Revision, Card, Option<Imported>);

pub struct Indexer {
    utc_offset_minutes: i32,
    collection: Option<Collection>,
}

/// A file of several games that an older version kept as one entry. That entry stays, as the first
/// game's, and each other game gets its own.
struct Collection {
    rest: Reader,
    opened_at: i64,
    /// It is saved last, so that the work is taken up again after a kill.
    first: Indexed,
}

impl Indexer {
    pub fn new(utc_offset_minutes: i32) -> Indexer {
        Indexer { utc_offset_minutes, collection: None }
    }

    /// Returns whether there is more to do.
    pub fn step(&mut self, store: &mut Store) -> Result<bool, StoreError> {
        let mut slice = Slice::default();
        while slice.has_room() {
            match self.collection.take() {
                Some(collection) => self.split(collection, store, &mut slice)?,
                None if self.index(store, &mut slice)? => {}
                None => return Ok(false),
            }
        }
        Ok(!store.unindexed(1)?.is_empty())
    }

    /// Returns whether it found any work.
    fn index(&mut self, store: &mut Store, slice: &mut Slice) -> Result<bool, StoreError> {
        let (ids, mut cards) = (store.unindexed(SLICE_ITEMS)?, Vec::new());
        for &id in &ids {
            if slice.has_room() && self.collection.is_none() {
                let revision = store.revision(id)?;
                match self.read(revision, store, slice) {
                    Ok(indexed) => cards.extend(indexed),
                    Err(StoreError::Unreadable(_)) => cards.push((revision, Card::default(), None)),
                    Err(error) => return Err(error),
                }
            }
        }
        if !cards.is_empty() {
            store.save_cards(&cards)?;
        }
        Ok(!ids.is_empty())
    }

    /// `None` for a collection, which is then to be split.
    fn read(
        &mut self,
        revision: Revision,
        store: &Store,
        slice: &mut Slice,
    ) -> Result<Option<Indexed>, StoreError> {
        let id = revision.id();
        slice.add(0);
        let edited = edited_record(store, id, slice)?;
        let opened_at = match store.entry(id)? {
            Entry::Imported { updated_at, .. } => updated_at,
            Entry::Played(saved) => {
                let names = plain_names(&saved.setup.players);
                let date = date_of(saved.created_at, self.utc_offset_minutes);
                let mut card = card(&names, &date, "", "");
                if let Some(edited) = edited.as_ref().map(card_of) {
                    card.words = format!("{}\n{}", card.words, edited.words);
                }
                return Ok(Some((revision, card, None)));
            }
            Entry::Unreadable { cause, .. } => return Err(StoreError::Unreadable(cause)),
        };
        let indexed = |record: &Record, fingerprint| {
            let mut card = card_of(record);
            card.fingerprint = Some(fingerprint);
            (revision, card, Some(summary(record)))
        };
        if let (Some(edited), Some(known)) = (&edited, store.card(id)?.fingerprint) {
            return Ok(Some(indexed(edited, known)));
        }
        let file = store.imported_file(id)?;
        slice.add_bytes(file.len());
        let mut rest = Reader::open(file).map_err(unreadable)?;
        let original = rest.next().ok_or(StoreError::Missing)?.map_err(unreadable)?.record;
        let first = indexed(edited.as_ref().unwrap_or(&original), fingerprint(&original));
        if !rest.has_more() {
            return Ok(Some(first));
        }
        self.collection = Some(Collection { rest, opened_at, first });
        Ok(None)
    }

    fn split(
        &mut self,
        mut collection: Collection,
        store: &mut Store,
        slice: &mut Slice,
    ) -> Result<(), StoreError> {
        let mut records = Vec::new();
        while slice.has_room()
            && let Some(game) = collection.rest.next()
        {
            slice.add(game.as_ref().map_or(0, |game| game.original.len()));
            records.extend(game.map(|game| new_record(&game.record, game.original)));
        }
        store.add_records(&records, collection.opened_at)?;
        if collection.rest.has_more() {
            self.collection = Some(collection);
            return Ok(());
        }
        store.save_cards(&[collection.first])
    }
}

pub(crate) fn unreadable(cause: impl ToString) -> StoreError {
    StoreError::Unreadable(cause.to_string())
}

/// `None` if the entry has never been edited.
pub(crate) fn edited_record(
    store: &Store,
    id: i64,
    slice: &mut Slice,
) -> Result<Option<Record>, StoreError> {
    let Some(study) = store.study(id)? else { return Ok(None) };
    slice.add_bytes(study.file.len());
    Ok(Some(hoshi_record::read(&study.file).map_err(unreadable)?.with_edits(&study.edits)))
}
