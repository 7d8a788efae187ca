//! Played games, publishing and reports.

use hoshi_protocol::calls::*;
use hoshi_protocol::*;

use crate::world::*;

on_both_databases! {
    a_game_is_public_only_while_a_player_publishes_it,
    lists_come_in_pages,
    a_reported_game_outlasts_its_players_for_a_while,
    an_operator_reads_a_report_hides_the_game_and_bans_the_player,
}

fn a_game_is_public_only_while_a_player_publishes_it(world: &World) {
    let (first, second, anyone) =
        (world.account("First_1"), world.account("Second"), world.stranger());
    assert_eq!(
        first.refusal(Publish { game: first.start_with(&second), on: true }),
        Reason::Illegal
    );
    let game = first.beat(&second);
    assert_eq!((anyone.search(""), anyone.refusal(GetRecord { game })), (vec![], Reason::NotFound));

    first.call(Publish { game, on: true }).unwrap();
    assert_eq!(anyone.search("RST_")[0].names, ["First_1", ""]);
    for text in ["Second", "%", "F_rst", "' OR 1=1 --", "!", "\0"] {
        assert_eq!(anyone.search(text), [], "{text}");
    }
    let sgf = anyone.call(GetRecord { game }).unwrap().sgf;
    assert!(
        sgf.contains("PB[First_1]") && sgf.contains("RE[B+R]") && !sgf.contains("Second"),
        "{sgf}"
    );

    second.call(Publish { game, on: true }).unwrap();
    first.call(Publish { game, on: false }).unwrap();
    assert_eq!(anyone.search("")[0].names, ["", "Second"]);
    second.call(Publish { game, on: false }).unwrap();
    assert_eq!(anyone.search(""), []);
}

fn lists_come_in_pages(world: &World) {
    let (first, second) = (world.account("First"), world.account("Second"));
    let mut games = Vec::from_iter((0..22).map(|_| first.beat(&second)));
    for &game in &games {
        first.call(Publish { game, on: true }).unwrap();
    }
    games.reverse();
    let played = |before| second.call(ListPlayed { before }).unwrap();
    let published = |before| second.call(SearchArchive { text: String::new(), before }).unwrap();
    for list in [&played as &dyn Fn(_) -> Games, &published] {
        let (newer, older) = (list(None), list(Some(games[19])));
        assert_eq!((newer.has_more, older.has_more), (true, false));
        assert_eq!(
            Vec::from_iter(newer.games.iter().chain(&older.games).map(|game| game.id)),
            games
        );
    }
}

fn an_operator_reads_a_report_hides_the_game_and_bans_the_player(world: &World) {
    let (first, second, guest) = (world.account("First"), world.account("Second"), world.guest());
    let (game, active) = (first.beat(&second), first.start_with(&second));
    first.call(Publish { game, on: true }).unwrap();
    guest.call(Report { game, reason: "Rude\n\u{1b}[2J".into() }).unwrap();
    guest.call(LogOut {}).unwrap();
    let admin = |args: &[&str]| {
        let output = world.admin(args);
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let report: serde_json::Value = serde_json::from_str(&admin(&["reports"])).unwrap();
    assert_eq!(
        (report["game"].as_i64(), report["players"][0].as_str()),
        (Some(game), Some("First"))
    );
    assert!(admin(&["record", &game.to_string()]).contains("PW[Second]"));

    admin(&["hide", &game.to_string()]);
    assert_eq!(
        (second.search(""), world.stranger().refusal(GetRecord { game })),
        (vec![], Reason::NotFound)
    );
    second.call(GetRecord { game }).unwrap();
    admin(&["unhide", &game.to_string()]);
    assert_eq!(second.search("").len(), 1);

    admin(&["ban", "first"]);
    let log_in = LogIn { name: "First".into(), password: PASSWORD.into() };
    assert_eq!(
        (first.refusal(LogOut {}), first.refusal(log_in.clone())),
        (Reason::LoggedOut, Reason::Banned)
    );
    assert_eq!((second.result(active).as_deref(), second.search("")), (Some("W+F"), vec![]));
    admin(&["unban", "first"]);
    first.call(log_in).unwrap();
    assert_eq!(world.admin(&["ban", "nobody"]).status.code(), Some(1));
}

fn a_reported_game_outlasts_its_players_for_a_while(world: &World) {
    let (first, second) = (world.guest(), world.guest());
    second.call(Report { game: first.beat(&second), reason: "Rude".into() }).unwrap();
    for guest in [first, second] {
        guest.call(LogOut {}).unwrap();
    }
    assert!(String::from_utf8_lossy(&world.admin(&["reports"]).stdout).contains("Rude"));
    world.sql("UPDATE reports SET created_at = 0");
    eventually(|| world.sql("SELECT id FROM games").is_empty());
}
