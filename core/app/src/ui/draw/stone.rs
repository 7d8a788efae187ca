//! Stones and their shadows.

use hoshi_rules::Color;

use super::look::Look;
use super::palette::faded;
use crate::api::{ColorStop, Fill, Shape, Spot};

/// A stone's radius, in spaces between lines.
pub const STONE: f32 = 0.485;

/// Stones lit from the upper left.
pub fn stones(centers: Vec<Spot>, radius: f32, color: Color) -> Shape {
    Shape::Discs { centers, radius, fill: lit(radius, color, 1.0) }
}

/// Stones as a board of this look has them.
pub fn styled_stones(
    look: &Look,
    centers: Vec<Spot>,
    radius: f32,
    color: Color,
    opacity: f32,
) -> Shape {
    let body = if color == Color::Black { 0xFF_000000 } else { 0xFF_FFFFFF };
    let fill = match look.is_flat() {
        false => lit(radius, color, opacity),
        true if color == look.outlined() => outlined(radius, body, look.ink, opacity),
        true => Fill::Solid { color: faded(body, opacity) },
    };
    Shape::Discs { centers, radius, fill }
}

pub fn dead_stones(look: &Look, centers: Vec<Spot>, radius: f32, color: Color) -> Shape {
    let (radius, grey) =
        (0.92 * radius, if color == Color::Black { 0xC8_66635F } else { 0xC8_CFCDC9 });
    let fill = match look.is_flat() {
        true => outlined(radius, grey, look.ink, 1.0),
        false => Fill::Solid { color: grey },
    };
    Shape::Discs { centers, radius, fill }
}

/// `height` runs from 0, for stones on the board, to 1, for stones in the hand.
pub fn shadows(look: &Look, stones: &[Spot], radius: f32, height: f32, opacity: f32) -> Shape {
    let reach = radius * (1.0 + 2.5 * height);
    let fall = |spot: &Spot| spot.moved(0.09 * reach, 0.14 * reach);
    let centers = if look.is_flat() { Vec::new() } else { stones.iter().map(fall).collect() };
    let tones = [(0.68 - 0.3 * height, 0.46), (0.86, 0.2 - 0.1 * height), (1.0, 0.0)];
    let tones = tones.map(|(offset, depth)| (offset, faded(look.shadow, depth)));
    let radius = 1.16 * radius;
    Shape::Discs { centers, radius, fill: radial(Spot::default(), radius, &tones, opacity) }
}

pub fn radial(center: Spot, radius: f32, tones: &[(f32, u32)], opacity: f32) -> Fill {
    let stop = |&(offset, color): &(f32, u32)| ColorStop { offset, color: faded(color, opacity) };
    Fill::Radial { center, radius, stops: tones.iter().map(stop).collect() }
}

/// Slate has a small, soft highlight, and shell a wide one.
fn lit(radius: f32, color: Color, opacity: f32) -> Fill {
    let tones = match color {
        Color::Black => {
            [(0.0, 0xFF_6A6D71), (0.2, 0xFF_434548), (0.5, 0xFF_202123), (1.0, 0xFF_060608)]
        }
        Color::White => {
            [(0.0, 0xFF_FFFFFF), (0.45, 0xFF_F8F6F1), (0.75, 0xFF_E4E1D9), (1.0, 0xFF_BAB7AF)]
        }
    };
    radial(Spot::new(-0.32 * radius, -0.38 * radius), 1.5 * radius, &tones, opacity)
}

/// The outline is part of the fill, so that the stones stay one shape.
fn outlined(radius: f32, body: u32, outline: u32, opacity: f32) -> Fill {
    radial(Spot::default(), radius, &[(0.84, body), (0.88, outline)], opacity)
}
