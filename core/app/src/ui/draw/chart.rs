//! The graph of the lead: Black's rises from the middle in black, and White's hangs in white.

use hoshi_rules::Color;

use super::look::Look;
use super::palette::{ALARM, BLACK, GUIDE, INK, WHITE, faded};
use super::stone::stones;
use crate::api::{Caption, CaptionAlign, Fill, Frame, Segment, Shape, Spot};

/// At each side, as the slider beneath has.
const MARGIN_DP: f32 = 28.0;
/// A short game is drawn with about so many strokes, so that it has slopes and not steps.
const STROKES: usize = 240;

pub struct Chart {
    /// Black's, before the first move and after each.
    pub leads: Vec<Option<f32>>,
    pub shown: usize,
    pub mistakes: Vec<usize>,
    pub good_moves: Vec<usize>,
}

impl Chart {
    pub fn shapes(&self, frame: Frame, unit: f32, look: &Look) -> Vec<Shape> {
        let largest = self.leads.iter().flatten().fold(0.0, |most: f32, lead| most.max(lead.abs()));
        let range = (largest / 10.0).ceil().max(1.0) * 10.0;
        let plot = Frame::around(
            frame.center(),
            frame.width - 2.0 * MARGIN_DP * unit,
            frame.height - 10.0 * unit,
        );
        let (moves, middle) = (self.leads.len().saturating_sub(1).max(1), plot.center().y);
        let spot = |position: f32, lead: f32| {
            Spot::new(
                plot.x + plot.width * position / moves as f32,
                middle - lead / range * plot.height / 2.0,
            )
        };
        let parts = STROKES.div_ceil(moves);
        let sample = |index: usize| {
            let position = (index as f32 + 0.5) / parts as f32;
            let (from, to) =
                ((*self.leads.get(index / parts)?)?, (*self.leads.get(index / parts + 1)?)?);
            Some((position, from + (to - from) * position.fract()))
        };
        let area = |sign: f32, color| {
            let own = (0..moves * parts).filter_map(sample).filter(|&(_, lead)| sign * lead > 0.0);
            let segments =
                own.map(|(at, lead)| Segment { start: spot(at, 0.0), end: spot(at, lead) });
            // They overlap, so that no seam shows.
            let width = plot.width / (moves * parts) as f32 + 0.8 * unit;
            Shape::Lines { segments: segments.collect(), width, color }
        };
        let line = |start, end, width: f32, color| Shape::Lines {
            segments: vec![Segment { start, end }],
            width: width * unit,
            color,
        };
        let dot = |&at: &usize| Some(spot(at as f32, (*self.leads.get(at)?)?));
        let centers: Vec<Spot> = self.mistakes.iter().filter_map(dot).collect();
        let good: Vec<Spot> = self.good_moves.iter().filter_map(dot).collect();
        let label = |y: f32, color| Shape::Captions {
            captions: vec![Caption {
                anchor: Spot::new(frame.x + MARGIN_DP * unit / 2.0, y),
                text: range.to_string(),
            }],
            size: 11.0 * unit,
            color,
            bold: true,
            align: CaptionAlign::Center,
            max_width: MARGIN_DP * unit,
        };
        let stone = |y: f32, color| {
            stones(vec![Spot::new(frame.right() - MARGIN_DP * unit / 2.0, y)], 5.5 * unit, color)
        };
        let (ground, now) = (look.chart, self.shown as f32);
        vec![
            Shape::Slab { frame, corner_radius: 10.0 * unit, fill: Fill::Solid { color: ground } },
            area(1.0, BLACK),
            area(-1.0, WHITE),
            line(spot(0.0, 0.0), spot(moves as f32, 0.0), 1.0, faded(INK, 0.6)),
            line(spot(now, range), spot(now, -range), 2.0, GUIDE),
            // A ring, so that it differs from a mistake by more than its colour.
            Shape::Discs {
                centers: good.clone(),
                radius: 4.2 * unit,
                fill: Fill::Solid { color: look.halo },
            },
            Shape::Rings {
                centers: good,
                radius: 2.6 * unit,
                width: 1.8 * unit,
                color: look.advice,
            },
            Shape::Rings {
                centers: centers.clone(),
                radius: 3.8 * unit,
                width: 1.4 * unit,
                color: WHITE,
            },
            Shape::Discs { centers, radius: 3.4 * unit, fill: Fill::Solid { color: ALARM } },
            label(frame.y + 11.0 * unit, INK),
            label(frame.bottom() - 11.0 * unit, INK),
            stone(frame.y + 11.0 * unit, Color::Black),
            stone(frame.bottom() - 11.0 * unit, Color::White),
        ]
    }
}
