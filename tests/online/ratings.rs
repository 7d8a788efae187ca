//! Rated games, and quick matches by rating.

use hoshi_protocol::calls::*;
use hoshi_protocol::*;

use crate::client::*;
use crate::world::*;

on_both_databases! {
    a_rated_game_moves_both_ratings_once,
    only_a_real_game_between_two_accounts_is_rated,
    games_that_end_at_once_all_count,
    a_quick_match_takes_the_nearest_and_widens,
    a_quick_match_gives_a_handicap_if_both_want_it,
}

fn rated_game(black: &Client, white: &Client) -> i64 {
    let game = white.accept(&black.challenge(untimed(), true).unwrap()).unwrap();
    black.act(game, play("E5")).unwrap();
    white.act(game, play("C3")).unwrap();
    game
}

fn standing(player: &Client) -> (i32, u32) {
    player.lobby().rating.map(|rating| (rating.points, rating.games)).unwrap()
}

fn a_rated_game_moves_both_ratings_once(world: &World) {
    let (black, white) = (world.account("First"), world.account("Second"));
    let game = rated_game(&black, &white);
    assert_eq!(black.refusal(StartRating { rank: 0 }), Reason::Illegal);
    let resign = white.intend(game, Action::Resign);
    for _ in 0..2 {
        // Glickman's formulas give 162.3 points between two newcomers.
        let after = white.call(resign.clone()).unwrap().game.ratings.unwrap();
        assert_eq!(
            after.map(|it| (it.points, it.rank(), it.is_provisional)),
            [(1662, -4, true), (1338, -8, true)]
        );
    }
    assert_eq!([standing(&black), standing(&white)], [(1662, 1), (1338, 1)]);
    assert_eq!(white.refusal(StartRating { rank: 0 }), Reason::Illegal);
    for player in [&black, &white] {
        player.act(game, Action::Rematch).unwrap();
    }
    assert_eq!(black.lobby().games[0].ratings.unwrap().map(|it| it.points), [1338, 1662]);
    black.call(Publish { game, on: true }).unwrap();
    assert_eq!(world.stranger().search("First")[0].ratings, None);
}

fn only_a_real_game_between_two_accounts_is_rated(world: &World) {
    let (first, second, guest) = (world.account("First"), world.account("Second"), world.guest());
    assert_eq!(guest.challenge(untimed(), true), Err(Reason::NeedsAccount));
    assert_eq!(guest.refusal(FindMatch { size: 9, handicap: true }), Reason::NeedsAccount);
    assert_eq!(first.challenge(Terms { komi: 50.0, ..untimed() }, true), Err(Reason::BadRequest));
    let code = first.challenge(untimed(), true).unwrap();
    assert_eq!(guest.accept(&code), Err(Reason::NeedsAccount));
    assert_eq!(first.log(first.accept(&code).unwrap()).game.ratings, None);
    let unbegun = second.accept(&first.challenge(untimed(), true).unwrap()).unwrap();
    assert_eq!(second.act(unbegun, Action::Resign).unwrap().game.ratings, None);
    first.beat(&second);
    assert_eq!([standing(&first), standing(&second)], [(1500, 0); 2]);

    // Nobody escapes a loss by leaving.
    rated_game(&first, &second);
    second.call(DeleteAccount { password: PASSWORD.into() }).unwrap();
    assert_eq!(standing(&first), (1662, 1));
}

fn games_that_end_at_once_all_count(world: &World) {
    let (first, second) = (world.account("First"), world.account("Second"));
    let pairs = [(&first, &second), (&second, &first)].into_iter().cycle().take(8);
    let ends =
        pairs.map(|(black, white)| (white, white.intend(rated_game(black, white), Action::Resign)));
    std::thread::scope(|scope| {
        for (loser, resign) in Vec::from_iter(ends) {
            scope.spawn(|| loser.call(resign).unwrap());
        }
    });
    assert_eq!([standing(&first).1, standing(&second).1], [8; 2]);
}

fn seeker(world: &World, name: &str, rank: i32, handicap: bool) -> Client {
    let player = world.account(name);
    player.call(StartRating { rank }).unwrap();
    player.call(FindMatch { size: 19, handicap }).unwrap();
    // Time stands still until the test moves it.
    world.sql("UPDATE seeks SET since = 9000000000000");
    player
}

fn a_quick_match_takes_the_nearest_and_widens(world: &World) {
    let weak = seeker(world, "Weak", -25, false);
    let (strong, stronger) =
        (seeker(world, "Strong", 0, false), seeker(world, "Stronger", 3, true));
    assert_eq!(world.number("SELECT COUNT(*) FROM games"), 0);
    seeker(world, "Between", 2, true);
    let game = stronger.lobby().games.remove(0);
    assert_eq!((game.names, game.terms.handicap), (["Between", "Stronger"].map(String::from), 0));
    assert_eq!(game.ratings.unwrap().map(Rating::rank), [2, 3]);

    world.sql("UPDATE seeks SET since = 0");
    eventually(|| weak.lobby().seeking.is_none());
    assert_eq!(strong.lobby().games[0].names, ["Weak", "Strong"]);
}

fn a_quick_match_gives_a_handicap_if_both_want_it(world: &World) {
    let (strong, weak) = (seeker(world, "Strong", 0, true), seeker(world, "Weak", -5, true));
    let game = weak.lobby().games.remove(0);
    assert_eq!((game.yours, game.terms.handicap, game.terms.komi), ([true, false], 5, 0.5));

    strong.call(FindMatch { size: 9, handicap: true }).unwrap();
    let guest = world.guest();
    guest.call(Seek { size: Some(9) }).unwrap();
    world.sql("UPDATE seeks SET since = since - 10000");
    eventually(|| !guest.lobby().games.is_empty());
    assert_eq!(guest.lobby().games[0].ratings, None);
}
