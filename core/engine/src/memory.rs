//! The tree that is kept from one move to the next.

use hoshi_rules::{Color, Game};

use crate::position::Layout;
use crate::search::Tree;
use crate::{Budget, Cancel};

/// The position that the tree's root stands for.
struct Root {
    game: Game,
    to_move: Color,
    budget: Budget,
}

#[derive(Default)]
pub struct Memory {
    pub tree: Tree,
    /// How far the lead that the tree was grown for lies from the one that draws.
    pub komi_shift: f32,
    root: Option<Root>,
}

impl Memory {
    /// Makes the tree stand for `game`, keeping what is known if play went on from the old root.
    pub fn move_to(&mut self, game: &Game, to_move: Color, budget: Budget, cancel: &Cancel) {
        let old = self.root.replace(Root { game: game.clone(), to_move, budget });
        // Levels must not inherit each other's thinking when the computer plays both sides.
        let is_same_level = |old: &Root| {
            old.budget.single_thread == budget.single_thread
                && old.budget.playouts == budget.playouts
        };
        match old.filter(|old| is_same_level(old) && leads_to(old, game, to_move)) {
            Some(old) if self.has_headroom() => {
                let layout = Layout::new(game.size());
                let since = &game.turns()[old.game.turns().len()..];
                self.tree.descend(since.iter().map(|turn| layout.spot_of(turn.played)), cancel);
            }
            _ => {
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

/// Whether `game` is the old one, on the same terms, after more moves by each player in turn.
fn leads_to(old: &Root, game: &Game, to_move: Color) -> bool {
    let Some(since) = game.turns().strip_prefix(old.game.turns()) else {
        return false;
    };
    let mut replay = old.game.clone();
    let mut next = old.to_move;
    for turn in since {
        if turn.color != next {
            return false;
        }
        replay.play_unchecked(next, turn.played);
        next = next.opponent();
    }
    let terms = |game: &Game| (game.rules, game.komi, game.handicap);
    next == to_move && terms(&replay) == terms(game) && replay.board() == game.board()
}
