use hoshi_rules::{Color, Game, Move, Point};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use crate::memory::Memory;
use crate::pool::Pool;
use crate::thinking::Thinking;
use crate::{Budget, Cancel, Config, dead};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Move(Move),
    Resign,
}

/// The computer player. Its calls block, so an interface makes them on a thread of their own.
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
    rng: SmallRng,
    seed: u64,
    memory: Memory,
}

impl Engine {
    pub fn new(config: Config) -> Engine {
        Engine {
            pool: Pool::new(config.threads),
            rng: SmallRng::seed_from_u64(config.seed),
            seed: config.seed,
            memory: Memory::default(),
        }
    }

    /// A legal move for `color`, or a resignation. `None` if the search was cancelled.
    pub fn choose(
        &mut self,
        game: &Game,
        color: Color,
        budget: Budget,
        cancel: &Cancel,
    ) -> Option<Decision> {
        let alone = Pool::new(1);
        let pool = if budget.single_thread { &alone } else { &self.pool };
        let rng = SmallRng::seed_from_u64(self.rng.next_u64());
        Thinking::new(game, color, budget, &mut self.memory, pool, rng, cancel).decide()
    }

    /// The stones to propose as dead once play has ended, in reading order. `None` if cancelled.
    pub fn dead_stones(&mut self, game: &Game, cancel: &Cancel) -> Option<Vec<Point>> {
        if !game.rules.removes_dead {
            return Some(Vec::new());
        }
        dead::dead_stones(game, self.seed, &self.pool, cancel)
    }

    /// Frees the search tree, for when the app goes to the background.
    pub fn release_memory(&mut self) {
        self.memory = Memory::default();
    }
}
