//! The variation that is being followed. Going back along it does not forget it.

use hoshi_record::{Cursor, Node, NodeId};

/// A search along the line gives up after so many nodes, and stops there.
const MAX_LOOKAHEAD: usize = 2_000;

pub struct Line {
    /// From the root, through the cursor's node, to a leaf.
    pub nodes: Vec<NodeId>,
    pub moves: usize,
    /// The depth of its first node that is not on the main line.
    branch: Option<usize>,
}

impl Line {
    pub fn through(cursor: &Cursor) -> Line {
        let mut nodes = Vec::from_iter(cursor.node().ancestors());
        nodes.reverse();
        let branch = nodes.iter().position(|node| !node.is_first());
        nodes.extend(cursor.node().line().skip(1));
        let moves = nodes.iter().map(|node| node.move_count()).sum();
        Line { nodes: nodes.into_iter().map(Node::id).collect(), moves, branch }
    }

    /// After the cursor has moved, though the tree has not changed.
    pub fn follow(&mut self, cursor: &Cursor) {
        if self.nodes.get(cursor.depth()) != Some(&cursor.node().id()) {
            *self = Line::through(cursor);
        }
    }

    /// How many moves the cursor's variation shares with the main line. `None` on that.
    pub fn shared_moves(&self, cursor: &Cursor) -> Option<usize> {
        let branch = self.branch.filter(|&depth| depth <= cursor.depth())?;
        Some(self.from(0, cursor).take(branch).map(Node::move_count).sum())
    }

    pub fn is_in_variation(&self, cursor: &Cursor) -> bool {
        self.branch.is_some_and(|depth| depth <= cursor.depth())
    }

    /// The nodes after the cursor's.
    pub fn ahead<'a>(&'a self, cursor: &'a Cursor) -> impl Iterator<Item = Node<'a>> {
        self.from(cursor.depth() + 1, cursor)
    }

    pub fn is_at_end(&self, cursor: &Cursor) -> bool {
        !cursor.has_moves_left() && cursor.depth() + 1 == self.nodes.len()
    }

    pub fn next(&self, cursor: &Cursor, is_wanted: impl Fn(Node<'_>) -> bool) -> Option<NodeId> {
        let mut ahead = self.ahead(cursor).enumerate();
        ahead.find(|&(at, node)| at == MAX_LOOKAHEAD || is_wanted(node)).map(|it| it.1.id())
    }

    pub fn forward(&self, cursor: &mut Cursor) {
        let next = self.ahead(cursor).next().filter(|node| !node.is_first()).map(Node::id);
        match next.filter(|_| !cursor.has_moves_left()) {
            Some(variation) => cursor.go_to(variation),
            None => cursor.forward(),
        };
    }

    /// To the position after so many moves.
    pub fn seek(&self, cursor: &mut Cursor, moves: usize) {
        if self.branch.is_none() {
            return cursor.seek(moves);
        }
        let mut made = 0;
        let reached = self.from(0, cursor).take_while(|node| {
            made += node.move_count();
            made <= moves
        });
        cursor.go_to(reached.last().map_or(self.nodes[0], Node::id));
    }

    fn from<'a>(&'a self, depth: usize, cursor: &'a Cursor) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().skip(depth).filter_map(|&id| cursor.record().tree.node(id))
    }
}
