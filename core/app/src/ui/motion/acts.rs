//! How each kind of motion looks.

use hoshi_rules::Color;

use super::change::Shown;
use crate::api::{Shape, Spot};
use crate::ui::draw::{STONE, against, faded, radial, shadows, styled_stones};

/// Each point of a wave passes through so many looks, and those at the same one share a shape.
const STAGES: usize = 6;
const GOLD: u32 = 0xFF_FFF0A0;

/// Points that a wave reaches in turn, each with a colour and a delay from 0 to 1.
type Wave = Vec<(Spot, Color, f32)>;

pub enum Act {
    /// A stone comes down onto its point.
    Settle(Spot, Color),
    /// Captured stones rise and fade.
    Lift(Vec<Spot>, Color),
    /// Territory fills with its owner's colour, which then draws together into its squares.
    Wash(Wave),
    /// A light passes over the winner's stones.
    Shine(Wave),
    /// Rings spread from the move that solved it.
    Ripple(Spot),
}

impl Act {
    pub fn millis(&self) -> i32 {
        match self {
            Act::Settle(..) => 176,
            Act::Lift(..) => 240,
            Act::Wash(_) => 480,
            Act::Shine(_) | Act::Ripple(_) => 576,
        }
    }

    /// The first of the board's shapes that it draws in the board's place. Only territory is drawn
    /// in squares.
    pub fn hides_from(&self, board: &Shown) -> Option<usize> {
        let is_square = |shape: &Shape| matches!(shape, Shape::Squares { .. });
        board.shapes.iter().position(is_square).filter(|_| matches!(self, Act::Wash(_)))
    }

    /// `progress` runs from 0 to 1.
    pub fn shapes(&self, board: &Shown, progress: f32) -> Vec<Shape> {
        match self {
            // It stays at least as large as the board's own stone, and hides that until it fades.
            Act::Settle(spot, color) => {
                let (height, opacity) = ((1.0 - progress / 0.7).max(0.0).powi(2), 1.0 - progress);
                held(board, &[*spot], *color, height, (opacity / 0.3).min(1.0), height)
            }
            Act::Lift(spots, color) => {
                let gone = ((progress - 0.2) / 0.8).max(0.0);
                let rise = 0.45 * board.spacing * gone * gone;
                let spots = Vec::from_iter(spots.iter().map(|spot| spot.moved(0.0, -rise)));
                let opacity = 1.0 - gone * gone;
                held(board, &spots, *color, 0.6 * gone, opacity, opacity * opacity)
            }
            Act::Wash(wave) => wash(board, wave, self.hides_from(board), progress),
            Act::Shine(wave) => shine(board, wave, progress),
            Act::Ripple(spot) => [0.0, 0.25].map(|at| ripple(board, *spot, at, progress)).into(),
        }
    }
}

/// Stones above the board. Being nearer they are larger, and their shadows fall further.
fn held(
    board: &Shown,
    spots: &[Spot],
    color: Color,
    height: f32,
    opacity: f32,
    shade: f32,
) -> Vec<Shape> {
    let radius = STONE * board.spacing * (1.0 + 0.3 * height);
    vec![
        shadows(&board.look, spots, radius, height, shade),
        styled_stones(&board.look, spots.to_vec(), radius, color, opacity),
    ]
}

/// Below 0 before the wave has come, and `STAGES` or more once it has passed.
fn stage(delay: f32, progress: f32) -> i32 {
    ((progress - 0.55 * delay) / 0.4 * STAGES as f32).floor() as i32
}

/// The points of each stage, with how far through the wave that stage is.
fn stages(wave: &Wave, color: Color, progress: f32) -> impl Iterator<Item = (Vec<Spot>, f32)> {
    (0..STAGES).map(move |index| {
        let alike = wave.iter().filter(|it| it.1 == color && stage(it.2, progress) == index as i32);
        (alike.map(|it| it.0).collect(), (index as f32 + 0.5) / STAGES as f32)
    })
}

fn wash(board: &Shown, wave: &Wave, hidden_from: Option<usize>, progress: f32) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for owner in Color::BOTH {
        shapes.extend(stages(wave, owner, progress).map(|(centers, share)| Shape::Squares {
            centers,
            side: (1.0 - 0.8 * share * share) * board.spacing,
            color: faded(against(owner.opponent()), 0.06 + 0.75 * share * share),
        }));
    }
    let is_awaited = |spot: &Spot| {
        let is_here = |other: Spot| other.distance(*spot) < board.spacing / 2.0;
        wave.iter().any(|it| stage(it.2, progress) < STAGES as i32 && is_here(it.0))
    };
    for mut shape in board.shapes.iter().skip(hidden_from.unwrap_or(usize::MAX)).cloned() {
        if let Shape::Squares { centers, .. } = &mut shape {
            centers.retain(|spot| !is_awaited(spot));
        }
        shapes.push(shape);
    }
    shapes
}

fn shine(board: &Shown, wave: &Wave, progress: f32) -> Vec<Shape> {
    let light = if board.look.is_flat() { board.look.guide } else { GOLD };
    let tones = [(0.3, faded(light, 0.1)), (0.62, light), (1.0, faded(light, 0.0))];
    let glow = |(centers, share): (Vec<Spot>, f32)| {
        let (radius, opacity) =
            ((0.62 + 0.25 * share) * board.spacing, 4.0 * share * (1.0 - share));
        Shape::Discs { centers, radius, fill: radial(Spot::default(), radius, &tones, opacity) }
    };
    Color::BOTH.into_iter().flat_map(|color| stages(wave, color, progress)).map(glow).collect()
}

fn ripple(board: &Shown, from: Spot, delay: f32, progress: f32) -> Shape {
    let share = (progress - delay) / 0.75;
    let left = (1.0 - share).clamp(0.0, 1.0);
    Shape::Rings {
        centers: Vec::from_iter((0.0..1.0).contains(&share).then_some(from)),
        radius: (0.5 + 1.7 * (1.0 - left * left)) * board.spacing,
        width: (0.03 + 0.11 * left) * board.spacing,
        color: faded(board.look.advice, left),
    }
}
