//! The empty board: its face, lines, star points and coordinates.

use hoshi_rules::{Point, Size};

use super::look::Look;
use super::palette::{blend, faded};
use super::stone::radial;
use crate::api::{BoardStyle, Caption, CaptionAlign, ColorStop, Fill, Frame, Segment, Shape, Spot};
use crate::ui::geometry::Geometry;

/// Android draws a gradient of more stops than 128 coarsely.
const MAX_STREAKS: f32 = 120.0;

pub fn draw(at: &Geometry, look: &Look) -> Vec<Shape> {
    let [pale, deep] = look.ground;
    let stars = at.size.star_points().into_iter().map(|point| at.spot(point)).collect();
    let star_radius = (0.085 * at.spacing).max(2.2 * at.line_width);
    let columns = (0..at.size.width()).map(|x| column(at, x));
    let rows = (0..at.size.height()).map(|y| row(at, y));
    let roundness = if look.style == BoardStyle::Celadon { 0.03 } else { 0.016 };
    let shorter = at.frame.width.min(at.frame.height);
    let slab = |frame, fill| Shape::Slab { frame, corner_radius: roundness * shorter, fill };
    // The near side of the board shows beneath its face.
    let side = slab(at.frame, Fill::Solid { color: blend(deep, look.ink, 0.32) });
    let face = Frame { height: at.frame.height - 0.008 * shorter, ..at.frame };
    let mut shapes = match look.style {
        BoardStyle::Wood => {
            let lamp = [(0.0, 0x30_FFF6DC), (0.55, 0x00_FFF6DC), (1.0, faded(look.shadow, 0.1))];
            vec![side, slab(face, grain(at, pale, deep)), slab(face, light(at, &lamp))]
        }
        BoardStyle::Celadon => {
            let glaze = [(0.0, pale), (0.5, blend(pale, deep, 0.4)), (1.0, deep)];
            vec![side, slab(face, light(at, &glaze))]
        }
        BoardStyle::Contrast => vec![slab(at.frame, Fill::Solid { color: deep })],
    };
    let color = look.line();
    shapes.extend([
        Shape::Lines { segments: columns.chain(rows).collect(), width: at.line_width, color },
        Shape::Discs { centers: stars, radius: star_radius, fill: Fill::Solid { color } },
    ]);
    shapes.extend(at.coordinates.then(|| coordinates(at, look)));
    shapes
}

/// It falls from the upper left, as on the stones.
fn light(at: &Geometry, tones: &[(f32, u32)]) -> Fill {
    let Frame { x, y, width, height } = at.wood;
    radial(Spot::new(x + 0.36 * width, y + 0.3 * height), 0.68 * width.hypot(height), tones, 1.0)
}

/// Lines reach half their width past the last crossing, so that the corners are square.
pub fn column(at: &Geometry, x: u8) -> Segment {
    let ends = [0, at.size.height() - 1].map(|y| at.spot(Point::new(x, y)));
    let reach = at.line_width / 2.0;
    Segment { start: ends[0].moved(0.0, -reach), end: ends[1].moved(0.0, reach) }
}

pub fn row(at: &Geometry, y: u8) -> Segment {
    let ends = [0, at.size.width() - 1].map(|x| at.spot(Point::new(x, y)));
    let reach = at.line_width / 2.0;
    Segment { start: ends[0].moved(-reach, 0.0), end: ends[1].moved(reach, 0.0) }
}

/// Straight grain: waves of unrelated lengths, so that no pattern repeats.
fn grain(at: &Geometry, pale: u32, deep: u32) -> Fill {
    let streaks = (at.frame.width / 4.0).round().clamp(8.0, MAX_STREAKS);
    let streak = |index: usize| {
        let (n, offset) = (index as f32, index as f32 / streaks);
        let broad = 0.15 * (9.0 * offset + 1.0).sin() + 0.08 * (31.0 * offset).sin();
        let fine = 0.2 * (2.6 * n + 2.0 * (0.37 * n).sin()).sin() + 0.08 * (1.1 * n).sin();
        ColorStop { offset, color: blend(pale, deep, 0.5 + broad + fine) }
    };
    let start = Spot::new(at.wood.x, at.wood.y);
    let end = start.moved(1.02 * at.wood.width, 0.02 * at.wood.width);
    Fill::Linear { start, end, stops: (0..=streaks as usize).map(streak).collect() }
}

fn coordinates(at: &Geometry, look: &Look) -> Shape {
    let (first, size) = (at.origin, at.size);
    let last = at.spot(Point::new(size.width() - 1, size.height() - 1));
    // The strip of wood that stones on the edge leave free.
    let strip = (first.x - at.wood.x).min(first.y - at.wood.y) - 0.5 * at.spacing;
    let reach = 0.5 * at.spacing + 0.5 * strip;
    let mut captions = Vec::new();
    for x in 0..size.width() {
        let across = at.spot(Point::new(x, 0)).x;
        captions.extend([first.y - reach, last.y + reach].map(|y| Caption {
            anchor: Spot::new(across, y),
            text: Size::column_letter(x).to_string(),
        }));
    }
    for y in 0..size.height() {
        let down = at.spot(Point::new(0, y)).y;
        captions.extend([first.x - reach, last.x + reach].map(|x| Caption {
            anchor: Spot::new(x, down),
            text: (size.height() - y).to_string(),
        }));
    }
    Shape::Captions {
        captions,
        size: (0.62 * strip).min(0.5 * at.spacing).max(0.1 * at.spacing),
        color: look.ink,
        bold: look.is_flat(),
        align: CaptionAlign::Center,
        max_width: at.spacing,
    }
}
