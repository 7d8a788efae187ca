//! What the search thinks of a position, for hints and reviews.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hoshi_net::Network;
use hoshi_rules::{Game, Grid, Move};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::network::{self, PuctSearch};
use crate::pool::Pool;
use crate::rave::MoveSelector;
use crate::tree_cache::TreeCache;
use crate::{Budget, Cancel};

pub const MAX_LINE_LENGTH: usize = 8;
/// A position always gets the same analysis, whatever the engine's own seed and threads.
const SEED: u64 = 1;
/// With no network, so many playouts stand in for a visit.
const PLAYOUTS_PER_VISIT: u32 = 40;
const MIN_PLAYOUTS: u32 = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// In points, with the komi.
    pub black_lead: f32,
    /// The best move, then the play that is expected to follow.
    pub line: Vec<Move>,
    /// From 1 if the point will be Black's, to −1 if White's. A single visit gives none.
    pub ownership: Option<Grid<f32>>,
}

impl Analysis {
    pub fn best(&self) -> Move {
        self.line.first().copied().unwrap_or(Move::Pass)
    }
}

/// Each thread takes whole positions, since short searches gain little from sharing a tree.
pub fn analyse_each(
    games: &[Game],
    visits: u32,
    network: Option<&Arc<Network>>,
    pool: &Pool,
    cancel: &Cancel,
) -> Option<Vec<Analysis>> {
    let next = AtomicUsize::new(0);
    let shares = pool.on_each_thread(|_| {
        let mut puct = network.map(|network| PuctSearch::new(Arc::clone(network), 1, SEED));
        let (alone, mut cache, mut done) = (Pool::new(1), TreeCache::default(), Vec::new());
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(game) = games.get(index) else { return Some(done) };
            cancel.check()?;
            let (color, pool) = (game.to_move(), &alone);
            let analysis = if let Some(puct) = &mut puct {
                puct.clear();
                let budget = Budget::playouts(visits).with_network();
                network::MoveSelector { game, color, budget, puct, pool, cancel }.analyse()
            } else {
                cache.advance(None, cancel);
                let playouts = visits.saturating_mul(PLAYOUTS_PER_VISIT);
                let budget = Budget::playouts(playouts.saturating_add(MIN_PLAYOUTS));
                let rng = SmallRng::seed_from_u64(SEED);
                MoveSelector::new(game, color, budget, &mut cache, pool, rng, cancel)
                    .analyse(visits > 1)
            };
            done.push((index, playable(analysis?, game)));
        }
    });
    let mut done = shares.into_iter().collect::<Option<Vec<_>>>()?.concat();
    done.sort_by_key(|&(index, _)| index);
    Some(done.into_iter().map(|(_, analysis)| analysis).collect())
}

/// Deep in a tree, playouts know no superko.
fn playable(mut analysis: Analysis, game: &Game) -> Analysis {
    let mut game = game.clone();
    let legal = analysis.line.iter().take_while(|&&next| game.play(game.to_move(), next).is_ok());
    let length = legal.count();
    analysis.line.truncate(length);
    analysis
}
