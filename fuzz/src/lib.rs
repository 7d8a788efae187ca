//! Each check panics if its parser does wrong, and otherwise says whether the input was taken.

mod seeds;

use std::io::{Cursor, Write};

use hoshi_library::{Backup, Import, Source};
use hoshi_net::{GLOBAL_FEATURES, Input, Kernel, Network, Workspace};
use hoshi_store::Store;
pub use seeds::seeds;
use zip::write::SimpleFileOptions;

const MAX_WEIGHTS: usize = 200_000;

/// A format is told by its content, so the four record targets differ only in their seeds.
/// Whatever is read can be replayed, and written as SGF that reads back as the same game.
pub fn record(file: &[u8]) -> bool {
    hoshi_library::kind_of(file);
    let Ok(records) = hoshi_record::read_all(file) else { return false };
    for record in records {
        let again = hoshi_record::read(record.to_sgf().as_bytes()).expect("our own SGF");
        assert_eq!(again.move_count(), record.move_count());
        assert_eq!(again.replay().board(), record.replay().board());
    }
    true
}

/// Whatever is read can be run.
pub fn network(file: &[u8]) -> bool {
    let Ok(network) = Network::read(file, Kernel::fastest(), MAX_WEIGHTS) else { return false };
    let input = Input { width: 3, points: vec![1; 6], globals: [0.0; GLOBAL_FEATURES] };
    assert_eq!(network.run(&input, &mut Workspace::default()).policy.len(), 6);
    true
}

/// No file harms the store, and what was restored can be backed up again. A checksum would stop
/// most changes at the door, so the input may also be a ZIP file's contents: see [`zipped`].
pub fn backup(file: &[u8]) -> bool {
    let file = if file.starts_with(b"PK") { file.to_vec() } else { zipped(file) };
    let mut store = Store::in_memory().expect("a store");
    let is_backup = hoshi_library::games_in_backup(&file).is_some();
    let mut import = Import::new([Source::bytes("backup.zip", file)], 0, 0);
    while import.step(&mut store).expect("the store takes what is imported") {}
    store.statistics().expect("the statistics can be read");
    let mut again = Backup::new(1 << 24, 0, 0);
    while !again.is_done() {
        again.step(&mut store).expect("a backup");
    }
    is_backup
}

/// Files end at a zero byte, and the first line of each is its name.
fn zipped(contents: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for file in contents.split(|&byte| byte == 0) {
        let mut parts = file.splitn(2, |&byte| byte == b'\n');
        if zip.start_file(String::from_utf8_lossy(parts.next().unwrap_or_default()), stored).is_ok()
        {
            zip.write_all(parts.next().unwrap_or_default()).expect("memory");
        }
    }
    zip.finish().map(Cursor::into_inner).unwrap_or_default()
}

#[test]
fn every_seed_is_taken() {
    for (target, seed) in seeds() {
        let check = match target {
            "network" => network,
            "backup" => backup,
            _ => record,
        };
        assert!(check(&seed), "{target}");
    }
}
