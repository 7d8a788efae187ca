use hoshi_library::{Import, MAX_ZIP_FILES, Source};
use hoshi_store::Query;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::zip::zip;
use crate::{black, edit, import, import_all, import_as_of_old, index, record, skipped, store};

const GAME: &str =
    "(;GM[1]FF[4]CA[UTF-8]SZ[9]KM[6.5]RU[Japanese]PB[Müller]PW[Two]\n;B[ee]C[One\nTwo];W[])";
/// Where a file's header in the directory of a ZIP file has these.
const FLAGS: usize = 8;
const METHOD: usize = 10;
const PACKED_SIZE: usize = 20;
const SIZE: usize = 24;

fn numbered(number: usize) -> String {
    format!("(;SZ[9]PB[Player {number}];B[ee];W[cc])")
}

/// With one field changed in the header of each file.
fn patched(mut file: Vec<u8>, field: usize, value: &[u8]) -> Vec<u8> {
    for at in 0..file.len() {
        if file[at..].starts_with(b"PK\x01\x02") {
            file[at + field..][..value.len()].copy_from_slice(value);
        }
    }
    file
}

#[test]
fn the_same_game_is_a_double_however_it_was_saved() {
    let mut store = store();
    assert_eq!(import(&mut store, GAME).added, 1);
    let latin = GAME.replace("UTF-8", "ISO-8859-1").chars().map(|c| c as u8).collect();
    let wide = "\u{feff}".encode_utf16().chain(GAME.encode_utf16()).flat_map(u16::to_le_bytes);
    for same in [
        GAME.replace('\n', "\r\n").into(),
        GAME.replace('\n', "\r").into(),
        format!("\u{feff}{GAME}").into(),
        format!("Dear all,\n{GAME}\nRegards").into(),
        GAME.replace("GM[1]FF[4]", "AP[Other:1]").replace("W[]", "W[tt]").into(),
        GAME.replace("PB[Müller]PW[Two]", "PW[Two]\nPB[Mül\\\nler]").into(),
        latin,
        wide.collect(),
        record(&store, 1).to_sgf().into(),
        zip([("a.sgf", GAME)]),
    ] {
        let text = String::from_utf8_lossy(&same).into_owned();
        let report = import(&mut store, same);
        assert_eq!((report.added, &report.ids[..]), (0, &[1][..]), "{text}");
    }
    let report = import(&mut store, [&numbered(1), GAME, &numbered(1)].concat());
    assert_eq!((report.added, report.doubles, report.ids), (1, 2, vec![2, 1, 2]));
}

#[test]
fn any_difference_in_the_game_makes_another() {
    let mut store = store();
    for (old, new) in [
        ("", ""),
        ("One", "Three"),
        ("B[ee]", "B[ef]"),
        ("Müller", "Muller"),
        ("SZ[9]", "SZ[13]"),
        ("KM[6.5]", "KM[5.5]"),
        (";W[])", "(;W[])(;W[aa]))"),
        (";W[])", "(;W[aa])(;W[]))"),
        (";W[])", ";W[];W[aa])"),
        (";W[])", ";W[]TR[aa])"),
    ] {
        assert_eq!(import(&mut store, GAME.replacen(old, new, 1)).added, 1, "{new}");
    }
}

#[test]
fn a_game_stays_a_double_once_it_is_edited_but_not_once_it_is_deleted() {
    let mut store = store();
    import(&mut store, GAME);
    edit(&mut store, 1, "EV", "Club night");
    assert_eq!(import(&mut store, GAME).ids, [1]);
    store.set_hidden(&[1], true).unwrap();
    assert_eq!(import(&mut store, GAME).ids, [2]);
}

#[test]
fn a_bad_file_or_game_is_named_and_the_rest_go_in() {
    let (mut store, inner) = (store(), zip([("a.sgf", numbered(9))]));
    let collection = [&numbered(2), "(;SZ[99])", &numbered(3)].concat();
    let files: [(&str, &[u8]); 9] = [
        ("club/ONE.SGF", GAME.as_bytes()),
        ("club/three.sgf", collection.as_bytes()),
        ("club/no-ending", b"(;SZ[9];B[aa])"),
        ("club/empty.sgf", b""),
        ("club/more.zip", &inner),
        ("club/README.txt", b"Our games"),
        ("club/viewer.js", b"for (;;) {}"),
        ("club/.DS_Store", b"\0"),
        ("__MACOSX/club/._ONE.SGF", b"\0\x05"),
    ];
    let report = import(&mut store, zip(files));
    assert_eq!((report.added, report.failed, report.unrelated), (4, 3, 2));
    assert_eq!((report.files_begun, report.files), (7, 7));
    let starts = [
        "file/club/three.sgf Some(2): ",
        "file/club/empty.sgf None: the file is empty",
        "file/club/more.zip None: a ZIP file inside another",
        "file/club/README.txt None: not a game record",
        "file/club/viewer.js None: not a game record",
    ];
    assert!(
        skipped(&report).iter().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{report:?}"
    );
    assert_eq!(store.imported_file(1).unwrap(), GAME.as_bytes());
    assert_eq!(black(&store, 3), "Player 3");
}

#[test]
fn a_zip_file_past_a_limit_is_refused_before_anything_is_unpacked() {
    let pair = || zip([("a.sgf", GAME), ("b.sgf", GAME)]);
    let mut many = rawzip::ZipArchiveWriter::new(Vec::new());
    for _ in 0..=MAX_ZIP_FILES {
        many.new_dir("a/").create().unwrap();
    }
    for (file, cause) in [
        (many.finish().unwrap(), "more files than the limit of 200000"),
        (patched(pair(), SIZE, &(300_u32 << 20).to_le_bytes()), "more than the limit of 512 MB"),
        (patched(pair(), PACKED_SIZE, &300_u32.to_le_bytes()), "its files overlap"),
        (pair()[..100].to_vec(), "damaged or cut short"),
    ] {
        let lines = skipped(&import(&mut store(), file));
        assert!(matches!(&lines[..], [only] if only.contains(cause)), "{lines:?}");
    }
}

#[test]
fn a_packed_file_is_held_to_what_it_declares() {
    let padded = || zip([("a.sgf", format!("{GAME}{}", " ".repeat(100_000)))]);
    for (file, cause) in [
        (patched(padded(), SIZE, &200_u32.to_le_bytes()), "damaged"),
        (patched(padded(), SIZE, &0_u32.to_le_bytes()), "damaged"),
        (patched(padded(), SIZE, &(17_u32 << 20).to_le_bytes()), "limit of 16 MB"),
        (patched(padded(), FLAGS, &[1]), "password"),
        (patched(padded(), METHOD, &[14]), "unusual"),
    ] {
        let report = import(&mut store(), file);
        assert!(report.added == 0 && skipped(&report)[0].contains(cause), "{report:?}");
    }
}

#[test]
fn no_damage_to_a_zip_file_or_a_backup_causes_a_panic() {
    let (mut store, mut random) = (store(), StdRng::seed_from_u64(1));
    for whole in [zip([("a.sgf", GAME), ("b/c.sgf", GAME)]), crate::backup::VERSION_1.to_vec()] {
        for _ in 0..300 {
            let (mut file, at) = (whole.clone(), random.random_range(0..whole.len()));
            file[at] = random.random();
            let report = import(&mut store, file);
            assert!(report.ids.iter().all(|&id| store.entry(id).is_ok()));
        }
    }
}

#[test]
fn work_goes_in_slices_and_what_was_cancelled_can_be_taken_up_again() {
    let (mut store, file) = (store(), String::from_iter((0..250).map(numbered)));
    let mut first = Import::new([Source::bytes("many.sgf", file.clone().into())], 0, 0);
    assert_eq!(first.step(&mut store), Ok(true));
    assert_eq!((first.report.added, store.count(&Query::default())), (100, Ok(100)));
    drop(first);
    let report = import(&mut store, file);
    assert_eq!((report.added, report.doubles), (150, 100));
}

#[test]
fn a_collection_that_an_older_version_kept_becomes_an_entry_for_each_game() {
    let (mut store, file) = (store(), String::from_iter((0..150).map(numbered)));
    import_as_of_old(&mut store, file.as_bytes());
    import_as_of_old(&mut store, GAME.as_bytes());
    assert_eq!(hoshi_library::Indexer::new(0).step(&mut store), Ok(true), "as if killed here");
    let report = import_all(&mut store, [&file, GAME].map(|it| Source::bytes("", it.into())));
    assert_eq!((report.added, report.doubles), (0, 151));
    assert_eq!(store.imported_file(1).unwrap(), file.as_bytes());

    store.delete(3).unwrap();
    edit(&mut store, 1, "EV", "Edited");
    index(&mut store);
    assert_eq!(store.count(&Query::default()), Ok(150), "a deleted game stays deleted");
}

#[test]
fn problems_among_several_files_become_a_set_if_that_is_wanted() {
    let problem = "(;SZ[9]AB[ab]AW[aa](;B[ba]C[RIGHT])(;B[bb];W[ba]))";
    let mut store = store();
    let mut import = Import::new([GAME, problem].map(|it| Source::bytes("", it.into())), 0, 0);
    import.tells_problems = true;
    assert_eq!(import.step(&mut store), Ok(false));
    assert_eq!((import.report.added, store.problem_sets().unwrap().len()), (1, 1));
}
