use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use once_cell::sync::OnceCell;

use super::node::{Block, Node};
use crate::Cancel;
use crate::position::{Loc, PASS, PerLoc};
use crate::priors::Prior;
use crate::root_move::RootMove;

const CHUNK_NODES: usize = 1 << 14;
/// Two million nodes, 48 MiB. A full tree stops growing, and the search goes on in it.
const MAX_CHUNKS: usize = 128;
/// A move with fewer visits is left off an expected line.
const MIN_LINE_VISITS: u32 = 40;

/// The search tree that all threads share, in an arena that is allocated as it fills.
pub struct Tree {
    pub root: Node,
    chunks: Vec<OnceCell<Box<[Node]>>>,
    used: AtomicUsize,
}

/// Where a block of `len` nodes goes after `used` others. No block straddles two chunks.
fn place_block(used: usize, len: usize) -> Block {
    let fits = used % CHUNK_NODES + len <= CHUNK_NODES;
    Block { start: if fits { used } else { used.next_multiple_of(CHUNK_NODES) }, len }
}

impl Default for Tree {
    fn default() -> Tree {
        let chunks = std::iter::repeat_with(OnceCell::new).take(MAX_CHUNKS).collect();
        Tree { root: Node::default(), chunks, used: AtomicUsize::new(0) }
    }
}

impl Tree {
    pub fn clear(&mut self) {
        self.root.reset(Prior { loc: PASS, share: 1.0 });
        *self.used.get_mut() = 0;
    }

    fn nodes(&self, block: Block) -> &[Node] {
        let allocate = || std::iter::repeat_with(Node::default).take(CHUNK_NODES).collect();
        let chunk = self.chunks[block.start / CHUNK_NODES].get_or_init(allocate);
        &chunk[block.start % CHUNK_NODES..][..block.len]
    }

    pub fn children(&self, node: &Node) -> &[Node] {
        node.children().map_or(&[], |block| self.nodes(block))
    }

    /// The allowed moves at the root, the most visited first.
    pub fn root_moves(&self, allowed: &PerLoc<bool>) -> Vec<RootMove<f32>> {
        let describe = |child: &Node| RootMove {
            loc: child.loc(),
            visits: child.visits(),
            prior: child.prior(),
            value: child.value(),
        };
        let children = self.children(&self.root).iter().filter(|child| allowed[child.loc()]);
        let mut moves: Vec<_> = children.map(describe).collect();
        moves.sort_by(|a, b| b.visits.cmp(&a.visits).then(b.value.total_cmp(&a.value)));
        moves
    }

    /// `first`, and then each most visited answer that was searched well.
    pub fn line(&self, first: Loc) -> Vec<Loc> {
        let start = self.children(&self.root).iter().find(|child| child.loc() == first);
        let later = std::iter::successors(start, |&node| {
            let favourite = self.children(node).iter().max_by_key(|child| child.visits());
            favourite.filter(|child| child.visits() >= MIN_LINE_VISITS)
        });
        [first].into_iter().chain(later.skip(1).map(Node::loc)).collect()
    }

    pub fn has_room(&self) -> bool {
        self.used.load(Relaxed) < (MAX_CHUNKS - 1) * CHUNK_NODES
    }

    /// Gives `node` its children, if there is room for them.
    pub fn expand(&self, node: &Node, moves: &[Prior]) {
        let reserve = |used| {
            let end = place_block(used, moves.len()).start + moves.len();
            (end <= MAX_CHUNKS * CHUNK_NODES).then_some(end)
        };
        let reserved = self.used.fetch_update(Relaxed, Relaxed, reserve);
        let block = reserved.ok().map(|used| place_block(used, moves.len()));
        if let Some(block) = block {
            self.nodes(block).iter().zip(moves).for_each(|(child, &prior)| child.reset(prior));
        }
        node.set_children(block);
    }

    /// Keeps only what lies below the moves of `path`, sliding it to the front of the arena.
    pub fn descend(&mut self, path: impl IntoIterator<Item = Loc>, cancel: &Cancel) {
        let follow = |node, loc| self.children(node).iter().find(|child| child.loc() == loc);
        let kept = path.into_iter().try_fold(&self.root, follow).and_then(|new_root| {
            self.root.copy_from(new_root);
            self.compact(cancel)
        });
        match kept {
            Some(used) => *self.used.get_mut() = used,
            None => self.clear(),
        }
    }

    /// Returns how many nodes are in use afterwards, or nothing if it was cancelled halfway.
    fn compact(&self, cancel: &Cancel) -> Option<usize> {
        let mut blocks: Vec<Block> = self.root.children().into_iter().collect();
        let mut next = 0;
        while let Some(&block) = blocks.get(next) {
            cancel.check()?;
            blocks.extend(self.nodes(block).iter().filter_map(Node::children));
            next += 1;
        }
        // In address order each block moves down, so none overwrites one that has yet to move.
        blocks.sort_unstable_by_key(|block| block.start);
        let mut used = 0;
        let place = |block: &Block| {
            let placed = place_block(used, block.len);
            used = placed.start + placed.len;
            placed
        };
        let moved: Vec<Block> = blocks.iter().map(place).collect();
        let relink = |node: &Node| {
            if let Some(old) = node.children() {
                node.set_children(Some(moved[blocks.partition_point(|at| at.start < old.start)]));
            }
        };
        relink(&self.root);
        for (&old, &new) in blocks.iter().zip(&moved) {
            cancel.check()?;
            for (target, source) in self.nodes(new).iter().zip(self.nodes(old)) {
                target.copy_from(source);
                relink(target);
            }
        }
        Some(used)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moves(count: usize) -> Vec<Prior> {
        (1..=count).map(|loc| Prior { loc, share: 0.1 }).collect()
    }

    #[test]
    fn descending_keeps_the_subtree_and_frees_the_rest() {
        let mut tree = Tree::default();
        tree.expand(&tree.root, &moves(300));
        for child in tree.children(&tree.root) {
            tree.expand(child, &moves(200));
        }
        let chosen = &tree.children(&tree.root)[250];
        let reply = &tree.children(chosen)[7];
        tree.expand(reply, &moves(5));
        tree.children(reply)[3].begin_visit();

        tree.descend([251], &Cancel::default());

        assert_eq!(tree.used.load(Relaxed), 205);
        let reply = &tree.children(&tree.root)[7];
        let visits: Vec<_> = tree.children(reply).iter().map(Node::visits).collect();
        assert_eq!(visits, [0, 0, 0, 1, 0]);
        tree.descend([999], &Cancel::default());
        assert!(tree.children(&tree.root).is_empty());
    }

    #[test]
    fn a_full_tree_stops_growing() {
        let (tree, moves) = (Tree::default(), moves(626));
        let grows = || {
            tree.expand(&tree.root, &moves);
            tree.root.children().is_some()
        };
        assert!((0..4000).any(|_| !grows()));
        assert!(!tree.has_room());
        assert_eq!(size_of::<Node>() * MAX_CHUNKS * CHUNK_NODES, 48 << 20);
    }
}
