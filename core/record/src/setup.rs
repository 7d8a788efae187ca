//! Stones that a record adds and removes outside play.

use hoshi_rules::{Color, Game, Point, Size};

use crate::error::excerpt;
use crate::sgf::{check_case, parse_point};
use crate::warning::Warnings;
use crate::{Cause, Node, Tree, Warning};

/// The most points that a main line may set up. A few bytes can name a whole board.
pub(crate) const MAX_SETUP_POINTS: usize = 5_000_000;

pub(crate) fn check_amount(tree: &Tree, size: Size) -> Result<(), Cause> {
    let values = tree.main_line().flat_map(Node::raw).filter(|(name, _)| layer(name).is_some());
    let area = |(from, to): (Point, Point)| {
        usize::from(to.x - from.x + 1) * usize::from(to.y - from.y + 1)
    };
    let points: usize = values.filter_map(|(_, raw)| rectangle(raw, size)).map(area).sum();
    if points > MAX_SETUP_POINTS { Err(Cause::TooMuchSetup) } else { Ok(()) }
}

fn layer(name: &str) -> Option<usize> {
    Setup::LAYERS.iter().position(|layer| layer.0 == name)
}

/// The top left and bottom right corners of `aa:bb`, or of a single point.
fn rectangle(raw: &str, size: Size) -> Option<(Point, Point)> {
    let corner = |text| parse_point(text).filter(|&point| size.contains(point));
    let (a, b) = raw.split_once(':').unwrap_or((raw, raw));
    let (a, b) = (corner(a)?, corner(b)?);
    Some((Point::new(a.x.min(b.x), a.y.min(b.y)), Point::new(a.x.max(b.x), a.y.max(b.y))))
}

/// The stones added and removed since the last move. Rows are bits, so rectangles are cheap.
#[derive(Default)]
pub(crate) struct Setup {
    layers: Option<[[u32; Size::MAX_SIDE as usize]; 3]>,
    /// Who is to move, if the record says.
    pub player: Option<Color>,
}

impl Setup {
    const LAYERS: [(&str, Option<Color>); 3] =
        [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)];

    pub fn add(&mut self, node: Node, size: Size, warnings: &mut Warnings) {
        for (name, raw) in node.raw().map(|(name, raw)| (name, raw.trim())) {
            if name == "PL" {
                self.player = match raw.bytes().next() {
                    Some(b'B' | b'b' | b'1') => Some(Color::Black),
                    Some(b'W' | b'w' | b'2') => Some(Color::White),
                    _ => self.player,
                };
            }
            let Some(layer) = layer(name) else { continue };
            if let Some((from, to)) = rectangle(raw, size) {
                check_case(raw, warnings);
                self.fill(layer, from, to);
            } else if !raw.is_empty() {
                warnings.add(Warning::StoneOffBoard(excerpt(raw)));
            }
        }
    }

    fn fill(&mut self, layer: usize, from: Point, to: Point) {
        let columns: u32 = (2 << to.x) - (1 << from.x);
        for (index, rows) in self.layers.get_or_insert_default().iter_mut().enumerate() {
            for row in &mut rows[from.y.into()..=to.y.into()] {
                *row = if index == layer { *row | columns } else { *row & !columns };
            }
        }
    }

    pub fn changes(&self) -> impl Iterator<Item = (Point, Option<Color>)> {
        self.layers.iter().flatten().zip(Setup::LAYERS).flat_map(|(rows, (_, stone))| {
            (0..).zip(rows).flat_map(move |(y, &row)| {
                let columns =
                    (0..u32::BITS - row.leading_zeros()).filter(move |x| row >> x & 1 == 1);
                columns.map(move |x| (Point::new(x as u8, y), stone))
            })
        })
    }

    /// A setup that changes nothing leaves the history of ko and passes as it is.
    pub fn apply(self, game: &mut Game, to_move: Color) {
        let differs = |&(point, stone): &(Point, Option<Color>)| game.board()[point] != stone;
        let changes: Vec<_> = self.changes().filter(differs).collect();
        if !changes.is_empty() || game.turns().is_empty() {
            game.rearrange(changes, to_move);
        }
    }
}
