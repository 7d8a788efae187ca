//! The server as the referee.

use std::thread;
use std::time::Duration;

use hoshi_protocol::calls::*;
use hoshi_protocol::*;

use crate::client::*;
use crate::world::*;

on_both_databases! {
    a_game_is_refereed_counted_and_played_again,
    a_move_wakes_the_opponent_and_resends_are_harmless,
    of_rival_moves_one_is_played,
    the_server_ends_a_game_whose_time_is_up,
    a_game_is_claimed_from_a_player_who_has_gone,
    an_outage_counts_against_no_clock,
}

fn a_game_is_refereed_counted_and_played_again(world: &World) {
    let (black, white) = (world.guest(), world.guest());
    let game = black.start_with(&white);
    assert_eq!(white.act(game, play("E5")), Err(Reason::Illegal));
    assert_eq!(
        white.refusal(Act { seat: Seat::Black, ..white.intend(game, play("E5")) }),
        Reason::Illegal
    );
    black.act(game, play("D4")).unwrap();
    assert_eq!(white.act(game, play("D4")), Err(Reason::Illegal));
    let toggle = || Action::Toggle { point: "A1".into() };
    for (player, action) in [
        (&black, Action::AskUndo),
        (&white, Action::AnswerUndo { agree: true }),
        (&black, play("E5")),
        (&white, play("A1")),
        (&black, play("pass")),
        (&white, play("pass")),
        (&white, Action::Resume),
        (&black, play("pass")),
        (&white, play("pass")),
        (&black, Action::Propose { dead: vec!["A1".into()] }),
    ] {
        player.act(game, action).unwrap();
    }
    let too_late = black.intend(game, Action::Accept);
    white.act(game, toggle()).unwrap();
    white.act(game, Action::Accept).unwrap();
    assert_eq!(black.refusal(too_late), Reason::Stale);
    black.act(game, toggle()).unwrap();
    assert_eq!(black.act(game, Action::Accept).unwrap().game.result, None);
    assert_eq!(white.act(game, Action::Accept).unwrap().game.result.as_deref(), Some("B+73.5"));

    black.act(game, Action::Rematch).unwrap();
    white.act(game, Action::Rematch).unwrap();
    let Some(Fact::Rematched { game }) = black.facts(game).pop() else { panic!("no rematch") };
    assert_eq!(black.log(game).game.yours, [false, true]);
}

fn a_move_wakes_the_opponent_and_resends_are_harmless(world: &World) {
    let (black, white) = (world.guest(), world.guest());
    let game = black.start_with(&white);
    let act = black.intend(game, play("E5"));
    thread::scope(|scope| {
        let watch = scope.spawn(|| white.call(WatchGame { game, after: 0, wait: true }).unwrap());
        thread::sleep(Duration::from_millis(200));
        for server in world.addresses.iter().cycle().take(10) {
            let (black, act) = (Client { server: server.clone(), ..black.clone() }, act.clone());
            scope.spawn(move || assert_eq!(black.call(act).unwrap().entries.len(), 1));
        }
        assert_eq!(watch.join().unwrap().entries.len(), 1);
    });
    white.call(Act { key: act.key.clone(), ..white.intend(game, play("C3")) }).unwrap();
    assert_eq!(black.call(act).unwrap().entries.len(), 2);
}

fn of_rival_moves_one_is_played(world: &World) {
    let black = world.guest();
    let game = black.start_with(&world.guest());
    let acts = Vec::from_iter((1..=9).map(|row| black.intend(game, play(&format!("C{row}")))));
    thread::scope(|scope| {
        for (act, server) in acts.into_iter().zip(world.addresses.iter().cycle()) {
            let black = Client { server: server.clone(), ..black.clone() };
            scope.spawn(move || assert!(matches!(black.call(act), Ok(_) | Err(Reason::Stale))));
        }
    });
    assert_eq!(black.facts(game).len(), 1);
}

fn the_server_ends_a_game_whose_time_is_up(world: &World) {
    let games = [
        Timing::Fischer { main: 1, increment: 0 },
        Timing::ByoYomi { main: 0, period: 1, periods: 1 },
    ]
    .map(|timing| {
        let (black, white) = (world.guest(), world.guest());
        let game = white.accept(&black.invite(Terms { timing, ..untimed() })).unwrap();
        black.act(game, play("E5")).unwrap();
        white.act(game, play("C3")).unwrap();
        (white, game)
    });
    for (white, game) in games {
        let log = white.call(WatchGame { game, after: 2, wait: true }).unwrap();
        assert_eq!(log.entries[0].fact, Fact::Ended { result: "W+T".into() });
    }
}

fn a_game_is_claimed_from_a_player_who_has_gone(world: &World) {
    let (black, white) = (world.account("First"), world.account("Second"));
    let game = white
        .accept(&black.invite(Terms { timing: Timing::Days { days: 2 }, ..untimed() }))
        .unwrap();
    let pass_time = || world.sql(&format!("UPDATE games SET began_at = began_at - {DAY}"));
    pass_time();
    assert_eq!(white.act(game, Action::Claim), Err(Reason::Illegal));
    pass_time();
    assert_eq!(black.act(game, Action::Claim), Err(Reason::Illegal));
    assert_eq!(white.act(game, Action::Claim).unwrap().game.result.as_deref(), Some("Void"));
}

fn an_outage_counts_against_no_clock(world: &World) {
    let (black, white) = (world.guest(), world.guest());
    let game = white.accept(&black.invite(Terms::quick_match(9))).unwrap();
    black.act(game, play("E5")).unwrap();
    let at = white.act(game, play("C3")).unwrap().entries[0].at;
    world.stop("KILL");
    // As if all that had been an hour ago.
    let (hour, earlier) = (60 * MINUTE, at - 60 * MINUTE);
    world.sql(&format!("UPDATE entries SET entry = REPLACE(entry, '{at}', '{earlier}')"));
    world.sql(&format!("UPDATE games SET deadline = deadline - {hour}, updated_at = {earlier}"));
    world.sql(&format!("UPDATE players SET seen_at = {earlier}"));
    world.sql(&format!("UPDATE pulse SET beat_at = {earlier}"));
    world.restart();
    thread::sleep(Duration::from_secs(2));
    assert_eq!(black.act(game, play("G7")).unwrap().game.result, None);
}
