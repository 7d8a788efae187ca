use hoshi_game::Timing;
use hoshi_rules::Color::{Black, White};
use hoshi_rules::{Color, Move, Point, Size};
use hoshi_store::{Change, FILE_NAME, HouseRules, Outcome, Player, Setup, Store, StoreError};
use rusqlite::Connection;

fn opened(sql: &str) -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    Connection::open(folder.path().join(FILE_NAME)).unwrap().execute_batch(sql).unwrap();
    let store = Store::open(folder.path()).unwrap();
    assert_eq!(store.set_aside(), None);
    (folder, store)
}

fn named() -> Setup {
    Setup { players: ["First", "Second"].map(Player::person), ..Setup::even(Size::NINE) }
}

fn win(winner: Color) -> Change {
    Change::Finish(Outcome::Resignation { winner })
}

#[test]
fn version_3_opens_with_all_that_it_held() {
    let (_folder, store) = opened(include_str!("fixtures/version-3.sql"));
    let (house, times) = (store.house_rules(1).unwrap(), store.times(1).unwrap());
    assert_eq!(house.timing, Timing::Canadian { main: 60, period: 30, stones: 5 });
    assert!(house.is_handicap_free && house.is_unaided && !house.is_capture_go);
    assert_eq!((times.moves[4], times.turn), (Some(4200), 1500));
    let game = store.game(1).unwrap().replay().unwrap();
    assert_eq!((game.handicap, game.turns().len()), (2, 3));
    assert_eq!(game.board()[Point::new(0, 8)], Some(Black));
    let meeting = &store.meetings().unwrap()[0];
    assert_eq!((&meeting.names[0][..], meeting.winner), ("Second", Some(Black)));
}

#[test]
fn games_of_version_2_keep_their_handicap_and_their_help_and_give_a_record() {
    let games = "
        INSERT INTO games VALUES (2, 0, 1, 1, 19, 19, 'chinese', 0.5, 3, 'First', 'Second', NULL, NULL, NULL, 'W+R', 0);
        INSERT INTO games VALUES (3, 0, 2, 2, 9, 9, 'chinese', 7, 0, 'Second', 'First', NULL, NULL, '', '0', 0);
        INSERT INTO games VALUES (4, 0, 3, 3, 9, 9, 'chinese', 7, 0, 'First', 'Second', NULL, NULL, NULL, NULL, 1);";
    let (_folder, mut store) = opened(&[include_str!("fixtures/version-2.sql"), games].concat());
    let board = store.game(2).unwrap().replay().unwrap().board().clone();
    assert_eq!(board[Size::NINETEEN.parse_vertex("D16").unwrap()], Some(Black));
    assert_eq!(store.house_rules(2), Ok(HouseRules::default()));
    let winners = store.meetings().unwrap().into_iter().map(|meeting| meeting.winner);
    assert_eq!(Vec::from_iter(winners), [None, Some(White)]);

    let mut helped = store.game(4).unwrap();
    store.change(&mut helped, win(White), 4).unwrap();
    assert!(helped.helped);
}

#[test]
fn of_two_people_only_the_one_who_was_helped_wins_with_help() {
    for (help, helped) in [(Change::TakeBack { keep: 0 }, Black), (Change::Hint(White), White)] {
        for winner in Color::BOTH {
            let mut store = Store::in_memory().unwrap();
            let mut game = store.create(named(), 0).unwrap();
            let changes = [Change::Play(Black, Move::Pass), help.clone(), win(winner)];
            store.change_all(&mut game, &changes, 0).unwrap();
            assert_eq!(store.game(game.id).unwrap().helped, winner == helped);
            assert_eq!(store.statistics().unwrap().same_screen_helped, u32::from(winner == helped));
        }
    }
}

#[test]
fn changes_stand_or_fall_together_and_a_record_outlasts_its_game() {
    let mut store = Store::in_memory().unwrap();
    let mut game = store.create(named(), 0).unwrap();
    let twice = store.change_all(&mut game, &[win(Black), win(White)], 0);
    assert_eq!((twice, store.meetings().unwrap().len()), (Err(StoreError::Finished), 0));

    store.change(&mut game, win(Black), 0).unwrap();
    store.delete(game.id).unwrap();
    let meeting = store.meetings().unwrap().remove(0);
    store.delete_meetings(&[meeting.id]).unwrap();
    assert_eq!(store.meetings().unwrap(), []);
}

#[test]
fn the_time_of_a_turn_is_kept_until_it_ends_and_is_refused_from_a_window_that_is_behind() {
    let mut store = Store::in_memory().unwrap();
    let mut game = store.create(named(), 0).unwrap();
    let behind = game.clone();
    store.save_turn_time(&game, 900).unwrap();
    store.change(&mut game, Change::Hint(Black), 0).unwrap();
    assert_eq!(store.save_turn_time(&behind, 5), Err(StoreError::Stale));
    assert_eq!(store.times(game.id).unwrap().turn, 900);

    store.change(&mut game, Change::PlayTimed(Black, Move::Pass, 950), 0).unwrap();
    let times = store.times(game.id).unwrap();
    assert_eq!((times.moves, times.turn), (vec![Some(950)], 0));
}
