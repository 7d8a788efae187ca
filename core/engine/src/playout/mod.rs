//! The evaluator that needs no file: it plays the game out quickly, and counts.

pub mod answers;
mod patterns;
mod policy;

use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::position::{LocList, PASS, Position};
use crate::priors::{self, Prior};
use policy::Policy;

/// The moves of one simulated game, from the root on.
pub type Line = LocList<2048>;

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

    /// Adds the moves worth searching, a pass among them.
    pub fn list_moves(&mut self, position: &Position, moves: &mut Vec<Prior>) {
        priors::list_moves(position, &mut self.policy.ladders, moves);
    }

    /// Plays the game out, adding the moves to `line`. Returns Black's final area minus White's.
    pub fn area_lead(&mut self, position: &mut Position, line: &mut Line) -> i32 {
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
