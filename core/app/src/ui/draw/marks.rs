//! All that is on the board besides stones. Each mark has its own form, so none rests on colour.

use hoshi_rules::{Board, Color, Count, Game, Grid, Point, Status};

use super::look::Look;
use super::markup::Markup;
use super::signs::{self, Sign};
use super::stone::{STONE, styled_stones};
use super::strokes::{CROSS, against, owner_squares, strokes};
use super::{numbers, surface};
use crate::api::{Segment, Shape, Spot};
use crate::ui::geometry::Geometry;

#[derive(Clone, Default)]
pub struct Marks<'a> {
    pub last_move: Option<Point>,
    pub ko: Option<Point>,
    pub ghost: Option<(Point, Color)>,
    pub hover: Option<(Point, Color)>,
    pub cursor: Option<Point>,
    pub count: Option<&'a Count>,
    pub owners: Option<&'a Grid<Option<Color>>>,
    pub open_borders: &'a [Point],
    pub signs: Vec<(Point, Sign)>,
    /// The move that placed each stone. A sign takes the place of one.
    pub numbers: Vec<(Point, usize)>,
    pub markup: Markup,
}

const CORNERS: [(f32, f32); 4] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];

impl<'a> Marks<'a> {
    pub fn of(game: &Game, count: Option<&'a Count>) -> Marks<'a> {
        match count {
            Some(count) => Marks {
                count: Some(count),
                owners: Some(&count.table(game.rules.scoring).owners),
                open_borders: &count.open_borders,
                ..Marks::default()
            },
            None => Marks {
                last_move: game.turns().last().and_then(|turn| turn.played.point()),
                ko: game.ko(),
                ..Marks::default()
            },
        }
    }

    pub fn sign(&mut self, points: impl IntoIterator<Item = Point>, sign: Sign) {
        self.signs.extend(points.into_iter().map(|point| (point, sign)));
    }

    /// In reading order.
    pub fn dead(&self) -> &'a [Point] {
        self.count.map_or(&[], |count| &count.dead)
    }

    pub fn stones_that_are(&self, status: Status) -> impl Iterator<Item = Point> {
        let shapes = self.count.iter().flat_map(|count| &count.shapes);
        shapes.filter(move |shape| shape.status == status).flat_map(|shape| shape.stones.clone())
    }

    /// The points that count for `color`, other than its own stones.
    pub fn owned_by(&self, color: Color, board: &Board) -> impl Iterator<Item = Point> {
        let points = self.owners.into_iter().flat_map(Grid::iter);
        let owned = points.filter(move |&(at, &owner)| owner == Some(color) && board[at] != owner);
        owned.map(|(point, _)| point)
    }

    pub(super) fn draw_beneath(&self, at: &Geometry, look: &Look, shapes: &mut Vec<Shape>) {
        if let Some((ghost, _)) = self.ghost {
            let segments = vec![surface::column(at, ghost.x), surface::row(at, ghost.y)];
            let width = (2.0 * at.line_width).max(0.11 * at.spacing).min(4.0 * at.line_width);
            shapes.push(Shape::Lines { segments, width, color: look.guide });
        }
    }

    pub(super) fn draw_above(
        &self,
        at: &Geometry,
        look: &Look,
        board: &Board,
        shapes: &mut Vec<Shape>,
    ) {
        let space = at.spacing;
        let stroke = (if look.is_flat() { 0.09 } else { 0.07 } * space).max(at.line_width);
        let lines = |segments, color| Shape::Lines { segments, width: stroke, color };

        signs::draw(at, look, board, &self.signs, shapes);
        self.markup.draw(at, look, board, shapes);
        for (stone, opacity) in [(self.hover, 0.4), (self.ghost, 0.72)] {
            // A line begins with the stone that is aimed.
            let stone = stone.filter(|it| self.markup.line.iter().all(|made| made.0 != it.0));
            shapes.extend(stone.map(|(point, color)| {
                styled_stones(look, vec![at.spot(point)], STONE * space, color, opacity)
            }));
        }
        if let Some((point, _)) = self.ghost {
            let (centers, radius) = (vec![at.spot(point)], STONE * space);
            shapes.push(Shape::Rings { centers, radius, width: stroke, color: look.guide });
        }
        let is_bare = |stone: Point| {
            self.signs.iter().all(|&(point, _)| point != stone) && !self.markup.covers(stone)
        };
        let numbered = Vec::from_iter(self.numbers.iter().copied().filter(|it| is_bare(it.0)));
        numbers::draw(at, board, &numbered, self.last_move, shapes);
        if let Some((point, color)) = self
            .last_move
            .filter(|&last| is_bare(last) && numbered.is_empty())
            .and_then(|last| Some((last, board[last]?)))
        {
            let (centers, color) = (vec![at.spot(point)], against(color));
            shapes.push(Shape::Rings { centers, radius: 0.24 * space, width: stroke, color });
        }
        if let Some(ko) = self.ko {
            let dashes = [(0.0, 0.22), (0.39, 0.61), (0.78, 1.0)];
            shapes.push(lines(square(at.spot(ko), 0.34 * space, stroke, &dashes), look.ink));
        }
        for color in Color::BOTH {
            let centers: Vec<Spot> = self.owned_by(color, board).map(|p| at.spot(p)).collect();
            owner_squares(at, look, centers, 0.28, color, shapes);
            // An equals sign: neither side can take the other.
            let seki = self.stones_that_are(Status::Seki).filter(|&p| board[p] == Some(color));
            let sign = [[-0.2, -0.09, 0.2, -0.09], [-0.2, 0.09, 0.2, 0.09]];
            shapes.push(lines(strokes(at, seki, sign), against(color)));
        }
        shapes.push(lines(strokes(at, self.open_borders.iter().copied(), CROSS), look.warning));
        if let Some(cursor) = self.cursor {
            let segments = square(at.spot(cursor), 0.5 * space, 2.0 * stroke, &[(0.0, 1.0)]);
            shapes.push(Shape::Lines { segments, width: 2.0 * stroke, color: look.halo });
            shapes.push(lines(
                square(at.spot(cursor), 0.5 * space, stroke, &[(0.0, 1.0)]),
                look.guide,
            ));
        }
    }
}

/// The outline of a square, of which each side has the parts that `dashes` names, from 0 to 1.
fn square(center: Spot, half: f32, stroke: f32, dashes: &[(f32, f32)]) -> Vec<Segment> {
    let side = |(x, y): (f32, f32)| {
        let (dx, dy) = ((-y - x) / 2.0, (x - y) / 2.0);
        let along = move |share: f32| {
            let run = share * (2.0 * half + stroke) - stroke / 2.0;
            center.moved(x * half + dx * run, y * half + dy * run)
        };
        dashes.iter().map(move |&(from, to)| Segment { start: along(from), end: along(to) })
    };
    CORNERS.into_iter().flat_map(side).collect()
}
