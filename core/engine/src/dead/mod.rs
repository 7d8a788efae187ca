//! Which stones are dead when play has ended.

mod bent_four;
mod rescue;

use hoshi_rules::{Board, Color, Game, Grid, Point, Scoring};

use crate::Cancel;
use crate::network::{PuctSearch, Symmetry, final_ownership};
use crate::ownership::{Ownership, OwnershipEstimate};
use crate::pool::Pool;

const OWNERSHIP_PLAYOUTS: usize = 1000;
/// How much the network counts, beside the playouts.
const NETWORK_SHARE: f32 = 0.6;
/// Below this ownership a string is lost in nine playouts of ten, and no rescue is tried.
const HOPELESS_OWNERSHIP: f32 = -0.8;

#[derive(Clone, Copy)]
pub struct Estimator<'a> {
    pub puct: Option<&'a PuctSearch>,
    pub seed: u64,
    pub pool: &'a Pool,
    pub cancel: &'a Cancel,
}

impl Estimator<'_> {
    async fn with_network(
        &self,
        game: &Game,
        first: Color,
        by_playouts: Ownership,
        symmetries: u8,
    ) -> Option<Ownership> {
        let Some(puct) = self.puct else { return Some(by_playouts) };
        let by_network =
            final_ownership(puct, game, first, symmetries, self.pool, self.cancel).await?;
        Some(by_playouts.blended(&by_network, NETWORK_SHARE))
    }
}

/// The strings that are captured in most playouts.
pub fn likely_dead_strings(
    board: &Board,
    estimate: &OwnershipEstimate,
) -> Vec<(Color, Vec<Point>)> {
    let colored =
        board.strings().into_iter().filter_map(|string| Some((board[string[0]]?, string)));
    colored.filter(|(color, string)| estimate.mean_for(*color, string) < 0.0).collect()
}

/// The evaluators' verdict, corrected by what is known exactly, in reading order.
pub async fn dead_stones(game: &Game, estimator: &Estimator<'_>) -> Option<Vec<Point>> {
    let (board, Estimator { seed, pool, cancel, .. }) = (game.board(), *estimator);
    let by_playouts =
        OwnershipEstimate::from_playouts(board, OWNERSHIP_PLAYOUTS, seed, pool, cancel).await?;
    let with_network = async |first| {
        let owners = by_playouts.moving_first(first).clone();
        estimator.with_network(game, first, owners, Symmetry::COUNT).await
    };
    let estimate = OwnershipEstimate::from_fn(with_network).await?;
    let mut likely_dead = likely_dead_strings(board, &estimate);
    let mut dead = Grid::filled(board.size(), false);
    likely_dead.iter().flat_map(|(_, string)| string).for_each(|&stone| dead[stone] = true);

    let has_hope = |view: &OwnershipEstimate, (color, string): &(Color, Vec<Point>)| {
        view.mean_for(*color, string) > HOPELESS_OWNERSHIP
    };
    likely_dead.retain(|string| has_hope(&by_playouts, string) || has_hope(&estimate, string));
    rescue::revive(game, &likely_dead, &mut dead, estimator).await?;

    if game.rules.scoring == Scoring::Territory {
        bent_four::settle(board, &mut dead);
    }
    let certain = board.pass_alive();
    let is_dead = |&(stone, color): &(Point, Color)| {
        certain[stone].map_or(dead[stone], |owner| owner != color)
    };
    Some(board.stones().filter(is_dead).map(|(stone, _)| stone).collect())
}
