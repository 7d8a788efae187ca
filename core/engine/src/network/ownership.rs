//! Who will own each point, as the network sees it.

use hoshi_rules::{Color, Game, Grid, Rules};

use super::history::BoardHistory;
use super::output::Symmetry;
use super::search::PuctSearch;
use crate::Cancel;
use crate::ownership::{Ownership, OwnershipEstimate};
use crate::pool::Pool;

/// The stones alone, under area rules: by territory rules a seki would belong to nobody.
fn bare_history(game: &Game, first: Color) -> BoardHistory {
    let bare = Game::from_position(game.board().clone(), first, Rules::default(), game.komi);
    BoardHistory::new(&bare, first)
}

fn ownership(
    puct: &PuctSearch,
    history: &BoardHistory,
    turns: u8,
    pool: &Pool,
    cancel: &Cancel,
) -> Option<Ownership> {
    let views = pool.on_each_thread(|thread| {
        let own = (thread..turns.into()).step_by(pool.threads());
        let look =
            |turn| cancel.check().map(|()| puct.evaluate(thread, history, Symmetry(turn as u8)));
        own.map(look).collect::<Option<Vec<_>>>()
    });
    let views: Vec<_> = views.into_iter().collect::<Option<Vec<_>>>()?.concat();
    // In whole numbers, so that the sum does not depend on which thread had which view.
    let total =
        |point| views.iter().map(|view| (view.white_ownership[point] * 1e4) as i32).sum::<i32>();
    let size = history.position().layout.size;
    Some(Ownership::new(Grid::from_fn(size, |point| total(point) as f32 / -1e4 / f32::from(turns))))
}

/// A quick look, with each side to move.
pub fn quick_estimate(
    puct: &PuctSearch,
    game: &Game,
    cancel: &Cancel,
) -> Option<OwnershipEstimate> {
    let alone = Pool::new(1);
    OwnershipEstimate::from_fn(|first| {
        ownership(puct, &bare_history(game, first), 1, &alone, cancel)
    })
}

/// A careful look. The komi is set to make the game close, as a network that is sure to win or
/// lose cares less about single groups.
pub fn final_ownership(
    puct: &PuctSearch,
    game: &Game,
    first: Color,
    views: u8,
    pool: &Pool,
    cancel: &Cancel,
) -> Option<Ownership> {
    let mut history = bare_history(game, first);
    for turn in 0..2 {
        cancel.check()?;
        history.komi -= puct.evaluate(0, &history, Symmetry(turn)).white_lead.round();
    }
    ownership(puct, &history, views, pool, cancel)
}
