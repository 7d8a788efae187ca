use std::iter::successors;
use std::ops::Range;

use crate::Cause;
use crate::sgf::{escape, unescape};

/// The most nodes that one record may have.
pub const MAX_NODES: usize = 1_000_000;

pub(crate) type NodeId = u32;

/// A game tree in SGF's terms: nodes that hold properties, the first child being the main line.
///
/// It is three flat arrays, so its depth never reaches the call stack.
///
/// ```
/// let record = hoshi_record::read(b"(;SZ[9](;B[ee]C[Bold])(;B[cc]))")?;
/// let first = record.tree.root().children().next().unwrap();
/// assert_eq!(first.value("C").as_deref(), Some("Bold"));
/// # Ok::<(), hoshi_record::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Links>,
    entries: Vec<Entry>,
    /// Names and values end to end. Values keep SGF's escapes, so unknown ones survive exactly.
    text: String,
}

/// The root is nobody's child or sibling, so its number stands for "none".
#[derive(Clone, Debug, Default)]
struct Links {
    first_child: NodeId,
    last_child: NodeId,
    next_sibling: NodeId,
    entries: Range<u32>,
}

/// One value of a property.
#[derive(Clone, Debug)]
struct Entry {
    name: Range<u32>,
    value: Range<u32>,
}

/// One node of a [`Tree`].
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    tree: &'a Tree,
    pub(crate) id: NodeId,
}

impl Tree {
    pub(crate) const ROOT: NodeId = 0;

    pub(crate) fn new() -> Tree {
        Tree { nodes: vec![Links::default()], entries: Vec::new(), text: String::new() }
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, id: Tree::ROOT }
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The root, its first child, and so on.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> {
        successors(Some(self.root()), |node| node.children().next())
    }

    pub(crate) fn check_room(&self) -> Result<(), Cause> {
        if self.nodes.len() < MAX_NODES { Ok(()) } else { Err(Cause::TooManyNodes) }
    }

    pub(crate) fn add_child(&mut self, parent: NodeId) -> NodeId {
        let child = self.nodes.len() as NodeId;
        self.nodes.push(Links::default());
        match std::mem::replace(&mut self.nodes[parent as usize].last_child, child) {
            Tree::ROOT => self.nodes[parent as usize].first_child = child,
            elder => self.nodes[elder as usize].next_sibling = child,
        }
        child
    }

    /// Adds values that are already escaped.
    pub(crate) fn add_raw<S: AsRef<str>>(
        &mut self,
        node: NodeId,
        name: &str,
        values: impl IntoIterator<Item = S>,
    ) {
        // A node's entries lie side by side, so they move to the end to grow.
        let old = self.nodes[node as usize].entries.clone();
        let mut start = old.start;
        if old.end as usize != self.entries.len() {
            start = self.entries.len() as u32;
            self.entries.extend_from_within(old.start as usize..old.end as usize);
        }
        let name = self.store(name);
        for value in values {
            let value = self.store(value.as_ref());
            self.entries.push(Entry { name: name.clone(), value });
        }
        self.nodes[node as usize].entries = start..self.entries.len() as u32;
    }

    pub(crate) fn set_in_root(&mut self, name: &str, value: &str) {
        self.set(Tree::ROOT, name, value);
    }

    /// Gives a property this one value. An empty value removes it.
    pub(crate) fn set(&mut self, node: NodeId, name: &str, value: &str) {
        let range = self.nodes[node as usize].entries.clone();
        let mut kept = range.start;
        for index in range.clone() {
            if self.slice(&self.entries[index as usize].name) != name {
                self.entries.swap(kept as usize, index as usize);
                kept += 1;
            }
        }
        if range.end as usize == self.entries.len() {
            self.entries.truncate(kept as usize);
        }
        self.nodes[node as usize].entries.end = kept;
        if !value.is_empty() {
            self.add_raw(node, name, [escape(value)]);
        }
    }

    fn store(&mut self, text: &str) -> Range<u32> {
        let start = self.text.len() as u32;
        self.text.push_str(text);
        start..self.text.len() as u32
    }

    fn slice(&self, range: &Range<u32>) -> &str {
        &self.text[range.start as usize..range.end as usize]
    }
}

impl<'a> Node<'a> {
    /// The variations that follow, the main one first.
    pub fn children(self) -> impl Iterator<Item = Node<'a>> {
        successors(self.link(self.links().first_child), |child| child.next_sibling())
    }

    /// The first value of a property, as plain text.
    pub fn value(self, name: &str) -> Option<String> {
        self.values(name).next()
    }

    /// Every value of a property, as plain text.
    pub fn values(self, name: &str) -> impl Iterator<Item = String> {
        self.raw().filter(move |entry| entry.0 == name).map(|entry| unescape(entry.1))
    }

    /// The name and the escaped text of every value, in the file's order.
    pub(crate) fn raw(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.raw_properties().flat_map(|(name, values)| values.map(move |value| (name, value)))
    }

    /// Each property's name, with its escaped values.
    pub(crate) fn raw_properties(
        self,
    ) -> impl Iterator<Item = (&'a str, impl Iterator<Item = &'a str>)> {
        let (tree, range) = (self.tree, &self.links().entries);
        let entries = &tree.entries[range.start as usize..range.end as usize];
        entries.chunk_by(|a, b| a.name == b.name).map(move |property| {
            (tree.slice(&property[0].name), property.iter().map(|entry| tree.slice(&entry.value)))
        })
    }

    pub(crate) fn next_sibling(self) -> Option<Node<'a>> {
        self.link(self.links().next_sibling)
    }

    fn links(self) -> &'a Links {
        &self.tree.nodes[self.id as usize]
    }

    fn link(self, id: NodeId) -> Option<Node<'a>> {
        (id != Tree::ROOT).then_some(Node { id, ..self })
    }
}
