use std::sync::Arc;

use hoshi_net::Network;
use hoshi_rules::{Color, Game, Move, Point};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use crate::analyser::{Analyser, analyse_each};
use crate::level::Evaluator;
use crate::network::{self, PuctSearch};
use crate::pool::Pool;
use crate::tree_cache::TreeCache;
use crate::{Analysis, Budget, Cancel, Config, Search, dead, rave, run_to_end};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Decision {
    Move(Move),
    Resign,
}

impl Decision {
    /// What most of several engines chose, each searching alone. A tie goes to the earliest. This
    /// is how cores work together where they can share no memory.
    ///
    /// ```
    /// use hoshi_engine::Decision;
    /// let (resign, pass) = (Decision::Resign, Decision::Move(hoshi_rules::Move::Pass));
    /// assert_eq!(Decision::majority(&[resign, pass, pass]), Some(pass));
    /// assert_eq!(Decision::majority(&[resign, pass]), Some(resign));
    /// ```
    pub fn majority(votes: &[Decision]) -> Option<Decision> {
        let support = |choice: &Decision| votes.iter().filter(|&vote| vote == choice).count();
        votes.iter().rev().copied().max_by_key(support)
    }
}

/// The computer player. Its calls block, so an interface makes them on a thread of their own. Where
/// there is none to spare, it polls their `_async` forms.
///
/// ```
/// use hoshi_engine::{Budget, Cancel, Config, Decision, Engine};
/// use hoshi_rules::{Color, Game, Move, Rules, Score, Size};
/// let game = Game::new(Size::NINE, Rules::default(), Score::half_points(15));
/// let mut engine = Engine::new(Config { threads: 1, seed: 1 });
/// let decision = engine.choose(&game, Color::Black, Budget::playouts(50), &Cancel::default());
/// assert!(matches!(decision, Some(Decision::Move(Move::Play(_)))));
/// ```
pub struct Engine {
    pool: Pool,
    is_on_one_thread: bool,
    rng: SmallRng,
    seed: u64,
    cache: TreeCache,
    puct: Option<PuctSearch>,
}

impl Engine {
    pub fn new(config: Config) -> Engine {
        Engine {
            pool: Pool::new(config.threads),
            is_on_one_thread: false,
            rng: SmallRng::seed_from_u64(config.seed),
            seed: config.seed,
            cache: TreeCache::default(),
            puct: None,
        }
    }

    /// The network for the levels that want one, and for dead stones. Without one, playouts stand in.
    pub fn set_network(&mut self, network: Option<Arc<Network>>) {
        if self.network().map(Arc::as_ptr) != network.as_ref().map(Arc::as_ptr) {
            self.restart(network);
        }
    }

    pub fn network(&self) -> Option<&Arc<Network>> {
        self.puct.as_ref().map(PuctSearch::network)
    }

    /// While this is on, all work is done on the caller's thread, and the engine's own sleep.
    pub fn keep_to_one_thread(&mut self, on: bool) {
        self.is_on_one_thread = on;
    }

    fn working_pool(&self) -> Pool {
        if self.is_on_one_thread { Pool::INLINE } else { self.pool.clone() }
    }

    fn restart(&mut self, network: Option<Arc<Network>>) {
        self.cache = TreeCache::default();
        self.puct = network.map(|network| PuctSearch::new(network, self.pool.threads(), self.seed));
    }

    /// A legal move for `color`, or a resignation. `None` if the search was cancelled.
    pub fn choose(
        &mut self,
        game: &Game,
        color: Color,
        budget: Budget,
        cancel: &Cancel,
    ) -> Option<Decision> {
        run_to_end(self.choose_async(game, color, budget, cancel))
    }

    /// [`Engine::choose`] in steps. On one thread, each poll makes at most one evaluation or four
    /// playouts. The future never waits, so it needs no executor, and may be dropped at any time.
    pub async fn choose_async(
        &mut self,
        game: &Game,
        color: Color,
        budget: Budget,
        cancel: &Cancel,
    ) -> Option<Decision> {
        let pool = &if budget.single_thread { Pool::INLINE } else { self.working_pool() };
        let mut rng = SmallRng::seed_from_u64(self.rng.next_u64());
        let moves = self.cache.move_to(game, color, budget);
        if let Some(puct) = self.puct.as_mut().filter(|_| budget.wants_network()) {
            // Only one of the two trees takes memory at a time.
            self.cache.tree = Default::default();
            puct.advance(moves);
            return network::MoveSelector::new(game, color, budget, puct, pool, cancel)
                .decide(&mut rng)
                .await;
        }
        if let Some(puct) = &mut self.puct {
            puct.advance(None);
        }
        self.cache.advance(moves, cancel);
        let budget = match budget.evaluator {
            Evaluator::Rank(rank) => budget.at_most_playouts(rank.playouts()),
            Evaluator::Playouts | Evaluator::Network => budget,
        };
        rave::MoveSelector::new(game, color, budget, &mut self.cache, pool, rng, cancel)
            .decide()
            .await
    }

    /// The stones to propose as dead once play has ended, in reading order. `None` if cancelled.
    pub fn dead_stones(&mut self, game: &Game, cancel: &Cancel) -> Option<Vec<Point>> {
        run_to_end(self.dead_stones_async(game, cancel))
    }

    /// [`Engine::dead_stones`], yielding as [`Engine::choose_async`] does.
    pub async fn dead_stones_async(&self, game: &Game, cancel: &Cancel) -> Option<Vec<Point>> {
        if !game.rules.removes_dead {
            return Some(Vec::new());
        }
        let (puct, seed, pool) = (self.puct.as_ref(), self.seed, &self.working_pool());
        dead::dead_stones(game, &dead::Estimator { puct, seed, pool, cancel }).await
    }

    /// Searches each position for so many visits. `None` if cancelled.
    pub fn analyse(&self, games: &[Game], visits: u32, cancel: &Cancel) -> Option<Vec<Analysis>> {
        run_to_end(self.analyse_async(games, visits, cancel, None))
    }

    /// [`Engine::analyse`], yielding as [`Engine::choose_async`] does. If there is just one game,
    /// `progress` gets the analysis so far after 16 visits and at each doubling. That does not
    /// change the result.
    pub async fn analyse_async(
        &self,
        games: &[Game],
        visits: u32,
        cancel: &Cancel,
        progress: Option<&dyn Fn(Analysis)>,
    ) -> Option<Vec<Analysis>> {
        let [game] = games else {
            return analyse_each(games, visits, self.network(), &self.working_pool(), cancel).await;
        };
        Some(vec![Analyser::new(self.network()).analyse(game, visits, cancel, progress).await?])
    }

    /// A search that has made no visit yet. It shares the engine's threads and its present network,
    /// but has a tree of its own, and may outlive the engine.
    pub fn search(&self, game: &Game, to_move: Color) -> Search {
        Search::new(game, to_move, self.network(), &self.working_pool(), self.seed)
    }

    /// Frees the search tree, for when the app goes to the background.
    pub fn release_memory(&mut self) {
        self.restart(self.network().cloned());
    }
}
