//! A place in a record, from which it is read and edited.

mod correct;
mod edit;
mod facts;
mod path;
mod undo;

use std::borrow::Cow;

pub use correct::IllegalMove;
use hoshi_rules::{Color, Game};
use path::Path;
pub use undo::Edit;

use crate::mark::Mark;
use crate::record::Record;
use crate::tree::{Node, NodeId, Tree};

/// A record, a place in its tree, and the position there.
///
/// It stops at every node. In a node that holds several moves, or setup stones and a move, it also
/// stops before each move, and the root is entered before any move that it holds.
///
/// An edit that is refused changes nothing.
///
/// ```
/// use hoshi_record::Cursor;
/// use hoshi_rules::{Color, Point};
/// let mut cursor = Cursor::new(hoshi_record::read(b"(;SZ[9];B[ee];W[cc])")?);
/// cursor.seek(1);
/// cursor.play(Color::White, Point::new(6, 6).into())?;
/// cursor.set_comment("Wider")?;
/// assert_eq!(cursor.game().board().stones().count(), 2);
/// assert!(cursor.record().to_sgf().ends_with("(;W[cc])\n(;W[gg]C[Wider]))\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cursor {
    record: Record,
    path: Path,
    /// The position, where setup makes it differ from the path's game.
    set_up: Option<Game>,
}

impl Cursor {
    /// At the root. Handicap stones may lie in a later node, which `seek(0)` reaches.
    pub fn new(record: Record) -> Cursor {
        let mut path = Path::new(&record);
        path.enter(record.tree.root());
        let mut cursor = Cursor { record, path, set_up: None };
        cursor.update_position();
        cursor
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn into_record(self) -> Record {
        self.record
    }

    pub fn node(&self) -> Node<'_> {
        self.record.tree.at(self.id())
    }

    /// The position. Its history goes back to the last setup stones.
    pub fn game(&self) -> &Game {
        self.set_up.as_ref().unwrap_or(&self.path.replayer().game)
    }

    /// How many moves lead here, passes included.
    pub fn move_number(&self) -> usize {
        self.path.moves()
    }

    /// How many nodes lie above this one.
    pub fn depth(&self) -> usize {
        self.path.visits().len() - 1
    }

    pub fn is_on_main_line(&self) -> bool {
        self.nodes().all(Node::is_first)
    }

    /// The comments on the last move and on the nodes since, each on a new line. A node's comment
    /// applies once its moves are made.
    pub fn comment(&self) -> String {
        let nodes = self.nodes().rev().skip(usize::from(self.has_moves_left()));
        let visits = self.path.visits().iter().rev();
        let since = visits.take_while(|visit| visit.moves_before == self.move_number()).count();
        let count = since + usize::from(!self.has_moves_left());
        let nodes: Vec<Node> = nodes.take(count).collect();
        let comments: Vec<String> = nodes.iter().rev().flat_map(|node| node.values("C")).collect();
        let lines = comments.iter().map(|comment| comment.trim()).filter(|line| !line.is_empty());
        lines.collect::<Vec<_>>().join("\n")
    }

    /// The node's marks, once its moves are made.
    pub fn marks(&self) -> Vec<Mark> {
        if self.has_moves_left() { Vec::new() } else { self.node().marks(self.record.info.size) }
    }

    /// One stop along the first variation. Returns whether there was one.
    pub fn forward(&mut self) -> bool {
        if self.has_moves_left() {
            self.play_on(1);
        } else if let Some(child) = self.node().first_child() {
            self.step_into(child.id());
        } else {
            return false;
        }
        self.update_position();
        true
    }

    /// One stop towards the root. Returns whether there was one.
    pub fn back(&mut self) -> bool {
        let nodes = self.path.visits().len();
        if self.path.moves_in_node() > 0 {
            self.path.rewind(&self.record, nodes, self.move_number() - 1);
            self.leave_unless_stop();
        } else if nodes > 1 {
            self.leave_node();
        } else {
            return false;
        }
        self.update_position();
        true
    }

    /// Goes to a child or any other node, and makes its moves. Returns whether it is in the tree.
    pub fn go_to(&mut self, id: NodeId) -> bool {
        let tree = &self.record.tree;
        let mut line: Vec<Node> = tree.node(id).into_iter().flat_map(Node::ancestors).collect();
        if line.is_empty() {
            return false;
        }
        line.reverse();
        let pairs = line.iter().zip(self.path.visits());
        let shared = pairs.take_while(|(node, visit)| node.id() == visit.node).count();
        self.path.truncate(&self.record, shared);
        self.path.play(line[shared - 1], usize::MAX);
        for &node in &line[shared..] {
            self.path.enter(node);
            self.path.play(node, usize::MAX);
        }
        self.update_position();
        true
    }

    /// Goes to the main line's last stop before move `moves + 1`, or to its end. The position is
    /// then that of [`Record::replay_to`].
    pub fn seek(&mut self, moves: usize) {
        let on_main_line = self.nodes().take_while(|node| node.is_first()).count();
        let visits = &self.path.visits()[..on_main_line];
        let nodes = visits.partition_point(|visit| visit.moves_before <= moves);
        let made = self.path.visits().get(nodes).map_or(self.move_number(), |it| it.moves_before);
        self.path.rewind(&self.record, nodes, made.min(moves));
        loop {
            self.play_on(moves - self.move_number());
            match self.record.tree.at(self.id()).first_child() {
                Some(child) if !self.has_moves_left() => self.path.enter(child),
                _ => break,
            }
        }
        self.leave_unless_stop();
        self.update_position();
    }

    fn id(&self) -> NodeId {
        self.path.visits().last().map_or(Tree::ROOT, |visit| visit.node)
    }

    /// From the root to here.
    fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_>> + ExactSizeIterator {
        self.path.visits().iter().map(|visit| self.record.tree.at(visit.node))
    }

    fn next_move_in_node(&self) -> Option<(Color, &str)> {
        self.node().moves().nth(self.path.moves_in_node())
    }

    /// Whether it stands before a move of its own node.
    pub fn has_moves_left(&self) -> bool {
        self.next_move_in_node().is_some()
    }

    /// Just before the first move of a node without setup stones, the position is its parent's.
    fn is_at_stop(&self) -> bool {
        self.path.moves_in_node() > 0
            || !self.has_moves_left()
            || self.node().has_setup()
            || self.id() == Tree::ROOT
    }

    fn play_on(&mut self, moves: usize) {
        self.path.play(self.record.tree.at(self.id()), moves);
    }

    /// Goes to the first stop in a child.
    fn step_into(&mut self, child: NodeId) {
        self.path.enter(self.record.tree.at(child));
        if !self.is_at_stop() {
            self.play_on(1);
        }
    }

    fn leave_node(&mut self) {
        self.path.truncate(&self.record, self.path.visits().len() - 1);
    }

    fn leave_unless_stop(&mut self) {
        if !self.is_at_stop() {
            self.leave_node();
        }
    }

    fn update_position(&mut self) {
        let in_child = || self.node().first_child()?.moves().next();
        let next = self.next_move_in_node().or_else(in_child).map(|(color, _)| color);
        self.set_up = match self.path.replayer().position(next) {
            Cow::Owned(game) => Some(game),
            Cow::Borrowed(_) => None,
        };
    }
}
