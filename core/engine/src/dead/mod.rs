//! Which stones are dead when play has ended.

mod bent_four;
mod rescue;

use hoshi_rules::{Board, Color, Game, Grid, Point, Scoring};

use crate::Cancel;
use crate::network::{Guide, Symmetry, final_ownership};
use crate::pool::Pool;
use crate::survey::{Outlook, Ownership};

const SURVEY_PLAYOUTS: usize = 1000;
/// How much the network counts, beside the playouts.
const NETWORK_SHARE: f32 = 0.6;
/// Below this hold a string is lost in nine playouts of ten, and no rescue is tried.
const HOPELESS_HOLD: f32 = -0.8;

#[derive(Clone, Copy)]
pub struct Judges<'a> {
    pub guide: Option<&'a Guide>,
    pub seed: u64,
    pub pool: &'a Pool,
    pub cancel: &'a Cancel,
}

impl Judges<'_> {
    fn with_network(
        &self,
        game: &Game,
        first: Color,
        by_playouts: Ownership,
        views: u8,
    ) -> Option<Ownership> {
        let Some(guide) = self.guide else { return Some(by_playouts) };
        let by_network = final_ownership(guide, game, first, views, self.pool, self.cancel)?;
        Some(by_playouts.blended(&by_network, NETWORK_SHARE))
    }
}

/// The strings that are captured in most playouts.
pub fn doomed_strings(board: &Board, outlook: &Outlook) -> Vec<(Color, Vec<Point>)> {
    let colored =
        board.strings().into_iter().filter_map(|string| Some((board[string[0]]?, string)));
    colored.filter(|(color, string)| outlook.mean_hold(*color, string) < 0.0).collect()
}

/// The evaluators' verdict, corrected by what is known exactly, in reading order.
pub fn dead_stones(game: &Game, judges: &Judges<'_>) -> Option<Vec<Point>> {
    let (board, Judges { seed, pool, cancel, .. }) = (game.board(), *judges);
    let by_playouts = Outlook::survey(board, SURVEY_PLAYOUTS, seed, pool, cancel)?;
    let with_network = |first| {
        judges.with_network(game, first, by_playouts.moving_first(first).clone(), Symmetry::COUNT)
    };
    let outlook = Outlook::from_fn(with_network)?;
    let mut doomed = doomed_strings(board, &outlook);
    let mut dead = Grid::filled(board.size(), false);
    doomed.iter().flat_map(|(_, string)| string).for_each(|&stone| dead[stone] = true);

    let has_hope = |view: &Outlook, (color, string): &(Color, Vec<Point>)| {
        view.mean_hold(*color, string) > HOPELESS_HOLD
    };
    doomed.retain(|string| has_hope(&by_playouts, string) || has_hope(&outlook, string));
    rescue::revive(game, &doomed, &mut dead, judges)?;

    if game.rules.scoring == Scoring::Territory {
        bent_four::settle(board, &mut dead);
    }
    let certain = board.pass_alive();
    let is_dead = |&(stone, color): &(Point, Color)| {
        certain[stone].map_or(dead[stone], |owner| owner != color)
    };
    Some(board.stones().filter(is_dead).map(|(stone, _)| stone).collect())
}
