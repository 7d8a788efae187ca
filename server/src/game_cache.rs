//! The games that were played in lately, so that a move reads only the entries that are new to this
//! process. The database stays the truth: [`StoredGame`] checks a copy before it builds on it.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use hoshi_protocol::MINUTE;

use crate::games::StoredGame;
use crate::now;

const MAX_GAMES: usize = 20_000;
const LIFE: i64 = 10 * MINUTE;

/// By id, each with when it was last used.
type Games = HashMap<i64, (Box<StoredGame>, i64)>;

#[derive(Default)]
pub struct GameCache(Mutex<Games>);

impl GameCache {
    fn games(&self) -> MutexGuard<'_, Games> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take(&self, id: i64) -> Option<StoredGame> {
        self.games().remove(&id).map(|(game, _)| *game)
    }

    pub fn keep(&self, game: StoredGame) {
        let mut games = self.games();
        if games.len() < MAX_GAMES {
            games.insert(game.listed.summary.id, (Box::new(game), now()));
        }
    }

    pub fn tidy(&self) {
        let oldest = now() - LIFE;
        self.games().retain(|_, (_, used_at)| *used_at > oldest);
    }
}
