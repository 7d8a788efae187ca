//! Territory in the Japanese sense: which groups have two eyes, and which points must be filled.
//!
//! The method is the one David Wu published as goscorer. It reads no sequences: it trusts the
//! marks on the dead stones and judges eyes by their shape.

use super::eye_space::EyeSpace;
use super::gates::gates;
use super::position::Position;
use crate::point_set::PointSet;
use crate::{Color, Point};

/// What one colour has on the board.
#[derive(Default)]
pub(super) struct Survey {
    /// The points that score in the Japanese table.
    pub territory: PointSet,
    /// Living stones that have no two eyes, even with every friend they could connect to.
    pub short_of_eyes: PointSet,
    pub eyes: Vec<Eye>,
}

/// Connected vacant points inside a group.
pub(super) struct Eye {
    pub points: PointSet,
    /// The points that are not false.
    real: PointSet,
    /// Worth 0, 1 or 2 eyes.
    pub value: usize,
}

/// A point of an eye space without which the surrounding stones fall apart.
struct FalsePoint {
    point: Point,
    /// One of the parts that they fall into.
    cut_off: PointSet,
}

/// Surveys Black, then White.
pub(super) fn survey(position: &Position) -> [Survey; 2] {
    let contested = position.contested();
    let gates = Color::BOTH.map(|color| gates(position, color, contested));
    let barred = |color: Color| gates[color.opponent().index()];
    // Where each colour can walk, and what it can touch from there.
    let range =
        Color::BOTH.map(|color| position.living(color).spread(position.vacant() - barred(color)));
    let touched = range.map(|range| range | (range.adjacent() & position.vacant()));
    let dame = position.vacant() - (touched[0] - touched[1]) - (touched[1] - touched[0]);

    Color::BOTH.map(|color| {
        let living = position.living(color);
        // Strings that dame could join count as one, so dame need not be filled.
        let links = (living | (dame - barred(color))).parts().map(|link| link & living);
        let links: Vec<PointSet> = links.filter(|link| !link.is_empty()).collect();
        let mut survey = Survey::default();
        for group in range[color.index()].parts() {
            survey.add(position, color, group - dame, &links);
        }
        survey.territory = survey.territory - contested;
        survey
    })
}

impl Survey {
    /// Adds a group: stones that can reach each other, with the space that they enclose.
    fn add(&mut self, position: &Position, color: Color, group: PointSet, links: &[PointSet]) {
        let inside = group & position.vacant();
        let false_points = false_points(group, inside, links);
        let unreal: PointSet = false_points.iter().map(|found| found.point).collect();
        let eye = |points| {
            let value = EyeSpace::new(position, color, points, unreal).value();
            Eye { points, real: points - unreal, value }
        };
        let eyes: Vec<Eye> = inside.parts().map(eye).collect();

        if eyes.iter().map(|eye| eye.value).sum::<usize>() < 2 {
            self.short_of_eyes |= group - inside;
        } else {
            let must_fill = false_points.iter().filter(|found| found.must_be_filled(&eyes));
            let must_fill: PointSet = must_fill.map(|found| found.point).collect();
            // Taking a stone thrown into such a point uses up the point beside it too.
            let beside_throw_in = (must_fill & position.dead).adjacent();
            self.territory |= inside - must_fill - beside_throw_in;
        }
        self.eyes.extend(eyes);
    }
}

impl FalsePoint {
    /// The stones that hang on this point have no eye, so they end in atari once dame are filled.
    fn must_be_filled(&self, eyes: &[Eye]) -> bool {
        !eyes.iter().any(|eye| {
            let refuge = if eye.points.contains(self.point) { eye.real } else { eye.points };
            eye.value > 0 && refuge.overlaps(self.cut_off)
        })
    }
}

fn false_points(group: PointSet, inside: PointSet, links: &[PointSet]) -> Vec<FalsePoint> {
    let mut found = Vec::new();
    for point in inside.iter().filter(|&point| inside.around(point) <= 1) {
        let sides = PointSet::of(point).adjacent() & group;
        for &link in links.iter().filter(|link| link.overlaps(sides)) {
            let cut_off = joined(link, group - PointSet::of(point), links, sides);
            if (sides - cut_off).is_empty() {
                break;
            }
            found.push(FalsePoint { point, cut_off });
        }
    }
    found
}

/// All that `start` is joined to inside `within` or by links. It stops early on covering `goal`.
fn joined(start: PointSet, within: PointSet, links: &[PointSet], goal: PointSet) -> PointSet {
    let mut reached = start;
    while !(goal - reached).is_empty() {
        let walked = reached.spread(within);
        reached = walked | links.iter().copied().filter(|link| link.overlaps(walked)).collect();
        if reached == walked {
            break;
        }
    }
    reached
}
