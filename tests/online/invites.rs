//! Invites and quick matches.

use std::thread;

use hoshi_protocol::calls::*;
use hoshi_protocol::*;

use crate::client::*;
use crate::world::*;

on_both_databases! {
    a_code_starts_the_game_and_the_creator_hears_at_once,
    of_fifty_at_once_exactly_one_joins,
    a_guest_who_accepts_many_at_once_gets_one_game,
    invites_are_cancelled_expire_and_are_limited,
    the_creator_may_play_both_sides,
    a_quick_match_pairs_those_who_want_one_size,
    a_block_keeps_two_players_apart,
}

fn a_code_starts_the_game_and_the_creator_hears_at_once(world: &World) {
    let (creator, friend) = (world.guest(), world.guest());
    let terms = Terms { handicap: 2, komi: 0.5, rules: "japanese".into(), ..untimed() };
    let code =
        creator.call(CreateInvite { terms: terms.clone(), seat: Some(Seat::White) }).unwrap().code;
    let version = Some(creator.lobby().version);
    let watch = thread::spawn(move || creator.call(WatchLobby { version }).unwrap());
    thread::sleep(std::time::Duration::from_millis(200));
    let game = friend.accept(&format!(" {} {}", &code[..3], code[3..].to_lowercase())).unwrap();
    assert_eq!(friend.accept(&code), Ok(game));
    let lobby = watch.join().unwrap();
    assert_eq!((lobby.invites[0].game, &lobby.games[0].terms), (Some(game), &terms));
    assert_eq!((lobby.games[0].yours, lobby.games[0].your_turn), ([false, true], true));
}

fn of_fifty_at_once_exactly_one_joins(world: &World) {
    let code = world.guest().invite(untimed());
    let (guests, start) =
        (Vec::from_iter((0..50).map(|_| world.guest())), std::sync::Barrier::new(50));
    let answers = thread::scope(|scope| {
        let tries =
            guests.iter().map(|guest| scope.spawn(|| (start.wait(), guest.accept(&code)).1));
        Vec::from_iter(Vec::from_iter(tries).into_iter().map(|each| each.join().unwrap()))
    });
    assert_eq!(answers.iter().filter(|answer| **answer == Err(Reason::InviteTaken)).count(), 49);
    assert_eq!((answers.iter().flatten().count(), world.sql("SELECT id FROM games").len()), (1, 1));
}

fn a_guest_who_accepts_many_at_once_gets_one_game(world: &World) {
    let (guest, creator) = (world.guest(), world.account("Creator"));
    thread::scope(|scope| {
        for (code, server) in Vec::from_iter((0..8).map(|_| creator.invite(untimed())))
            .into_iter()
            .zip(world.addresses.iter().cycle())
        {
            let guest = Client { server: server.clone(), ..guest.clone() };
            scope.spawn(move || guest.accept(&code));
        }
    });
    assert_eq!(guest.lobby().games.len(), 1);
}

fn invites_are_cancelled_expire_and_are_limited(world: &World) {
    let (creator, friend) = (world.account("Creator"), world.guest());
    let codes = Vec::from_iter((0..10).map(|_| creator.invite(untimed())));
    assert_eq!(
        creator.refusal(CreateInvite { terms: untimed(), seat: None }),
        Reason::TooManyGames
    );
    creator.call(CancelInvite { code: codes[0].clone() }).unwrap();
    assert_eq!(friend.accept(&codes[0]), Err(Reason::NotFound));
    world.sql("UPDATE invites SET expires_at = 0");
    assert_eq!(friend.accept(&codes[1]), Err(Reason::NotFound));
    assert_eq!(creator.lobby().invites, []);
}

fn the_creator_may_play_both_sides(world: &World) {
    let both = world.guest();
    let game = both.start_with(&both);
    for (seat, point) in [(Seat::Black, "E5"), (Seat::White, "pass"), (Seat::Black, "pass")] {
        both.call(Act { seat, ..both.intend(game, play(point)) }).unwrap();
    }
    both.act(game, Action::Propose { dead: Vec::new() }).unwrap();
    assert_eq!(both.act(game, Action::Accept).unwrap().game.result.as_deref(), Some("B+73.5"));
}

fn a_quick_match_pairs_those_who_want_one_size(world: &World) {
    let [nine, large, gave_up, second_nine] = [(); 4].map(|()| world.guest());
    for (guest, size) in [
        (&gave_up, Some(9)),
        (&gave_up, None),
        (&nine, Some(9)),
        (&nine, Some(9)),
        (&large, Some(19)),
    ] {
        guest.call(Seek { size }).unwrap();
    }
    assert_eq!((nine.lobby().seeking, nine.lobby().games), (Some(9), vec![]));
    second_nine.call(Seek { size: Some(9) }).unwrap();
    assert_eq!(
        (nine.lobby().seeking, nine.lobby().games[0].id),
        (None, second_nine.lobby().games[0].id)
    );
    assert_eq!((large.lobby().seeking, gave_up.lobby().games), (Some(19), vec![]));
    assert_eq!(gave_up.refusal(Seek { size: Some(7) }), Reason::BadRequest);
}

fn a_block_keeps_two_players_apart(world: &World) {
    let (first, second) = (world.account("First"), world.account("Second"));
    let game = first.beat(&second);
    second.act(game, Action::Rematch).unwrap();
    first.call(Block { game }).unwrap();
    assert_eq!(first.facts(game).last(), Some(&Fact::END_OF_OFFER));
    assert_eq!(first.lobby().blocked[0].name, "Second");
    let code = first.invite(untimed());
    assert_eq!(second.accept(&code), Err(Reason::NotFound));
    assert_eq!(second.act(game, Action::Rematch), Err(Reason::Illegal));
    for player in [&first, &second] {
        player.call(Seek { size: Some(9) }).unwrap();
    }
    assert_eq!(second.lobby().games, []);
    first.call(Unblock { player: second.id }).unwrap();
    second.accept(&code).unwrap();
}
