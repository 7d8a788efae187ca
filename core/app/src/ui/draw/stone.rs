//! Stones and their shadows.

use hoshi_rules::Color;

use super::palette::faded;
use crate::api::{ColorStop, Fill, Shape, Spot};

/// A stone's radius, in spaces between lines.
pub const STONE: f32 = 0.485;

/// Stones lit from the upper left.
pub fn stones(centers: Vec<Spot>, radius: f32, color: Color) -> Shape {
    translucent_stones(centers, radius, color, 1.0)
}

pub fn translucent_stones(centers: Vec<Spot>, radius: f32, color: Color, opacity: f32) -> Shape {
    let tones = match color {
        Color::Black => [(0.0, 0xFF_626466), (0.42, 0xFF_27282A), (1.0, 0xFF_08080A)],
        Color::White => [(0.0, 0xFF_FFFFFF), (0.55, 0xFF_F2F0EA), (1.0, 0xFF_C4C1B8)],
    };
    let stops = tones.map(|(offset, color)| ColorStop { offset, color: faded(color, opacity) });
    let center = Spot::new(-0.32 * radius, -0.38 * radius);
    let fill = Fill::Radial { center, radius: 1.5 * radius, stops: stops.into() };
    Shape::Discs { centers, radius, fill }
}

pub fn shadows(stones: Vec<Spot>, stone_radius: f32) -> Shape {
    let fall = |spot: Spot| spot.moved(0.09 * stone_radius, 0.14 * stone_radius);
    let radius = 1.16 * stone_radius;
    let stops = [(0.68, 0.46), (0.86, 0.2), (1.0, 0.0)]
        .map(|(offset, opacity)| ColorStop { offset, color: faded(0xFF_2A1A06, opacity) });
    let fill = Fill::Radial { center: Spot::default(), radius, stops: stops.into() };
    Shape::Discs { centers: stones.into_iter().map(fall).collect(), radius, fill }
}
