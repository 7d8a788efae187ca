//! Growing the tree. It is behind one lock, which a thread holds for a hundredth of the time that
//! it spends in the network.

use std::sync::{Arc, Mutex};

use hoshi_net::Network;
use hoshi_rules::{Color, Game, Preset, Size};

use super::NetOutput;
use super::history::{BoardHistory, mix};
use super::node_eval::{Cache, NodeEval, Value};
use super::output::{NetRunner, Symmetry};
use super::tree::{Leaf, Node, Path, Utility};
use crate::limit::Limit;
use crate::pool::{Pool, lock};
use crate::position::{Loc, PerLoc};
use crate::root_move::RootMove;
use crate::{Cancel, Config, run_to_end};

/// A visit keeps about 400 bytes, so the tree stays under 50 MB.
pub const MAX_VISITS: u32 = 100_000;
/// The moves kept for a position below the root.
const MAX_POLICY_MOVES: usize = 40;
/// A line is cut off here, as simple ko alone lets one go round for ever.
const MAX_DEPTH: usize = 200;

/// A network, with all that its search keeps from move to move.
pub struct PuctSearch {
    network: Arc<Network>,
    /// One for each thread.
    runners: Vec<Mutex<NetRunner>>,
    shared: Mutex<Shared>,
    /// Decides which way round each position is shown to the network.
    seed: u64,
}

#[derive(Default)]
struct Shared {
    root: Node,
    cache: Cache,
    begun: u32,
    runs: u32,
}

/// What stays the same over a run of visits, however many steps that is cut into.
pub struct Phase<'a> {
    pub history: &'a BoardHistory,
    /// The moves that may be tried at the root.
    pub allowed: &'a PerLoc<bool>,
    pub utility: Utility,
}

impl PuctSearch {
    pub fn new(network: Arc<Network>, threads: usize, seed: u64) -> PuctSearch {
        let runners = (0..threads).map(|_| Mutex::default()).collect();
        PuctSearch { network, runners, shared: Mutex::default(), seed }
    }

    pub fn network(&self) -> &Arc<Network> {
        &self.network
    }

    pub fn visits(&self) -> u32 {
        lock(&self.shared).root.visits
    }

    /// The mean of all visits, for the player to move.
    pub fn value(&self) -> Value {
        lock(&self.shared).root.mean
    }

    pub(super) fn root_eval(&self) -> Option<Arc<NodeEval>> {
        lock(&self.shared).root.eval.clone()
    }

    pub fn root_moves(&self, allowed: &PerLoc<bool>) -> Vec<RootMove<Value>> {
        lock(&self.shared).root.moves(allowed)
    }

    pub fn line(&self, first: Loc) -> Vec<Loc> {
        lock(&self.shared).root.line(first).collect()
    }

    pub fn sure_length(&self, line: &[Loc]) -> usize {
        lock(&self.shared).root.sure_length(line)
    }

    /// Keeps what lies after the moves. With none, the game is another one, and nothing is kept.
    pub fn advance(&mut self, moves: Option<Vec<Loc>>) {
        match moves {
            Some(moves) => {
                let root = &mut lock(&self.shared).root;
                *root = std::mem::take(root).after(moves);
            }
            None => (self.shared, self.seed) = (Mutex::default(), mix(self.seed)),
        }
    }

    /// What it finds next will not depend on what it has seen.
    pub fn clear(&mut self) {
        self.shared = Mutex::default();
    }

    pub(super) fn evaluate(
        &self,
        thread: usize,
        history: &BoardHistory,
        symmetry: Symmetry,
    ) -> NetOutput {
        let repetitions = history.repetitions();
        let legal = history.legal_moves(&repetitions);
        lock(&self.runners[thread]).evaluate(&self.network, history, &repetitions, &legal, symmetry)
    }

    /// Must come before `step`.
    pub fn open_root(&mut self, history: &BoardHistory, legal: &PerLoc<bool>) {
        let output = self.evaluate(0, history, self.symmetry(history.digest(&[])));
        lock(&self.shared).root.widen(NodeEval::new(history, &output, legal, usize::MAX));
    }

    fn symmetry(&self, digest: u64) -> Symmetry {
        Symmetry(mix(digest ^ self.seed) as u8 % Symmetry::COUNT)
    }

    /// Centred near the margin that it expects now.
    pub fn utility(&self, size: Size) -> Utility {
        Utility { expected_score: 0.8 * self.value().score, scale: (size.area() as f32).sqrt() }
    }

    /// Goes on until the limit. `None` if it was cancelled.
    pub async fn step(&mut self, phase: &Phase<'_>, limit: Limit<'_>, pool: &Pool) -> Option<()> {
        let visits = self.visits();
        lock(&self.shared).begun = visits;
        let work = async |thread| {
            let mut path = Path::new();
            while limit.cancel.checkpoint().await.is_some() && !limit.is_late() {
                let mut shared = lock(&self.shared);
                if shared.begun >= limit.visits.min(MAX_VISITS) {
                    return;
                }
                let leaf = shared.root.descend(phase.allowed, phase.utility, &mut path);
                shared.begun += u32::from(!matches!(leaf, Leaf::Taken));
                drop(shared);
                let eval = match leaf {
                    Leaf::New => self.evaluate_leaf(thread, phase.history, &path),
                    Leaf::Final(eval) => eval,
                    Leaf::Taken => {
                        std::thread::yield_now();
                        continue;
                    }
                };
                lock(&self.shared).root.back_up(&path, eval);
            }
        };
        pool.on_each_thread(work).await;
        limit.cancel.check()
    }

    fn evaluate_leaf(&self, thread: usize, start: &BoardHistory, path: &Path) -> Arc<NodeEval> {
        let mut history = start.clone();
        path.iter().for_each(|&(_, loc)| history.play(loc));
        let has_ended = history.passes >= 2;
        if has_ended && !history.rules.removes_dead {
            return Arc::new(NodeEval::counted(&history));
        }
        let repetitions = history.repetitions();
        let digest = history.digest(&repetitions);
        let known = lock(&self.shared).cache.get(digest);
        let eval = known.unwrap_or_else(|| {
            let (legal, symmetry) = (history.legal_moves(&repetitions), self.symmetry(digest));
            let mut runner = lock(&self.runners[thread]);
            let output = runner.evaluate(&self.network, &history, &repetitions, &legal, symmetry);
            let max_moves = if has_ended { 0 } else { MAX_POLICY_MOVES };
            let eval = Arc::new(NodeEval::new(&history, &output, &legal, max_moves));
            let mut shared = lock(&self.shared);
            shared.cache.put(digest, &eval);
            shared.runs += 1;
            eval
        });
        if path.len() < MAX_DEPTH {
            return eval;
        }
        Arc::new(NodeEval { value: eval.value, policy: Box::default() })
    }
}

/// Searches the empty board, and returns how often the network ran. Cache hits do not count.
pub fn search_empty_board(network: &Arc<Network>, size: Size, visits: u32, config: Config) -> u32 {
    let game = Game::new(size, Preset::Chinese.rules(), Preset::Chinese.komi(0));
    let (history, pool) = (&BoardHistory::new(&game, Color::Black), Pool::new(config.threads));
    let (allowed, cancel) = (&history.legal_moves(&[]), &Cancel::default());
    let mut puct = PuctSearch::new(Arc::clone(network), pool.threads(), config.seed);
    puct.open_root(history, allowed);
    let phase = Phase { history, allowed, utility: puct.utility(size) };
    run_to_end(puct.step(&phase, Limit::visits(visits, cancel), &pool));
    1 + lock(&puct.shared).runs
}
