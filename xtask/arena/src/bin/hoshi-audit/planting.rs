//! Blunders that are chosen by the rules and the end of the real game alone, with no engine.

use anyhow::Result;
use hoshi_rules::{Game, Move, Point, Size};

use crate::{Args, FinishedGame, of_size, review, top_three};

const GAMES_OF_EACH_SIZE: usize = 25;

/// A move that puts a string in atari, and the point where it is then taken.
#[derive(Clone, Copy)]
struct Blunder {
    after: usize,
    moves: [Point; 2],
    stones: usize,
}

/// The largest string that lived to the end, and that its owner could once have thrown away.
fn largest_blunder(played: &FinishedGame) -> Option<Blunder> {
    let (end, mut found, mut after) = (played.record.replay(), Vec::new(), 0);
    played.record.replay_with(|game, color, real| {
        let (board, size) = (game.board(), game.size());
        let lives =
            |&at: &Point| end.board()[at] == Some(color) && !played.dead.contains(&size.vertex(at));
        for string in board
            .strings()
            .into_iter()
            .filter(|it| board[it[0]] == Some(color) && it.iter().all(lives))
        {
            let liberties = board.liberties(string[0]);
            for &point in
                liberties.iter().filter(|&&at| liberties.len() <= 2 && Move::Play(at) != real)
            {
                let mut next = game.clone();
                if next.play(color, point).is_ok()
                    && let [last] = next.board().liberties(point)[..]
                    && next.check(color.opponent(), last).is_ok()
                {
                    found.push(Blunder {
                        after,
                        moves: [point, last],
                        stones: next.board().string(point).len(),
                    });
                }
            }
        }
        after += 1;
    });
    found.into_iter().max_by_key(|blunder| blunder.stones)
}

/// The real game goes on after the capture, with a pass for each move that is no longer legal.
fn planted(played: &FinishedGame, blunder: Blunder) -> Game {
    let (mut game, end) = (played.record.replay_to(blunder.after), played.record.replay());
    blunder.moves.into_iter().for_each(|point| game.play_unchecked(game.to_move(), point));
    for turn in &end.turns()[blunder.after..] {
        if game.play(turn.color, turn.played).is_err() {
            game.play_unchecked(turn.color, Move::Pass);
        }
    }
    game
}

pub fn run(args: &Args, games: &[FinishedGame]) -> Result<()> {
    // Anything less would be lost among the players' own mistakes.
    for (size, min_stones) in [(Size::NINE, 6), (Size::NINETEEN, 12)] {
        let blunders = of_size(games, size).filter_map(|game| Some((game, largest_blunder(game)?)));
        let (mut found, mut tried, mut slowest) = (0, 0, 0.0);
        for (game, blunder) in
            blunders.filter(|it| it.1.stones >= min_stones).take(GAMES_OF_EACH_SIZE)
        {
            let review = review(args, &planted(game, blunder))?;
            let (top, number) = (top_three(&review), blunder.after + 1);
            let cost = |number: usize| &review["moves"][number - 1]["points_lost"];
            tried += 1;
            slowest = review["seconds"].as_f64().unwrap_or(0.0).max(slowest);
            if top.contains(&number) {
                found += 1;
            } else {
                let others =
                    Vec::from_iter(top.iter().map(|&other| format!("{other}: {}", cost(other))));
                println!(
                    "  {}: move {number} ({} stones) lost {}; ranked {others:?}",
                    game.id,
                    blunder.stones,
                    cost(number)
                );
            }
        }
        println!(
            "{size}: {found} of {tried} planted blunders are among the top three; the slowest review took {slowest} s"
        );
    }
    Ok(())
}
