//! How promising each move looks before it is searched: one hidden layer over local features.

mod features;

use once_cell::sync::Lazy;

use crate::playout::answers::{atari_answers, short_of_liberties};
use crate::position::{LadderReader, Loc, PASS, Position};
pub use features::{FEATURES, FeatureContext, Features};

pub const HIDDEN: usize = 64;
/// Weights are stored as whole numbers of these fractions.
pub const WEIGHT_UNITS: f32 = 40.0;
const PASS_SHARE: f32 = 0.001;
const ATARI_ANSWER_SHARE: f32 = 0.4;
/// Below 1, since a search gains more from a second candidate than from a confident first.
const SHARPNESS: f32 = 0.85;

/// A move, and how likely it is thought to be the best before it is tried.
#[derive(Clone, Copy)]
pub struct Prior {
    pub loc: Loc,
    pub share: f32,
}

/// A row for each feature, then the row of output weights. `docs/engine.md` says how to train them.
static WEIGHTS: Lazy<Vec<[i16; HIDDEN]>> = Lazy::new(|| {
    let bytes: &[u8; (FEATURES + 1) * HIDDEN] = include_bytes!("weights.bin");
    bytes
        .as_chunks::<HIDDEN>()
        .0
        .iter()
        .map(|row| row.map(|byte| byte.cast_signed().into()))
        .collect()
});

fn logit(weights: &[[i16; HIDDEN]], features: &Features) -> f32 {
    let mut sums = [0_i16; HIDDEN];
    for feature in features.iter() {
        sums.iter_mut()
            .zip(&weights[feature])
            .for_each(|(sum, weight)| *sum = sum.wrapping_add(*weight));
    }
    let products = sums
        .iter()
        .zip(&weights[FEATURES])
        .map(|(&sum, &weight)| i32::from(sum.max(0)) * i32::from(weight));
    products.fold(0, i32::wrapping_add) as f32 / (WEIGHT_UNITS * WEIGHT_UNITS)
}

/// Fills the empty `moves` with the moves worth searching and a pass.
pub fn list_moves(position: &Position, ladders: &mut LadderReader, moves: &mut Vec<Prior>) {
    let (context, weights) = (FeatureContext::new(position), WEIGHTS.as_slice());
    let mut features = Features::default();
    for loc in context.moves() {
        context.describe(loc, ladders, &mut features);
        moves.push(Prior { loc, share: odds(logit(weights, &features)) });
    }
    let total: f32 = moves.iter().map(|prior| prior.share).sum();
    moves.iter_mut().for_each(|prior| prior.share /= total);
    keep_atari_answers_in_view(position, ladders, moves);
    moves.push(Prior { loc: PASS, share: PASS_SHARE });
}

/// The model sees only so far; an atari must get a look even when its answer lies further off.
fn keep_atari_answers_in_view(
    position: &Position,
    ladders: &mut LadderReader,
    moves: &mut [Prior],
) {
    let last = position.recent[0];
    if position.cell(last).is_stone() {
        let answers = atari_answers(position, &short_of_liberties(position, last), ladders);
        for prior in moves.iter_mut().filter(|prior| answers.contains(prior.loc)) {
            prior.share = prior.share.max(ATARI_ANSWER_SHARE);
        }
    }
}

/// Close to eˣ, in arithmetic that rounds alike everywhere, so every device searches the same way.
fn odds(logit: f32) -> f32 {
    let root = 1.0 + (SHARPNESS * logit).clamp(-60.0, 60.0) / 1024.0;
    (0..10).fold(root, |power, _| power * power)
}
