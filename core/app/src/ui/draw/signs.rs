//! What the coach marks on the board.

use hoshi_rules::{Board, Color, Point};

use super::look::Look;
use super::numbers;
use super::palette::ALARM;
use super::stone::{STONE, styled_stones};
use super::strokes::{CROSS, TRIANGLE, against, owner_squares, strokes};
use crate::api::{Fill, Shape, Spot};
use crate::ui::geometry::Geometry;

/// The side of an estimate's square in spaces, from the least certain.
const LIKELY_SIDES: [f32; 3] = [0.22, 0.33, 0.45];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// A stone that a lesson, a problem or a reason is about.
    Target,
    Hint,
    /// Where this colour played, or is about to.
    Mistake(Color),
    Atari,
    Number(usize),
    /// Who is likely to own the point, and how surely, from 0 to 2.
    Likely(Color, usize),
}

impl Sign {
    /// For a point that is Black's with this share, from 1 to −1. A stone on its own ground has none.
    pub fn likely(share: f32, stone: Option<Color>) -> Option<Sign> {
        let color = if share > 0.0 { Color::Black } else { Color::White };
        let sureness = [0.25, 0.5, 0.8].iter().rposition(|&least| share.abs() >= least)?;
        (stone != Some(color)).then_some(Sign::Likely(color, sureness))
    }

    pub fn symbol(self) -> char {
        match self {
            Sign::Target => '△',
            Sign::Hint => '★',
            Sign::Mistake(_) => '×',
            Sign::Atari => '!',
            Sign::Number(number) => char::from(b'0' + (number % 10) as u8),
            Sign::Likely(Color::Black, _) => 'b',
            Sign::Likely(Color::White, _) => 'w',
        }
    }
}

pub fn draw(
    at: &Geometry,
    look: &Look,
    board: &Board,
    signs: &[(Point, Sign)],
    shapes: &mut Vec<Shape>,
) {
    if signs.is_empty() {
        return;
    }
    let (space, width) = (at.spacing, (0.075 * at.spacing).max(at.line_width));
    let points = |wanted: Sign| signs.iter().filter(move |it| it.1 == wanted).map(|it| it.0);
    let spots =
        |wanted: Sign| -> Vec<Spot> { points(wanted).map(|point| at.spot(point)).collect() };
    for color in Color::BOTH {
        for (sureness, side) in LIKELY_SIDES.into_iter().enumerate() {
            owner_squares(at, look, spots(Sign::Likely(color, sureness)), side, color, shapes);
        }
        let targets = points(Sign::Target).filter(|&point| board[point] == Some(color));
        shapes.push(Shape::Lines {
            segments: strokes(at, targets, TRIANGLE),
            width: 0.8 * width,
            color: against(color),
        });
        let unplayed = points(Sign::Mistake(color)).filter(|&point| board[point].is_none());
        let unplayed = unplayed.map(|point| at.spot(point)).collect();
        shapes.push(styled_stones(look, unplayed, STONE * space, color, 0.75));
        let segments = strokes(at, points(Sign::Mistake(color)), CROSS);
        shapes.push(Shape::Lines { segments, width: 1.6 * width, color: ALARM });
    }
    let numbered = signs.iter().filter_map(|&(point, sign)| match sign {
        Sign::Number(number) => Some((point, number)),
        _ => None,
    });
    numbers::draw(at, board, &Vec::from_iter(numbered), None, shapes);
    let (radius, fill) = (0.36 * space, Fill::Solid { color: look.advice });
    shapes.push(Shape::Discs { centers: spots(Sign::Hint), radius, fill });
    shapes.push(Shape::Rings {
        centers: spots(Sign::Hint),
        radius: 0.2 * space,
        width,
        color: look.halo,
    });
    shapes.push(Shape::Rings {
        centers: spots(Sign::Atari),
        radius: 0.34 * space,
        width: 1.5 * width,
        color: ALARM,
    });
}
