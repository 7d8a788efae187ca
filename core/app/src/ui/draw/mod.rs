//! The board as shapes.

mod chart;
mod glyphs;
mod look;
mod marks;
mod markup;
mod numbers;
mod palette;
mod signs;
mod stone;
mod strokes;
mod surface;

pub use chart::Chart;
pub use glyphs::Glyph;
use hoshi_rules::{Board, Color, Count, Game, Point};
pub use look::Look;
pub use marks::Marks;
pub use markup::{Candidate, MAX_LABEL_LENGTH, MAX_MARKS, Markup};
pub use numbers::move_numbers;
pub use palette::{blend, faded};
pub use signs::Sign;
use stone::dead_stones;
pub use stone::{STONE, radial, shadows, stones, styled_stones};
pub use strokes::against;

use super::geometry::{Geometry, Zoom};
use crate::api::{BoardStyle, Frame, Picture, Shape, Spot};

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
    picture(game.board(), &Marks::of(game, count), style, BoardStyle::Wood, 1.0)
}

pub fn picture(
    stones: &Board,
    marks: &Marks<'_>,
    style: PictureStyle,
    board_style: BoardStyle,
    pixels: f32,
) -> Picture {
    let (across, down) = Geometry::extent(stones.size(), style.coordinates);
    let length = |extent: f32| (style.side * (extent / across.max(down))).round().max(1.0);
    let frame = Frame::new(0.0, 0.0, length(across), length(down));
    let geometry = Geometry::new(stones.size(), frame, style.coordinates, Zoom::default(), pixels);
    let shapes = board(&geometry, stones, marks, &Look::new(board_style, style.dark));
    Picture { width: frame.width, height: frame.height, shapes }
}

pub fn board(at: &Geometry, board: &Board, marks: &Marks<'_>, look: &Look) -> Vec<Shape> {
    let mut shapes = surface::draw(at, look);
    marks.draw_beneath(at, look, &mut shapes);

    let radius = STONE * at.spacing;
    let is_dead = |point: Point| marks.dead().binary_search(&point).is_ok();
    let spots = |color: Color, dead: bool| -> Vec<Spot> {
        let chosen = board.stones().filter(|&(point, of)| of == color && is_dead(point) == dead);
        chosen.map(|(point, _)| at.spot(point)).collect()
    };
    let living = Color::BOTH.map(|color| spots(color, false));
    shapes.push(shadows(look, &living.concat(), radius, 0.0, 1.0));
    for (color, centers) in Color::BOTH.into_iter().zip(living) {
        shapes.push(styled_stones(look, centers, radius, color, 1.0));
    }
    shapes.extend(Color::BOTH.map(|color| dead_stones(look, spots(color, true), radius, color)));

    marks.draw_above(at, look, board, &mut shapes);
    shapes.retain(|shape| !is_empty(shape));
    shapes
}

pub fn is_empty(shape: &Shape) -> bool {
    match shape {
        Shape::Discs { centers, .. }
        | Shape::Rings { centers, .. }
        | Shape::Squares { centers, .. } => centers.is_empty(),
        Shape::Lines { segments, .. } => segments.is_empty(),
        Shape::Captions { captions, .. } => captions.is_empty(),
        Shape::Slab { .. } => false,
    }
}
