//! The weights under which people's moves are likeliest, in a softmax over each position's moves.

use std::sync::Arc;

use anyhow::{Result, ensure};
use hoshi_engine::Network;
use hoshi_engine::training::{CUES, Cues, NETWORK_CUES, move_cues};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use crate::games::{RankedGame, Turn};

const EPOCHS: u16 = 20;
const FIRST_RATE: f32 = 0.01;

struct Example {
    moves: Vec<Cues>,
    played: usize,
}

pub fn run(network: &Arc<Network>, games: &[RankedGame]) -> Result<()> {
    let turns: Vec<Turn<'_>> = games.iter().flat_map(RankedGame::turns).collect();
    let example = |turn: &Turn<'_>| {
        let (points, moves): (Vec<_>, _) = move_cues(network, &turn.position()).into_iter().unzip();
        Some(Example { moves, played: points.iter().position(|&point| point == turn.point)? })
    };
    let mut examples: Vec<Example> = turns.par_iter().filter_map(example).collect();
    ensure!(!examples.is_empty(), "no moves to learn from");
    eprintln!("{} of {} moves are among those that a rank considers", examples.len(), turns.len());
    println!("//! Written by `./x ranks fit`, from people's games.\n\nuse super::Cues;");
    for (name, first_cue) in [("LOCAL", NETWORK_CUES), ("WHOLE_BOARD", 0)] {
        println!("\npub const {name}: Cues = {:.2?};", fit(&mut examples, first_cue));
    }
    Ok(())
}

/// Stochastic gradient ascent. The cues before `first_cue` keep a weight of zero.
fn fit(examples: &mut [Example], first_cue: usize) -> Cues {
    let (mut weights, mut rng, mut surprise) = ([0.0; CUES], SmallRng::seed_from_u64(1), 0.0);
    for epoch in 0..EPOCHS {
        examples.shuffle(&mut rng);
        let rate = FIRST_RATE * 0.75_f32.powi(epoch.into());
        surprise = 0.0;
        for Example { moves, played } in &*examples {
            let chances = chances(&weights, moves);
            surprise -= chances[*played].ln();
            for cue in first_cue..CUES {
                let expected: f32 = moves.iter().zip(&chances).map(|(it, p)| it[cue] * p).sum();
                weights[cue] += rate * (moves[*played][cue] - expected);
            }
        }
    }
    eprintln!("a cross-entropy of {:.3}", surprise / examples.len() as f32);
    weights
}

fn chances(weights: &Cues, moves: &[Cues]) -> Vec<f32> {
    let logit = |cues: &Cues| weights.iter().zip(cues).map(|(w, cue)| w * cue).sum::<f32>();
    let odds: Vec<f32> = moves.iter().map(|cues| logit(cues).exp()).collect();
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|each| each / total).collect()
}
