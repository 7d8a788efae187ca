//! Where there is still something to play for, as a person would see it.

use hoshi_rules::{Color, Game, Point};

use crate::dead::likely_dead_strings;
use crate::ownership::OwnershipEstimate;
use crate::position::{PerLoc, Position};

/// A point counts as settled if its owner keeps it in four playouts of five, moving second.
const SECURE_OWNERSHIP: f32 = 0.6;

/// The moves that are not inside settled territory: on open borders, neutral points and kos, in
/// areas that can still change hands and, where the rules demand it, to capture dead stones.
pub fn unfinished_points(
    game: &Game,
    position: &Position,
    estimate: &OwnershipEstimate,
) -> PerLoc<bool> {
    let (size, me) = (game.size(), position.to_move);
    let mut living = game.board().clone();
    for (_, string) in likely_dead_strings(game.board(), estimate) {
        string.into_iter().for_each(|stone| living.set(stone, None));
    }

    let mut unfinished = PerLoc::default();
    for area in size.components(|point| living[point].is_none()) {
        let with_border = || area.iter().flat_map(|&point| size.neighbors(point).chain([point]));
        let borders = |color| with_border().any(|point| living[point] == Some(color));
        let owner = match Color::BOTH.map(borders) {
            [true, false] => Some(Color::Black),
            [false, true] => Some(Color::White),
            _ => None,
        };
        let must_capture = !game.rules.removes_dead
            && owner == Some(me)
            && area.iter().any(|&point| game.board()[point] == Some(me.opponent()));
        let is_contested = |point: Point| {
            let Some(owner) = owner else { return true };
            let is_shaky = |near| estimate.moving_second(owner, near) < SECURE_OWNERSHIP;
            size.neighbors(point).chain([point]).any(is_shaky)
        };
        for &point in area.iter().filter(|&&point| game.board()[point].is_none()) {
            let loc = position.layout.loc(point);
            unfinished[loc] = (must_capture || is_contested(point)) && position.is_safe(loc);
        }
    }
    unfinished
}
