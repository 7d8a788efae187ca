//! A written solution: a tree of moves, some of whose lines are right.

use std::iter::successors;

use hoshi_record::{Node, NodeId, Tree};
use hoshi_rules::{Color, Game, Move, Size, VertexError};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::judge::{Judge, Response, Verdict};

/// The colour of the student's moves in the tree, whichever they play on the board.
const STUDENT: Color = Color::Black;

/// The root is the position itself. Below it the turns alternate, and siblings differ.
#[derive(Clone, Debug)]
pub struct Lines {
    size: Size,
    tree: Tree,
    /// A right line ends at each of these, or goes on from it.
    right: FxHashSet<NodeId>,
    comments: FxHashMap<NodeId, String>,
}

impl Lines {
    pub(crate) fn new(size: Size) -> Lines {
        let (tree, right, comments) = Default::default();
        Lines { size, tree, right, comments }
    }

    /// Right lines with commas between them, such as `C6 D7 E4, D7 C6 E4`. Moves beyond
    /// [`hoshi_record::MAX_NODES`] are left out.
    pub fn parse(size: Size, text: &str) -> Result<Lines, VertexError> {
        let mut lines = Lines::new(size);
        for line in text.split(',') {
            let mut last = lines.root().id();
            for name in line.split_whitespace() {
                last = lines.add(last, size.parse_move(name)?).unwrap_or(last);
            }
            lines.approve(last);
        }
        Ok(lines)
    }

    /// Whether the student has to pass in some right line.
    pub fn needs_pass(&self) -> bool {
        let mut right = self.right.iter().filter_map(|&id| self.tree.node(id));
        right.any(|node| node.played(self.size) == Some((STUDENT, Move::Pass)))
    }

    pub(crate) fn root(&self) -> Node<'_> {
        self.tree.root()
    }

    pub(crate) fn has_right_line(&self) -> bool {
        !self.right.is_empty()
    }

    /// The node for a move, which is made if it is new and the tree has room.
    pub(crate) fn add(&mut self, parent: NodeId, played: Move) -> Option<NodeId> {
        let node = self.tree.node(parent)?;
        if let Some(child) = self.child(node, played) {
            return Some(child.id());
        }
        let color = node.played(self.size).map_or(STUDENT, |(color, _)| color.opponent());
        self.tree.add_move(parent, color, played).ok()
    }

    pub(crate) fn set_comment(&mut self, id: NodeId, comment: String) {
        self.comments.insert(id, comment);
    }

    /// Calls the line that leads to this node right.
    pub(crate) fn approve(&mut self, id: NodeId) {
        for node in successors(self.tree.node(id), |node| node.parent()) {
            if !self.right.insert(node.id()) {
                break;
            }
        }
    }

    /// Where a right line ends here, it goes on by the first move at each turn that `allows` lets.
    pub(crate) fn extend_right_line(&mut self, id: NodeId, allows: impl Fn(NodeId) -> bool) {
        let end = self.tree.node(id).filter(|&node| self.right_children(node).next().is_none());
        let line = successors(end, |node| node.children().find(|child| allows(child.id())));
        self.right.extend(line.map(Node::id));
    }

    pub(crate) fn comment(&self, game: &Game, made: usize) -> &str {
        let node = self.reached(game, made);
        let comment = |node: Option<Node>| self.comments.get(&node?.id());
        // The reply comes too soon for a comment on the student's move to have been read.
        let answered = node.and_then(Node::parent).filter(|_| made.is_multiple_of(2));
        comment(node).or(comment(answered)).map_or("", String::as_str)
    }

    fn played(&self, node: Node) -> Option<Move> {
        node.played(self.size).map(|(_, played)| played)
    }

    fn child<'a>(&self, node: Node<'a>, played: Move) -> Option<Node<'a>> {
        node.children().find(|&child| self.played(child) == Some(played))
    }

    fn right_children<'a>(&self, node: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        node.children().filter(|child| self.right.contains(&child.id()))
    }

    fn reached(&self, game: &Game, made: usize) -> Option<Node<'_>> {
        let turns = &game.turns()[game.turns().len() - made..];
        turns.iter().try_fold(self.root(), |node, turn| self.child(node, turn.played))
    }
}

impl Judge for Lines {
    fn answers(&mut self, game: &Game, made: usize) -> Vec<Move> {
        let nodes = self.reached(game, made).into_iter().flat_map(|node| self.right_children(node));
        nodes.filter_map(|node| self.played(node)).collect()
    }

    fn respond(&mut self, game: &Game, made: usize) -> Response {
        let Some(node) = self.reached(game, made) else {
            return Response { reply: None, verdict: Some(Verdict::Unlisted) };
        };
        if !self.right.contains(&node.id()) {
            let reply = node.children().next().and_then(|reply| self.played(reply));
            return Response { reply, verdict: Some(Verdict::Failed) };
        }
        let reply = self.right_children(node).next();
        let goes_on = reply.is_some_and(|reply| self.right_children(reply).next().is_some());
        let reply = reply.and_then(|reply| self.played(reply));
        Response { reply, verdict: (!goes_on).then_some(Verdict::Solved) }
    }
}
