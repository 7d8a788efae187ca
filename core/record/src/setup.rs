//! Stones that a record adds and removes outside play.

use hoshi_rules::{Board, Color, Point, Size};

use crate::error::excerpt;
use crate::layers::Layers;
use crate::tree::{Node, Property};
use crate::value::{check_case, parse_rectangle, point_value};
use crate::warning::{Warning, Warnings};

const LAYERS: [(&str, Option<Color>); 3] =
    [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)];

fn layer(name: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.0 == name)
}

/// How many points these nodes set up.
pub(crate) fn count_points<'a>(nodes: impl Iterator<Item = Node<'a>>, size: Size) -> usize {
    let values = nodes.flat_map(Node::raw).filter(|(name, _)| layer(name).is_some());
    let area = |(from, to): (Point, Point)| {
        usize::from(to.x - from.x + 1) * usize::from(to.y - from.y + 1)
    };
    values.filter_map(|(_, raw)| parse_rectangle(raw, size)).map(area).sum()
}

/// The properties that turn one board into the other.
pub(crate) fn difference(before: &Board, after: &Board) -> [Property; 3] {
    LAYERS.map(|(name, stone)| {
        let points = after.size().points().filter(|&at| after[at] == stone && before[at] != stone);
        (name, points.map(point_value).collect())
    })
}

impl Node<'_> {
    /// Whether the node adds or removes stones outside play.
    pub fn has_setup(self) -> bool {
        self.raw().any(|(name, _)| layer(name).is_some())
    }

    /// Adds and removes the stones that the node names. Returns whether there were any.
    pub fn set_up(self, board: &mut Board) -> bool {
        let mut setup = PendingSetup::default();
        setup.add(self, board.size(), &mut Warnings::default());
        setup.changes().map(|(point, stone)| board.set(point, stone)).count() > 0
    }
}

/// The stones added and removed since the last move.
#[derive(Clone, Debug, Default)]
pub(crate) struct PendingSetup {
    stones: Layers<3>,
    /// Who is to move, if the record says.
    pub player: Option<Color>,
}

impl PendingSetup {
    pub fn is_changed_by(node: Node) -> bool {
        node.raw().any(|(name, _)| name == "PL" || layer(name).is_some())
    }

    pub fn is_empty(&self) -> bool {
        self.stones.is_empty() && self.player.is_none()
    }

    pub fn add(&mut self, node: Node, size: Size, warnings: &mut Warnings) {
        for (name, raw) in node.raw() {
            if name == "PL" {
                self.player = match raw.trim().bytes().next() {
                    Some(b'B' | b'b' | b'1') => Some(Color::Black),
                    Some(b'W' | b'w' | b'2') => Some(Color::White),
                    _ => self.player,
                };
            }
            let Some(layer) = layer(name) else { continue };
            let raw = raw.trim();
            if let Some(rectangle) = parse_rectangle(raw, size) {
                check_case(raw, warnings);
                self.stones.fill(layer, rectangle);
            } else if !raw.is_empty() {
                warnings.add(Warning::StoneOffBoard(excerpt(raw)));
            }
        }
    }

    pub fn changes(&self) -> impl Iterator<Item = (Point, Option<Color>)> {
        self.stones.points().map(|(point, layer)| (point, LAYERS[layer].1))
    }
}
