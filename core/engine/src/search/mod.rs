//! A search with no budget of its own, for callers that show it as it deepens.

mod backend;
mod explore;
mod snapshot;

use std::sync::Arc;
use std::time::Duration;

use hoshi_net::Network;
use hoshi_rules::{Color, Game, Grid, Move};
use web_time::Instant;

use crate::limit::Limit;
use crate::pool::Pool;
use crate::tree_cache::moves_between;
use crate::{Budget, Cancel, run_to_end};
use backend::Backend;
pub use explore::Exploration;
pub use snapshot::{Candidate, Snapshot};

/// A search of one position, which goes on from where it stopped each time that it is stepped.
/// Nothing runs between steps. On one thread, how the visits are cut into steps changes nothing.
///
/// A visit is one evaluation by the network or, without one, one playout.
///
/// ```
/// use hoshi_engine::{Cancel, Config, Engine};
/// use hoshi_rules::{Color, Game, Rules, Score, Size};
/// let game = Game::new(Size::NINE, Rules::default(), Score::half_points(15));
/// let mut search = Engine::new(Config { threads: 1, seed: 1 }).search(&game, Color::Black);
/// for visits in [100, 200, 300] {
///     search.step(100, &Cancel::default());
///     let snapshot = search.snapshot();
///     assert_eq!(snapshot.visits, visits);
///     assert_eq!(snapshot.candidates[0].line[0], snapshot.candidates[0].played);
/// }
/// ```
pub struct Search {
    game: Game,
    to_move: Color,
    backend: Backend,
    pool: Pool,
}

impl Search {
    pub(crate) fn new(
        game: &Game,
        to_move: Color,
        network: Option<&Arc<Network>>,
        pool: &Pool,
        seed: u64,
    ) -> Search {
        let backend = Backend::new(game, to_move, network, pool.threads(), seed);
        Search { game: game.clone(), to_move, backend, pool: pool.clone() }
    }

    /// Turns to another position. With a network, what was found below the moves that lead there is
    /// kept. For the position that it has already, nothing changes.
    pub fn set_position(&mut self, game: &Game, to_move: Color) {
        let moves = moves_between((&self.game, self.to_move), (game, to_move));
        if moves.as_ref().is_some_and(Vec::is_empty) && game.passes() == self.game.passes() {
            return;
        }
        self.backend.set_position(game, to_move, moves, &|_| true, self.pool.threads());
        (self.game, self.to_move) = (game.clone(), to_move);
    }

    /// Begins again, with only these first moves until the position changes. If none of them is
    /// legal, a pass is searched.
    pub fn restrict(&mut self, allows: impl Fn(Move) -> bool) {
        self.backend.set_position(&self.game, self.to_move, None, &allows, self.pool.threads());
    }

    /// Makes so many more visits, or fewer if it is cancelled or becomes full.
    pub fn step(&mut self, visits: u32, cancel: &Cancel) {
        run_to_end(self.step_async(visits, cancel));
    }

    /// [`Search::step`], yielding as [`Engine::choose_async`](crate::Engine::choose_async) does.
    pub async fn step_async(&mut self, visits: u32, cancel: &Cancel) {
        let limit = Limit::visits(self.visits().saturating_add(visits), cancel);
        self.backend.step(limit, &self.pool).await;
    }

    /// Searches for so long, up to [`Budget::MAX_TIME`], or until it is cancelled or becomes full.
    pub fn step_for(&mut self, time: Duration, cancel: &Cancel) {
        run_to_end(self.step_for_async(time, cancel));
    }

    async fn step_for_async(&mut self, time: Duration, cancel: &Cancel) {
        let deadline = Some(Instant::now() + time.min(Budget::MAX_TIME));
        self.backend.step(Limit { visits: u32::MAX, deadline, cancel }, &self.pool).await;
    }

    /// Searches on for about so long, and gives its visits a second. `None` if cancelled.
    pub async fn speed_async(&mut self, time: Duration, cancel: &Cancel) -> Option<f32> {
        // The first runs of a network also lay out its weights.
        self.step_async(2, cancel).await;
        let (before, started) = (self.visits(), Instant::now());
        self.step_for_async(time, cancel).await;
        cancel.check()?;
        Some((self.visits() - before) as f32 / started.elapsed().as_secs_f32().max(f32::EPSILON))
    }

    pub fn visits(&self) -> u32 {
        self.backend.visits()
    }

    /// Whether a step would add nothing: after 100,000 visits with a network, or else after
    /// [`Budget::MAX_PLAYOUTS`].
    pub fn is_full(&self) -> bool {
        self.visits() >= self.backend.max_visits()
    }

    /// What it has found so far.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.backend, &self.game, self.to_move)
    }

    /// From 1 if the point will be Black's, to −1 if White's. `None` if cancelled. It costs up to
    /// five evaluations or 128 playouts, and leaves the search as it is.
    pub fn ownership(&self, cancel: &Cancel) -> Option<Grid<f32>> {
        run_to_end(self.ownership_async(cancel))
    }

    /// [`Search::ownership`], yielding as [`Search::step_async`] does.
    pub async fn ownership_async(&self, cancel: &Cancel) -> Option<Grid<f32>> {
        self.backend.ownership(&self.game, self.to_move, &self.pool, cancel).await
    }
}
