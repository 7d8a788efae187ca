//! A string that one move would save is unfinished business, not a prisoner.

use hoshi_rules::{Color, Game, Grid, Point};

use super::Estimator;
use crate::ownership::Ownership;

const PLAYOUTS: usize = 100;
const SYMMETRIES: u8 = 2;
const MAX_TRIES: usize = 10;
/// How firmly a string must be held after joining a living group, and after any other move.
const LINKED_OWNERSHIP: f32 = 0.5;
const FOUGHT_OWNERSHIP: f32 = 0.8;
const FIGHTING_LIBERTIES: usize = 3;

/// Clears the marks of the doubtful strings that a move on one of their liberties would save.
pub async fn revive(
    game: &Game,
    doubtful: &[(Color, Vec<Point>)],
    dead: &mut Grid<bool>,
    estimator: &Estimator<'_>,
) -> Option<()> {
    let (board, mut tries) = (game.board(), Vec::new());
    for (color, string) in doubtful {
        let liberties = board.liberties(string[0]);
        // Playouts alone judge a fight too poorly.
        let fights = estimator.puct.is_some() && liberties.len() <= FIGHTING_LIBERTIES;
        for liberty in liberties {
            let is_friend = |near: Point| board[near] == Some(*color) && !dead[near];
            let links = game.size().neighbors(liberty).any(is_friend);
            let attempt =
                (*color, liberty, if links { LINKED_OWNERSHIP } else { FOUGHT_OWNERSHIP });
            if (links || fights) && game.check(*color, liberty).is_ok() && !tries.contains(&attempt)
            {
                tries.push(attempt);
            }
        }
    }
    tries.sort_by(|a, b| a.2.total_cmp(&b.2));

    for (color, point, needed) in tries.into_iter().take(MAX_TRIES) {
        let (mut after, first) = (game.clone(), color.opponent());
        after.play_unchecked(color, point);
        let Estimator { seed, pool, cancel, .. } = *estimator;
        let owners =
            Ownership::from_playouts(after.board(), first, PLAYOUTS, seed, pool, cancel).await?;
        let owners = estimator.with_network(&after, first, owners, SYMMETRIES).await?;
        // The move's own string, and those that share a liberty with it.
        let mut reach = after.board().liberties(point);
        reach.push(point);
        for (_, string) in doubtful.iter().filter(|(owner, _)| *owner == color) {
            let is_near = board.liberties(string[0]).iter().any(|liberty| reach.contains(liberty));
            if is_near && owners.mean_for(color, string) > needed {
                string.iter().for_each(|&stone| dead[stone] = false);
            }
        }
    }
    Some(())
}
