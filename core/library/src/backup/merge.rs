//! Which of two states of a game is the later.
//!
//! An entry remembers each state in which it was backed up or restored. So a state that it remembers
//! is behind it, and one that remembers its present state is ahead of it. If neither holds, both
//! have gone on, and both are kept.

use hoshi_store::{Archived, Destination, Store, StoreError};

use super::version_of;
use crate::indexer::edited_record;
use crate::slice::Slice;

pub(super) fn destination(
    entry: &Archived,
    version: Option<&String>,
    fingerprint: Option<i64>,
    store: &Store,
    slice: &mut Slice,
) -> Result<Destination, StoreError> {
    let mut destination = Destination::New;
    for id in store.relatives(entry, fingerprint)? {
        let Some(version) = version else { return Ok(Destination::Known(id)) };
        let revision = store.revision(id)?;
        let state = store.archived(id).and_then(|own| {
            Ok((version_of(&own, edited_record(store, id, slice)?.as_ref()), own.versions))
        });
        let (present, earlier) = match state {
            // One that cannot be read is no reason to leave out a sound copy.
            Err(StoreError::Unreadable(_)) => continue,
            state => state?,
        };
        if present.as_ref() == Some(version) || earlier.contains(version) {
            return Ok(Destination::Known(id));
        } else if present.is_none_or(|present| entry.versions.contains(&present)) {
            destination = Destination::Replacing(revision);
        }
    }
    Ok(destination)
}
