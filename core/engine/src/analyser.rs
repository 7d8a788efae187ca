//! Analysing positions so that each always gets the same analysis.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hoshi_net::Network;
use hoshi_rules::Game;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::analysis::Progress;
use crate::network::{self, PuctSearch};
use crate::pool::Pool;
use crate::tree_cache::TreeCache;
use crate::{Analysis, Budget, Cancel, rave};

/// Used in place of the engine's own seed.
const SEED: u64 = 1;
/// With no network, so many playouts stand in for a visit.
const PLAYOUTS_PER_VISIT: u32 = 40;
const MIN_PLAYOUTS: u32 = 60;
const FIRST_REPORT_VISITS: u32 = 16;

/// The memory that one thread uses again for each position.
pub enum Analyser {
    Network(PuctSearch),
    Playouts(TreeCache),
}

impl Analyser {
    pub fn new(network: Option<&Arc<Network>>) -> Analyser {
        match network {
            Some(network) => Analyser::Network(PuctSearch::new(Arc::clone(network), 1, SEED)),
            None => Analyser::Playouts(TreeCache::default()),
        }
    }

    pub async fn analyse(
        &mut self,
        game: &Game,
        visits: u32,
        cancel: &Cancel,
        report: Option<&dyn Fn(Analysis)>,
    ) -> Option<Analysis> {
        cancel.checkpoint().await?;
        let (color, pool) = (game.to_move(), &Pool::INLINE);
        let progress = |first, total| report.map(|report| Progress { report, first, total });
        match self {
            Analyser::Network(puct) => {
                puct.clear();
                let budget = Budget::playouts(visits).with_network();
                let progress = progress(FIRST_REPORT_VISITS, visits.min(network::MAX_VISITS));
                network::MoveSelector::new(game, color, budget, puct, pool, cancel)
                    .analyse(progress)
                    .await
            }
            Analyser::Playouts(cache) => {
                cache.advance(None, cancel);
                let playouts = visits.saturating_mul(PLAYOUTS_PER_VISIT);
                let budget = Budget::playouts(playouts.saturating_add(MIN_PLAYOUTS));
                let progress = progress(FIRST_REPORT_VISITS * PLAYOUTS_PER_VISIT, playouts);
                let rng = SmallRng::seed_from_u64(SEED);
                rave::MoveSelector::new(game, color, budget, cache, pool, rng, cancel)
                    .analyse(visits > 1, progress)
                    .await
            }
        }
    }
}

/// Each thread takes whole positions, since short searches gain little from sharing a tree.
pub async fn analyse_each(
    games: &[Game],
    visits: u32,
    network: Option<&Arc<Network>>,
    pool: &Pool,
    cancel: &Cancel,
) -> Option<Vec<Analysis>> {
    let next = AtomicUsize::new(0);
    let shares = pool.on_each_thread(async |_| {
        let (mut analyser, mut done) = (Analyser::new(network), Vec::new());
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(game) = games.get(index) else { return Some(done) };
            done.push((index, analyser.analyse(game, visits, cancel, None).await?));
        }
    });
    let mut in_order = vec![None; games.len()];
    for share in shares.await {
        for (index, analysis) in share? {
            in_order[index] = Some(analysis);
        }
    }
    in_order.into_iter().collect()
}
