//! Who will own each point, as the network sees it.

use hoshi_rules::{Color, Game, Grid, Rules};

use super::{BoardHistory, PuctSearch, Symmetry};
use crate::Cancel;
use crate::ownership::{Ownership, OwnershipEstimate};
use crate::pool::Pool;
use crate::position::Loc;

/// A search looks one move further down its line for each so many visits.
const VISITS_PER_LOOKAHEAD: u32 = 32;
const MAX_LOOKAHEAD: u32 = 4;

/// The stones alone, under area rules: by territory rules a seki would belong to nobody.
fn bare_history(game: &Game, first: Color) -> Box<BoardHistory> {
    let bare = Game::from_position(game.board().clone(), first, Rules::default(), game.komi);
    Box::new(BoardHistory::new(&bare, first))
}

async fn mean_of_symmetries(
    puct: &PuctSearch,
    history: &BoardHistory,
    symmetries: u8,
    pool: &Pool,
    cancel: &Cancel,
) -> Option<Ownership> {
    let size = history.position().layout.size;
    let shares = pool.on_each_thread(async |thread| {
        // In whole numbers, so that the sum does not depend on which thread had which symmetry.
        let mut sums = Grid::filled(size, 0);
        for symmetry in (thread..symmetries.into()).step_by(pool.threads()) {
            cancel.checkpoint().await?;
            let owners = puct.evaluate(thread, history, Symmetry(symmetry as u8)).white_ownership;
            size.points().for_each(|point| sums[point] += (owners[point] * 1e4) as i32);
        }
        Some(sums)
    });
    let shares: Vec<Grid<i32>> = shares.await.into_iter().collect::<Option<_>>()?;
    let total = |point| shares.iter().map(|sums| sums[point]).sum::<i32>();
    let mean = |point| total(point) as f32 / -1e4 / f32::from(symmetries);
    Some(Ownership::new(Grid::from_fn(size, mean)))
}

/// One evaluation with each side to move.
pub async fn quick_estimate(
    puct: &PuctSearch,
    game: &Game,
    cancel: &Cancel,
) -> Option<OwnershipEstimate> {
    OwnershipEstimate::from_fn(async |first| {
        mean_of_symmetries(puct, &bare_history(game, first), 1, &Pool::INLINE, cancel).await
    })
    .await
}

/// A careful look. The komi is set to make the game close, as a network that is sure to win or
/// lose cares less about single groups.
pub async fn final_ownership(
    puct: &PuctSearch,
    game: &Game,
    first: Color,
    symmetries: u8,
    pool: &Pool,
    cancel: &Cancel,
) -> Option<Ownership> {
    let mut history = bare_history(game, first);
    for symmetry in 0..2 {
        cancel.checkpoint().await?;
        history.komi -= puct.evaluate(0, &history, Symmetry(symmetry)).white_lead.round();
    }
    mean_of_symmetries(puct, &history, symmetries, pool, cancel).await
}

/// Black's share after a search of so many visits. Looking a few moves down its line shows how the
/// fights on the board will end.
pub async fn ownership_along(
    puct: &PuctSearch,
    start: &BoardHistory,
    line: &[Loc],
    visits: u32,
    cancel: &Cancel,
) -> Option<Grid<f32>> {
    let depth = line.len().min((visits / VISITS_PER_LOOKAHEAD).min(MAX_LOOKAHEAD) as usize);
    let (mut history, mut maps) = (Box::new(start.clone()), Vec::new());
    for played in 0..=depth {
        cancel.checkpoint().await?;
        maps.push(puct.evaluate(0, &history, Symmetry(played as u8)).white_ownership);
        if let Some(&next) = line.get(played) {
            history.play(next);
        }
    }
    let total = |at| maps.iter().map(|white_share| white_share[at]).sum::<f32>();
    Some(Grid::from_fn(start.position().layout.size, |at| -total(at) / maps.len() as f32))
}
