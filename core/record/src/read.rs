use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::{Cause, ReadError};
use crate::games::games;
use crate::limits::{MAX_BYTES, MAX_COLLECTION_NODES};
use crate::record::Record;

/// Reads the first game in a file's bytes.
pub fn read(bytes: &[u8]) -> Result<Record, ReadError> {
    games(bytes)?.first()
}

/// Reads every game of a collection, or none if one is damaged. There is at least one.
pub fn read_all(bytes: &[u8]) -> Result<Vec<Record>, ReadError> {
    let mut nodes = 0;
    let records = games(bytes)?.map(|game| {
        let record = game?.record;
        nodes += record.tree.node_count();
        if nodes > MAX_COLLECTION_NODES {
            Err(Cause::CollectionTooLarge.into())
        } else {
            Ok(record)
        }
    });
    records.collect()
}

/// Reads the first game in a file.
pub fn read_file(path: impl AsRef<Path>) -> Result<Record, ReadError> {
    read(&load(File::open(path).map_err(Cause::Io)?)?)
}

/// The bytes of a file or a stream. It stops at the size limit, even if the stream never does.
pub fn load(source: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Cause::Io)?;
    if bytes.len() > MAX_BYTES { Err(Cause::TooLarge.into()) } else { Ok(bytes) }
}
