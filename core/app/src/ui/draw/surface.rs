//! The empty board: wood, lines, star points and coordinates.

use hoshi_rules::{Point, Size};

use super::palette::{INK, blend, faded, wood};
use crate::api::{Caption, CaptionAlign, ColorStop, Fill, Frame, Segment, Shape, Spot};
use crate::ui::geometry::Geometry;

/// Android draws a gradient of more stops than 128 coarsely.
const MAX_STREAKS: f32 = 120.0;

pub fn draw(at: &Geometry, dark: bool) -> Vec<Shape> {
    let [pale, deep] = wood(dark);
    let stars = at.size.star_points().into_iter().map(|point| at.spot(point)).collect();
    let star_radius = (0.085 * at.spacing).max(2.2 * at.line_width);
    let columns = (0..at.size.width()).map(|x| column(at, x));
    let rows = (0..at.size.height()).map(|y| row(at, y));
    // Opaque, since crossings of translucent lines would show as dots.
    let ink = blend(deep, INK, 0.85);
    let corner_radius = 0.016 * at.frame.width.min(at.frame.height);
    // The near side of the board shows beneath its face.
    let side = Fill::Solid { color: blend(deep, INK, 0.3) };
    let face = Frame { height: at.frame.height - 0.4 * corner_radius, ..at.frame };
    let mut shapes = vec![
        Shape::Slab { frame: at.frame, corner_radius, fill: side },
        Shape::Slab { frame: face, corner_radius, fill: grain(at, pale, deep) },
        Shape::Lines { segments: columns.chain(rows).collect(), width: at.line_width, color: ink },
        Shape::Discs { centers: stars, radius: star_radius, fill: Fill::Solid { color: ink } },
    ];
    shapes.extend(at.coordinates.then(|| coordinates(at)));
    shapes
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
        let broad = 0.17 * (9.0 * offset + 1.0).sin() + 0.08 * (31.0 * offset).sin();
        let fine = 0.16 * (2.6 * n + 2.0 * (0.37 * n).sin()).sin() + 0.08 * (1.1 * n).sin();
        ColorStop { offset, color: blend(pale, deep, 0.5 + broad + fine) }
    };
    let start = Spot::new(at.wood.x, at.wood.y);
    let end = start.moved(1.02 * at.wood.width, 0.02 * at.wood.width);
    Fill::Linear { start, end, stops: (0..=streaks as usize).map(streak).collect() }
}

fn coordinates(at: &Geometry) -> Shape {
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
        color: faded(INK, 0.9),
        bold: false,
        align: CaptionAlign::Center,
        max_width: at.spacing,
    }
}
