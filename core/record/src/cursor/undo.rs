//! Edits as values, which can be taken back, made again, and stored.

use super::Cursor;
use crate::error::EditError;
use crate::info::Info;
use crate::record::Record;
use crate::tree::{Address, Contents, Patch};
use crate::warning::Warnings;

/// The properties that a position depends on.
const POSITION: [&str; 6] = ["B", "W", "AB", "AW", "AE", "PL"];

/// What one [`Cursor::edit`] changed.
#[derive(Clone, Debug)]
pub struct Edit {
    patches: Vec<Patch>,
    before: State,
    after: State,
}

/// All of a cursor but its tree.
#[derive(Clone, Debug)]
struct State {
    node: Address,
    moves: usize,
    info: Info,
    in_tree: Info,
}

impl Edit {
    /// The cursor may have moved, but the record is as it was.
    pub fn is_empty(&self) -> bool {
        self.patches.is_empty()
    }

    /// The edit that takes this one back.
    pub fn inverse(self) -> Edit {
        let patches = self.patches.into_iter().rev().map(Patch::inverse).collect();
        Edit { patches, before: self.after, after: self.before }
    }

    /// Makes one edit of this and the next, as of the letters of a word.
    pub fn extend(&mut self, next: Edit) {
        for patch in next.patches {
            match (self.patches.last_mut(), patch) {
                (Some(Patch::Set { node, to, .. }), Patch::Set { node: same, to: later, .. })
                    if *node == same =>
                {
                    *to = later;
                }
                (_, patch) => self.patches.push(patch),
            }
        }
        self.after = next.after;
    }

    /// One line of JSON, for [`Record::with_edits`].
    pub fn to_stored(&self) -> String {
        serde_json::to_string(&self.patches).expect("plain data is always JSON")
    }
}

impl Record {
    /// The record after these stored edits, up to the first that does not fit it.
    pub fn with_edits(mut self, edits: &[String]) -> Record {
        if edits.is_empty() {
            return self;
        }
        edits.iter().try_for_each(|edit| {
            let patches: Vec<Patch> = serde_json::from_str(edit).ok()?;
            patches.iter().try_for_each(|patch| self.tree.apply(patch))
        });
        if let Ok(info) = Info::read(&mut self.tree, &mut Warnings::default()) {
            (self.in_tree, self.info) = (info.clone(), info);
        }
        self
    }
}

impl Cursor {
    /// Makes any number of edits as one. If one is refused, none is made.
    ///
    /// ```
    /// use hoshi_record::{Cursor, read};
    /// let file = b"(;SZ[9];B[ee];W[cc])";
    /// let mut cursor = Cursor::new(read(file)?);
    /// cursor.seek(1);
    /// let edit = cursor.edit(Cursor::delete)?;
    /// assert_eq!(read(file)?.with_edits(&[edit.to_stored()]).move_count(), 0);
    /// cursor.apply(&edit.inverse());
    /// assert_eq!((cursor.move_number(), cursor.record().move_count()), (1, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn edit(
        &mut self,
        change: impl FnOnce(&mut Cursor) -> Result<(), EditError>,
    ) -> Result<Edit, EditError> {
        let before = self.state();
        self.record.tree.begin_journal();
        let done = change(self);
        let edit = Edit { patches: self.record.tree.end_journal(), before, after: self.state() };
        match done {
            Ok(()) => Ok(edit),
            Err(error) => {
                self.apply(&edit.inverse());
                Err(error)
            }
        }
    }

    /// Makes an edit again, and goes to where it ended. The record must be as it was before it.
    pub fn apply(&mut self, edit: &Edit) {
        for patch in &edit.patches {
            self.path.truncate(&self.record, unaffected_nodes(patch));
            self.record.tree.apply(patch);
        }
        let State { node, moves, info, in_tree } = &edit.after;
        self.take_info(info.clone(), in_tree.clone());
        if self.path.visits().is_empty() {
            self.path.enter(self.record.tree.root());
        }
        self.go_to(self.record.tree.find(node).map_or(self.id(), |node| node.id()));
        while self.move_number() > *moves && self.back() {}
    }

    fn state(&self) -> State {
        let (info, in_tree) = (self.record.info.clone(), self.record.in_tree.clone());
        State { node: self.node().address(), moves: self.move_number(), info, in_tree }
    }
}

/// So many nodes of any line from the root keep their ids and their positions.
fn unaffected_nodes(patch: &Patch) -> usize {
    fn of_position(contents: &Contents) -> impl Iterator<Item = &(String, Vec<String>)> {
        contents.iter().filter(|property| POSITION.contains(&&property.0[..]))
    }
    match patch {
        Patch::Set { node, from, to } if of_position(from).ne(of_position(to)) => node.depth(),
        Patch::Set { .. } | Patch::Reorder { .. } => usize::MAX,
        Patch::Wrap { parent, .. }
        | Patch::Unwrap { parent, .. }
        | Patch::Graft { parent, .. }
        | Patch::Cut { parent, .. } => parent.depth() + 1,
    }
}
