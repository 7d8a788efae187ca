use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use hoshi_rules::{Color, Move, Point, Preset, Size};
use hoshi_store::{Change, Entry, FILE_NAME, Setup, Store, StoreError};
use rusqlite::Connection;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use tempfile::TempDir;

/// A folder as version 1 left it, after `sql`.
fn version_1(sql: &str) -> TempDir {
    let folder = tempfile::Builder::new().prefix("odd ?#% 碁").tempdir().unwrap();
    let connection = Connection::open(folder.path().join(FILE_NAME)).unwrap();
    connection.execute_batch("PRAGMA journal_mode = WAL").unwrap();
    connection.execute_batch(include_str!("fixtures/version-1.sql")).unwrap();
    connection.execute_batch(sql).unwrap();
    folder
}

/// Runs `sql` and leaves it in the log, as a killed program does.
fn leave_in_log(folder: &Path, sql: &str) {
    let connection = Connection::open(folder.join(FILE_NAME)).unwrap();
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
    connection.execute_batch(sql).unwrap();
}

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn version_1_opens_with_all_that_it_held() {
    let folder = version_1("");
    let store = Store::open(folder.path()).unwrap();
    assert_eq!(store.set_aside(), None);

    let finished = store.game(1).unwrap();
    assert_eq!(finished.setup.rules, Preset::Japanese);
    assert_eq!(finished.setup.players[0].name, "First");
    assert_eq!(finished.setup.players[1].level.as_deref(), Some("easy"));
    assert_eq!(finished.dead, Some(vec![Point::new(2, 6)]));
    assert_eq!(finished.outcome.unwrap().to_string(), "B+74.5");

    let resumed = store.game(2).unwrap().replay().unwrap();
    assert_eq!((resumed.handicap, resumed.to_move(), resumed.passes()), (2, Color::Black, 0));
    assert!(store.imported_file(3).unwrap().starts_with(b"(;SZ[2]"));
    assert!(matches!(store.list(1).unwrap()[..], [Entry::Imported { id: 3, .. }]));

    let statistics = store.statistics().unwrap();
    assert_eq!(statistics.against("easy").won, 1);
    assert_eq!((statistics.same_screen.lost, statistics.against("hard").drawn), (2, 3));
    assert_eq!(store.last_game(), Ok(Some(2)));
    assert_eq!(store.settings().unwrap()["theme"], "dark");
}

#[test]
fn a_newer_version_is_refused_with_no_byte_changed() {
    let in_log = version_1("");
    leave_in_log(in_log.path(), "PRAGMA user_version = 99");
    for folder in [version_1("PRAGMA user_version = 99"), in_log] {
        let before = files(folder.path());
        let refusal = Store::open(folder.path()).unwrap_err();
        assert!(matches!(refusal, StoreError::NewerVersion { found: 99, .. }), "{refusal}");
        assert!(files(folder.path()) == before);
    }
}

#[test]
fn a_damaged_database_is_set_aside_with_its_log() {
    let harms: [fn(&mut Vec<u8>); 5] = [
        |bytes| bytes.fill(b'x'),
        |bytes| bytes.truncate(5000),
        |bytes| bytes.clear(),
        |bytes| bytes[4096..8192].fill(0xff),
        |bytes| bytes[44..48].fill(0x7f),
    ];
    for (number, harm) in harms.into_iter().enumerate() {
        let folder = version_1("");
        leave_in_log(folder.path(), "UPDATE settings SET value = 'light' WHERE name = 'theme'");
        let path = folder.path().join(FILE_NAME);
        let mut bytes = fs::read(&path).unwrap();
        harm(&mut bytes);
        fs::write(&path, &bytes).unwrap();
        let log = fs::read(path.with_extension("db-wal")).unwrap();

        let mut store = Store::open(folder.path()).unwrap();
        let aside = store.set_aside().unwrap_or_else(|| panic!("harm {number} went unseen"));
        assert!(fs::read(aside).unwrap() == bytes, "harm {number}");
        assert!(fs::read(aside.with_extension("db-wal")).unwrap() == log, "harm {number}");
        store.create(Setup::even(Size::NINE), 0).unwrap();
    }
}

#[test]
fn a_database_that_is_cut_or_has_a_bad_header_is_set_aside() {
    let whole = fs::read(version_1("").path().join(FILE_NAME)).unwrap();
    let flipped = |at: usize, bits: u8| {
        let mut bytes = whole.clone();
        bytes[at] ^= bits;
        bytes
    };
    let cut = [0, 1, 2, 16, 99, 100, 4096, whole.len() - 4096].map(|end| whole[..end].to_vec());
    let headers = [flipped(18, 0xff), flipped(18, 1), flipped(19, 0xff), flipped(21, 0xff)];
    for (number, bytes) in cut.into_iter().chain(headers).enumerate() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(FILE_NAME), &bytes).unwrap();
        let mut store = Store::open(folder.path()).unwrap();
        let aside = store.set_aside().unwrap_or_else(|| panic!("harm {number} went unseen"));
        assert!(fs::read(aside).unwrap() == bytes, "harm {number}");
        store.create(Setup::even(Size::NINE), 0).unwrap();
    }
}

#[test]
fn a_first_start_that_was_killed_is_no_damage() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["hoshi.db-new", FILE_NAME] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    assert_eq!(Store::open(folder.path()).unwrap().set_aside(), None);
    assert_eq!(Vec::from_iter(files(folder.path()).into_keys()), [folder.path().join(FILE_NAME)]);
}

/// A database too large to be checked at each start. Its record 3 is a file of a megabyte.
fn large() -> TempDir {
    version_1("UPDATE records SET file = zeroblob(1000000)")
}

fn spoil_a_page_of_the_record(folder: &Path) {
    let mut bytes = fs::read(folder.join(FILE_NAME)).unwrap();
    bytes[100 * 4096..][..4096].fill(0xff);
    fs::write(folder.join(FILE_NAME), bytes).unwrap();
}

#[test]
fn damage_deep_in_a_large_database_is_set_aside_at_the_start_after_it_shows() {
    let ways: [fn(&Path) -> Store; 2] = [
        |folder| Store::open(folder).unwrap(),
        |folder| Store::open_alone(folder, Path::exists).unwrap(),
    ];
    for open in ways {
        let folder = large();
        spoil_a_page_of_the_record(folder.path());
        let mut store = open(folder.path());
        assert_eq!(store.set_aside(), None);
        let error = store.imported_file(3).unwrap_err();
        assert!(matches!(error, StoreError::Damaged(_)), "{error}");
        store.recover_from(&error);
        drop(store);

        assert!(open(folder.path()).set_aside().is_some());
        assert_eq!(open(folder.path()).set_aside(), None);
    }
}

#[test]
fn a_false_alarm_costs_one_check_and_no_games() {
    let folder = large();
    Store::open(folder.path()).unwrap().recover_from(&StoreError::Damaged(String::new()));
    assert_eq!(Store::open(folder.path()).unwrap().list(9).unwrap().len(), 3);
    spoil_a_page_of_the_record(folder.path());
    assert_eq!(Store::open(folder.path()).unwrap().set_aside(), None);
}

#[test]
fn the_log_stays_small_and_shrinks_after_a_large_write() {
    const SMALL: u64 = 330_000;
    let folder = version_1("");
    let log = || fs::metadata(folder.path().join("hoshi.db-wal")).unwrap().len();
    leave_in_log(folder.path(), "UPDATE records SET file = zeroblob(1000000)");
    let mut store = Store::open(folder.path()).unwrap();
    assert!(log() < SMALL);

    let mut game = store.create(Setup::even(Size::NINE), 0).unwrap();
    store.add_problem_set("large", 1, &vec![7; 1_000_000]).unwrap();
    for now in 0..200 {
        store.change(&mut game, Change::Play(Color::Black, Move::Pass), now).unwrap();
        assert!(log() < SMALL, "{} bytes at move {now}", log());
    }
    store.recover_from(&StoreError::Full);
    assert_eq!(log(), 0);
}

#[test]
fn wrong_tables_count_as_damage() {
    for sql in ["DROP TABLE moves", "PRAGMA user_version = 0", "PRAGMA user_version = -4"] {
        assert!(Store::open(version_1(sql).path()).unwrap().set_aside().is_some(), "{sql}");
    }
}

#[test]
fn a_second_damaged_database_does_not_replace_the_first() {
    let folder = tempfile::tempdir().unwrap();
    let contents = ["the first ruin", "the second ruin"];
    let places = contents.map(|content| {
        fs::write(folder.path().join(FILE_NAME), content).unwrap();
        Store::open(folder.path()).unwrap().set_aside().unwrap().to_owned()
    });
    assert_eq!(places.map(|place| fs::read_to_string(place).unwrap()), contents);
}

#[test]
fn one_unreadable_game_leaves_the_others() {
    for sql in [
        "UPDATE moves SET vertex = 'Z99' WHERE game = 1",
        "UPDATE moves SET color = x'ff' WHERE game = 1",
        "DELETE FROM moves WHERE game = 1 AND number = 2",
        "UPDATE games SET width = -1 WHERE id = 1",
        "UPDATE games SET handicap = 40 WHERE id = 1",
        "UPDATE games SET komi = 'much' WHERE id = 1",
        "UPDATE games SET black_name = CAST(x'ff' AS TEXT) WHERE id = 1",
        "UPDATE games SET result = 'maybe' WHERE id = 1",
    ] {
        let folder = version_1(sql);
        let mut store = Store::open(folder.path()).unwrap();
        let list = store.list(9).unwrap();
        assert!(matches!(list[1..], [Entry::Played(_), Entry::Unreadable { id: 1, .. }]), "{sql}");
        store.delete(1).unwrap();
        assert_eq!(store.list(9).unwrap().len(), 2);
    }
}

#[test]
fn programs_that_start_together_share_one_database() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                Store::open(folder.path()).unwrap().create(Setup::even(Size::NINE), 0).unwrap()
            });
        }
    });
    assert_eq!(Store::open(folder.path()).unwrap().list(99).unwrap().len(), 6);
}

#[test]
fn without_renaming_a_damaged_database_stays_and_the_next_number_is_begun() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Store::open_alone(folder.path(), std::path::Path::exists).unwrap();
    let damaged = folder.path().join(FILE_NAME);
    fs::write(&damaged, [7; 5000]).unwrap();

    let mut store = open();
    assert_eq!(store.set_aside(), Some(&*damaged));
    let game = store.create(Setup::even(Size::NINE), 0).unwrap();
    drop(store);

    let store = open();
    assert_eq!((store.set_aside(), store.game(game.id)), (None, Ok(game)));
    assert_eq!(fs::read(damaged).unwrap(), [7; 5000]);
}
