//! The inputs and shape of the move priors, for their trainer.

use hoshi_rules::{Game, Point};

use crate::position::{LadderReader, Position};
pub use crate::priors::{FEATURES, HIDDEN, WEIGHT_UNITS};
use crate::priors::{Features, Scene};

/// Each move that the search would consider, with the numbers of its features.
pub fn move_features(game: &Game) -> Vec<(Point, Vec<u16>)> {
    let position = Position::from_game(game, game.to_move());
    let (scene, mut ladders) = (Scene::new(&position), LadderReader::new(&position));
    let mut features = Features::default();
    let describe = |spot| {
        scene.describe(spot, &mut ladders, &mut features);
        (position.layout.point(spot), features.iter().map(|feature| feature as u16).collect())
    };
    scene.moves().map(describe).collect()
}
