//! The few changes that every edit of a tree is made of. Each has an inverse, and knows no rule of
//! Go, so a stored one means the same in every version.

use serde::{Deserialize, Serialize};

use super::{Address, Node, NodeId, Tree};

/// Each property's name with its escaped values, in the file's order.
pub(crate) type Contents = Vec<(String, Vec<String>)>;

/// A node and all that follows it, each before its children and with the number of those.
type Branch = Vec<(usize, Contents)>;

/// What only the inverse needs is not stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Patch {
    Set {
        node: Address,
        #[serde(skip)]
        from: Contents,
        to: Contents,
    },
    /// An empty node becomes the child at `index`, and the parent of the next `count`.
    Wrap {
        parent: Address,
        index: usize,
        count: usize,
    },
    /// The empty child at `index` gives way to its `count` children.
    Unwrap {
        parent: Address,
        index: usize,
        count: usize,
    },
    Graft {
        parent: Address,
        index: usize,
        branch: Branch,
    },
    Cut {
        parent: Address,
        index: usize,
        #[serde(skip)]
        branch: Branch,
    },
    /// A node and those above it change places with their siblings.
    Reorder {
        from: Address,
        to: Address,
    },
}

impl Patch {
    pub fn inverse(self) -> Patch {
        match self {
            Patch::Set { node, from, to } => Patch::Set { node, from: to, to: from },
            Patch::Wrap { parent, index, count } => Patch::Unwrap { parent, index, count },
            Patch::Unwrap { parent, index, count } => Patch::Wrap { parent, index, count },
            Patch::Graft { parent, index, branch } => Patch::Cut { parent, index, branch },
            Patch::Cut { parent, index, branch } => Patch::Graft { parent, index, branch },
            Patch::Reorder { from, to } => Patch::Reorder { from: to, to: from },
        }
    }
}

impl Node<'_> {
    pub(crate) fn contents(self) -> Contents {
        let properties = self.raw_properties();
        properties.map(|(name, values)| (name.into(), values.map(String::from).collect())).collect()
    }

    fn branch(self) -> Branch {
        let (mut branch, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            branch.push((node.children().count(), node.contents()));
            waiting.extend(node.next_sibling().filter(|_| node.slot != self.slot));
            waiting.extend(node.first_child());
        }
        branch
    }
}

impl Tree {
    /// From now on, the changes made by the methods here are noted.
    pub(crate) fn begin_journal(&mut self) {
        self.journal = Some(Vec::new());
    }

    pub(crate) fn end_journal(&mut self) -> Vec<Patch> {
        self.journal.take().unwrap_or_default()
    }

    /// `None` if it does not fit this tree.
    pub(crate) fn apply(&mut self, patch: &Patch) -> Option<()> {
        let child =
            |tree: &Tree, parent, index| Some(tree.find(parent)?.children().nth(index)?.id());
        let with_children = |tree: &Tree, parent, count: Option<usize>| {
            let node = tree.find(parent)?;
            (node.children().count() >= count?).then(|| node.id())
        };
        match *patch {
            Patch::Set { ref node, ref to, .. } => self.rewrite(self.find(node)?.id(), to),
            Patch::Wrap { ref parent, index, count } => {
                self.wrap(with_children(self, parent, index.checked_add(count))?, index, count);
            }
            Patch::Unwrap { ref parent, index, .. } => self.unwrap(child(self, parent, index)?),
            Patch::Graft { ref parent, index, ref branch } => {
                self.graft(with_children(self, parent, Some(index))?, index, branch);
            }
            Patch::Cut { ref parent, index, .. } => self.delete(child(self, parent, index)?),
            Patch::Reorder { ref from, ref to } => {
                let mut id = Tree::ROOT;
                for (from, to) in from.steps().zip(to.steps()) {
                    id = self.at(id).children().nth(from)?.id();
                    self.move_among_siblings(id, to);
                }
            }
        }
        Some(())
    }

    /// Gives a node these properties and no others.
    pub(crate) fn rewrite(&mut self, id: NodeId, contents: &Contents) {
        self.change_properties(id, |tree| {
            tree.remove(id, |_| true);
            contents.iter().for_each(|(name, values)| tree.add_raw(id, name, values));
        });
    }

    pub(super) fn change_properties(&mut self, id: NodeId, change: impl FnOnce(&mut Tree)) {
        let from = self.journal.is_some().then(|| self.at(id).contents());
        change(self);
        if let Some(from) = from.filter(|from| *from != self.at(id).contents()) {
            self.note(|tree| Patch::Set {
                node: tree.at(id).address(),
                from,
                to: tree.at(id).contents(),
            });
        }
    }

    /// Puts an empty node among the children, as the parent of the next `count` of them.
    pub(crate) fn wrap(&mut self, parent: NodeId, index: usize, count: usize) -> NodeId {
        self.note(|tree| Patch::Wrap { parent: tree.at(parent).address(), index, count });
        self.insert_child(parent, index, count)
    }

    /// Takes out a node other than the root. Its children take its place.
    pub(crate) fn unwrap(&mut self, id: NodeId) {
        self.rewrite(id, &Contents::new());
        let (parent, index, children) = (self.parent(id), self.at(id).index(), self.children(id));
        let count = children.len();
        self.note(|tree| Patch::Unwrap { parent: tree.at(parent).address(), index, count });
        let mut siblings = self.children(parent);
        siblings.splice(index..=index, children);
        self.set_children(parent, &siblings);
        self.release(id.slot);
    }

    /// Deletes a node other than the root, and all that follows it.
    pub(crate) fn delete(&mut self, id: NodeId) {
        let (parent, index) = (self.parent(id), self.at(id).index());
        self.note(|tree| Patch::Cut {
            parent: tree.at(parent).address(),
            index,
            branch: tree.at(id).branch(),
        });
        let mut siblings = self.children(parent);
        let mut waiting = vec![siblings.remove(index)];
        self.set_children(parent, &siblings);
        while let Some(slot) = waiting.pop() {
            waiting.extend(Node { tree: self, slot }.children().map(|child| child.slot));
            self.release(slot);
        }
        self.compact();
    }

    /// Makes each the first of its siblings. They lie on one line, the deepest first.
    pub(crate) fn put_first(&mut self, ids: &[NodeId]) {
        let Some(&deepest) = ids.first() else { return };
        let from = self.at(deepest).address();
        ids.iter().for_each(|&id| self.move_among_siblings(id, 0));
        self.note(|tree| Patch::Reorder { from, to: tree.at(deepest).address() });
    }

    fn note(&mut self, patch: impl FnOnce(&Tree) -> Patch) {
        let patch = self.journal.is_some().then(|| patch(self));
        self.journal.iter_mut().zip(patch).for_each(|(journal, patch)| journal.push(patch));
    }

    fn insert_child(&mut self, parent: NodeId, index: usize, count: usize) -> NodeId {
        let mut siblings = self.children(parent);
        let child = self.add_child(parent);
        let adopted = Vec::from_iter(siblings.splice(index..index + count, [child.slot]));
        self.set_children(parent, &siblings);
        self.set_children(child, &adopted);
        child
    }

    fn graft(&mut self, parent: NodeId, index: usize, branch: &Branch) {
        // A node is here once for each child that it still waits for.
        let mut waiting: Vec<NodeId> = Vec::new();
        for (children, contents) in branch {
            let id = match waiting.pop() {
                Some(above) => self.add_child(above),
                None => self.insert_child(parent, index, 0),
            };
            contents.iter().for_each(|(name, values)| self.add_raw(id, name, values));
            waiting.extend(std::iter::repeat_n(id, branch.len().min(*children)));
        }
    }

    fn move_among_siblings(&mut self, id: NodeId, to: usize) {
        let (parent, from) = (self.parent(id), self.at(id).index());
        if from != to {
            let mut siblings = self.children(parent);
            siblings.remove(from);
            siblings.insert(to.min(siblings.len()), id.slot);
            self.set_children(parent, &siblings);
        }
    }
}
