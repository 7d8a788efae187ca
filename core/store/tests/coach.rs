use hoshi_rules::Color::{Black, White};
use hoshi_rules::{Move, Size};
use hoshi_store::{Change, FILE_NAME, Outcome, Progress, SavedFinding, Setup, Store, StoreError};
use rusqlite::Connection;

fn opened(fixture: &str) -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    Connection::open(folder.path().join(FILE_NAME)).unwrap().execute_batch(fixture).unwrap();
    let store = Store::open(folder.path()).unwrap();
    assert_eq!(store.set_aside(), None);
    (folder, store)
}

fn finding() -> SavedFinding {
    SavedFinding {
        position: 0,
        basis: "0000000000000000 default".to_owned(),
        pass: 2,
        black_lead: -1.5,
        line: "B2 pass".to_owned(),
        ownership: Some(vec![0, 100, 200, 100]),
    }
}

#[test]
fn version_2_opens_with_all_that_it_held() {
    let (_folder, store) = opened(include_str!("fixtures/version-2.sql"));
    assert!(store.game(1).unwrap().helped);
    let statistics = store.statistics().unwrap();
    assert_eq!(
        (statistics.against("easy").won, statistics.helped["easy"], statistics.same_screen_helped),
        (2, 1, 3)
    );
    assert_eq!(store.findings(1).unwrap(), [finding()]);
    assert_eq!(
        store.progress().unwrap()["set 2 0"],
        Progress { done: 1, streak: 2, due: Some(86_600) }
    );
    let names = store.problem_sets().unwrap().into_iter().map(|set| set.name);
    assert_eq!(Vec::from_iter(names), [None, Some("Corners".to_owned())]);
    assert_eq!(store.problem_set_file(1).unwrap(), b"(;SZ[9]AB[aa])");
}

#[test]
fn a_game_of_version_1_can_be_reviewed_and_its_findings_go_with_it() {
    let (_folder, mut store) = opened(include_str!("fixtures/version-1.sql"));
    assert!(!store.game(1).unwrap().helped);
    store.save_findings(1, &[SavedFinding { pass: 0, ..finding() }, finding()]).unwrap();
    assert_eq!(store.findings(1).unwrap(), [finding()]);
    store.delete(1).unwrap();
    assert_eq!(store.findings(1).unwrap(), []);
    assert_eq!(store.save_findings(1, &[finding()]), Err(StoreError::Missing));
}

#[test]
fn only_wins_with_a_hint_or_an_undo_are_counted_as_helped() {
    let mut store = Store::in_memory().unwrap();
    let (pass, undo) = (Change::Play(Black, Move::Pass), Change::TakeBack { keep: 0 });
    for (change, winner) in
        [(Change::Help, Black), (undo, Black), (Change::Help, White), (pass, Black)]
    {
        let mut setup = Setup::even(Size::NINE);
        setup.players[1].level = Some("easy".to_owned());
        let mut game = store.create(setup, 0).unwrap();
        store.change(&mut game, change, 0).unwrap();
        store.change(&mut game, Change::Finish(Outcome::Resignation { winner }), 0).unwrap();
    }
    let statistics = store.statistics().unwrap();
    assert_eq!((statistics.against("easy").won, statistics.helped["easy"]), (3, 2));
}

#[test]
fn kept_mistakes_are_kept_once_and_a_full_set_begins_another() {
    let mut store = Store::in_memory().unwrap();
    for sgf in ["(;C[碁])", "(;B[aa])", "(;C[碁])", "(;B[bb])"] {
        store.keep_problem(sgf, 2).unwrap();
    }
    assert_eq!(
        Vec::from_iter(store.problem_sets().unwrap().iter().map(|set| set.problems)),
        [2, 1]
    );
    assert_eq!(store.problem_set_file(1).unwrap(), "(;C[碁])(;B[aa])".as_bytes());
}

#[test]
fn deleting_a_set_takes_its_progress_and_no_other() {
    let mut store = Store::in_memory().unwrap();
    let id = store.add_problem_set("", 1, b"one").unwrap();
    assert_eq!(store.add_problem_set("", 1, b"one"), Ok(id));
    for item in ["set 1 0", "set 11 0"] {
        store.save_progress(item, Progress { done: 1, ..Progress::default() }).unwrap();
    }
    store.delete_problem_set(id).unwrap();
    assert_eq!(Vec::from_iter(store.progress().unwrap().into_keys()), ["set 11 0"]);
}
