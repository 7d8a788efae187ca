//! What the search keeps of the network's output, and the cache of those.

use std::sync::Arc;

use hoshi_rules::Color;

use super::NetOutput;
use super::features::enclosed;
use super::history::BoardHistory;
use crate::position::{Cell, Loc, PASS, PerLoc};

const CACHE_SLOTS: usize = 1 << 15;

/// For one player: the chance of a win less that of a loss, the final margin, and the lead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Value {
    pub win: f32,
    pub score: f32,
    pub lead: f32,
}

impl Value {
    pub fn reversed(self) -> Value {
        Value { win: -self.win, score: -self.score, lead: -self.lead }
    }
}

#[derive(Clone, Copy)]
pub struct PolicyMove {
    loc: u16,
    pub prior: f32,
}

impl PolicyMove {
    pub fn loc(self) -> Loc {
        self.loc.into()
    }
}

pub struct NodeEval {
    /// For the player to move.
    pub value: Value,
    /// The likeliest first. There are none once play has ended.
    pub policy: Box<[PolicyMove]>,
}

impl NodeEval {
    pub fn new(
        history: &BoardHistory,
        output: &NetOutput,
        legal: &PerLoc<bool>,
        max_moves: usize,
    ) -> NodeEval {
        let layout = history.position().layout;
        let priors = output.policy.iter().map(|(point, &prior)| (layout.loc(point), prior));
        let priors = priors.chain([(PASS, output.pass)]).filter(|&(loc, _)| legal[loc]);
        let mut policy: Vec<_> =
            priors.map(|(loc, prior)| PolicyMove { loc: loc as u16, prior }).collect();
        let order =
            |a: &PolicyMove, b: &PolicyMove| b.prior.total_cmp(&a.prior).then(a.loc.cmp(&b.loc));
        if policy.len() > max_moves {
            policy.select_nth_unstable_by(max_moves, order);
        }
        policy.truncate(max_moves);
        policy.sort_unstable_by(order);
        let white = Value {
            win: output.white_win - output.white_loss,
            score: output.white_score,
            lead: output.white_lead,
        };
        let value =
            if history.position().to_move == Color::White { white } else { white.reversed() };
        NodeEval { value, policy: policy.into() }
    }

    /// The end of a game in which every stone counts as alive.
    pub fn counted(history: &BoardHistory) -> NodeEval {
        let (position, owners) = (history.position(), enclosed(history.position()));
        let area = |color: Color| {
            position.layout.locs().filter(|&at| owners[at] == Cell::from(color)).count()
        };
        let lead = area(position.to_move) as f32 - area(position.to_move.opponent()) as f32;
        let score = lead + history.own_komi();
        let win = if score == 0.0 { 0.0 } else { score.signum() };
        NodeEval { value: Value { win, score, lead: score }, policy: Box::default() }
    }
}

/// A table of fixed size, in which a new evaluation replaces the one in its slot.
#[derive(Default)]
pub struct Cache(Vec<Option<(u64, Arc<NodeEval>)>>);

impl Cache {
    pub fn get(&self, digest: u64) -> Option<Arc<NodeEval>> {
        let (known, eval) = self.0.get(digest as usize % CACHE_SLOTS)?.as_ref()?;
        (*known == digest).then(|| Arc::clone(eval))
    }

    pub fn put(&mut self, digest: u64, eval: &Arc<NodeEval>) {
        self.0.resize(CACHE_SLOTS, None);
        self.0[digest as usize % CACHE_SLOTS] = Some((digest, Arc::clone(eval)));
    }
}
