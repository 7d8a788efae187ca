//! How hard a problem is: which of the computer's ranks solve it.

use std::sync::Arc;

use hoshi_coach::{Goal, Life, Problem};
use hoshi_engine::training::rank_moves;
use hoshi_engine::{Network, Rank};

use crate::found::{Solution, around};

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
            (_, Some(&stone)) => around(game, &game.board().string(stone), 2),
            _ => game.size().points().collect(),
        };
        let moves = rank_moves(network, game, &points, &ranks, 1);
        is_solving.iter_mut().zip(moves).for_each(|(is, played)| *is &= answers.contains(&played));
    }
    let failures = is_solving.iter().filter(|&&is| !is).count();
    Rank::all().nth(failures * Rank::HIGHEST.stones_above(Rank::LOWEST) as usize / ranks.len())
}
