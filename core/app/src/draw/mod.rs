//! The board as shapes.

mod chart;
mod marks;
mod palette;
mod signs;
mod surface;

pub use chart::Chart;
use hoshi_rules::{Board, Color, Count, Game, Point};
pub use marks::Marks;
use palette::faded;
pub use signs::Sign;

use crate::board::{Geometry, Zoom};
use crate::{ColorStop, Fill, Frame, Picture, Shape, Spot};

/// A stone's radius, in spaces between lines.
const STONE: f32 = 0.485;

/// How to draw a [`Picture`] of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PictureStyle {
    /// The length of the longer side, in pixels.
    pub side: f32,
    pub dark: bool,
    /// Coordinates are the only text in a picture.
    pub coordinates: bool,
}

/// A position as the phones draw it: with the last move and the ko, or with the marks of `count`.
///
/// ```
/// use hoshi_app::{PictureStyle, draw_position};
/// use hoshi_rules::{Game, Rules, Score, Size};
/// let game = Game::new(Size::NINE, Rules::default(), Score::ZERO);
/// let style = PictureStyle { side: 600.0, dark: false, coordinates: true };
/// assert_eq!(draw_position(&game, None, style).height, 600.0);
/// ```
pub fn draw_position(game: &Game, count: Option<&Count>, style: PictureStyle) -> Picture {
    picture(game.board(), &Marks::of(game, count), style, 1.0)
}

pub fn picture(stones: &Board, marks: &Marks<'_>, style: PictureStyle, pixels: f32) -> Picture {
    let (across, down) = Geometry::extent(stones.size(), style.coordinates);
    let length = |extent: f32| (style.side * (extent / across.max(down))).round().max(1.0);
    let frame = Frame::new(0.0, 0.0, length(across), length(down));
    let geometry = Geometry::new(stones.size(), frame, style.coordinates, Zoom::default(), pixels);
    let shapes = board(&geometry, stones, marks, style.dark);
    Picture { width: frame.width, height: frame.height, shapes }
}

pub fn board(at: &Geometry, board: &Board, marks: &Marks<'_>, dark: bool) -> Vec<Shape> {
    let mut shapes = surface::draw(at, dark);
    marks.draw_beneath(at, &mut shapes);

    let radius = STONE * at.spacing;
    let is_dead = |point: Point| marks.dead().binary_search(&point).is_ok();
    let spots = |color: Color, dead: bool| -> Vec<Spot> {
        let chosen = board.stones().filter(|&(point, of)| of == color && is_dead(point) == dead);
        chosen.map(|(point, _)| at.spot(point)).collect()
    };
    let living = Color::BOTH.map(|color| spots(color, false));
    shapes.push(shadows(living.concat(), radius));
    for (color, centers) in Color::BOTH.into_iter().zip(living) {
        shapes.push(stones(centers, radius, color));
    }
    for (color, grey) in [(Color::Black, 0xC8_66635F), (Color::White, 0xC8_CFCDC9)] {
        let fill = Fill::Solid { color: grey };
        shapes.push(Shape::Discs { centers: spots(color, true), radius: radius * 0.92, fill });
    }

    marks.draw_above(at, board, &mut shapes);
    shapes.retain(|shape| !is_empty(shape));
    shapes
}

fn is_empty(shape: &Shape) -> bool {
    match shape {
        Shape::Discs { centers, .. }
        | Shape::Rings { centers, .. }
        | Shape::Squares { centers, .. } => centers.is_empty(),
        Shape::Lines { segments, .. } => segments.is_empty(),
        Shape::Slab { .. } | Shape::Captions { .. } => false,
    }
}

/// Stones lit from the upper left.
pub fn stones(centers: Vec<Spot>, radius: f32, color: Color) -> Shape {
    translucent_stones(centers, radius, color, 1.0)
}

fn translucent_stones(centers: Vec<Spot>, radius: f32, color: Color, opacity: f32) -> Shape {
    let tones = match color {
        Color::Black => [(0.0, 0xFF_626466), (0.42, 0xFF_27282A), (1.0, 0xFF_08080A)],
        Color::White => [(0.0, 0xFF_FFFFFF), (0.55, 0xFF_F2F0EA), (1.0, 0xFF_C4C1B8)],
    };
    let stops = tones.map(|(offset, color)| ColorStop { offset, color: faded(color, opacity) });
    let center = Spot::new(-0.32 * radius, -0.38 * radius);
    let fill = Fill::Radial { center, radius: 1.5 * radius, stops: stops.into() };
    Shape::Discs { centers, radius, fill }
}

fn shadows(stones: Vec<Spot>, stone_radius: f32) -> Shape {
    let fall = |spot: Spot| spot.moved(0.09 * stone_radius, 0.14 * stone_radius);
    let radius = 1.16 * stone_radius;
    let stops = [(0.68, 0.46), (0.86, 0.2), (1.0, 0.0)]
        .map(|(offset, opacity)| ColorStop { offset, color: faded(0xFF_2A1A06, opacity) });
    let fill = Fill::Radial { center: Spot::default(), radius, stops: stops.into() };
    Shape::Discs { centers: stones.into_iter().map(fall).collect(), radius, fill }
}
