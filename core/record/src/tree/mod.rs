mod address;
mod patch;

use std::iter::successors;

pub use address::Address;
use hoshi_rules::{Color, Move, Size};
pub(crate) use patch::{Contents, Patch};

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

impl NodeId {
    /// As a number, for an interface that can carry nothing else.
    pub fn to_bits(self) -> u64 {
        u64::from(self.generation) << Slot::BITS | u64::from(self.slot)
    }

    pub fn from_bits(bits: u64) -> NodeId {
        NodeId { slot: bits as Slot, generation: (bits >> Slot::BITS) as u32 }
    }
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
    /// While an edit is being made that may be taken back.
    journal: Option<Vec<Patch>>,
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
        let (free, properties) = Default::default();
        Tree { nodes: vec![Links::default()], free, properties, journal: None }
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
        // The generation of a free slot is odd.
        (links.generation == id.generation && id.generation.is_multiple_of(2)).then(|| self.at(id))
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

    /// Some programs put a fact of the game a node or two after the root.
    pub(crate) fn fact_nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.main_line().take(3)
    }

    /// A property of the game as one line.
    pub(crate) fn fact(&self, name: &str) -> String {
        let value = self.fact_nodes().find_map(|node| node.value(name));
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
        self.change_properties(id, |tree| {
            tree.remove(id, |other| other == name);
            tree.add_raw(id, name, (!value.is_empty()).then(|| escape(value)));
        });
    }

    pub(crate) fn replace(&mut self, id: NodeId, properties: &[Property]) {
        self.change_properties(id, |tree| {
            tree.remove(id, |name| properties.iter().any(|property| property.0 == name));
            properties.iter().for_each(|(name, values)| tree.add_raw(id, name, values));
        });
    }

    /// Puts a new node between this one and its children. It takes each value for whose name
    /// `goes` says so, which is asked once a value, in order.
    pub(crate) fn split(&mut self, id: NodeId, goes: impl FnMut(&str) -> bool + Clone) {
        let lower = self.wrap(id, 0, self.at(id).children().count());
        let (mut taken, mut is_taken) = (self.at(id).contents(), goes.clone());
        taken.iter_mut().for_each(|(name, values)| values.retain(|_| is_taken(name)));
        self.change_properties(id, |tree| tree.remove(id, goes));
        self.rewrite(lower, &taken);
    }

    /// The root stands for its own.
    fn parent(&self, id: NodeId) -> NodeId {
        self.at(id).parent().map_or(Tree::ROOT, Node::id)
    }

    fn children(&self, id: NodeId) -> Vec<Slot> {
        self.at(id).children().map(|child| child.slot).collect()
    }

    fn set_children(&mut self, parent: NodeId, children: &[Slot]) {
        let mut next = NONE;
        for &child in children.iter().rev() {
            let links = self.links(child);
            (links.parent, links.next_sibling, next) = (parent.slot, next, child);
        }
        let links = self.links(parent.slot);
        (links.first_child, links.last_child) = (next, children.last().copied().unwrap_or(NONE));
    }

    fn release(&mut self, slot: Slot) {
        self.properties.remove(&mut self.nodes[slot as usize].span, |_| true);
        self.renew(slot);
        self.free.push(slot);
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

    /// The name and the plain text of every value, in the file's order.
    pub fn properties(self) -> impl Iterator<Item = (&'a str, String)> {
        self.raw().map(|(name, raw)| (name, unescape(raw)))
    }

    /// The node's move, if it has one that fits the board.
    pub fn played(self, size: Size) -> Option<(Color, Move)> {
        self.moves().find_map(|(color, raw)| Some((color, parse_move(raw, size)?)))
    }

    pub fn has_comment(self) -> bool {
        self.raw().any(|(name, text)| name == "C" && !text.trim().is_empty())
    }

    /// One, or none. Some programs write more.
    pub fn move_count(self) -> usize {
        self.moves().count()
    }

    /// The moves as written.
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
    pub fn is_first(self) -> bool {
        self.parent().is_none_or(|parent| parent.links().first_child == self.slot)
    }

    fn links(self) -> &'a Links {
        &self.tree.nodes[self.slot as usize]
    }

    fn link(self, slot: Slot) -> Option<Node<'a>> {
        (slot != NONE).then_some(Node { slot, ..self })
    }
}
