//! What a record, or the engine, writes on the board.

use hoshi_record::Mark;
use hoshi_rules::{Board, Color, Point};

use super::look::Look;
use super::palette::{BLACK, WHITE, blend, faded};
use super::stone::{STONE, styled_stones};
use super::strokes::{CROSS, TRIANGLE, against, strokes};
use crate::api::{Caption, CaptionAlign, Fill, Segment, Shape, Spot};
use crate::ui::geometry::Geometry;
use crate::ui::words::sanitize;

pub const MAX_LABEL_LENGTH: usize = 8;
pub const MAX_MARKS: usize = 1_000;
const SQUARE: [[f32; 4]; 4] = [
    [-0.24, -0.2, 0.24, -0.2],
    [-0.24, 0.2, 0.24, 0.2],
    [-0.2, -0.2, -0.2, 0.2],
    [0.2, -0.2, 0.2, 0.2],
];
/// The size of a text in spaces, by its number of characters.
const TEXT_SIZES: [f32; 4] = [0.68, 0.56, 0.44, 0.36];
const OTHER_CANDIDATE: u32 = 0xFF_CFE6F5;

#[derive(Clone, Default)]
pub struct Markup {
    /// Labels are safe to show.
    pub marks: Vec<Mark>,
    pub dimmed: Vec<Point>,
    /// The first move of each variation that begins here.
    pub branches: Vec<(Point, Color)>,
    /// The best first.
    pub candidates: Vec<Candidate>,
    /// Moves that have not been made, each with its number.
    pub line: Vec<(Point, Color, usize)>,
}

/// Its figures are the player's who is to move.
#[derive(Clone)]
pub struct Candidate {
    pub point: Point,
    pub win: String,
    pub lead: String,
}

impl Markup {
    /// Takes the marks of a record, as many and as long as can be shown.
    pub fn write(&mut self, marks: impl IntoIterator<Item = Mark>) {
        let shown = |mark| match mark {
            Mark::Label(at, text) => Mark::Label(at, sanitize(&text, MAX_LABEL_LENGTH)),
            other => other,
        };
        self.marks = marks.into_iter().take(MAX_MARKS).map(shown).collect();
    }

    /// Whether it leaves no room on this point for a number, or for the ring of the last move.
    pub fn covers(&self, point: Point) -> bool {
        self.marks.iter().any(|mark| mark.ends() == [point; 2])
    }

    /// One character for each point that bears something.
    pub fn symbols(&self) -> impl Iterator<Item = (Point, char)> {
        let marks = self.marks.iter().map(|mark| {
            let symbol = match mark {
                Mark::Circle(_) => '○',
                Mark::Square(_) => '□',
                Mark::Triangle(_) => '△',
                Mark::Cross(_) => '×',
                Mark::Label(_, text) => text.chars().next().unwrap_or(' '),
                Mark::Arrow(..) | Mark::Line(..) => '→',
                _ => '▪',
            };
            (mark.ends()[1], symbol)
        });
        let stars = ['★'].into_iter().chain(std::iter::repeat('☆'));
        let digit = |number: usize| char::from(b'0' + (number % 10) as u8);
        (self.branches.iter().map(|&(point, _)| (point, '+')).chain(marks))
            .chain(self.candidates.iter().map(|it| it.point).zip(stars))
            .chain(self.line.iter().map(move |&(point, _, number)| (point, digit(number))))
    }

    pub(super) fn draw(&self, at: &Geometry, look: &Look, board: &Board, shapes: &mut Vec<Shape>) {
        let mut pen = Pen { at, look, shapes };
        let centers = self.dimmed.iter().map(|&point| at.spot(point)).collect();
        pen.shapes.push(Shape::Squares {
            centers,
            side: at.spacing,
            color: faded(pen.ground(), 0.7),
        });
        pen.marks(&self.marks, board);
        pen.branches(self);
        pen.candidates(&self.candidates);
        pen.line(&self.line);
    }
}

struct Pen<'a> {
    at: &'a Geometry,
    look: &'a Look,
    shapes: &'a mut Vec<Shape>,
}

impl Pen<'_> {
    fn ground(&self) -> u32 {
        blend(self.look.ground[0], self.look.ground[1], 0.5)
    }

    fn width(&self) -> f32 {
        (0.075 * self.at.spacing).max(self.at.line_width)
    }

    fn spots(&self, points: impl Iterator<Item = Point>) -> Vec<Spot> {
        points.map(|point| self.at.spot(point)).collect()
    }

    fn discs(&mut self, centers: Vec<Spot>, radius: f32, color: u32) {
        let (radius, fill) = (radius * self.at.spacing, Fill::Solid { color });
        self.shapes.push(Shape::Discs { centers, radius, fill });
    }

    fn captions(&mut self, captions: Vec<Caption>, size: f32, color: u32, bold: bool) {
        let (size, max_width) = (size * self.at.spacing, 2.0 * self.at.spacing);
        let align = CaptionAlign::Center;
        self.shapes.push(Shape::Captions { captions, size, color, bold, align, max_width });
    }

    /// Each as large as its length allows.
    fn labels(&mut self, labels: &[(Point, String)], color: u32) {
        for (length, size) in (1..).zip(TEXT_SIZES) {
            let alike =
                labels.iter().filter(|it| it.1.chars().count().min(TEXT_SIZES.len()) == length);
            let caption = |(point, text): &(Point, String)| Caption {
                anchor: self.at.spot(*point),
                text: text.clone(),
            };
            self.captions(alike.map(caption).collect(), size, color, true);
        }
    }

    fn marks(&mut self, marks: &[Mark], board: &Board) {
        let (at, width) = (self.at, self.width());
        let on_lines =
            marks.iter().map(Mark::ends).filter(|it| it[0] == it[1] && board[it[0]].is_none());
        // The lines of the board would cross it.
        self.discs(self.spots(on_lines.map(|it| it[0])), 0.38, self.ground());
        for stone in [None, Some(Color::Black), Some(Color::White)] {
            let color = stone.map_or(self.look.ink, against);
            let alike = || marks.iter().filter(move |mark| board[mark.ends()[0]] == stone);
            let points = |kind: fn(Point) -> Mark| {
                alike().filter_map(move |mark| Some(mark.ends()[0]).filter(|&at| *mark == kind(at)))
            };
            let segments = [
                strokes(at, points(Mark::Triangle), TRIANGLE),
                strokes(at, points(Mark::Square), SQUARE),
                strokes(at, points(Mark::Cross), CROSS),
            ];
            let (circles, selected) =
                (self.spots(points(Mark::Circle)), self.spots(points(Mark::Selected)));
            self.shapes.extend([
                Shape::Lines { segments: segments.concat(), width, color },
                Shape::Rings { centers: circles, radius: 0.25 * at.spacing, width, color },
                Shape::Squares { centers: selected, side: 0.42 * at.spacing, color },
            ]);
            let label = |mark: &Mark| match mark {
                Mark::Label(point, text) => Some((*point, text.clone())),
                _ => None,
            };
            self.labels(&Vec::from_iter(alike().filter_map(label)), color);
        }
        let segments = Vec::from_iter(marks.iter().flat_map(|mark| arrow(at, mark)));
        for (width, color) in [(2.4 * width, self.look.halo), (1.3 * width, self.look.guide)] {
            self.shapes.push(Shape::Lines { segments: segments.clone(), width, color });
        }
    }

    /// A small stone, or a ring where the author has marked the point.
    fn branches(&mut self, markup: &Markup) {
        for color in Color::BOTH {
            let own = markup.branches.iter().filter(|it| it.1 == color).map(|it| it.0);
            let (marked, bare): (Vec<_>, Vec<_>) = own.partition(|&point| markup.covers(point));
            let (space, width) = (self.at.spacing, self.width());
            let [marked, bare] = [marked, bare].map(|points| self.spots(points.into_iter()));
            self.shapes.extend([
                styled_stones(self.look, bare.clone(), 0.24 * space, color, 0.9),
                Shape::Rings { centers: bare, radius: 0.27 * space, width, color: self.look.guide },
                Shape::Rings {
                    centers: marked,
                    radius: 0.45 * space,
                    width,
                    color: self.look.guide,
                },
            ]);
        }
    }

    /// The best is dark and ringed, so that it stands out without its colour.
    fn candidates(&mut self, candidates: &[Candidate]) {
        let (best, others) = candidates.split_at(candidates.len().min(1));
        for (alike, ground, ink) in [(others, OTHER_CANDIDATE, BLACK), (best, 0xFF_116B41, WHITE)] {
            let (centers, space) = (self.spots(alike.iter().map(|it| it.point)), self.at.spacing);
            self.discs(centers.clone(), 0.5, ground);
            let (radius, width) = (0.5 * space, self.at.line_width);
            self.shapes.push(Shape::Rings { centers: centers.clone(), radius, width, color: ink });
            for (rise, size, is_win) in [(-0.16, 0.44, true), (0.21, 0.33, false)] {
                let caption = |(it, spot): (&Candidate, &Spot)| Caption {
                    anchor: spot.moved(0.0, rise * space),
                    text: if is_win { &it.win } else { &it.lead }.clone(),
                };
                self.captions(alike.iter().zip(&centers).map(caption).collect(), size, ink, is_win);
            }
        }
    }

    fn line(&mut self, line: &[(Point, Color, usize)]) {
        for color in Color::BOTH {
            let own = Vec::from_iter(
                line.iter().filter(|it| it.1 == color).map(|it| (it.0, it.2.to_string())),
            );
            let (centers, radius) =
                (self.spots(own.iter().map(|it| it.0)), STONE * self.at.spacing);
            self.shapes.push(styled_stones(self.look, centers, radius, color, 0.85));
            self.labels(&own, against(color));
        }
    }
}

/// The shaft of an arrow or a line, and an arrow's head.
fn arrow(at: &Geometry, mark: &Mark) -> Vec<Segment> {
    let [start, end] = mark.ends().map(|point| at.spot(point));
    if start == end {
        return Vec::new();
    }
    let back = (start.y - end.y).atan2(start.x - end.x);
    let barb = |turn: f32| {
        let (sin, cos) = (back + turn).sin_cos();
        Segment { start: end, end: end.moved(0.45 * at.spacing * cos, 0.45 * at.spacing * sin) }
    };
    let barbs = [-0.5, 0.5].map(barb).into_iter().filter(|_| matches!(mark, Mark::Arrow(..)));
    [Segment { start, end }].into_iter().chain(barbs).collect()
}
