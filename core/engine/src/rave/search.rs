//! Growing a tree by playouts, in as many steps as the caller likes.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::worker::{Path, Root, Worker};
use super::{LeadHistogram, Tally, Tree};
use crate::limit::Limit;
use crate::pool::{Pool, lock};
use crate::position::{Loc, PerLoc, Position};

/// Threads draw playouts a few at a time, to share the counter less often.
const BATCH: u32 = 4;

/// A search of one position for one lead. The tree is apart from it, as a tree outlives several.
pub struct RaveSearch {
    root: Box<Root>,
    /// One for each thread.
    workers: Vec<Mutex<Worker>>,
}

impl RaveSearch {
    /// Only `allowed` moves are tried at the root. At `lead_needed` the player to move draws.
    pub fn new(
        position: &Position,
        allowed: &PerLoc<bool>,
        lead_needed: f32,
        threads: usize,
        seed: u64,
    ) -> RaveSearch {
        let root = Root { position: position.clone(), allowed: allowed.clone(), lead_needed };
        let worker = |thread| Mutex::new(Worker::new(position, seed ^ thread as u64));
        RaveSearch { root: Box::new(root), workers: (0..threads).map(worker).collect() }
    }

    /// Goes on until the limit. `None` if it was cancelled.
    pub async fn step(&mut self, tree: &Tree, limit: Limit<'_>, pool: &Pool) -> Option<()> {
        if tree.root.children().is_none() {
            lock(&self.workers[0]).expand_root(tree, &self.root);
        }
        let started = AtomicU32::new(self.visits());
        let work = async |thread: usize| {
            let mut path = Path::new();
            while limit.cancel.checkpoint().await.is_some() {
                let batch = limit.visits.saturating_sub(started.fetch_add(BATCH, Relaxed));
                let mut worker = lock(&self.workers[thread]);
                (0..batch.min(BATCH)).for_each(|_| worker.simulate(tree, &self.root, &mut path));
                if batch <= BATCH || limit.is_late() {
                    return;
                }
            }
        };
        pool.on_each_thread(work).await;
        limit.cancel.check()
    }

    pub fn visits(&self) -> u32 {
        self.workers.iter().map(|worker| lock(worker).games).sum()
    }

    /// How its games have ended.
    pub fn leads(&self) -> LeadHistogram {
        let mut leads = LeadHistogram::default();
        self.workers.iter().for_each(|worker| leads.merge(&lock(worker).leads));
        leads
    }

    /// The results of the games that began with the move.
    pub fn tally(&self, first: Loc) -> Tally {
        self.workers.iter().map(|worker| lock(worker).tallies[first]).sum()
    }
}
