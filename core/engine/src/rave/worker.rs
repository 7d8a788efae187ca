//! One thread's share of the search: descend, evaluate, and carry the result back up.

use hoshi_rules::Color;

use super::node::Node;
use super::{LeadHistogram, Tally, Tree};
use crate::playout::{Line, Playouts};
use crate::position::{PASS, PerLoc, Position};
use crate::priors::Prior;

const EXPLORATION: f32 = 0.8;
const VISITS_TO_EXPAND: u32 = 4;
const MARGIN_WEIGHT: f32 = 0.04;
/// For RAVE, a move made at once counts this much more than one made at the very end.
const RAVE_EARLY_BONUS: f32 = 1.0;

/// The busiest nodes are the ones that threads fight over, and their RAVE values have settled.
/// Past this many visits a node takes one game in `RAVE_STRIDE`, at that many times the weight.
const BUSY_VISITS: u32 = 2000;
const RAVE_STRIDE: u32 = 4;

const MAX_DEPTH: usize = 120;
const NEVER_PLAYED: u16 = u16::MAX;

/// What all the workers of a search start from.
pub struct Root {
    pub position: Position,
    pub allowed: PerLoc<bool>,
    pub lead_needed: f32,
}

/// The nodes that one game went through, from the root on.
pub type Path<'a> = Vec<&'a Node>;

pub struct Worker {
    playouts: Playouts,
    position: Box<Position>,
    line: Line,
    moves: Vec<Prior>,
    /// When in the line each location was first played, from the node being updated onwards.
    first_played: PerLoc<u16>,
    pub games: u32,
    pub leads: LeadHistogram,
    /// By the first move.
    pub tallies: Vec<Tally>,
}

impl Worker {
    pub fn new(like: &Position, seed: u64) -> Worker {
        Worker {
            playouts: Playouts::new(like, seed),
            position: Box::new(like.clone()),
            line: Line::default(),
            moves: Vec::with_capacity(like.layout.size.area() + 1),
            first_played: PerLoc::default(),
            games: 0,
            leads: LeadHistogram::default(),
            tallies: vec![Tally::default(); like.layout.span()],
        }
    }

    pub fn expand_root(&mut self, tree: &Tree, root: &Root) {
        self.position.copy_from(&root.position);
        self.expand(tree, &tree.root);
    }

    fn expand(&mut self, tree: &Tree, node: &Node) {
        self.moves.clear();
        self.playouts.list_moves(&self.position, &mut self.moves);
        tree.expand(node, &self.moves);
    }

    pub fn simulate<'a>(&mut self, tree: &'a Tree, root: &Root, path: &mut Path<'a>) {
        self.descend(tree, root, path);
        let black_lead = self.playouts.area_lead(&mut self.position, &mut self.line);
        let lead = if root.position.to_move == Color::Black { black_lead } else { -black_lead };
        let margin = lead as f32 - root.lead_needed;
        self.leads.add(lead);
        self.tallies[self.line.get(0)].add(margin);
        self.back_up(tree, path, self.result(margin));
        self.games += 1;
    }

    fn descend<'a>(&mut self, tree: &'a Tree, root: &Root, path: &mut Path<'a>) {
        self.position.copy_from(&root.position);
        self.line.clear();
        path.clear();
        path.push(&tree.root);
        let allowed = |child: &&Node| root.allowed[child.loc()];
        let mut next = most_urgent(tree.children(&tree.root).iter().filter(allowed));
        while let Some(node) = next {
            node.begin_visit();
            let ends_play =
                node.loc() == PASS && self.line.len() > 0 && self.position.recent[0] == PASS;
            self.position.play(node.loc());
            self.line.push(node.loc());
            path.push(node);
            if ends_play || self.line.len() == MAX_DEPTH {
                break;
            }
            if node.children().is_none()
                && node.visits() >= VISITS_TO_EXPAND
                && tree.has_room()
                && node.claim()
            {
                self.expand(tree, node);
            }
            next = most_urgent(tree.children(node).iter());
        }
    }

    /// From 0 to 1 for the player at the root. A little of it rewards the size of the margin, which
    /// keeps play natural when the outcome is no longer in doubt.
    fn result(&self, margin: f32) -> f32 {
        let outcome = if margin == 0.0 { 0.0 } else { margin.signum() };
        let size = margin / (margin.abs() + self.position.layout.size.area() as f32 / 8.0);
        0.5 + 0.5 * ((1.0 - MARGIN_WEIGHT) * outcome + MARGIN_WEIGHT * size)
    }

    fn back_up(&mut self, tree: &Tree, path: &[&Node], root_result: f32) {
        let (length, tree_moves) = (self.line.len(), path.len() - 1);
        self.first_played.fill_first(self.position.layout.span(), NEVER_PLAYED);
        for time in (tree_moves..length).rev() {
            self.first_played[self.line.get(time)] = time as u16;
        }
        for depth in (0..=tree_moves).rev() {
            let result = if depth % 2 == 0 { root_result } else { 1.0 - root_result };
            if depth < tree_moves {
                self.first_played[self.line.get(depth)] = depth as u16;
                path[depth + 1].add_result(result);
            }
            // Every playout ends with passes, so a later pass says nothing about passing now.
            self.first_played[PASS] = NEVER_PLAYED;
            // The root's own count is not kept up, as every thread would have to write it.
            let visits = if depth == 0 { self.games } else { path[depth].visits() };
            if visits <= BUSY_VISITS {
                self.add_rave(tree.children(path[depth]), depth, result, 1.0);
            } else if self.games.is_multiple_of(RAVE_STRIDE) {
                self.add_rave(tree.children(path[depth]), depth, result, RAVE_STRIDE as f32);
            }
        }
    }

    fn add_rave(&self, children: &[Node], depth: usize, result: f32, games: f32) {
        let fading = RAVE_EARLY_BONUS / (self.line.len() - depth + 1) as f32;
        for child in children {
            let time = self.first_played[child.loc()];
            let delay = time - depth as u16;
            let counts = (time != NEVER_PLAYED) & delay.is_multiple_of(2);
            let weight = games
                * (1.0 + RAVE_EARLY_BONUS - f32::from(delay) * fading)
                * f32::from(u8::from(counts));
            child.add_rave(weight, result);
        }
    }
}

fn most_urgent<'a>(children: impl Iterator<Item = &'a Node> + Clone) -> Option<&'a Node> {
    let visits: u32 = children.clone().map(Node::visits).sum();
    let exploration = EXPLORATION * (visits as f32 + 4.0).sqrt();
    let mut best = (f32::MIN, None);
    for child in children {
        let urgency = child.urgency(exploration);
        if urgency > best.0 {
            best = (urgency, Some(child));
        }
    }
    best.1
}
