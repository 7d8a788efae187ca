//! The edits that are made at a cursor.

use hoshi_rules::{Board, Color, Illegal, Move, Point};

use super::Cursor;
use crate::error::EditError;
use crate::limits::MAX_SETUP_POINTS;
use crate::mark::{self, Mark};
use crate::properties::file_bytes;
use crate::setup;
use crate::tree::{Node, NodeId, Property};
use crate::value::{color_letter, escape, move_value, parse_move};

/// Beside its marks, what a node says about the position after its moves.
const ANNOTATIONS: [&str; 7] = ["C", "BM", "DO", "IT", "TE", "BL", "WL"];

/// Where an edit writes.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    ThisNode,
    NewChild,
}

impl Cursor {
    /// Follows the variation that begins with this move, or adds one after the others. A move that
    /// the record has already is followed even if it is illegal.
    pub fn play(&mut self, color: Color, played: Move) -> Result<NodeId, EditError> {
        let size = self.record.info.size;
        let is_it = |written: Option<(Color, &str)>| {
            written.is_some_and(|(by, raw)| by == color && parse_move(raw, size) == Some(played))
        };
        let begins_with_it = |child: &Node| is_it(child.moves().next()) && !child.has_setup();
        let known = self.node().children().find(begins_with_it).map(Node::id);
        if is_it(self.next_move_in_node()) {
            self.play_on(1);
        } else if let Some(child) = known.filter(|_| !self.has_moves_left()) {
            self.step_into(child);
        } else {
            self.path.replayer().position(Some(color)).check(color, played)?;
            self.write(Target::NewChild, &[(color_letter(color), vec![move_value(played)])])?;
        }
        self.update_position();
        Ok(self.id())
    }

    /// At the end of the main line, goes to a variation that repeats the last move. So what is played
    /// next does not become part of the game.
    pub fn branch_off_end(&mut self) -> Result<(), EditError> {
        let size = self.record.info.size;
        let lone_move =
            |node: Node| node.played(size).filter(|_| node.move_count() == 1 && !node.has_setup());
        let last = self.node().ancestors().find(|node| node.has_setup() || node.move_count() > 0);
        let last = last.filter(|_| self.is_at_end() && self.is_on_main_line());
        let (Some((color, played)), Some(parent)) =
            (last.and_then(lone_move), last.and_then(|node| node.ancestors().nth(1)))
        else {
            return Ok(());
        };
        let twin = parent.children().skip(1).find(|&it| lone_move(it) == Some((color, played)));
        let twin = twin.map(Node::id);
        self.go_to(twin.unwrap_or(parent.id()));
        if twin.is_none() {
            self.write(Target::NewChild, &[(color_letter(color), vec![move_value(played)])])?;
            self.update_position();
        }
        Ok(())
    }

    /// Puts stones on points, or with `None` clears them. Nothing is captured.
    ///
    /// A node that has a move or children stays as it is, and gains a variation with the stones. So
    /// the positions that the record has already do not change.
    pub fn set_up(
        &mut self,
        changes: impl IntoIterator<Item = (Point, Option<Color>)>,
    ) -> Result<(), EditError> {
        let mut board = self.game().board().clone();
        for (point, stone) in changes {
            self.check_on_board(point)?;
            board.set(point, stone);
        }
        if board == *self.game().board() {
            return Ok(());
        }
        let target = self.setup_target();
        let (before, kept_nodes) = match target {
            Target::ThisNode => (self.board_before_node(), self.path.visits().len() - 1),
            Target::NewChild => (self.game().board().clone(), self.path.visits().len()),
        };
        let properties = setup::difference(&before, &board);
        if self.is_at_end() && self.is_on_main_line() {
            let points = properties.iter().map(|property| property.1.len()).sum();
            self.check_setup(self.nodes().take(kept_nodes), points)?;
        }
        self.write(target, &properties)?;
        self.update_handicap();
        self.update_position();
        Ok(())
    }

    /// Says who is to move, in the node where [`Cursor::set_up`] would put stones.
    pub fn set_to_move(&mut self, color: Color) -> Result<(), EditError> {
        if self.game().to_move() != color {
            self.write(self.setup_target(), &[text_property("PL", color_letter(color))])?;
            self.update_position();
        }
        Ok(())
    }

    /// Replaces the node's own comment. An empty one removes it.
    pub fn set_comment(&mut self, comment: &str) -> Result<(), EditError> {
        self.write(Target::ThisNode, &[text_property("C", comment)])
    }

    /// Adds a mark in place of any on the same point, or between the same two.
    pub fn add_mark(&mut self, mark: Mark) -> Result<(), EditError> {
        for point in mark.ends() {
            self.check_on_board(point)?;
        }
        let mut marks = self.marks();
        marks.retain(|other| other.ends() != mark.ends());
        marks.push(mark);
        self.write(Target::ThisNode, &mark::properties(&marks))
    }

    /// Removes the marks on a point, and the arrows and lines that begin or end there.
    pub fn remove_marks(&mut self, point: Point) -> Result<(), EditError> {
        let (gone, kept): (Vec<_>, Vec<_>) =
            self.marks().into_iter().partition(|mark| mark.ends().contains(&point));
        if gone.is_empty() {
            Ok(())
        } else {
            self.write(Target::ThisNode, &mark::properties(&kept))
        }
    }

    /// Deletes the node and all that follows it, and goes to its parent.
    pub fn delete(&mut self) -> Result<(), EditError> {
        let id = self.id();
        self.node().parent().ok_or(EditError::RootDeleted)?;
        if let Some(heir) = self.node().next_sibling().filter(|_| self.is_on_main_line()) {
            self.check_setup(self.nodes().rev().skip(1).chain(heir.line()), 0)?;
        }
        self.leave_node();
        self.record.reshape(|tree| tree.delete(id));
        self.update_handicap();
        self.update_position();
        Ok(())
    }

    /// Puts this variation first at the nearest fork where it is not.
    pub fn promote(&mut self) -> Result<(), EditError> {
        self.put_first(1)
    }

    /// Puts this variation first at every fork.
    pub fn promote_to_main_line(&mut self) -> Result<(), EditError> {
        self.put_first(usize::MAX)
    }

    /// At so many forks, the nearest first.
    fn put_first(&mut self, forks: usize) -> Result<(), EditError> {
        let branches = self.nodes().rev().filter(|node| !node.is_first());
        let branches: Vec<NodeId> = branches.map(Node::id).collect();
        if branches.len() <= forks {
            self.check_setup(self.nodes().chain(self.node().line().skip(1)), 0)?;
        }
        self.record.reshape(|tree| tree.put_first(&branches[..forks.min(branches.len())]));
        self.update_handicap();
        self.update_position();
        Ok(())
    }

    /// Replaces these properties of the target, and leaves the cursor there.
    fn write(&mut self, target: Target, properties: &[Property]) -> Result<(), EditError> {
        let (id, splits, adds) = (self.id(), self.has_moves_left(), target == Target::NewChild);
        let bytes = growth((!splits && !adds).then(|| self.node()), properties);
        self.record.tree.check_room(usize::from(splits) + usize::from(adds), bytes)?;
        if splits {
            self.split_node();
        }
        let last = self.node().children().count();
        let id = if adds { self.record.tree.wrap(id, last, 0) } else { id };
        self.record.tree.replace(id, properties);
        if adds {
            self.step_into(id);
        } else if self.node().moves().next().is_none() {
            // Its setup may have changed.
            self.leave_node();
            self.step_into(id);
        }
        Ok(())
    }

    /// Ends the node here. Its other moves, and what it says after them, go to a new child.
    pub(super) fn split_node(&mut self) {
        let (id, made, mut moves) = (self.id(), self.path.moves_in_node(), 0);
        let goes = move |name: &str| match name {
            "B" | "W" => {
                moves += 1;
                moves > made
            }
            _ => ANNOTATIONS.contains(&name) || mark::NAMES.contains(&name),
        };
        self.record.reshape(|tree| tree.split(id, goes));
    }

    fn is_at_end(&self) -> bool {
        !self.has_moves_left() && self.node().first_child().is_none()
    }

    fn setup_target(&self) -> Target {
        let is_free = self.is_at_end() && self.path.moves_in_node() == 0;
        if is_free { Target::ThisNode } else { Target::NewChild }
    }

    /// For a node without a move.
    fn board_before_node(&mut self) -> Board {
        let id = self.id();
        self.leave_node();
        let board = self.path.replayer().position(None).board().clone();
        self.step_into(id);
        board
    }

    fn check_on_board(&self, point: Point) -> Result<(), Illegal> {
        if self.record.info.size.contains(point) { Ok(()) } else { Err(Illegal::OffBoard) }
    }

    /// Whether these nodes could be the main line, with so many more points set up.
    fn check_setup<'a>(
        &self,
        nodes: impl Iterator<Item = Node<'a>>,
        more: usize,
    ) -> Result<(), EditError> {
        let points = setup::count_points(nodes, self.record.info.size) + more;
        if points > MAX_SETUP_POINTS { Err(EditError::TooMuchSetup) } else { Ok(()) }
    }

    pub(super) fn update_handicap(&mut self) {
        if self.record.drop_handicap_without_stones() {
            self.path.replay_afresh(&self.record);
        }
    }
}

fn text_property(name: &'static str, text: &str) -> Property {
    (name, Vec::from_iter((!text.is_empty()).then(|| escape(text))))
}

/// How many bytes a file gains if `properties` replace those of a node, or go into a new one.
fn growth(node: Option<Node>, properties: &[Property]) -> usize {
    let old = node.into_iter().flat_map(Node::raw_properties);
    let old = old.filter(|(name, _)| properties.iter().any(|property| property.0 == *name));
    let new: usize = properties.iter().map(|(name, values)| file_bytes(name, values)).sum();
    new.saturating_sub(old.map(|(name, values)| file_bytes(name, values)).sum())
}
