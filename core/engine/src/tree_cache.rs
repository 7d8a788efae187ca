//! The tree that is kept from one move to the next.

use hoshi_rules::{Color, Game};

use crate::position::{Layout, Loc};
use crate::rave::Tree;
use crate::{Budget, Cancel};

/// The position that the tree's root stands for.
struct Root {
    game: Game,
    to_move: Color,
    budget: Budget,
}

#[derive(Default)]
pub struct TreeCache {
    pub tree: Tree,
    /// How far the lead that the tree was grown for lies from the one that draws.
    pub komi_shift: f32,
    root: Option<Root>,
}

impl TreeCache {
    /// Notes that `game` is the one to think about. Returns the moves made since the last, if play
    /// went on from there at the same level.
    pub fn move_to(&mut self, game: &Game, to_move: Color, budget: Budget) -> Option<Vec<Loc>> {
        let old = self.root.replace(Root { game: game.clone(), to_move, budget })?;
        // Levels must not inherit each other's thinking when the computer plays both sides.
        let level = |budget: Budget| (budget.single_thread, budget.playouts, budget.evaluator);
        moves_between((&old.game, old.to_move), (game, to_move))
            .filter(|_| level(old.budget) == level(budget))
    }

    /// Keeps what lies after the moves, or nothing if there are none.
    pub fn advance(&mut self, moves: Option<Vec<Loc>>, cancel: &Cancel) {
        match moves.filter(|_| self.has_headroom()) {
            Some(moves) => self.tree.descend(moves, cancel),
            None => {
                self.tree.clear();
                self.komi_shift = 0.0;
            }
        }
    }

    fn has_headroom(&self) -> bool {
        let visits: u32 =
            self.tree.children(&self.tree.root).iter().map(|child| child.visits()).sum();
        visits <= Budget::MAX_PLAYOUTS
    }
}

/// The moves from one position to another, each given with the player to move. There are none
/// unless it is the same game, on the same terms, and the players took turns.
pub fn moves_between(
    (old, mut next): (&Game, Color),
    (new, to_move): (&Game, Color),
) -> Option<Vec<Loc>> {
    let since = new.turns().strip_prefix(old.turns())?;
    let mut replay = old.clone();
    for turn in since {
        if turn.color != next {
            return None;
        }
        replay.play_unchecked(next, turn.played);
        next = next.opponent();
    }
    let terms = |game: &Game| (game.rules, game.komi, game.handicap);
    (next == to_move && terms(&replay) == terms(new) && replay.board() == new.board())
        .then(|| since.iter().map(|turn| Layout::new(new.size()).loc_of(turn.played)).collect())
}
