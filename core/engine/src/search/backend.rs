//! The two kinds of search behind one face.

use std::sync::Arc;

use hoshi_net::Network;
use hoshi_rules::{Color, Game, Grid, Move};

use crate::limit::Limit;
use crate::move_filter::MoveFilter;
use crate::network::{self, BoardHistory, Phase, PuctSearch, Utility, Value, ownership_along};
use crate::ownership::{Ownership, QUICK_PLAYOUTS};
use crate::pool::Pool;
use crate::position::{Layout, Loc, PASS, PerLoc, Position};
use crate::rave::{RaveSearch, Tally, Tree};
use crate::root_move::RootMove;
use crate::{Budget, Cancel, komi};

/// How the player to move stands.
#[derive(Clone, Copy)]
pub struct Standing {
    /// From 1 for a sure win, to −1 for a sure loss.
    pub result: f32,
    pub lead: f32,
}

impl From<Value> for Standing {
    fn from(value: Value) -> Standing {
        Standing { result: value.win, lead: value.lead }
    }
}

impl From<Tally> for Standing {
    fn from(tally: Tally) -> Standing {
        Standing { result: tally.mean_result(), lead: tally.mean_margin() }
    }
}

pub struct Backend {
    legal: PerLoc<bool>,
    kind: Kind,
}

enum Kind {
    Network {
        puct: PuctSearch,
        history: Box<BoardHistory>,
        /// None until the root has been evaluated.
        utility: Option<Utility>,
    },
    Playouts {
        rave: RaveSearch,
        tree: Tree,
        seed: u64,
    },
}

fn legal_moves(game: &Game, to_move: Color) -> PerLoc<bool> {
    MoveFilter { game, position: &Position::from_game(game, to_move) }.legal_moves()
}

/// It plays for the true komi and no dynamic one, so that its win rates mean what they say.
fn rave_search(
    game: &Game,
    to_move: Color,
    legal: &PerLoc<bool>,
    threads: usize,
    seed: u64,
) -> RaveSearch {
    let position = Position::from_game(game, to_move);
    RaveSearch::new(&position, legal, komi::lead_needed(game, to_move), threads, seed)
}

impl Backend {
    pub fn new(
        game: &Game,
        to_move: Color,
        network: Option<&Arc<Network>>,
        threads: usize,
        seed: u64,
    ) -> Backend {
        let legal = legal_moves(game, to_move);
        let kind = match network {
            Some(network) => Kind::Network {
                puct: PuctSearch::new(Arc::clone(network), threads, seed),
                history: Box::new(BoardHistory::new(game, to_move)),
                utility: None,
            },
            None => Kind::Playouts {
                rave: rave_search(game, to_move, &legal, threads, seed),
                tree: Tree::default(),
                seed,
            },
        };
        Backend { legal, kind }
    }

    /// `moves` lead there from the position before, if any do.
    pub fn set_position(
        &mut self,
        game: &Game,
        to_move: Color,
        moves: Option<Vec<Loc>>,
        allows: &dyn Fn(Move) -> bool,
        threads: usize,
    ) {
        self.legal = legal_moves(game, to_move);
        let layout = Layout::new(game.size());
        layout.locs().for_each(|loc| self.legal[loc] &= allows(layout.move_at(loc)));
        self.legal[PASS] = allows(Move::Pass) || !layout.locs().any(|loc| self.legal[loc]);
        match &mut self.kind {
            Kind::Network { puct, history, utility } => {
                match moves {
                    Some(_) => puct.advance(moves),
                    None => puct.clear(),
                }
                (**history, *utility) = (BoardHistory::new(game, to_move), None);
            }
            // A subtree would come without the tallies of its moves.
            Kind::Playouts { rave, tree, seed } => {
                tree.clear();
                *rave = rave_search(game, to_move, &self.legal, threads, *seed);
            }
        }
    }

    /// `None` if it was cancelled.
    pub async fn step(&mut self, limit: Limit<'_>, pool: &Pool) -> Option<()> {
        let goal = limit.visits.min(self.max_visits());
        match &mut self.kind {
            Kind::Playouts { rave, tree, .. } => {
                rave.step(tree, Limit { visits: goal, ..limit }, pool).await
            }
            Kind::Network { puct, history, utility } => {
                while puct.visits() < goal && !limit.is_late() {
                    limit.cancel.checkpoint().await?;
                    if utility.is_none() {
                        puct.open_root(history, &self.legal);
                    }
                    // The margin that it expects is set anew at each doubling, wherever steps end.
                    let visits = puct.visits();
                    let kept = utility.filter(|_| !visits.is_power_of_two());
                    let size = history.position().layout.size;
                    let utility = *utility.insert(kept.unwrap_or_else(|| puct.utility(size)));
                    let phase = Phase { history, allowed: &self.legal, utility };
                    let visits = goal.min((visits + 1).next_power_of_two());
                    puct.step(&phase, Limit { visits, ..limit }, pool).await?;
                }
                Some(())
            }
        }
    }

    pub fn visits(&self) -> u32 {
        match &self.kind {
            Kind::Network { puct, .. } => puct.visits(),
            Kind::Playouts { rave, .. } => rave.visits(),
        }
    }

    pub fn has_network(&self) -> bool {
        matches!(self.kind, Kind::Network { .. })
    }

    pub fn max_visits(&self) -> u32 {
        match self.kind {
            Kind::Network { .. } => network::MAX_VISITS,
            Kind::Playouts { .. } => Budget::MAX_PLAYOUTS,
        }
    }

    /// The position as a whole, and its moves, the most visited first.
    pub fn findings(&self) -> (Standing, Vec<RootMove<Standing>>) {
        match &self.kind {
            Kind::Network { puct, .. } => {
                let convert = |RootMove::<Value> { loc, visits, prior, value }| RootMove {
                    loc,
                    visits,
                    prior,
                    value: value.into(),
                };
                (
                    puct.value().into(),
                    puct.root_moves(&self.legal).into_iter().map(convert).collect(),
                )
            }
            Kind::Playouts { rave, tree, .. } => {
                let moves = tree.root_moves(&self.legal);
                let whole: Tally = moves.iter().map(|found| rave.tally(found.loc)).sum();
                // The answers to an atari are raised, so the priors may add up to more than one.
                let priors = moves.iter().map(|found| found.prior).sum::<f32>().max(1.0);
                let convert = |RootMove::<f32> { loc, visits, prior, .. }| RootMove {
                    loc,
                    visits,
                    prior: prior / priors,
                    value: rave.tally(loc).into(),
                };
                (whole.into(), moves.into_iter().map(convert).collect())
            }
        }
    }

    pub fn line(&self, first: Loc) -> Vec<Loc> {
        match &self.kind {
            Kind::Network { puct, .. } => puct.line(first),
            Kind::Playouts { tree, .. } => tree.line(first),
        }
    }

    pub async fn ownership(
        &self,
        game: &Game,
        to_move: Color,
        pool: &Pool,
        cancel: &Cancel,
    ) -> Option<Grid<f32>> {
        match &self.kind {
            Kind::Network { puct, history, .. } => {
                let best = puct.root_moves(&self.legal).first().map(|best| puct.line(best.loc));
                ownership_along(puct, history, &best.unwrap_or_default(), puct.visits(), cancel)
                    .await
            }
            &Kind::Playouts { seed, .. } => {
                let board = game.board();
                Ownership::from_playouts(board, to_move, QUICK_PLAYOUTS, seed, pool, cancel)
                    .await
                    .map(Ownership::into_black_share)
            }
        }
    }
}
