//! Where a node stands in its tree, in a form that outlasts the process.

use std::fmt;
use std::iter::successors;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Node, Tree};

/// The way from the root to a node. As text it is the node's depth, and then each place where the
/// way takes a child other than the first.
///
/// ```
/// let record = hoshi_record::read(b"(;SZ[9];B[ee](;W[cc])(;W[gg];B[cc]))")?;
/// let node = record.tree.find(&"3/2:1".parse()?).unwrap();
/// assert_eq!(node.value("B").as_deref(), Some("cc"));
/// assert_eq!(node.address().to_string(), "3/2:1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Address {
    depth: usize,
    /// A depth and the child's index, the shallowest first.
    forks: Vec<(usize, usize)>,
}

impl Address {
    pub(crate) fn depth(&self) -> usize {
        self.depth
    }

    /// Which child is taken at each step.
    pub(super) fn steps(&self) -> impl Iterator<Item = usize> {
        let mut forks = self.forks.iter().peekable();
        (1..=self.depth).map(move |depth| forks.next_if(|it| it.0 == depth).map_or(0, |it| it.1))
    }
}

impl Tree {
    pub fn find(&self, address: &Address) -> Option<Node<'_>> {
        address.steps().try_fold(self.root(), |node, index| node.children().nth(index))
    }
}

impl<'a> Node<'a> {
    pub fn address(self) -> Address {
        let (mut depth, mut forks) = (0, Vec::new());
        for (height, node) in self.ancestors().enumerate() {
            depth = height;
            forks.extend((!node.is_first()).then(|| (height, node.index())));
        }
        let forks = forks.into_iter().rev().map(|(height, index)| (depth - height, index));
        Address { depth, forks: forks.collect() }
    }

    /// This node, its parent, and so on to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Node<'a>> {
        successors(Some(self), |node| node.parent())
    }

    /// Its place among its parent's children, from 0.
    pub fn index(self) -> usize {
        let siblings = self.parent().into_iter().flat_map(Node::children);
        siblings.take_while(|sibling| sibling.slot != self.slot).count()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.depth)?;
        self.forks.iter().try_for_each(|(depth, index)| write!(f, "/{depth}:{index}"))
    }
}

impl FromStr for Address {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Address, ParseIntError> {
        let mut parts = text.split('/');
        let depth = parts.next().unwrap_or_default().parse()?;
        let fork = |part: &str| {
            let (depth, index) = part.split_once(':').unwrap_or_default();
            Ok((depth.parse()?, index.parse()?))
        };
        Ok(Address { depth, forks: parts.map(fork).collect::<Result<_, ParseIntError>>()? })
    }
}

impl From<Address> for String {
    fn from(address: Address) -> String {
        address.to_string()
    }
}

impl TryFrom<String> for Address {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Address, ParseIntError> {
        text.parse()
    }
}
