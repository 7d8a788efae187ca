//! How hard a problem is: which of the computer's ranks solve it.

use std::collections::HashSet;
use std::sync::Arc;

use hoshi_coach::{Goal, Life, Problem, Tactics};
use hoshi_engine::training::rank_moves;
use hoshi_engine::{Network, Rank};
use hoshi_rules::{Game, Move, Point};

use crate::found::Solution;

/// Every third rank tries so often, at so many of the student's turns.
const TRIES: usize = 8;
const STEPS: usize = 3;

/// The ranks are told which stones it is about, and so choose among the points near those. The
/// share of all their attempts that fail is how far up the scale the problem stands.
pub fn grade(problem: &Problem, network: &Arc<Network>) -> Option<Rank> {
    let ranks = Vec::from_iter(Rank::all().step_by(3).flat_map(|rank| [rank; TRIES]));
    let (target, mut is_solving) = (problem.target(), vec![true; ranks.len()]);
    let life = match problem.goal {
        Goal::Live(at) | Goal::Kill(at) | Goal::Ko(at) => Life::new(problem.start.board(), at).ok(),
        _ => None,
    };
    for (game, answers) in Solution::of(problem.clone())?.steps.iter().take(STEPS) {
        let points = match (&life, target.first()) {
            (Some(life), _) => life.points(),
            (_, Some(&stone)) => aimed_at(game, stone, answers),
            _ => game.size().points().collect(),
        };
        let game = if life.is_some() { framed(game, &points) } else { game.clone() };
        let moves = rank_moves(network, &game, &points, &ranks, 1);
        let tactics = match problem.goal {
            Goal::Tactic { target, quiet } => Tactics::new(&game, target, quiet),
            _ => None,
        };
        let works = |played: &Move| {
            answers.contains(played)
                || tactics.clone().is_some_and(|mut it| it.succeeds(&game, *played))
        };
        let right = Vec::from_iter(
            HashSet::<Move>::from_iter(moves.iter().copied()).into_iter().filter(works),
        );
        is_solving.iter_mut().zip(moves).for_each(|(is, played)| *is &= right.contains(&played));
    }
    let failures = is_solving.iter().filter(|&&is| !is).count();
    Rank::all().nth(failures * Rank::HIGHEST.stones_above(Rank::LOWEST) as usize / ranks.len())
}

/// What one would think of who has been asked about these stones: their liberties, the points next to
/// those unless they are in atari, and whatever works.
fn aimed_at(game: &Game, stone: Point, answers: &[Move]) -> Vec<Point> {
    let liberties = game.board().liberties(stone);
    let beyond =
        liberties.iter().flat_map(|&at| game.size().neighbors(at)).filter(|_| liberties.len() > 1);
    liberties
        .iter()
        .copied()
        .chain(beyond)
        .chain(answers.iter().filter_map(|it| it.point()))
        .collect()
}

/// On an empty board a network cares little for one corner. So all that lies outside is settled: the
/// wall's stones grow into a living group, and the far part of the board goes to the other player.
fn framed(game: &Game, inside: &[Point]) -> Game {
    let (mut board, size) = (game.board().clone(), game.size());
    let mut outside = game.board().stones().filter(|it| !inside.contains(&it.0));
    let Some((_, attacker)) = outside.next() else { return game.clone() };
    let reach = |at: Point| inside.iter().map(|it| it.reach(at)).min().unwrap_or(0);
    let mut empty =
        Vec::from_iter(size.points().filter(|&at| board[at].is_none() && !inside.contains(&at)));
    empty.sort_by_key(|&at| (reach(at), at));
    let near = empty.len() * 2 / 5;
    for (index, &at) in empty.iter().enumerate() {
        board.set(at, Some(if index < near { attacker } else { attacker.opponent() }));
    }
    for &at in &empty {
        let is_solid =
            size.points().filter(|it| it.reach(at) == 1).all(|it| board[it] == board[at]);
        let is_eye = size.neighbors(at).all(|it| board[it] == board[at]) && reach(at) >= 2;
        if is_solid || is_eye && board[at] == Some(attacker) && (at.x + 2 * at.y) % 3 == 0 {
            board.set(at, None);
        }
    }
    Game::from_position(board, game.to_move(), game.rules, game.komi)
}
