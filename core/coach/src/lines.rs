//! A written solution: a tree of moves, some of whose lines are right.

use std::iter::successors;

use hoshi_record::{Mark, Node, NodeId, Tree};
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
    remarks: FxHashMap<NodeId, Remark>,
}

/// What the author has written at one position.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Remark {
    pub text: String,
    pub marks: Vec<Mark>,
    /// Whether the author wants this reply played rather than its siblings.
    pub(crate) is_chosen: Option<bool>,
}

/// A move that a written solution has, and whether a right line goes through it.
pub type Branch = (Move, bool);

impl Lines {
    pub(crate) fn new(size: Size) -> Lines {
        let (tree, right, remarks) = Default::default();
        Lines { size, tree, right, remarks }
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

    /// Whether some move of the tree is in no right line.
    pub(crate) fn has_wrong_line(&self) -> bool {
        self.right.len() < self.tree.node_count()
    }

    /// From this node up to the root.
    pub(crate) fn path(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.tree.node(id).into_iter().flat_map(Node::ancestors).map(Node::id)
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

    pub(crate) fn remark_mut(&mut self, id: NodeId) -> &mut Remark {
        self.remarks.entry(id).or_default()
    }

    /// The moves up to each leaf in the file's order, and whether they solve the problem.
    pub fn leaves(&self) -> impl Iterator<Item = (Vec<Move>, bool)> {
        let mut waiting = vec![(self.root(), false)];
        std::iter::from_fn(move || {
            loop {
                let (node, was_solved) = waiting.pop()?;
                let is_solved = was_solved || self.ends_right_line(node);
                let first = waiting.len();
                waiting.extend(node.children().map(|child| (child, is_solved)));
                waiting[first..].reverse();
                if waiting.len() == first {
                    let mut moves =
                        Vec::from_iter(node.ancestors().filter_map(|it| self.played(it)));
                    moves.reverse();
                    return Some((moves, is_solved));
                }
            }
        })
    }

    /// Calls the line that leads to this node right.
    pub(crate) fn approve(&mut self, id: NodeId) {
        for node in successors(self.tree.node(id), |node| node.parent()) {
            if !self.right.insert(node.id()) {
                break;
            }
        }
    }

    /// Where a right line ends here, it goes on by the moves that `allows` lets: each of the
    /// opponent's, and the first of the student's.
    pub(crate) fn extend_right_line(&mut self, id: NodeId, allows: impl Fn(NodeId) -> bool) {
        let mut waiting = Vec::from_iter(self.tree.node(id).filter(|&it| self.ends_right_line(it)));
        while let Some(node) = waiting.pop() {
            self.right.insert(node.id());
            let is_students = node.played(self.size).is_some_and(|(color, _)| color == STUDENT);
            let next = node.children().filter(|child| allows(child.id()));
            waiting.extend(next.take(if is_students { usize::MAX } else { 1 }));
        }
    }

    /// What is written at the position that was reached, and so many moves before it.
    pub(crate) fn remarks(&self, game: &Game, made: usize, before: usize) -> Vec<&Remark> {
        let nodes = self.reached(game, made).into_iter().flat_map(Node::ancestors).take(before + 1);
        let mut remarks = Vec::from_iter(nodes.filter_map(|node| self.remarks.get(&node.id())));
        remarks.reverse();
        remarks
    }

    pub(crate) fn branches(&self, game: &Game, made: usize) -> Vec<Branch> {
        let Some(node) = self.reached(game, made) else { return Vec::new() };
        let is_solved = node.ancestors().any(|it| self.ends_right_line(it));
        let is_right = |child: Node| is_solved || self.right.contains(&child.id());
        node.children().filter_map(|child| Some((self.played(child)?, is_right(child)))).collect()
    }

    fn ends_right_line(&self, node: Node) -> bool {
        self.right.contains(&node.id()) && self.right_children(node).next().is_none()
    }

    /// The first of the replies, unless the author has chosen among them.
    fn choose<'a>(&self, replies: impl Iterator<Item = Node<'a>>) -> Option<Node<'a>> {
        replies.min_by_key(|reply| {
            match self.remarks.get(&reply.id()).and_then(|it| it.is_chosen) {
                Some(true) => 0,
                None => 1,
                Some(false) => 2,
            }
        })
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
        let reply = self.choose(self.right_children(node)).or_else(|| self.choose(node.children()));
        let verdict = if !self.right.contains(&node.id()) {
            Some(Verdict::Failed)
        } else {
            let goes_on = reply.is_some_and(|reply| self.right_children(reply).next().is_some());
            (!goes_on).then_some(Verdict::Solved)
        };
        Response { reply: reply.and_then(|reply| self.played(reply)), verdict }
    }
}
