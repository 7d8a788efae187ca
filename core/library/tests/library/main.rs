mod backup;
mod import;
mod search;
mod zip;

use hoshi_library::{Import, Indexer, Report, Source, summary};
use hoshi_record::{Cursor, Record};
use hoshi_store::{Entry, Store};

fn store() -> Store {
    Store::in_memory().unwrap()
}

fn import_all(store: &mut Store, files: impl IntoIterator<Item = Source>) -> Report {
    let mut import = Import::new(files, 1000, 0);
    while import.step(store).unwrap() {}
    import.report
}

fn import(store: &mut Store, file: impl Into<Vec<u8>>) -> Report {
    import_all(store, [Source::bytes("file", file.into())])
}

/// As version 0.1.0 kept a file.
fn import_as_of_old(store: &mut Store, file: &[u8]) -> i64 {
    store.import(file, &summary(&hoshi_record::read(file).unwrap()), 5).unwrap()
}

fn index(store: &mut Store) {
    let mut indexer = Indexer::new(0);
    while indexer.step(store).unwrap() {}
}

/// Each skipped file with its cause.
fn skipped(report: &Report) -> Vec<String> {
    let line = |it: &hoshi_library::Skipped| format!("{} {:?}: {}", it.file, it.game, it.cause);
    report.skipped.iter().map(line).collect()
}

fn black(store: &Store, id: i64) -> String {
    match store.entry(id).unwrap() {
        Entry::Imported { summary, .. } => summary.names[0].clone(),
        Entry::Played(game) => game.setup.players[0].name.clone(),
        Entry::Unreadable { cause, .. } => panic!("{cause}"),
    }
}

/// An entry that is a file or has a study, as it now stands.
fn record(store: &Store, id: i64) -> Record {
    match store.study(id).unwrap() {
        Some(study) => hoshi_record::read(&study.file).unwrap().with_edits(&study.edits),
        None => hoshi_record::read(&store.imported_file(id).unwrap()).unwrap(),
    }
}

/// Sets a fact of the game, as the study board does.
fn edit(store: &mut Store, id: i64, name: &str, value: &str) {
    let edit = Cursor::new(record(store, id)).edit(|it| it.set_fact(name, value)).unwrap();
    store.add_edit(&mut store.revision(id).unwrap(), &edit.to_stored(), 2000).unwrap();
}
