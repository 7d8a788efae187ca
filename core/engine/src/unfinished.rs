//! Where there is still something to play for, as a person would see it.

use hoshi_rules::{Color, Game, Point};

use crate::dead::doomed_strings;
use crate::position::{PerSpot, Position};
use crate::survey::Outlook;

/// A point counts as settled if its owner keeps it in four playouts of five, moving second.
const SECURE_HOLD: f32 = 0.6;

/// The moves that are not inside settled territory: on open borders, neutral points and kos, in
/// areas that can still change hands and, where the rules demand it, to capture dead stones.
pub fn unfinished_points(game: &Game, position: &Position, outlook: &Outlook) -> PerSpot<bool> {
    let (size, me) = (game.size(), position.to_move);
    let mut living = game.board().clone();
    for (_, string) in doomed_strings(game.board(), outlook) {
        string.into_iter().for_each(|stone| living.set(stone, None));
    }

    let mut unfinished = PerSpot::default();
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
            let is_shaky = |near| outlook.worst_hold(owner, near) < SECURE_HOLD;
            size.neighbors(point).chain([point]).any(is_shaky)
        };
        for &point in area.iter().filter(|&&point| game.board()[point].is_none()) {
            let spot = position.layout.spot(point);
            unfinished[spot] = (must_capture || is_contested(point)) && position.is_safe(spot);
        }
    }
    unfinished
}
