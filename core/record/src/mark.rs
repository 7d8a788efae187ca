//! What a node draws on the board.

use hoshi_rules::{Point, Size};

use crate::layers::Layers;
use crate::tree::{Node, Property};
use crate::value::{escape, parse_point, parse_rectangle, point_value, unescape};

/// SGF's markup. A point has at most one of the five symbols.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    Circle(Point),
    Square(Point),
    Triangle(Point),
    Cross(Point),
    Selected(Point),
    Label(Point, String),
    /// From the first point to the second.
    Arrow(Point, Point),
    Line(Point, Point),
}

/// The properties that hold marks, the symbols first. The last two are of old files.
pub(crate) const NAMES: [&str; 10] = ["CR", "SQ", "TR", "MA", "SL", "LB", "AR", "LN", "M", "L"];
const SYMBOLS: [fn(Point) -> Mark; 5] =
    [Mark::Circle, Mark::Square, Mark::Triangle, Mark::Cross, Mark::Selected];

impl Mark {
    /// Where it begins and ends. Only arrows and lines have two different points.
    pub fn ends(&self) -> [Point; 2] {
        match *self {
            Mark::Circle(at)
            | Mark::Square(at)
            | Mark::Triangle(at)
            | Mark::Cross(at)
            | Mark::Selected(at)
            | Mark::Label(at, _) => [at, at],
            Mark::Arrow(from, to) | Mark::Line(from, to) => [from, to],
        }
    }

    fn name(&self) -> &'static str {
        match self {
            Mark::Circle(_) => "CR",
            Mark::Square(_) => "SQ",
            Mark::Triangle(_) => "TR",
            Mark::Cross(_) => "MA",
            Mark::Selected(_) => "SL",
            Mark::Label(..) => "LB",
            Mark::Arrow(..) => "AR",
            Mark::Line(..) => "LN",
        }
    }

    fn value(&self) -> String {
        let [from, to] = self.ends().map(point_value);
        match self {
            Mark::Label(_, text) => format!("{from}:{}", escape(text).replace(':', "\\:")),
            Mark::Arrow(..) | Mark::Line(..) => format!("{from}:{to}"),
            _ => from,
        }
    }

    /// A label, an arrow or a line.
    fn parse_pair(name: &str, raw: &str, size: Size) -> Option<Mark> {
        let (first, second) = raw.split_once(':')?;
        let at = parse_point(first, size)?;
        match name {
            "LB" => Some(Mark::Label(at, unescape(second).replace(char::is_whitespace, " "))),
            "AR" => Some(Mark::Arrow(at, parse_point(second, size)?)),
            "LN" => Some(Mark::Line(at, parse_point(second, size)?)),
            _ => None,
        }
    }
}

/// Every property of [`NAMES`], with these marks for values.
pub(crate) fn properties(marks: &[Mark]) -> [Property; NAMES.len()] {
    NAMES.map(|name| {
        (name, marks.iter().filter(|mark| mark.name() == name).map(Mark::value).collect())
    })
}

impl Node<'_> {
    /// The node's marks that fit the board, the symbols first.
    ///
    /// ```
    /// use hoshi_record::Mark;
    /// use hoshi_rules::{Point, Size};
    /// let record = hoshi_record::read(b"(;SZ[9]LB[ba:A]TR[aa])")?;
    /// let [triangle, label] = [Point::new(0, 0), Point::new(1, 0)];
    /// let marks = [Mark::Triangle(triangle), Mark::Label(label, "A".into())];
    /// assert_eq!(record.tree.root().marks(Size::NINE), marks);
    /// # Ok::<(), hoshi_record::ReadError>(())
    /// ```
    pub fn marks(self, size: Size) -> Vec<Mark> {
        let (mut symbols, mut others) = (Layers::<{ SYMBOLS.len() }>::default(), Vec::new());
        let mut letters = 'A'..='Z';
        for (name, raw) in self.raw() {
            if name == "L" {
                let label = parse_point(raw, size).zip(letters.next());
                others.extend(label.map(|(at, letter)| Mark::Label(at, letter.into())));
                continue;
            }
            let name = if name == "M" { "MA" } else { name };
            let symbol = NAMES[..SYMBOLS.len()].iter().position(|&known| known == name);
            match symbol.and_then(|symbol| Some((symbol, parse_rectangle(raw, size)?))) {
                Some((symbol, rectangle)) => symbols.fill(symbol, rectangle),
                None => others.extend(Mark::parse_pair(name, raw, size)),
            }
        }
        symbols.points().map(|(at, symbol)| SYMBOLS[symbol](at)).chain(others).collect()
    }

    /// The points of a list such as `DD`, `VW` or `TB`. `None` if the node has no such property.
    pub fn points(self, name: &str, size: Size) -> Option<Vec<Point>> {
        let mut values = self.raw().filter(|entry| entry.0 == name).peekable();
        values.peek()?;
        let mut points = Layers::<1>::default();
        values.filter_map(|it| parse_rectangle(it.1, size)).for_each(|it| points.fill(0, it));
        Some(points.points().map(|(at, _)| at).collect())
    }
}
