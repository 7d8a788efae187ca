//! Monte Carlo tree search with RAVE, on one tree that every thread shares.

mod histogram;
mod node;
mod selector;
mod tree;
mod worker;

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use web_time::Instant;

use crate::Cancel;
use crate::pool::Pool;
use crate::position::{Loc, LocList, PerLoc, Position};
pub use histogram::LeadHistogram;
pub use selector::MoveSelector;
pub use tree::Tree;
use worker::Worker;

/// The moves of one simulated game, from the root on.
pub type Line = LocList<2048>;

/// A move, and how likely it is thought to be the best before it is tried.
#[derive(Clone, Copy)]
pub struct Prior {
    pub loc: Loc,
    pub share: f32,
}

/// All the Go knowledge of the search. Each thread has its own.
pub trait Evaluator {
    /// Adds the moves worth searching, a pass among them.
    fn list_moves(&mut self, position: &Position, moves: &mut Vec<Prior>);

    /// Estimates Black's final area minus White's. Moves played to find out go on `line`.
    fn area_lead(&mut self, position: &mut Position, line: &mut Line) -> i32;
}

/// One spell of searching.
pub struct Task<'a> {
    pub position: &'a Position,
    /// The moves that may be tried at the root.
    pub allowed: &'a PerLoc<bool>,
    /// The area lead at which the player to move draws.
    pub lead_needed: f32,
    pub playouts: u32,
    pub deadline: Option<Instant>,
    pub cancel: &'a Cancel,
}

/// What the search has learned about a move at the root.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub loc: Loc,
    pub visits: u32,
    pub value: f32,
}

/// Grows the tree until the task's first limit, and returns how its games ended.
pub fn run<E: Evaluator>(
    tree: &Tree,
    task: &Task<'_>,
    pool: &Pool,
    evaluator_for: impl Fn(usize) -> E + Sync,
) -> LeadHistogram {
    if tree.root.children().is_none() {
        let mut moves = Vec::new();
        evaluator_for(0).list_moves(task.position, &mut moves);
        tree.expand(&tree.root, &moves);
    }
    // Threads draw playouts a few at a time, to share the counter less often.
    const BATCH: u32 = 4;
    let started = AtomicU32::new(0);
    let shares = pool.on_each_thread(|thread| {
        let mut worker = Worker::new(tree, task, evaluator_for(thread));
        loop {
            let batch = task.playouts.saturating_sub(started.fetch_add(BATCH, Relaxed)).min(BATCH);
            (0..batch).for_each(|_| worker.simulate());
            let is_late = task.deadline.is_some_and(|deadline| Instant::now() >= deadline);
            if batch == 0 || is_late || task.cancel.is_cancelled() {
                return worker.leads;
            }
        }
    });
    let mut leads = LeadHistogram::default();
    shares.iter().for_each(|share| leads.merge(share));
    leads
}

/// The allowed moves at the root, the most visited first.
pub fn candidates(tree: &Tree, allowed: &PerLoc<bool>) -> Vec<Candidate> {
    let children = tree.children(&tree.root).iter().filter(|child| allowed[child.loc()]);
    let mut candidates: Vec<Candidate> = children
        .map(|child| Candidate { loc: child.loc(), visits: child.visits(), value: child.value() })
        .collect();
    candidates.sort_by(|a, b| b.visits.cmp(&a.visits).then(b.value.total_cmp(&a.value)));
    candidates
}
