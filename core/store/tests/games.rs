use hoshi_rules::Color::{Black, White};
use hoshi_rules::{Move, Point, Score, Size};
use hoshi_store::{Change, Entry, Imported, Outcome, Setup, Store, StoreError, Tally};

fn between(black: Option<&str>, white: Option<&str>) -> Setup {
    let mut setup = Setup::even(Size::NINE);
    setup.players[0].level = black.map(str::to_owned);
    setup.players[1].level = white.map(str::to_owned);
    setup
}

fn finish(store: &mut Store, setup: Setup, outcome: Outcome) -> i64 {
    let mut game = store.create(setup, 0).unwrap();
    store.change(&mut game, Change::Finish(outcome), 0).unwrap();
    game.id
}

#[test]
fn every_change_is_there_for_another_connection() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    let mut setup = Setup { handicap: 3, ..Setup::even(Size::new(13, 9).unwrap()) };
    setup.players[0].name = "'); DROP TABLE games; -- 碁".to_owned();
    let mut game = store.create(setup, 1).unwrap();
    let stone = Point::new(12, 0);
    for change in [
        Change::Play(White, stone.into()),
        Change::Play(Black, Move::Pass),
        Change::Play(White, Move::Pass),
        Change::MarkDead(vec![]),
        Change::Resume,
        Change::Play(Black, Move::Pass),
        Change::TakeBack { keep: 2 },
        Change::Play(White, Move::Pass),
        Change::MarkDead(vec![stone]),
        Change::Finish(Outcome::Margin(Score::half_points(-3))),
    ] {
        store.change(&mut game, change, 2).unwrap();
        assert_eq!(Store::open(folder.path()).unwrap().game(game.id).unwrap(), game);
    }
    assert_eq!(game.dead, Some(vec![stone]));
    assert!(game.replay().unwrap().is_over());
    assert_eq!(store.last_game(), Ok(Some(game.id)));
}

#[test]
fn results_read_back_exactly() {
    for text in ["B+R", "W+R", "0", "B+0.5", "W+7", "B+0.001", "W+10361.3"] {
        assert_eq!(text.parse::<Outcome>().unwrap().to_string(), text);
    }
    for text in ["", "B+", "X+1", "B+-1", "B+NaN", "W+inf"] {
        assert!(text.parse::<Outcome>().is_err(), "{text}");
    }
}

#[test]
fn each_kind_of_game_is_counted_in_its_place() {
    let mut store = Store::in_memory().unwrap();
    let white_wins = Outcome::Resignation { winner: White };
    finish(&mut store, between(None, Some("easy")), white_wins);
    finish(&mut store, between(Some("hard"), None), white_wins);
    finish(&mut store, between(Some("hard"), None), Outcome::Margin(Score::ZERO));
    finish(&mut store, between(Some("easy"), Some("normal")), white_wins);
    let id = finish(&mut store, between(None, None), Outcome::Margin(Score::points(1)));
    store.delete(id).unwrap();

    let statistics = store.statistics().unwrap();
    assert_eq!(statistics.against("easy"), Tally { won: 0, lost: 1, drawn: 0 });
    assert_eq!(statistics.against("normal"), Tally::default());
    assert_eq!(statistics.against("hard"), Tally { won: 1, lost: 0, drawn: 1 });
    assert_eq!(statistics.same_screen, Tally { won: 1, lost: 0, drawn: 0 });
}

#[test]
fn a_game_is_finished_once() {
    let mut store = Store::in_memory().unwrap();
    let mut game = store.create(between(None, None), 0).unwrap();
    let mut copy = game.clone();
    let end = || Change::Finish(Outcome::Resignation { winner: Black });
    store.change(&mut game, end(), 0).unwrap();
    assert_eq!(store.change(&mut game, end(), 0), Err(StoreError::Finished));
    assert_eq!(store.change(&mut game, Change::TakeBack { keep: 0 }, 0), Err(StoreError::Finished));
    assert_eq!(store.change(&mut copy, end(), 0), Err(StoreError::Stale));
    assert_eq!(store.statistics().unwrap().same_screen.won, 1);
}

#[test]
fn a_second_writer_is_refused_even_at_the_same_move_number() {
    let folder = tempfile::tempdir().unwrap();
    let [mut one, mut two] = [(); 2].map(|()| Store::open(folder.path()).unwrap());
    let stone = |color, x| Change::Play(color, Point::new(x, 0).into());
    let mut game = one.create(between(None, None), 0).unwrap();
    one.change(&mut game, stone(Black, 0), 0).unwrap();
    let mut behind = two.game(game.id).unwrap();
    one.change(&mut game, Change::TakeBack { keep: 0 }, 0).unwrap();
    one.change(&mut game, stone(Black, 1), 0).unwrap();

    assert_eq!(two.change(&mut behind, stone(White, 1), 0), Err(StoreError::Stale));
    assert_eq!(two.game(game.id).unwrap(), game);

    two.delete(game.id).unwrap();
    two.create(between(None, None), 0).unwrap();
    assert_eq!(one.change(&mut game, stone(White, 2), 0), Err(StoreError::Missing));
}

#[test]
fn an_imported_file_is_kept_whole_once_and_not_counted() {
    let mut store = Store::in_memory().unwrap();
    let summary = Imported {
        names: ["One".to_owned(), "Two".to_owned()],
        result: Some("B+R".to_owned()),
        moves: 1,
        board: "X.\n..".parse().unwrap(),
    };
    let file = b"\xff\0(;B[aa])";
    let id = store.import(file, &summary, 5).unwrap();
    assert_eq!(store.import(file, &summary, 6), Ok(id));
    assert_eq!(store.imported_file(id).unwrap(), file);
    assert_eq!(store.list(9).unwrap(), [Entry::Imported { id, updated_at: 5, summary }]);
    assert_eq!(store.statistics().unwrap(), Default::default());
    store.delete(id).unwrap();
    assert_eq!(store.imported_file(id), Err(StoreError::Missing));
}
