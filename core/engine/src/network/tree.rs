//! The tree of a PUCT search.

use std::sync::Arc;

use super::node_eval::{NodeEval, Value};
use crate::position::{Loc, PerLoc};
use crate::root_move::RootMove;

const EXPLORATION: f32 = 1.0;
/// Exploration grows by this much for each doubling and a half of the visits beyond 500.
const EXPLORATION_GROWTH: f32 = 0.45;
/// An untried move is taken to be this much worse than its position, once the likely ones are tried.
const UNTRIED_PENALTY: f32 = 0.2;
/// A move of a line is sure if it had so many visits, and one in so many of all, and no other move
/// there looked better by more than so many points.
const MIN_SURE_VISITS: u32 = 10;
const SURE_SHARE: u32 = 5;
const MAX_SURE_LOSS: f32 = 1.0;

/// How much a result is worth: mostly winning, but also each point. Points near the expected
/// margin count most, so that play stays sharp in a game that is long decided.
#[derive(Clone, Copy)]
pub struct Utility {
    /// For the player to move.
    pub expected_score: f32,
    /// The side of the board.
    pub scale: f32,
}

impl Utility {
    pub fn of(self, value: Value) -> f32 {
        let squash = |points: f32| points / (points.abs() + self.scale);
        value.win
            + 0.1 * squash(value.score / 2.0)
            + 0.35 * squash(value.score - self.expected_score)
    }

    fn reversed(self) -> Utility {
        Utility { expected_score: -self.expected_score, ..self }
    }
}

#[derive(Default)]
pub struct Node {
    pub visits: u32,
    /// Visits that have begun. They count as losses, which steers other threads away.
    pending: u32,
    /// For the player to move.
    pub mean: Value,
    pub eval: Option<Arc<NodeEval>>,
    /// One for each of the evaluation's first choices.
    children: Vec<Node>,
}

/// The way from the root to a leaf: each step's place among the children, and its move.
pub type Path = Vec<(usize, Loc)>;

pub enum Leaf {
    New,
    /// Play has ended there.
    Final(Arc<NodeEval>),
    /// Another thread is evaluating it.
    Taken,
}

impl Node {
    /// The subtree that lies after the moves.
    pub fn after(self, moves: impl IntoIterator<Item = Loc>) -> Node {
        let step = |mut node: Node, loc| {
            let place = node.eval.as_ref()?.policy.iter().position(|each| each.loc() == loc)?;
            node.children.get_mut(place).map(std::mem::take)
        };
        moves.into_iter().try_fold(self, step).unwrap_or_default()
    }

    /// Gives the root an evaluation with every move, and keeps what is known of each.
    pub fn widen(&mut self, eval: NodeEval) {
        let old = self.eval.as_ref().map_or(&[][..], |old| &old.policy);
        let mut take = |loc| {
            let place = old.iter().position(|each| each.loc() == loc);
            place.and_then(|place| self.children.get_mut(place)).map(std::mem::take)
        };
        self.children =
            eval.policy.iter().map(|each| take(each.loc()).unwrap_or_default()).collect();
        if self.visits == 0 || old.is_empty() {
            (self.visits, self.mean) = (1, eval.value);
        }
        self.eval = Some(Arc::new(eval));
    }

    /// Follows the most urgent moves to a leaf. Unless it is `Taken`, `back_up` must follow.
    pub fn descend(
        &mut self,
        allowed: &PerLoc<bool>,
        mut utility: Utility,
        path: &mut Path,
    ) -> Leaf {
        path.clear();
        let mut node = &mut *self;
        let leaf = loop {
            let Some(eval) = &node.eval else {
                break if node.pending > 0 { Leaf::Taken } else { Leaf::New };
            };
            let Some(place) = node.most_urgent(eval, path.is_empty().then_some(allowed), utility)
            else {
                break Leaf::Final(Arc::clone(eval));
            };
            path.push((place, eval.policy[place].loc()));
            if place == node.children.len() {
                node.children.reserve_exact(1);
                node.children.push(Node::default());
            }
            (node, utility) = (&mut node.children[place], utility.reversed());
        };
        if !matches!(leaf, Leaf::Taken) {
            self.along(path, |node, _| node.pending += 1);
        }
        leaf
    }

    pub fn back_up(&mut self, path: &Path, eval: Arc<NodeEval>) {
        let value = eval.value;
        let leaf = self.along(path, |node, height| {
            let value = if height % 2 == 0 { value } else { value.reversed() };
            (node.visits, node.pending) = (node.visits + 1, node.pending - 1);
            node.mean.win += (value.win - node.mean.win) / node.visits as f32;
            node.mean.score += (value.score - node.mean.score) / node.visits as f32;
            node.mean.lead += (value.lead - node.mean.lead) / node.visits as f32;
        });
        leaf.eval = Some(eval);
    }

    /// Calls `change` with each node from here to the leaf, and its height above the leaf.
    fn along(&mut self, path: &Path, change: impl Fn(&mut Node, usize)) -> &mut Node {
        change(self, path.len());
        path.iter().zip((0..path.len()).rev()).fold(self, |node, (&(place, _), height)| {
            change(&mut node.children[place], height);
            &mut node.children[place]
        })
    }

    fn most_urgent(
        &self,
        eval: &NodeEval,
        allowed: Option<&PerLoc<bool>>,
        utility: Utility,
    ) -> Option<usize> {
        let visits = (self.visits + self.pending) as f32;
        let exploration =
            (EXPLORATION + EXPLORATION_GROWTH * (visits / 500.0).ln_1p()) * visits.sqrt();
        let children = self.children.iter().zip(&eval.policy);
        let tried: f32 =
            children.filter(|(child, _)| child.visits > 0).map(|(_, it)| it.prior).sum();
        let penalty = if allowed.is_some() { UNTRIED_PENALTY / 2.0 } else { UNTRIED_PENALTY };
        let untried = utility.of(self.mean) - penalty * tried.sqrt();
        let urgency = |place: usize| {
            let bonus = exploration * eval.policy[place].prior;
            let Some(child) = self.children.get(place) else { return untried + bonus };
            let (done, pending) = (child.visits as f32, child.pending as f32);
            let worth = if child.visits > 0 { utility.of(child.mean.reversed()) } else { untried };
            let lost =
                if child.eval.is_some() { pending / (done + pending) } else { 100.0 * pending };
            worth - lost * (worth + 1.5) + bonus / (1.0 + done + pending)
        };
        let places = 0..eval.policy.len().min(self.children.len() + 1);
        let open = places.filter(|&at| allowed.is_none_or(|all| all[eval.policy[at].loc()]));
        let scored = open.map(|place| (place, urgency(place)));
        scored.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|best| best.0)
    }

    /// `first`, and then each most visited answer that was more than a first guess.
    pub fn line(&self, first: Loc) -> impl Iterator<Item = Loc> {
        let start = self.branches().find(|&(loc, _)| loc == first);
        let later = std::iter::successors(start, |(_, node)| {
            let tried = node.branches().filter(|(_, child)| child.visits > 1);
            tried.reduce(|best, next| if next.1.visits > best.1.visits { next } else { best })
        });
        [first].into_iter().chain(later.skip(1).map(|(loc, _)| loc))
    }

    /// How many moves of a line the search is sure of. The first always counts.
    pub fn sure_length(&self, line: &[Loc]) -> usize {
        let least = MIN_SURE_VISITS.max(self.visits / SURE_SHARE);
        let mut node = self;
        let sure = line.iter().enumerate().take_while(|&(depth, &loc)| {
            let Some((_, next)) = node.branches().find(|branch| branch.0 == loc) else {
                return false;
            };
            // The search plays to win, and may give up points for that. A child's lead is the
            // opponent's.
            let searched = node.children.iter().filter(|child| child.visits > 1);
            let most = searched.fold(node.mean.lead, |most, child| most.max(-child.mean.lead));
            node = next;
            depth == 0 || (next.visits >= least && most + next.mean.lead <= MAX_SURE_LOSS)
        });
        sure.count().max(1)
    }

    fn branches(&self) -> impl Iterator<Item = (Loc, &Node)> {
        let policy = self.eval.iter().flat_map(|eval| &eval.policy);
        policy.map(|choice| choice.loc()).zip(&self.children)
    }

    /// The allowed moves: the most visited first, and of those the likeliest.
    pub fn moves(&self, allowed: &PerLoc<bool>) -> Vec<RootMove<Value>> {
        let policy = self.eval.iter().flat_map(|eval| &eval.policy);
        let mut moves: Vec<_> = (policy.zip(&self.children))
            .filter(|(choice, _)| allowed[choice.loc()])
            .map(|(choice, child)| {
                let value = if child.visits > 0 { child.mean.reversed() } else { self.mean };
                RootMove { loc: choice.loc(), visits: child.visits, prior: choice.prior, value }
            })
            .collect();
        moves.sort_by_key(|found| std::cmp::Reverse(found.visits));
        moves
    }
}
