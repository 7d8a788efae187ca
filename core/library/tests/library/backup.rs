use hoshi_game::{History, Timing};
use hoshi_library::{Backup, BackupError, Report, games_in_backup, summary};
use hoshi_rules::Color::{Black, White};
use hoshi_rules::{Game, Move, Point, Rules, Score, Size};
use hoshi_store::{
    Change, Entry, HouseRules, Outcome, Player, ProblemSet, Progress, Query, SavedFinding,
    SavedGame, Setup, Store,
};

use crate::zip::{unzip, zip};
use crate::{edit, import, import_as_of_old, index, record, skipped, store};

/// What [`filled`] gave when version 1 was new. Frozen: never write it again.
pub const VERSION_1: &[u8] = include_bytes!("../fixtures/backup-1.zip");
const SHIFT_JIS: &[u8] = b"(;CA[Shift_JIS]SZ[9]KM[6.5]RU[Japanese]PB[\x8e\x52\x93\x63];B[ee])";
const MISTAKES: [&str; 2] = ["(;SZ[9]AB[aa];B[bb])\n", "(;SZ[9]AB[cc];B[dd])\n"];
const SOLVED: Progress = Progress { done: 1, streak: 2, due: Some(77) };

fn parts(store: &mut Store, max_bytes: usize) -> Result<Vec<Vec<u8>>, BackupError> {
    let (mut backup, mut parts) = (Backup::new(max_bytes, 1_700_000_000, 0), Vec::new());
    while !backup.is_done() {
        parts.extend(backup.step(store)?);
    }
    assert_eq!(backup.left_out(), 0);
    Ok(parts)
}

fn backup(store: &mut Store) -> Vec<u8> {
    parts(store, 1 << 30).unwrap().remove(0)
}

/// How many games were added, updated, and there already.
fn restore(store: &mut Store, file: &[u8]) -> [usize; 3] {
    let report @ Report { added, updated, doubles, .. } = import(store, file);
    assert_eq!((skipped(&report), report.backups), (vec![], 1));
    [added, updated, doubles]
}

fn play(store: &mut Store, id: i64, x: u8) {
    let mut game = store.game(id).unwrap();
    let color = [Black, White][game.moves.len() % 2];
    store.change(&mut game, Change::Play(color, Point::new(x, 0).into()), 50).unwrap();
}

fn begin(store: &mut Store) -> SavedGame {
    let players = ["First", "Second"].map(Player::person);
    store.create(Setup { players, ..Setup::even(Size::NINE) }, 10).unwrap()
}

fn win(store: &mut Store) {
    let (mut game, outcome) = (begin(store), Outcome::Resignation { winner: Black });
    store.change(&mut game, Change::Finish(outcome), 20).unwrap();
}

/// One of everything.
fn filled() -> Store {
    let mut store = store();
    win(&mut store);
    let sgf = b"(;SZ[9]PB[First]C[My notes])";
    let (mut revision, notes) = (store.revision(1).unwrap(), hoshi_record::read(sgf).unwrap());
    store.rewrite_study(&mut revision, sgf, &summary(&notes), false, 21).unwrap();

    let mut start =
        Game::from_position("X..\n.O.\n...".parse().unwrap(), White, Rules::default(), Score::ZERO);
    start.play(White, Move::Pass).unwrap();
    store
        .create_from(Setup::even(Size::NINE), HouseRules::default(), &History::of(&start), 25)
        .unwrap();

    let mut house = HouseRules::default();
    house.timing = Timing::Canadian { main: 60, period: 30, stones: 5 };
    (house.is_handicap_free, house.is_unaided, house.is_color_drawn) = (true, true, true);
    let players = [Player::person("../Zoë"), Player::computer("easy")];
    let setup = Setup { players, handicap: 2, ..Setup::even(Size::NINE) };
    let mut game =
        store.create_with(setup, house, &[Point::new(0, 0), Point::new(4, 4)], 30).unwrap();
    let changes = [Change::PlayTimed(White, Move::Pass, 4200), Change::Play(Black, Move::Pass)];
    store.change_all(&mut game, &changes, 31).unwrap();
    store.change_all(&mut game, &[Change::Resume, Change::Hint(Black)], 32).unwrap();
    store.save_turn_time(&game, 1500).unwrap();
    let (basis, line, ownership) = ("basis".into(), "C3 D4".into(), Some(vec![0, 100, 200]));
    let finding = SavedFinding { position: 1, basis, pass: 1, black_lead: -2.5, line, ownership };
    store.save_findings(3, &[finding]).unwrap();

    import(&mut store, SHIFT_JIS);
    import(&mut store, "(;SZ[9]KM[7]RU[Chinese]PB[Plain];B[aa])(;SZ[9]PB[Edited];B[bb])");
    edit(&mut store, 6, "EV", "Club night");
    store.create_study(sgf, &summary(&notes), true, 3000).unwrap();
    store.set_tag(&[1, 5], "club", true).unwrap();

    let set = store.add_problem_set("Corners", 2, MISTAKES.concat().repeat(2).as_bytes()).unwrap();
    MISTAKES.iter().for_each(|sgf| store.keep_problem(sgf, 9).unwrap());
    for item in ["lesson ko", &ProblemSet::item(set, 1), &ProblemSet::item(set + 1, 1)] {
        store.save_progress(item, SOLVED).unwrap();
    }
    store.save_settings(&[("theme", "dark".into()), ("new.name", "Zoë".into())]).unwrap();
    store
}

/// All that a user could see of a store, without the numbers that are its own.
fn contents(store: &mut Store) -> Vec<String> {
    index(store);
    let mut all = Vec::new();
    for id in store.find(&Query::default(), usize::MAX).unwrap() {
        all.push(match store.entry(id).unwrap() {
            Entry::Played(game) => format!(
                "{:?}",
                (
                    History::of(&store.replay(&game).unwrap()),
                    SavedGame { id: 0, revision: 0, ..game },
                    (store.house_rules(id), store.times(id), store.last_game() == Ok(Some(id))),
                )
            ),
            Entry::Imported { updated_at, summary, .. } => {
                format!("{:?}", (updated_at, summary, store.imported_file(id)))
            }
            Entry::Unreadable { cause, .. } => panic!("{cause}"),
        });
        let study =
            store.study(id).unwrap().map(|it| (it.is_recording, record(store, id).to_sgf()));
        all.push(format!("{:?}", (study, store.card(id), store.tags_of(id), store.findings(id))));
    }
    let (mut settings, mut progress) = (store.settings().unwrap(), store.progress().unwrap());
    settings.remove("last-game");
    for set in store.problem_sets().unwrap() {
        let own = [0, 1].map(|index| progress.remove(&ProblemSet::item(set.id, index)));
        all.push(format!("{:?}", (set.name, set.problems, store.problem_set_file(set.id), own)));
    }
    all.push(format!("{:?}", (settings, progress, store.statistics(), store.meetings())));
    all
}

#[test]
fn everything_comes_back_and_a_second_restore_changes_nothing() {
    let (mut first, mut second) = (filled(), store());
    let (file, expected) = (backup(&mut first), contents(&mut first));
    assert_eq!(games_in_backup(&file), Some(7));
    assert_eq!(restore(&mut second, &file), [7, 0, 0]);
    assert_eq!(contents(&mut second), expected);
    let back = backup(&mut second);
    for store in [&mut first, &mut second] {
        for file in [&file, &back] {
            assert_eq!(restore(store, file), [0, 0, 7]);
            assert_eq!(contents(store), expected);
        }
    }
}

#[test]
fn a_backup_of_version_1_is_restored_whole_even_if_it_was_packed_again_in_a_folder() {
    let repacked = zip(unzip(VERSION_1).into_iter().map(|(name, it)| (format!("old/{name}"), it)));
    for file in [VERSION_1, &repacked] {
        let mut store = store();
        assert_eq!(restore(&mut store, file), [7, 0, 0]);
        assert_eq!(contents(&mut store), contents(&mut filled()));
    }
}

#[test]
fn each_game_is_a_plain_sgf_file_as_the_app_shows_it() {
    let files = unzip(&backup(&mut filled()));
    let games = files.iter().filter(|file| file.0.starts_with("games/"));
    let games =
        Vec::from_iter(games.map(|(name, bytes)| (&name[..], str::from_utf8(bytes).unwrap())));
    let expected = [
        ("games/000001-First-Second.sgf", "C[My notes]"),
        ("games/000002.sgf", "AB[aa]"),
        ("games/000003-Zoë-Computer-easy.sgf", "OT[5/30 Canadian]"),
        ("games/000004-山田.sgf", "CA[UTF-8]"),
        ("games/000005-Plain.sgf", "(;SZ[9]KM[7]"),
        ("games/000006-Edited.sgf", "EV[Club night]"),
        ("games/000007-First.sgf", "C[My notes]"),
    ];
    assert_eq!(games.len(), expected.len());
    for ((name, sgf), (expected_name, part)) in games.into_iter().zip(expected) {
        assert!(name == expected_name && sgf.contains(part), "{name}: {sgf}");
    }
}

#[test]
fn a_login_and_what_belongs_to_the_device_are_neither_written_nor_restored() {
    let names = [
        "online.session https://go.example",
        "online.server",
        "network.key",
        "place",
        "clock.turns",
    ];
    let mut first = store();
    first.save_settings(&names.map(|name| (name, "secret".to_owned()))).unwrap();
    let mut files = unzip(&backup(&mut first));
    assert!(files.iter().all(|file| !String::from_utf8_lossy(&file.1).contains("secret")));

    change(&mut files, r#""settings":{"#, r#""settings":{"online.server":"https://other.example""#);
    let mut second = store();
    restore(&mut second, &zip(files));
    assert!(second.settings().unwrap().is_empty());
}

fn change(files: &mut [(String, Vec<u8>)], old: &str, new: &str) {
    let has_it = |file: &&mut (_, Vec<u8>)| String::from_utf8_lossy(&file.1).contains(old);
    let file = files.iter_mut().find(has_it).unwrap();
    file.1 = String::from_utf8_lossy(&file.1).replacen(old, new, 1).into();
}

#[test]
fn a_newer_backup_is_refused_and_a_damaged_game_is_named_while_the_rest_go_in() {
    for (old, new, cause, added) in [
        (r#""version":1,"games":7"#, r#""version":2,"games":[]"#, "newer version", 0),
        (r#""version":1,"#, "", "damaged", 0),
        (
            r#"["B","A9""#,
            r#"["B","Z99""#,
            "000003-Zoë-Computer-easy.sgf None: the backup is damaged",
            6,
        ),
        ("canadian 60", "sundial 60", "000003", 6),
        ("originals/000004", "originals/000009", "originals/000009 is missing", 6),
    ] {
        let (mut files, mut store) = (unzip(VERSION_1), store());
        change(&mut files, old, new);
        let report = import(&mut store, zip(files));
        assert!(matches!(&skipped(&report)[..], [only] if only.contains(cause)), "{report:?}");
        assert_eq!(store.count(&Query::default()), Ok(added));
        assert_eq!(store.settings().unwrap().is_empty(), added == 0);
    }
}

#[test]
fn wins_on_two_devices_add_up_and_count_once_however_backups_travel() {
    let (mut phone, mut tablet) = (store(), store());
    let wins =
        |it: &Store| (it.statistics().unwrap().same_screen.won, it.meetings().unwrap().len());
    (0..3).for_each(|_| win(&mut phone));
    (0..2).for_each(|_| win(&mut tablet));
    let old = backup(&mut phone);
    restore(&mut tablet, &old);
    assert_eq!(wins(&tablet), (5, 5));

    win(&mut phone);
    phone.delete(4).unwrap();
    restore(&mut phone, &backup(&mut tablet));
    restore(&mut tablet, &backup(&mut phone));
    for store in [&mut phone, &mut tablet] {
        restore(store, &old);
        assert_eq!(wins(store), (6, 6));
    }
}

#[test]
fn two_copies_of_an_older_database_do_not_count_its_games_twice() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [mut first, mut second] = folders.each_ref().map(|folder| {
        let old = rusqlite::Connection::open(folder.path().join(hoshi_store::FILE_NAME)).unwrap();
        old.execute_batch(include_str!("../../../store/tests/fixtures/version-2.sql")).unwrap();
        Store::open(folder.path()).unwrap()
    });
    let before = contents(&mut second);
    assert!(matches!(restore(&mut second, &backup(&mut first)), [0, 0, (1..)]));
    assert_eq!(contents(&mut second), before);
}

#[test]
fn the_later_state_of_a_game_or_study_wins_and_if_both_went_on_both_are_kept() {
    type Make = fn(&mut Store);
    type GoOn = fn(&mut Store, u8);
    let kinds: [(Make, GoOn); 2] = [
        (|store| drop(begin(store)), |store, step| play(store, 1, step)),
        (|store| drop(import(store, SHIFT_JIS)), |it, step| edit(it, 1, "RO", &step.to_string())),
    ];
    for (make, go_on) in kinds {
        let (mut phone, mut tablet) = (store(), store());
        make(&mut phone);
        let first = backup(&mut phone);
        assert_eq!(restore(&mut tablet, &first), [1, 0, 0]);
        go_on(&mut phone, 1);
        let second = backup(&mut phone);
        assert_eq!(restore(&mut tablet, &second), [0, 1, 0]);
        go_on(&mut tablet, 2);
        let later = contents(&mut tablet);
        assert_eq!([&first, &second].map(|file| restore(&mut tablet, file)), [[0, 0, 1]; 2]);
        assert_eq!(contents(&mut tablet), later);
        assert_eq!(restore(&mut phone, &backup(&mut tablet)), [0, 1, 0]);
        assert_eq!(contents(&mut phone), later);

        go_on(&mut phone, 3);
        go_on(&mut tablet, 4);
        let forked = backup(&mut tablet);
        assert_eq!([(); 2].map(|()| restore(&mut phone, &forked)), [[1, 0, 0], [0, 0, 1]]);
    }
}

#[test]
fn a_move_that_was_taken_back_after_the_backup_stays_taken_back() {
    let mut store = store();
    begin(&mut store);
    play(&mut store, 1, 0);
    let file = backup(&mut store);
    store.change(&mut store.game(1).unwrap(), Change::TakeBack { keep: 0 }, 60).unwrap();
    assert_eq!(restore(&mut store, &file), [0, 0, 1]);
    assert_eq!(store.game(1).unwrap().moves, []);
}

#[test]
fn a_device_in_use_keeps_its_settings_and_progress_finds_its_own_problems() {
    let mut store = store();
    win(&mut store);
    store.save_settings(&[("theme", "light".into())]).unwrap();
    store.keep_problem(MISTAKES[1], 9).unwrap();
    store.save_progress("lesson ko", Progress { done: 3, ..SOLVED }).unwrap();
    restore(&mut store, VERSION_1);

    let (settings, progress) = (store.settings().unwrap(), store.progress().unwrap());
    assert_eq!([&settings["theme"], &settings["new.name"]], ["light", "Zoë"]);
    assert_eq!(store.problem_set_file(1).unwrap(), [MISTAKES[1], MISTAKES[0]].concat().as_bytes());
    assert_eq!(Vec::from_iter(progress.keys()), ["lesson ko", "set 1 0", "set 2 1"]);
    assert_eq!(progress["lesson ko"].done, 3);
}

#[test]
fn a_library_too_large_for_one_file_goes_in_parts_that_each_can_be_restored() {
    let (mut first, mut second) = (filled(), store());
    let games = (0..120).map(|number| format!("(;SZ[9]PB[Player {number}];B[ee])"));
    import_as_of_old(&mut first, String::from_iter(games).as_bytes());
    let files = parts(&mut first, 20_000).unwrap();
    assert!(files.len() > 1 && files.iter().all(|file| file.len() <= 20_000));
    let added: usize = files.iter().rev().map(|file| restore(&mut second, file)[0]).sum();
    assert_eq!((added, second.statistics()), (127, first.statistics()));
    assert!(matches!(parts(&mut first, 500), Err(BackupError::TooLarge { .. })));
}
