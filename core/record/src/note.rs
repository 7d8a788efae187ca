//! Comments and variations that are added to a record.

use hoshi_rules::{Color, Move};

use crate::record::Record;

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
            let Some((line, comment)) = &note.better else { continue };
            self.tree.set(*node, "BM", "1");
            let Some(mut last) = *parent else { continue };
            for (index, &(color, played)) in line.iter().enumerate() {
                last = self.tree.add_move_unchecked(last, color, played);
                self.tree.set(last, "C", if index == 0 { comment } else { "" });
            }
        }
    }
}
