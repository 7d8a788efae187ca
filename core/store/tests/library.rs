use hoshi_rules::{Color, Move, Size};
use hoshi_store::{Change, FILE_NAME, Query, Setup, Store, StoreError};
use rusqlite::Connection;

fn opened(sql: &str) -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    Connection::open(folder.path().join(FILE_NAME)).unwrap().execute_batch(sql).unwrap();
    let store = Store::open(folder.path()).unwrap();
    assert_eq!(store.set_aside(), None);
    (folder, store)
}

#[test]
fn version_4_opens_with_all_that_it_held() {
    let (_folder, mut store) = opened(include_str!("fixtures/version-4.sql"));
    let game = store.replay(&store.game(1).unwrap()).unwrap();
    assert_eq!(
        (game.board().rows(), game.to_move()),
        (vec!["X.".into(), ".O".into()], Color::Black)
    );
    let (archived, card) = (store.archived(1).unwrap(), store.card(2).unwrap());
    assert_eq!((archived.uid.unwrap(), archived.versions), ("A1".into(), vec!["00ff".into()]));
    assert_eq!((card.day, &card.event[..], card.fingerprint), (20240506, "Cup", Some(-7)));

    let study = store.study(2).unwrap().unwrap();
    assert_eq!((&study.file[..], study.is_recording), (&b"(;SZ[2]C[Folded])"[..], true));
    assert_eq!(
        (study.edits, store.imported_file(2).unwrap()),
        (vec!["[]".into()], b"(;SZ[2])".into())
    );

    let mut query = Query::default();
    assert_eq!((store.find(&query, 9), store.unindexed(9)), (Ok(vec![2, 1]), Ok(vec![1])));
    (query.words, query.tag) = (vec!["cup".into()], Some("club".into()));
    assert_eq!(store.find(&query, 9), Ok(vec![2]));
    assert_eq!((store.entry(3), store.tags()), (Err(StoreError::Missing), Ok(vec!["club".into()])));

    let mut other = Store::in_memory().unwrap();
    other.merge_totals(&store.totals().unwrap()).unwrap();
    store.merge_totals(&other.totals().unwrap()).unwrap();
    for store in [&store, &other] {
        assert_eq!(store.statistics().unwrap().against("easy").won, 5);
        assert_eq!(store.meetings().unwrap().len(), 1);
    }
}

#[test]
fn the_entries_of_version_1_wait_to_be_indexed() {
    let (_folder, store) = opened(include_str!("fixtures/version-1.sql"));
    assert_eq!(store.unindexed(9).unwrap().len(), store.list(9).unwrap().len());
}

#[test]
fn a_hidden_game_counts_as_deleted_until_it_is_shown_again() {
    let mut store = Store::in_memory().unwrap();
    let mut game = store.create(Setup::even(Size::NINE), 0).unwrap();
    store.set_hidden(&[game.id], true).unwrap();
    assert_eq!((store.list(9), store.latest_unfinished()), (Ok(vec![]), Ok(None)));
    let pass = Change::Play(Color::Black, Move::Pass);
    assert_eq!(store.change(&mut game, pass, 0), Err(StoreError::Stale));

    store.set_hidden(&[game.id], false).unwrap();
    assert_eq!(store.remove_hidden(9), Ok(false));
    assert_eq!(store.latest_unfinished(), Ok(Some(game.id)));
}
