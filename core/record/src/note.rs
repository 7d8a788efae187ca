//! Comments and variations that are added to a record.

use hoshi_rules::{Color, Move};

use crate::record::Record;
use crate::tree::{Node, NodeId};

/// Private properties: one repeats the comment that a note added, and one marks its line.
const NOTED: &str = "HN";
const LINE_START: &str = "HL";

/// What is said about one move of the main line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    /// Counted from 1.
    pub number: usize,
    /// It follows any comment that is there.
    pub comment: String,
    /// Marks the move as bad, and adds this line in its place, with its own comment.
    pub better: Option<(Vec<(Color, Move)>, String)>,
}

impl Record {
    /// Replaces the comment on the game as a whole.
    pub fn set_comment(&mut self, comment: &str) {
        self.tree.set_in_root("C", comment);
    }

    /// A note on a move that is not there is left out.
    ///
    /// ```
    /// use hoshi_record::Note;
    /// let mut record = hoshi_record::read(b"(;SZ[9];B[aa]C[Hm])")?;
    /// record.annotate(&[Note { number: 1, comment: "Low".into(), better: None }]);
    /// assert!(record.to_sgf().contains("C[Hm\n\nLow]"));
    /// # Ok::<(), hoshi_record::ReadError>(())
    /// ```
    pub fn annotate(&mut self, notes: &[Note]) {
        self.add_notes(notes, false);
    }

    /// [`Record::annotate`], in place of all that an earlier call of this one added, even if the
    /// record has been saved and read since.
    pub fn replace_notes(&mut self, notes: &[Note]) {
        for id in Vec::from_iter(self.tree.main_line().map(Node::id)) {
            self.remove_note(id);
        }
        self.add_notes(notes, true);
    }

    fn remove_note(&mut self, id: NodeId) {
        let Some(node) = self.tree.node(id) else { return };
        let Some(noted) = node.value(NOTED) else { return };
        let mut comment = node.value("C").unwrap_or_default();
        if let Some(start) = comment.rfind(&noted) {
            comment.replace_range(start..start + noted.len(), "");
        }
        let others = node.parent().into_iter().flat_map(|parent| parent.children().skip(1));
        let lines =
            Vec::from_iter(others.filter(|it| it.value(LINE_START).is_some()).map(Node::id));
        self.tree.set(id, "C", comment.trim());
        self.tree.set(id, NOTED, "");
        for line in lines {
            self.tree.set(id, "BM", "");
            self.tree.delete(line);
        }
    }

    fn add_notes(&mut self, notes: &[Note], is_marked: bool) {
        // Each move's node, and the node from which another move could be made instead.
        let (mut places, mut parent) = (Vec::new(), None);
        for node in self.tree.main_line() {
            for _ in node.moves() {
                places.push((node.id(), parent.take(), node.value("C")));
            }
            parent = Some(node.id());
        }
        for note in notes {
            let Some((node, parent, old)) = places.get(note.number.wrapping_sub(1)) else {
                continue;
            };
            let parts: Vec<&str> = old.iter().chain([&note.comment]).map(|it| it.trim()).collect();
            self.tree.set(*node, "C", parts.join("\n\n").trim());
            if is_marked {
                self.tree.set(*node, NOTED, note.comment.trim());
            }
            let Some((line, comment)) = &note.better else { continue };
            self.tree.set(*node, "BM", "1");
            let Some(mut last) = *parent else { continue };
            for (index, &(color, played)) in line.iter().enumerate() {
                last = self.tree.add_move_unchecked(last, color, played);
                self.tree.set(last, "C", if index == 0 { comment } else { "" });
                if is_marked && index == 0 {
                    self.tree.set(last, LINE_START, "1");
                }
            }
        }
    }
}
