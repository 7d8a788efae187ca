use hoshi_library::search;
use hoshi_rules::Size;
use hoshi_store::{Order, Player, Query, Setup, Store};

use crate::{edit, import, import_as_of_old, index, store};

fn library() -> Store {
    let mut store = store();
    let games = "(;CA[UTF-8]PB[Ōtake Hideo]PW[Strauß]EV[Meijin]DT[1975-08-21];B[aa])
        (;CA[UTF-8]PB[井山裕太]PW[이세돌]GN[ＬＧ杯]DT[2016年3月9日];B[aa])
        (;CA[UTF-8]PB[ДИНЕРШТЕЙН]PW[Οδυσσεύς]EV[100% Cup]DT[2016-12-01];B[aa])
        (;CA[UTF-8]PB[anna]PW[Nguyễn Đức Łukasz Şİmşek ｶﾞﾝ];B[aa]C[Meijin 1975])";
    assert_eq!(import(&mut store, games).added, 4);
    store
}

fn found(store: &Store, text: &str) -> Vec<i64> {
    let ids = store.find(&search(text), usize::MAX).unwrap();
    assert_eq!(store.count(&search(text)), Ok(ids.len()));
    ids
}

#[test]
fn players_events_and_years_are_found_in_any_script_and_case() {
    let store = library();
    for (text, expected) in [
        ("ōTAKE", &[1][..]),
        ("otake strauss", &[1]),
        ("O\u{304}take", &[1]),
        (" meijin  1975 ", &[1]),
        ("井山", &[2]),
        ("세돌\u{3000}２０１６", &[2]),
        ("lg杯", &[2]),
        ("динерштейн ΟΔΥΣΣΕΥΣ", &[3]),
        ("nguyen duc lukasz simsek ガン", &[4]),
        ("カン", &[]),
        ("2016", &[3, 2]),
        ("%", &[3]),
        ("_", &[]),
        ("' OR 1 --", &[]),
        ("meijin 2016", &[]),
        ("", &[4, 3, 2, 1]),
    ] {
        assert_eq!(found(&store, text), expected, "{text}");
    }
}

#[test]
fn games_sort_by_their_own_date_or_their_players() {
    let (store, mut query) = (library(), Query::default());
    for (order, expected) in [(Order::Date, [3, 2, 1, 4]), (Order::Player, [4, 1, 3, 2])] {
        query.order = order;
        assert_eq!(store.find(&query, 9).unwrap(), expected);
    }
}

#[test]
fn games_that_were_played_edited_or_stored_long_ago_are_found() {
    let mut store = library();
    let players = [Player::person("Zoë"), Player::computer("easy")];
    store.create(Setup { players, ..Setup::even(Size::NINE) }, 1_700_000_000).unwrap();
    import_as_of_old(&mut store, b"(;PB[Old]DT[1999];B[aa])");
    edit(&mut store, 1, "EV", "Kisei");
    index(&mut store);
    for (text, expected) in
        [("zoe 2023", &[5][..]), ("old 1999", &[6]), ("kisei", &[1]), ("meijin", &[])]
    {
        assert_eq!(found(&store, text), expected, "{text}");
    }
}
