//! The strokes and squares that marks and signs are made of.

use hoshi_rules::{Color, Point};

use super::look::Look;
use super::palette::{BLACK, WHITE, faded};
use crate::api::{Segment, Shape, Spot};
use crate::ui::geometry::Geometry;

pub const CROSS: [[f32; 4]; 2] = [[-0.2, -0.2, 0.2, 0.2], [-0.2, 0.2, 0.2, -0.2]];
/// The strokes overshoot a little, so that the corners are closed.
pub const TRIANGLE: [[f32; 4]; 3] =
    [[0.01, -0.27, -0.24, 0.16], [-0.01, -0.27, 0.24, 0.16], [-0.25, 0.14, 0.25, 0.14]];

/// `side` is in spaces. Those that are like the board have a rim.
pub fn owner_squares(
    at: &Geometry,
    look: &Look,
    centers: Vec<Spot>,
    side: f32,
    owner: Color,
    shapes: &mut Vec<Shape>,
) {
    let side = side * at.spacing;
    if owner == look.outlined() {
        let (centers, side) = (centers.clone(), side + 2.0 * at.line_width);
        let color = faded(look.ink, if look.is_flat() { 1.0 } else { 0.55 });
        shapes.push(Shape::Squares { centers, side, color });
    }
    shapes.push(Shape::Squares { centers, side, color: against(owner.opponent()) });
}

/// A colour that shows on a stone.
pub fn against(stone: Color) -> u32 {
    match stone {
        Color::Black => WHITE,
        Color::White => BLACK,
    }
}

/// The same strokes on each point. Their ends are given in spaces from it.
pub fn strokes<const N: usize>(
    at: &Geometry,
    points: impl Iterator<Item = Point>,
    sign: [[f32; 4]; N],
) -> Vec<Segment> {
    let on = |point| {
        let spot = |x: f32, y: f32| at.spot(point).moved(x * at.spacing, y * at.spacing);
        sign.map(|[x0, y0, x1, y1]| Segment { start: spot(x0, y0), end: spot(x1, y1) })
    };
    points.flat_map(on).collect()
}
