use std::iter::successors;

use hoshi_rules::{Color, Move, Size};

use crate::error::EditError;
use crate::limits::{MAX_BYTES, MAX_NODES};
use crate::properties::{Properties, Span};
use crate::value::{color_letter, escape, move_value, parse_move, unescape};

/// The most that a node adds to a file beside its properties: `(;)` and a line break.
const NODE_BYTES: usize = 4;
/// Room for what the writer adds to the root.
const HEADER_BYTES: usize = 1024;

/// A place in [`Tree::nodes`]. The root is nobody's child or sibling, so its slot stands for none.
type Slot = u32;
const NONE: Slot = 0;

/// A property's name and its escaped values. With no value, it is absent.
pub(crate) type Property = (&'static str, Vec<String>);

/// Names one node of a [`Tree`] through every edit. Once that is deleted, it names nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId {
    slot: Slot,
    generation: u32,
}

/// A game tree in SGF's terms: nodes that hold properties, the first child being the main line.
///
/// It is flat arrays, so its depth never reaches the call stack. It knows no position: a
/// [`Cursor`](crate::Cursor) edits a record by the rules.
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
    /// The slots of deleted nodes, to be used again.
    free: Vec<Slot>,
    properties: Properties,
}

#[derive(Clone, Debug, Default)]
struct Links {
    /// It rises when the slot is freed and when it is used again, so no old id fits it.
    generation: u32,
    parent: Slot,
    first_child: Slot,
    last_child: Slot,
    next_sibling: Slot,
    span: Span,
}

/// One node of a [`Tree`].
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    tree: &'a Tree,
    slot: Slot,
}

impl Default for Tree {
    /// A root and nothing else.
    fn default() -> Tree {
        Tree { nodes: vec![Links::default()], free: Vec::new(), properties: Properties::default() }
    }
}

impl Tree {
    pub(crate) const ROOT: NodeId = NodeId { slot: 0, generation: 0 };

    pub fn root(&self) -> Node<'_> {
        self.at(Tree::ROOT)
    }

    /// `None` if the node has been deleted.
    pub fn node(&self, id: NodeId) -> Option<Node<'_>> {
        let links = self.nodes.get(id.slot as usize)?;
        (links.generation == id.generation).then(|| self.at(id))
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len() - self.free.len()
    }

    /// The root, its first child, and so on.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().line()
    }

    /// Adds a move as the last variation of `parent`, whether or not it is legal or there already.
    pub fn add_move(
        &mut self,
        parent: NodeId,
        color: Color,
        played: Move,
    ) -> Result<NodeId, EditError> {
        self.node(parent).ok_or(EditError::NoSuchNode)?;
        self.check_room(1, "B[aa]".len())?;
        Ok(self.add_move_unchecked(parent, color, played))
    }

    /// A node that is known to be there.
    pub(crate) fn at(&self, id: NodeId) -> Node<'_> {
        Node { tree: self, slot: id.slot }
    }

    /// A property of the game as one line. Some programs put it a node or two after the root.
    pub(crate) fn fact(&self, name: &str) -> String {
        let value = self.main_line().take(3).find_map(|node| node.value(name));
        value.unwrap_or_default().replace(['\n', '\t'], " ").trim().to_owned()
    }

    pub(crate) fn value_count(&self) -> usize {
        self.nodes.iter().map(|links| links.span.len()).sum()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.node_count() >= MAX_NODES
    }

    /// Whether the tree could still be read from a file with so many more nodes and bytes.
    pub(crate) fn check_room(&self, nodes: usize, bytes: usize) -> Result<(), EditError> {
        let all_nodes = self.node_count() + nodes;
        let all_bytes =
            HEADER_BYTES + NODE_BYTES * all_nodes + self.properties.file_bytes() + bytes;
        if nodes > 0 && all_nodes > MAX_NODES {
            Err(EditError::TooManyNodes)
        } else if nodes + bytes > 0 && all_bytes > MAX_BYTES {
            Err(EditError::TooLarge)
        } else {
            Ok(())
        }
    }

    pub(crate) fn add_child(&mut self, parent: NodeId) -> NodeId {
        let child = match self.free.pop() {
            Some(slot) => {
                self.renew(slot);
                slot
            }
            None => {
                self.nodes.push(Links::default());
                self.nodes.len() as Slot - 1
            }
        };
        self.links(child).parent = parent.slot;
        match std::mem::replace(&mut self.links(parent.slot).last_child, child) {
            NONE => self.links(parent.slot).first_child = child,
            elder => self.links(elder).next_sibling = child,
        }
        NodeId { slot: child, generation: self.links(child).generation }
    }

    pub(crate) fn add_move_unchecked(
        &mut self,
        parent: NodeId,
        color: Color,
        played: Move,
    ) -> NodeId {
        let child = self.add_child(parent);
        self.add_raw(child, color_letter(color), [move_value(played)]);
        child
    }

    /// Adds values that are already escaped.
    pub(crate) fn add_raw<S: AsRef<str>>(
        &mut self,
        id: NodeId,
        name: &str,
        values: impl IntoIterator<Item = S>,
    ) {
        self.properties.add(&mut self.nodes[id.slot as usize].span, name, values);
    }

    pub(crate) fn set_in_root(&mut self, name: &str, value: &str) {
        self.set(Tree::ROOT, name, value);
    }

    /// Gives a property this one value. An empty value removes it.
    pub(crate) fn set(&mut self, id: NodeId, name: &str, value: &str) {
        self.remove(id, |other| other == name);
        self.add_raw(id, name, (!value.is_empty()).then(|| escape(value)));
    }

    pub(crate) fn replace(&mut self, id: NodeId, properties: &[Property]) {
        self.remove(id, |name| properties.iter().any(|property| property.0 == name));
        for (name, values) in properties {
            self.add_raw(id, name, values);
        }
    }

    /// Puts a new node between this one and its children. It takes each value for whose name
    /// `goes` says so, which is asked once a value, in order.
    pub(crate) fn split(&mut self, id: NodeId, goes: impl FnMut(&str) -> bool + Clone) {
        let links = self.links(id.slot);
        let children = [&mut links.first_child, &mut links.last_child].map(std::mem::take);
        let lower = self.add_child(id);
        let links = self.links(lower.slot);
        [links.first_child, links.last_child] = children;
        let mut child = children[0];
        while child != NONE {
            self.links(child).parent = lower.slot;
            child = self.links(child).next_sibling;
        }

        let (mut taken, mut is_taken) = (Vec::new(), goes.clone());
        for (name, values) in self.at(id).raw_properties() {
            let values: Vec<_> = values.filter(|_| is_taken(name)).map(str::to_owned).collect();
            taken.push((name.to_owned(), values));
        }
        self.remove(id, goes);
        for (name, values) in taken {
            self.add_raw(lower, &name, values);
        }
    }

    /// Makes a node other than the root its parent's first child.
    pub(crate) fn put_first(&mut self, id: NodeId) {
        let parent = self.unlink(id.slot);
        let second = std::mem::replace(&mut self.links(parent).first_child, id.slot);
        self.links(id.slot).next_sibling = second;
        if second == NONE {
            self.links(parent).last_child = id.slot;
        }
    }

    /// Deletes a node other than the root, and all that follows it.
    pub(crate) fn delete(&mut self, id: NodeId) {
        self.unlink(id.slot);
        let mut waiting = vec![id.slot];
        while let Some(slot) = waiting.pop() {
            waiting.extend(Node { tree: self, slot }.children().map(|child| child.slot));
            self.properties.remove(&mut self.nodes[slot as usize].span, |_| true);
            self.renew(slot);
            self.free.push(slot);
        }
        self.compact();
    }

    /// Takes a node from among its siblings, and returns its parent.
    fn unlink(&mut self, slot: Slot) -> Slot {
        let Links { parent, next_sibling, .. } = *self.links(slot);
        let siblings = Node { tree: self, slot: parent }.children().map(|sibling| sibling.slot);
        let elder = siblings.take_while(|&sibling| sibling != slot).last();
        match elder {
            Some(elder) => self.links(elder).next_sibling = next_sibling,
            None => self.links(parent).first_child = next_sibling,
        }
        if next_sibling == NONE {
            self.links(parent).last_child = elder.unwrap_or(NONE);
        }
        parent
    }

    fn renew(&mut self, slot: Slot) {
        let links = self.links(slot);
        *links = Links { generation: links.generation.wrapping_add(1), ..Links::default() };
    }

    fn remove(&mut self, id: NodeId, goes: impl FnMut(&str) -> bool) {
        self.properties.remove(&mut self.nodes[id.slot as usize].span, goes);
        self.compact();
    }

    fn compact(&mut self) {
        self.properties.compact(self.nodes.iter_mut().map(|links| &mut links.span));
    }

    fn links(&mut self, slot: Slot) -> &mut Links {
        &mut self.nodes[slot as usize]
    }
}

impl<'a> Node<'a> {
    pub fn id(self) -> NodeId {
        NodeId { slot: self.slot, generation: self.links().generation }
    }

    pub fn parent(self) -> Option<Node<'a>> {
        (self.slot != Tree::ROOT.slot).then(|| Node { slot: self.links().parent, ..self })
    }

    /// The variations that follow, the main one first.
    pub fn children(self) -> impl Iterator<Item = Node<'a>> {
        successors(self.first_child(), |child| child.next_sibling())
    }

    /// This node, its first child, and so on.
    pub fn line(self) -> impl Iterator<Item = Node<'a>> {
        successors(Some(self), |node| node.first_child())
    }

    /// The first value of a property, as plain text.
    pub fn value(self, name: &str) -> Option<String> {
        self.values(name).next()
    }

    /// Every value of a property, as plain text.
    pub fn values(self, name: &str) -> impl Iterator<Item = String> {
        self.raw().filter(move |entry| entry.0 == name).map(|entry| unescape(entry.1))
    }

    /// The node's move, if it has one that fits the board.
    pub fn played(self, size: Size) -> Option<(Color, Move)> {
        self.moves().find_map(|(color, raw)| Some((color, parse_move(raw, size)?)))
    }

    /// The moves as written. There should be one at most, but some programs write more.
    pub(crate) fn moves(self) -> impl Iterator<Item = (Color, &'a str)> {
        self.raw().filter_map(|(name, raw)| match name {
            "B" => Some((Color::Black, raw)),
            "W" => Some((Color::White, raw)),
            _ => None,
        })
    }

    /// The name and the escaped text of every value, in the file's order.
    pub(crate) fn raw(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.tree.properties.values(&self.links().span)
    }

    /// Each property's name, with its escaped values.
    pub(crate) fn raw_properties(
        self,
    ) -> impl Iterator<Item = (&'a str, impl Iterator<Item = &'a str>)> {
        self.tree.properties.grouped(&self.links().span)
    }

    pub(crate) fn first_child(self) -> Option<Node<'a>> {
        self.link(self.links().first_child)
    }

    pub(crate) fn next_sibling(self) -> Option<Node<'a>> {
        self.link(self.links().next_sibling)
    }

    /// Whether it is the root, or its parent's first child.
    pub(crate) fn is_first(self) -> bool {
        self.parent().is_none_or(|parent| parent.links().first_child == self.slot)
    }

    fn links(self) -> &'a Links {
        &self.tree.nodes[self.slot as usize]
    }

    fn link(self, slot: Slot) -> Option<Node<'a>> {
        (slot != NONE).then_some(Node { slot, ..self })
    }
}
