//! The pictures on the study board's keys. Most are about Go, so no platform has them.

use hoshi_rules::Color;

use super::palette::faded;
use super::stone::stones;
use crate::api::{Caption, CaptionAlign, Fill, Segment, Shape, Spot};

/// The side of the square on which a glyph is described.
const GRID: f32 = 24.0;
const STROKE: f32 = 1.8;

#[derive(Clone)]
pub enum Glyph {
    Outline(&'static Outline),
    Stone(Color),
    Stones,
    Text(String),
}

pub struct Outline {
    /// Each runs through its points: x, y, x, y.
    paths: &'static [&'static [u8]],
    /// Each is x, y and a radius.
    rings: &'static [[u8; 3]],
}

const fn outline(paths: &'static [&'static [u8]], rings: &'static [[u8; 3]]) -> Outline {
    Outline { paths, rings }
}

const BUBBLE: &[u8] = &[3, 4, 21, 4, 21, 17, 11, 17, 7, 21, 7, 17, 3, 17, 3, 4];

impl Glyph {
    pub const COMMENT: Glyph =
        Glyph::Outline(&outline(&[BUBBLE, &[7, 9, 17, 9], &[7, 13, 14, 13]], &[]));
    pub const NEXT_COMMENT: Glyph =
        Glyph::Outline(&outline(&[BUBBLE, &[7, 11, 17, 11], &[14, 8, 17, 11, 14, 14]], &[]));
    pub const TREE: Glyph = Glyph::Outline(&outline(
        &[&[8, 7, 16, 7], &[5, 10, 5, 13, 10, 18, 16, 18]],
        &[[5, 7, 3], [19, 7, 3], [19, 18, 3]],
    ));
    pub const NEXT_FORK: Glyph = Glyph::Outline(&outline(
        &[
            &[2, 7, 21, 7],
            &[18, 4, 21, 7, 18, 10],
            &[6, 7, 13, 17, 21, 17],
            &[18, 14, 21, 17, 18, 20],
        ],
        &[],
    ));
    pub const PENCIL: Glyph = Glyph::Outline(&outline(
        &[&[4, 20, 5, 15, 16, 4, 20, 8, 9, 19, 4, 20], &[13, 7, 17, 11]],
        &[],
    ));
    pub const ENGINE: Glyph = Glyph::Outline(&outline(
        &[&[12, 3, 14, 10, 21, 12, 14, 14, 12, 21, 10, 14, 3, 12, 10, 10, 12, 3]],
        &[],
    ));
    pub const PLAY: Glyph = Glyph::Outline(&outline(&[&[7, 4, 20, 12, 7, 20, 7, 4]], &[]));
    pub const PAUSE: Glyph = Glyph::Outline(&outline(&[&[8, 5, 8, 19], &[16, 5, 16, 19]], &[]));
    pub const UNDO: Glyph = Glyph::Outline(&outline(
        &[&[8, 4, 3, 9, 8, 14], &[3, 9, 15, 9, 18, 10, 20, 13, 20, 16, 18, 19, 15, 20, 10, 20]],
        &[],
    ));
    pub const REDO: Glyph = Glyph::Outline(&outline(
        &[&[16, 4, 21, 9, 16, 14], &[21, 9, 9, 9, 6, 10, 4, 13, 4, 16, 6, 19, 9, 20, 14, 20]],
        &[],
    ));
    pub const PASS: Glyph = Glyph::Outline(&outline(&[&[6, 18, 18, 6]], &[[12, 12, 9]]));
    pub const PROMOTE: Glyph =
        Glyph::Outline(&outline(&[&[4, 4, 20, 4], &[12, 21, 12, 9], &[7, 14, 12, 9, 17, 14]], &[]));
    pub const BIN: Glyph = Glyph::Outline(&outline(
        &[&[4, 7, 20, 7], &[9, 7, 9, 3, 15, 3, 15, 7], &[6, 7, 7, 21, 17, 21, 18, 7]],
        &[],
    ));
    pub const DETAILS: Glyph =
        Glyph::Outline(&outline(&[&[12, 11, 12, 17], &[12, 7, 12, 7]], &[[12, 12, 9]]));
    pub const ERASER: Glyph = Glyph::Outline(&outline(
        &[&[21, 20, 8, 20, 3, 15, 14, 4, 21, 11, 12, 20], &[8, 10, 15, 17]],
        &[],
    ));
    pub const TRIANGLE: Glyph = Glyph::Outline(&outline(&[&[12, 4, 21, 20, 3, 20, 12, 4]], &[]));
    pub const SQUARE: Glyph = Glyph::Outline(&outline(&[&[5, 5, 19, 5, 19, 19, 5, 19, 5, 5]], &[]));
    pub const CIRCLE: Glyph = Glyph::Outline(&outline(&[], &[[12, 12, 8]]));
    pub const CROSS: Glyph = Glyph::Outline(&outline(&[&[5, 5, 19, 19], &[19, 5, 5, 19]], &[]));
    pub const ARROW: Glyph =
        Glyph::Outline(&outline(&[&[4, 20, 20, 4], &[11, 4, 20, 4, 20, 13]], &[]));
    pub const FIND: Glyph = Glyph::Outline(&outline(&[&[15, 15, 21, 21]], &[[10, 10, 7]]));
    pub const SWAP: Glyph = Glyph::Outline(&outline(
        &[&[4, 8, 20, 8], &[16, 4, 20, 8, 16, 12], &[20, 16, 4, 16], &[8, 12, 4, 16, 8, 20]],
        &[],
    ));
    pub const PLUS: Glyph =
        Glyph::Outline(&outline(&[&[8, 12, 16, 12], &[12, 8, 12, 16]], &[[12, 12, 9]]));
    pub const MINUS: Glyph = Glyph::Outline(&outline(&[&[8, 12, 16, 12]], &[[12, 12, 9]]));
    pub const AREA: Glyph = Glyph::Outline(&outline(
        &[&[4, 4, 20, 4, 20, 20, 4, 20, 4, 4], &[4, 20, 20, 4], &[4, 15, 15, 4], &[4, 10, 10, 4]],
        &[],
    ));
    pub const TALLY: Glyph = Glyph::Outline(&outline(
        &[&[6, 5, 6, 19], &[10, 5, 10, 19], &[14, 5, 14, 19], &[18, 5, 18, 19], &[3, 16, 21, 8]],
        &[],
    ));
    pub const EYES: Glyph = Glyph::Outline(&outline(
        &[&[2, 6, 22, 6, 22, 18, 2, 18, 2, 6]],
        &[[8, 12, 2], [16, 12, 2]],
    ));
    pub const DEEPER: Glyph =
        Glyph::Outline(&outline(&[&[6, 5, 12, 11, 18, 5], &[6, 13, 12, 19, 18, 13]], &[]));

    /// A text may be as wide as `room`.
    pub fn shapes(&self, center: Spot, side: f32, room: f32, color: u32) -> Vec<Shape> {
        let unit = side / GRID;
        let spot = |x: u8, y: u8| {
            center.moved((f32::from(x) - GRID / 2.0) * unit, (f32::from(y) - GRID / 2.0) * unit)
        };
        let stone = |center: Spot, radius: f32, of: Color| {
            let (centers, radius) = (vec![center], radius * unit);
            let rim = Shape::Rings {
                centers: centers.clone(),
                radius,
                width: 1.5 * unit,
                color: faded(color, 0.7),
            };
            [rim, stones(centers, radius, of)]
        };
        match self {
            Glyph::Stone(of) => stone(center, 9.0, *of).into(),
            Glyph::Stones => {
                [stone(spot(16, 9), 6.5, Color::White), stone(spot(8, 15), 6.5, Color::Black)]
                    .concat()
            }
            Glyph::Text(text) => vec![Shape::Captions {
                captions: vec![Caption { anchor: center, text: text.clone() }],
                size: 17.0 * unit,
                color,
                bold: true,
                align: CaptionAlign::Center,
                max_width: room,
            }],
            Glyph::Outline(Outline { paths, rings }) => {
                let paths = paths
                    .iter()
                    .map(|path| Vec::from_iter(path.chunks(2).map(|it| spot(it[0], it[1]))));
                let (paths, width) = (Vec::from_iter(paths), STROKE * unit);
                let pairs =
                    paths.iter().flat_map(|path| path.windows(2)).filter(|it| it[0] != it[1]);
                let segments = pairs.map(|pair| Segment { start: pair[0], end: pair[1] }).collect();
                let ring = |&[x, y, radius]: &[u8; 3]| Shape::Rings {
                    centers: vec![spot(x, y)],
                    radius: f32::from(radius) * unit,
                    width,
                    color,
                };
                // The discs round off the ends and the corners.
                let joints = Shape::Discs {
                    centers: paths.concat(),
                    radius: width / 2.0,
                    fill: Fill::Solid { color },
                };
                [Shape::Lines { segments, width, color }, joints]
                    .into_iter()
                    .chain(rings.iter().map(ring))
                    .collect()
            }
        }
    }
}
