//! The evaluator that needs no file: it plays the game out quickly, and counts.

pub mod answers;
mod patterns;
mod policy;

use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::position::{PASS, Position};
use crate::priors;
use crate::rave::{Evaluator, Line, Prior};
use policy::Policy;

pub struct Playouts {
    policy: Policy,
}

impl Playouts {
    pub fn new(like: &Position, seed: u64) -> Playouts {
        Playouts { policy: Policy::new(like, SmallRng::seed_from_u64(seed)) }
    }

    pub fn reseed(&mut self, seed: u64) {
        self.policy.rng = SmallRng::seed_from_u64(seed);
    }
}

impl Evaluator for Playouts {
    fn list_moves(&mut self, position: &Position, moves: &mut Vec<Prior>) {
        priors::list_moves(position, &mut self.policy.ladders, moves);
    }

    fn area_lead(&mut self, position: &mut Position, line: &mut Line) -> i32 {
        // Only the simple ko rule holds here, so a triple ko needs cutting short.
        let limit = line.capacity().min(line.len() + 3 * position.layout.size.area());
        let mut passes = 0;
        while passes < 2 && line.len() < limit {
            let loc = self.policy.choose(position);
            position.play(loc);
            line.push(loc);
            passes = if loc == PASS { passes + 1 } else { 0 };
        }
        position.area_lead()
    }
}
