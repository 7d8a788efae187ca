//! Open challenges, and what strangers can say to each other.

use hoshi_protocol::calls::*;
use hoshi_protocol::*;

use crate::client::*;
use crate::world::*;

on_both_databases! {
    a_challenge_is_listed_until_it_is_taken,
    a_challenge_is_hidden_while_it_could_not_be_played,
    a_phrase_reaches_the_opponent_once_and_changes_nothing,
}

fn listed(player: &Client) -> Vec<String> {
    let list = player.call(WatchChallenges { version: None }).unwrap();
    list.challenges.into_iter().map(|challenge| challenge.code).collect()
}

fn a_challenge_is_listed_until_it_is_taken(world: &World) {
    let (creator, reader) = (world.account("Creator"), world.account("Reader"));
    creator.invite(untimed());
    let version = Some(reader.call(WatchChallenges { version: None }).unwrap().version);
    let (code, list) = std::thread::scope(|scope| {
        let watch = scope.spawn(|| reader.call(WatchChallenges { version }).unwrap());
        (creator.challenge(untimed(), true).unwrap(), watch.join().unwrap().challenges)
    });
    let [Challenge { name, rating: Some(rating), rated: true, .. }] = &list[..] else {
        panic!("{list:?}")
    };
    assert_eq!((name.as_str(), rating.rank(), listed(&creator)), ("Creator", -6, vec![]));
    reader.accept(&code).unwrap();
    assert!(listed(&world.guest()).is_empty());
}

fn a_challenge_is_hidden_while_it_could_not_be_played(world: &World) {
    let (creator, reader) = (world.account("Creator"), world.account("Reader"));
    let game = creator.beat(&reader);
    let days =
        creator.challenge(Terms { timing: Timing::Days { days: 1 }, ..untimed() }, false).unwrap();
    creator.challenge(untimed(), false).unwrap();
    assert_eq!(listed(&reader).len(), 2);
    eventually(|| {
        world.sql("UPDATE players SET seen_at = 0");
        listed(&reader) == [days.as_str()]
    });
    creator.call(Block { game }).unwrap();
    assert!(listed(&reader).is_empty());
}

fn a_phrase_reaches_the_opponent_once_and_changes_nothing(world: &World) {
    let (black, white) = (world.guest(), world.guest());
    let game = black.start_with(&white);
    black.act(game, play("E5")).unwrap();
    let answer = white.intend(game, play("C3"));
    let hello = black.intend(game, Action::Say { phrase: Phrase::Hello });
    let heard = std::thread::scope(|scope| {
        let watch = scope.spawn(|| white.call(WatchGame { game, after: 1, wait: true }).unwrap());
        (0..2).for_each(|_| drop(black.call(hello.clone()).unwrap()));
        watch.join().unwrap()
    });
    assert_eq!((heard.phrases, heard.entries[0].by), (vec![(2, Phrase::Hello)], Seat::Black));
    white.call(answer).unwrap();
    white.act(game, Action::Resign).unwrap();
    let say = |phrase| black.act(game, Action::Say { phrase }).err();
    assert_eq!(say(Phrase::Other), Some(Reason::BadRequest));
    assert_eq!(Vec::from_iter((0..10).filter_map(|_| say(Phrase::Thanks))), [Reason::Illegal]);
    assert_eq!(white.log(game).phrases.len(), 10);
}
