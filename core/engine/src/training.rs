//! The inputs and shape of the move priors, for their trainer.

use hoshi_rules::{Game, Point};

use crate::position::{LadderReader, Position};
pub use crate::priors::{FEATURES, HIDDEN, WEIGHT_UNITS};
use crate::priors::{FeatureContext, Features};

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
