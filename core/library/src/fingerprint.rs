//! Tells doubles: the same game, however its file was saved.
//!
//! Fingerprints are stored, so what goes into one must not change.

use std::hash::Hasher;

use hoshi_record::Record;
use siphasher::sip::SipHasher13;

/// These are about the file, and not the game. The size is taken as it was understood.
const OF_THE_FILE: [&str; 6] = ["AP", "CA", "FF", "GM", "ST", "SZ"];

/// A hash of texts that is the same on every platform.
#[derive(Default)]
pub(crate) struct Digest(SipHasher13);

impl Digest {
    pub fn add(&mut self, text: &str) {
        self.0.write(text.as_bytes());
        // No text has this byte.
        self.0.write(&[0xff]);
    }

    pub fn finish(&self) -> i64 {
        self.0.finish().cast_signed()
    }
}

/// Of every node and property, but not of their order within a node, nor of how lines end.
pub(crate) fn fingerprint(record: &Record) -> i64 {
    let (size, mut digest) = (record.info.size, Digest::default());
    digest.add(&format!("{}:{}", size.width(), size.height()));
    let mut waiting = vec![record.tree.root()];
    while let Some(node) = waiting.pop() {
        let mut properties = Vec::from_iter(node.properties());
        properties.retain(|(name, _)| !OF_THE_FILE.contains(name));
        for (name, value) in &mut properties {
            let played = node.played(size).filter(|_| matches!(*name, "B" | "W"));
            *value = match played.filter(|_| node.move_count() == 1) {
                Some((_, played)) => size.move_name(played),
                None => Vec::from_iter(value.split_whitespace()).join(" "),
            };
        }
        properties.sort_unstable();
        for (name, value) in properties {
            digest.add(name);
            digest.add(&value);
        }
        let before = waiting.len();
        waiting.extend(node.children());
        digest.add(&(waiting.len() - before).to_string());
    }
    digest.finish()
}
