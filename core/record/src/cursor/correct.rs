//! Correcting a move far back, while all that follows it stays.

use hoshi_rules::{Color, Move};

use super::Cursor;
use crate::error::EditError;
use crate::tree::{Contents, NodeId};
use crate::value::{color_letter, move_value, parse_move};
use crate::warning::Warnings;

/// What a node says of its move, and so loses with it.
const OF_MOVE: [&str; 10] = ["BM", "DO", "IT", "TE", "BL", "WL", "OB", "OW", "KO", "MN"];

/// A move of a record that breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IllegalMove {
    pub node: NodeId,
    pub number: usize,
    pub color: Color,
    pub played: Move,
}

impl Cursor {
    /// Whether the last step to here was a move.
    pub fn is_at_move(&self) -> bool {
        self.path.moves_in_node() > 0
    }

    /// Puts another move of the same colour in the place of the last.
    pub fn replace_move(&mut self, played: Move) -> Result<(), EditError> {
        let mut before = self.game().clone();
        let turn = before.undo().filter(|_| self.is_at_move()).ok_or(EditError::NoMove)?;
        before.check(turn.color, played)?;
        self.record.tree.check_room(0, move_value(played).len())?;
        let (mut contents, property, value) = self.last_move();
        contents[property].1[value] = move_value(played);
        self.rewrite_node(&contents, self.path.moves_in_node());
        Ok(())
    }

    /// Adds a move here. Every variation that began here then follows it.
    pub fn insert_move(&mut self, color: Color, played: Move) -> Result<(), EditError> {
        self.path.replayer().position(Some(color)).check(color, played)?;
        self.record.tree.check_room(1 + usize::from(self.has_moves_left()), "B[aa]".len())?;
        if self.has_moves_left() {
            self.split_node();
        }
        let (id, children, mut added) = (self.id(), self.node().children().count(), self.id());
        self.record.reshape(|tree| {
            added = tree.wrap(id, 0, children);
            tree.replace(added, &[(color_letter(color), vec![move_value(played)])]);
        });
        self.step_into(added);
        self.update_handicap();
        self.update_position();
        Ok(())
    }

    /// Takes out the last move, and goes to the position before it. Its node stays only if it holds
    /// more, such as a comment.
    pub fn remove_move(&mut self) -> Result<(), EditError> {
        if !self.is_at_move() {
            return Err(EditError::NoMove);
        }
        let ((mut contents, property, value), id) = (self.last_move(), self.id());
        contents[property].1.remove(value);
        let is_only = self.node().move_count() == 1;
        contents.retain(|it| !(it.1.is_empty() || is_only && OF_MOVE.contains(&&it.0[..])));
        if contents.is_empty() && self.depth() > 0 {
            self.leave_node();
            self.record.reshape(|tree| tree.unwrap(id));
            self.update_handicap();
            self.update_position();
        } else {
            self.rewrite_node(&contents, self.path.moves_in_node() - 1);
        }
        Ok(())
    }

    /// Those of the moves that follow: in this node, and then in `line`, which goes on from it.
    pub fn illegal_moves(&self, line: &[NodeId]) -> Vec<IllegalMove> {
        let (mut replayer, mut number) = (self.path.replayer().clone(), self.move_number());
        let (mut found, warnings) = (Vec::new(), &mut Warnings::default());
        let later = line.iter().map_while(|&id| self.record.tree.node(id)).map(|node| (node, None));
        for (node, made) in
            [(self.node(), Some(self.path.moves_in_node()))].into_iter().chain(later)
        {
            if made.is_none() {
                replayer.enter(node, warnings);
            }
            for (color, raw) in node.moves().skip(made.unwrap_or(0)) {
                number += 1;
                replayer.apply_setup(Some(color));
                let played = parse_move(raw, self.record.info.size).unwrap_or(Move::Pass);
                if replayer.game.play(color, played).is_err() {
                    replayer.game.play_unchecked(color, played);
                    found.push(IllegalMove { node: node.id(), number, color, played });
                }
            }
        }
        found
    }

    /// The node's properties, and which value of which is the last move made.
    fn last_move(&self) -> (Contents, usize, usize) {
        let contents = self.node().contents();
        let moves = contents.iter().enumerate().filter(|(_, it)| matches!(&it.0[..], "B" | "W"));
        let mut places = moves.flat_map(|(at, it)| (0..it.1.len()).map(move |value| (at, value)));
        let (property, value) = places.nth(self.path.moves_in_node() - 1).unwrap_or_default();
        drop(places);
        (contents, property, value)
    }

    /// Then makes so many of its moves.
    fn rewrite_node(&mut self, contents: &Contents, moves: usize) {
        let id = self.id();
        self.leave_node();
        self.record.tree.rewrite(id, contents);
        self.path.enter(self.record.tree.at(id));
        self.play_on(moves);
        self.leave_unless_stop();
        self.update_handicap();
        self.update_position();
    }
}
