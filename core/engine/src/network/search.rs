//! Growing the tree. It is behind one lock, which a thread holds for a hundredth of the time that
//! it spends in the network.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hoshi_net::Network;
use hoshi_rules::{Color, Game, Preset, Size};
use web_time::Instant;

use super::Appraisal;
use super::appraisal::{Appraiser, Symmetry};
use super::course::{Course, mix};
use super::opinion::{Cache, Opinion};
use super::tree::{Leaf, Node, Path, Utility};
use crate::pool::Pool;
use crate::position::{PerSpot, Spot};
use crate::{Cancel, Config};

/// A visit keeps about 400 bytes, so the tree stays under 50 MB.
pub const MOST_VISITS: u32 = 100_000;
/// The moves kept for a position below the root.
const MOST_CHOICES: usize = 40;
/// A line is cut off here, as simple ko alone lets one go round for ever.
const LONGEST_LINE: usize = 200;

/// A network, with all that its search keeps from move to move.
pub struct Guide {
    network: Arc<Network>,
    /// One for each thread.
    appraisers: Vec<Mutex<Appraiser>>,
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

/// One spell of searching.
pub struct Task<'a> {
    pub course: &'a Course,
    pub allowed: &'a PerSpot<bool>,
    /// It ends when the root has this many.
    pub visits: u32,
    pub deadline: Option<Instant>,
    pub cancel: &'a Cancel,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Guide {
    pub fn new(network: Arc<Network>, threads: usize, seed: u64) -> Guide {
        let appraisers = (0..threads).map(|_| Mutex::default()).collect();
        Guide { network, appraisers, shared: Mutex::default(), seed }
    }

    pub fn network(&self) -> &Arc<Network> {
        &self.network
    }

    pub(super) fn root(&mut self) -> &mut Node {
        &mut self.shared.get_mut().unwrap_or_else(PoisonError::into_inner).root
    }

    /// Keeps what lies after the moves. With none, the game is another one, and nothing is kept.
    pub fn move_on(&mut self, moves: Option<Vec<Spot>>) {
        match moves {
            Some(moves) => *self.root() = std::mem::take(self.root()).after(moves),
            None => (self.shared, self.seed) = (Mutex::default(), mix(self.seed)),
        }
    }

    /// What it finds next will not depend on what it has seen.
    pub fn forget(&mut self) {
        self.shared = Mutex::default();
    }

    pub(super) fn appraise(&self, thread: usize, course: &Course, symmetry: Symmetry) -> Appraisal {
        let repetitions = course.repetitions();
        let legal = course.legal_moves(&repetitions);
        lock(&self.appraisers[thread]).appraise(
            &self.network,
            course,
            &repetitions,
            &legal,
            symmetry,
        )
    }

    /// Must come before `search`.
    pub(super) fn open_root(&mut self, course: &Course, legal: &PerSpot<bool>) {
        let appraisal = self.appraise(0, course, self.symmetry(course.digest(&[])));
        self.root().widen(Opinion::new(course, &appraisal, legal, usize::MAX));
    }

    fn symmetry(&self, digest: u64) -> Symmetry {
        Symmetry(mix(digest ^ self.seed) as u8 % Symmetry::COUNT)
    }

    pub(super) fn utility(&mut self, size: Size) -> Utility {
        Utility { expected_score: 0.8 * self.root().mean.score, scale: (size.area() as f32).sqrt() }
    }

    pub(super) fn search(&mut self, task: &Task<'_>, pool: &Pool) {
        let utility = self.utility(task.course.position().layout.size);
        let visits = self.root().visits;
        lock(&self.shared).begun = visits;
        pool.on_each_thread(|thread| {
            let mut path = Path::new();
            while !task.cancel.is_cancelled()
                && task.deadline.is_none_or(|end| Instant::now() < end)
            {
                let mut shared = lock(&self.shared);
                if shared.begun >= task.visits.min(MOST_VISITS) {
                    return;
                }
                let leaf = shared.root.descend(task.allowed, utility, &mut path);
                shared.begun += u32::from(!matches!(leaf, Leaf::Taken));
                drop(shared);
                let opinion = match leaf {
                    Leaf::New => self.evaluate(thread, task.course, &path),
                    Leaf::Final(opinion) => opinion,
                    Leaf::Taken => {
                        std::thread::yield_now();
                        continue;
                    }
                };
                lock(&self.shared).root.back_up(&path, opinion);
            }
        });
    }

    fn evaluate(&self, thread: usize, start: &Course, path: &Path) -> Arc<Opinion> {
        let mut course = start.clone();
        path.iter().for_each(|&(_, spot)| course.play(spot));
        let has_ended = course.passes >= 2;
        if has_ended && !course.rules.removes_dead {
            return Arc::new(Opinion::counted(&course));
        }
        let repetitions = course.repetitions();
        let digest = course.digest(&repetitions);
        let known = lock(&self.shared).cache.get(digest);
        let opinion = known.unwrap_or_else(|| {
            let (legal, symmetry) = (course.legal_moves(&repetitions), self.symmetry(digest));
            let mut appraiser = lock(&self.appraisers[thread]);
            let appraisal =
                appraiser.appraise(&self.network, &course, &repetitions, &legal, symmetry);
            let most = if has_ended { 0 } else { MOST_CHOICES };
            let opinion = Arc::new(Opinion::new(&course, &appraisal, &legal, most));
            let mut shared = lock(&self.shared);
            shared.cache.put(digest, &opinion);
            shared.runs += 1;
            opinion
        });
        if path.len() < LONGEST_LINE {
            return opinion;
        }
        Arc::new(Opinion { value: opinion.value, choices: Box::default() })
    }
}

/// Searches the empty board, and returns how often the network ran. Cache hits do not count.
pub fn search_empty_board(network: &Arc<Network>, size: Size, visits: u32, config: Config) -> u32 {
    let game = Game::new(size, Preset::Chinese.rules(), Preset::Chinese.komi(0));
    let (course, pool) = (&Course::new(&game, Color::Black), Pool::new(config.threads));
    let (allowed, cancel) = (&course.legal_moves(&[]), &Cancel::default());
    let mut guide = Guide::new(Arc::clone(network), pool.threads(), config.seed);
    guide.open_root(course, allowed);
    guide.search(&Task { course, allowed, visits, deadline: None, cancel }, &pool);
    1 + lock(&guide.shared).runs
}
