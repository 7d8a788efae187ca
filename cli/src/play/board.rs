//! The board in characters.

use hoshi_app::{Position, Side, Vertex};
use hoshi_rules::{Point, Size};

use super::line::{Line, Style, Target};

const WOOD: u32 = 0xFF_D7AF5F;
const GRID: u32 = 0xFF_875F00;
const BLACK: u32 = 0xFF_000000;
const WHITE: u32 = 0xFF_FFFFFF;
const CURSOR: u32 = 0xFF_005F87;
const WARNING: u32 = 0xFF_AF0000;

pub struct Diagram<'a> {
    pub position: &'a Position,
    pub size: Size,
    /// A point is `2 × scale` columns wide and `scale` rows high, which looks square.
    pub scale: usize,
    pub has_color: bool,
}

/// Without colour, stones are letters: a filled circle could be either.
pub fn stone(side: Side, has_color: bool) -> Line {
    let symbol = match side {
        _ if has_color => "●",
        Side::Black => "X",
        Side::White => "O",
    };
    Line::new(symbol, Style::new(ink(side), WOOD))
}

pub fn on_wood(text: &str) -> Line {
    Line::new(text, Style::new(GRID, WOOD))
}

fn ink(side: Side) -> u32 {
    if side == Side::Black { BLACK } else { WHITE }
}

impl Diagram<'_> {
    pub fn width(&self) -> usize {
        2 * self.scale * usize::from(self.size.width() - 1) + 9
    }

    pub fn height(&self) -> usize {
        self.scale * usize::from(self.size.height() - 1) + 3
    }

    pub fn lines(&self) -> Vec<Line> {
        let across = |symbol: &dyn Fn(u8) -> char| {
            let symbols: Vec<String> = (0..self.size.width()).map(|x| symbol(x).into()).collect();
            on_wood(&format!("    {}    ", symbols.join(&" ".repeat(2 * self.scale - 1))))
        };
        let letters = across(&Size::column_letter);
        let mut lines = vec![letters.clone()];
        for y in 0..self.size.height() {
            let between = if y == 0 { 0 } else { self.scale - 1 };
            lines.extend(std::iter::repeat_n(across(&|_| '│'), between));
            lines.push(self.row(y));
        }
        lines.push(letters);
        lines
    }

    fn row(&self, y: u8) -> Line {
        let number = self.size.height() - y;
        let mut line = on_wood(&format!("{number:>3}"));
        let at = |x: i32| Vertex { x, y: y.into() };
        let last = i32::from(self.size.width()) - 1;
        // Each point owns the column to its left, and at the larger scale the one to its right.
        for x in 0..=last {
            let shared = self.brackets(at(x - 1)).filter(|_| self.scale == 1);
            let left = match (self.brackets(at(x)), shared) {
                (Some([open, _]), _) if self.position.cursor != Some(at(x - 1)) => Some(open),
                (_, Some([_, close])) => Some(close),
                (own, None) => own.map(|[open, _]| open),
            };
            let rule = |is_edge| on_wood(if is_edge { " " } else { "─" });
            let mut cell = left.unwrap_or_else(|| rule(x == 0)).join(self.symbol(at(x)));
            if self.scale > 1 || x == last {
                let right = self.brackets(at(x)).map(|[_, close]| close);
                cell = cell.join(right.unwrap_or_else(|| rule(x == last)));
            }
            line = line.join(cell.leading_to(Some(Target::Point(at(x)))));
            if x < last {
                line = line.join(on_wood(&"─".repeat((2 * self.scale).saturating_sub(3))));
            }
        }
        line.join(on_wood(&format!("{number:<3}")))
    }

    fn brackets(&self, at: Vertex) -> Option<[Line; 2]> {
        let position = self.position;
        let stone = || position.stones.get(at.y as usize)?.chars().nth(at.x as usize);
        let is_signed_stone =
            position.signs.iter().any(|sign| sign.point == at) && stone() != Some('.');
        let (pair, ink) = match Some(at) {
            here if here == position.cursor => (["[", "]"], CURSOR),
            here if here == position.last_move => (["(", ")"], BLACK),
            _ if !self.has_color && is_signed_stone => (["<", ">"], BLACK),
            _ if position.seki.contains(&at) => (["=", "="], BLACK),
            _ => return None,
        };
        Some(pair.map(|bracket| Line::new(bracket, Style::new(ink, WOOD).bold_if(true))))
    }

    fn symbol(&self, at: Vertex) -> Line {
        let position = self.position;
        let side_in = |rows: &[String]| match rows.get(at.y as usize)?.as_bytes()[at.x as usize] {
            b'X' | b'B' => Some(Side::Black),
            b'O' | b'W' => Some(Side::White),
            _ => None,
        };
        let marked = |side: Side, colored, letters: [&str; 2]| {
            let symbol = if self.has_color { colored } else { letters[side as usize] };
            Line::new(symbol, Style::new(ink(side), WOOD).bold_if(true))
        };
        if let Some(sign) = position.signs.iter().rfind(|sign| sign.point == at) {
            // Without colour a sign would hide whose stone it is on, so the brackets show it.
            match side_in(&position.stones) {
                None => return Line::new(&sign.symbol, Style::new(CURSOR, WOOD).bold_if(true)),
                Some(side) if self.has_color => {
                    let paper = if side == Side::Black { WHITE } else { BLACK };
                    return Line::new(&sign.symbol, Style::new(paper, ink(side)));
                }
                Some(_) => {}
            }
        }
        match (side_in(&position.stones), side_in(&position.owners)) {
            (Some(side), _) if position.dead.contains(&at) => marked(side, "◌", ["x", "o"]),
            (Some(side), _) => stone(side, self.has_color),
            (None, Some(owner)) => marked(owner, "▪", ["b", "w"]),
            _ if position.open_borders.contains(&at) => Line::new("×", Style::new(WARNING, WOOD)),
            _ if position.hover == Some(at) => marked(position.to_move, "○", ["x", "o"]),
            _ if position.ko == Some(at) => Line::new("□", Style::new(BLACK, WOOD)),
            _ => on_wood(self.crossing(Point::new(at.x as u8, at.y as u8))),
        }
    }

    fn crossing(&self, point: Point) -> &'static str {
        let third = |at: u8, lines: u8| usize::from(at > 0) + usize::from(at == lines - 1);
        if self.size.star_points().contains(&point) {
            return "╋";
        }
        let rows = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
        rows[third(point.y, self.size.height())][third(point.x, self.size.width())]
    }
}
