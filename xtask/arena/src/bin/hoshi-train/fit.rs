//! The training loop.

use hoshi_engine::training::move_features;
use hoshi_rules::{Game, Move, Point, Rules, Score, Size};
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::labels::LabelledGame;
use crate::model::{Model, Sample};

const BATCH: usize = 32;
const FIRST_RATE: f32 = 0.012;
/// One game in this many is kept back, to be measured on.
const HELD_OUT: usize = 25;
/// Games whose positions are in memory, and shuffled, together.
const GAMES_AT_ONCE: usize = 100;

pub fn fit(labelled: &[LabelledGame], epochs: usize) -> Model {
    let mut rng = SmallRng::seed_from_u64(1);
    let mut model = Model::new(&mut rng);
    let tests: Vec<Sample> =
        labelled.iter().step_by(HELD_OUT).flat_map(|game| samples(game, 0)).collect();
    let mut studied: Vec<&LabelledGame> =
        labelled.chunks(HELD_OUT).flat_map(|chunk| &chunk[1..]).collect();
    for epoch in 0..epochs {
        studied.shuffle(&mut rng);
        for (part, games) in studied.chunks(GAMES_AT_ONCE).enumerate() {
            let progress = (epoch as f32 + (part * GAMES_AT_ONCE) as f32 / studied.len() as f32)
                / epochs as f32;
            let mut positions: Vec<Sample> =
                games.iter().flat_map(|game| samples(game, rng.random_range(0..8))).collect();
            positions.shuffle(&mut rng);
            for batch in positions.chunks(BATCH) {
                for sample in batch {
                    model.study(sample, true);
                }
                model.step(FIRST_RATE * (1.0 - progress));
            }
        }
        let metrics: Vec<_> = tests.iter().map(|sample| model.study(sample, false)).collect();
        let loss =
            metrics.iter().map(|metrics| metrics.cross_entropy).sum::<f32>() / metrics.len() as f32;
        let agreement = 100.0 * metrics.iter().filter(|metrics| metrics.found_best).count() as f32
            / metrics.len() as f32;
        println!("epoch {}: cross-entropy {loss:.3}, same first choice {agreement:.1}%", epoch + 1);
    }
    model
}

/// The positions of a game, seen under one of the board's eight symmetries.
fn samples(labelled: &LabelledGame, symmetry: u8) -> Vec<Sample> {
    let size = labelled.size;
    let mut game = Game::new(size, Rules::default(), Score::ZERO);
    let mut samples = Vec::new();
    for (played, policy) in &labelled.turns {
        let mut shares = hoshi_rules::Grid::filled(size, 0.0);
        policy.iter().for_each(|&(point, share)| shares[turned(size, point, symmetry)] = share);
        let moves = move_features(&game);
        let total: f32 = moves.iter().map(|&(point, _)| shares[point]).sum();
        if total > 0.5 {
            samples.push(
                moves
                    .into_iter()
                    .map(|(point, features)| (features, shares[point] / total))
                    .collect(),
            );
        }
        let point = played.point().map(|point| turned(size, point, symmetry));
        game.play_unchecked(game.to_move(), point.map_or(Move::Pass, Move::Play));
    }
    samples
}

fn turned(size: Size, point: Point, symmetry: u8) -> Point {
    let (x, y) = if symmetry & 1 == 0 { (point.x, point.y) } else { (point.y, point.x) };
    let flipped =
        |value: u8, bit: u8| if symmetry & bit == 0 { value } else { size.width() - 1 - value };
    Point::new(flipped(x, 2), flipped(y, 4))
}
