//! The inputs and shapes of the move priors and of the ranks' intuition, for their trainers.

use std::sync::Arc;

use hoshi_net::Network;
use hoshi_rules::{Game, Move, Point};
use rand::SeedableRng;
use rand::rngs::SmallRng;

pub use crate::network::imitation::{CUES, Cues, NETWORK_CUES};
use crate::network::{MoveSelector, PuctSearch};
use crate::pool::Pool;
use crate::position::{LadderReader, Position};
pub use crate::priors::{FEATURES, HIDDEN, WEIGHT_UNITS};
use crate::priors::{FeatureContext, Features};
use crate::{Budget, Cancel, Rank, run_to_end};

/// Each move that a rank might play, with what draws the eye to it.
pub fn move_cues(network: &Arc<Network>, game: &Game) -> Vec<(Point, Cues)> {
    let (mut puct, cancel) = (PuctSearch::new(Arc::clone(network), 1, 1), Cancel::default());
    let (budget, pool) = (Budget::playouts(1), &Pool::INLINE);
    let mut selector = MoveSelector::new(game, game.to_move(), budget, &mut puct, pool, &cancel);
    run_to_end(selector.cues()).unwrap_or_default()
}

/// The move of each rank among these points. They share one search, so a rank may be named often.
pub fn rank_moves(
    network: &Arc<Network>,
    game: &Game,
    points: &[Point],
    ranks: &[Rank],
    seed: u64,
) -> Vec<Move> {
    let (mut puct, cancel) = (PuctSearch::new(Arc::clone(network), 1, seed), Cancel::default());
    let (budget, pool) = (Budget::playouts(Budget::MAX_PLAYOUTS), &Pool::INLINE);
    let mut selector = MoveSelector::new(game, game.to_move(), budget, &mut puct, pool, &cancel);
    run_to_end(selector.imitate_among(points, ranks, &mut SmallRng::seed_from_u64(seed)))
        .unwrap_or_default()
}

/// Each move that the search would consider, with the numbers of its features.
pub fn move_features(game: &Game) -> Vec<(Point, Vec<u16>)> {
    let position = Position::from_game(game, game.to_move());
    let (context, mut ladders) = (FeatureContext::new(&position), LadderReader::new(&position));
    let mut features = Features::default();
    let describe = |loc| {
        context.describe(loc, &mut ladders, &mut features);
        (position.layout.point(loc), features.iter().map(|feature| feature as u16).collect())
    };
    context.moves().map(describe).collect()
}
