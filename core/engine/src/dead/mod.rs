//! Which stones are dead when play has ended.

mod bent_four;

use hoshi_rules::{Board, Color, Game, Grid, Point, Scoring};

use crate::Cancel;
use crate::pool::Pool;
use crate::survey::{Outlook, Ownership};

const SURVEY_PLAYOUTS: usize = 1000;
const RESCUE_PLAYOUTS: usize = 100;
const MAX_RESCUES: usize = 10;
/// Below this hold a string is lost in nine playouts of ten, and no rescue is tried.
const HOPELESS_HOLD: f32 = -0.8;
const RESCUED_HOLD: f32 = 0.5;

/// The strings that are captured in most playouts.
pub fn doomed_strings(board: &Board, outlook: &Outlook) -> Vec<(Color, Vec<Point>)> {
    let colored =
        board.strings().into_iter().filter_map(|string| Some((board[string[0]]?, string)));
    colored.filter(|(color, string)| outlook.mean_hold(*color, string) < 0.0).collect()
}

/// The playouts' verdict, corrected by what is known exactly, in reading order.
pub fn dead_stones(game: &Game, seed: u64, pool: &Pool, cancel: &Cancel) -> Option<Vec<Point>> {
    let board = game.board();
    let outlook = Outlook::survey(board, SURVEY_PLAYOUTS, seed, pool, cancel)?;
    let doomed = doomed_strings(board, &outlook);
    let mut dead = Grid::filled(board.size(), false);
    doomed.iter().flat_map(|(_, string)| string).for_each(|&stone| dead[stone] = true);

    // A string that one move would join to a living group is an unfinished border, not a prisoner.
    let doubtful =
        doomed.iter().filter(|(color, string)| outlook.mean_hold(*color, string) > HOPELESS_HOLD);
    let rescues: Vec<_> = doubtful
        .flat_map(|(color, string)| {
            links_to_life(game, string[0], &dead).map(move |link| (*color, string, link))
        })
        .take(MAX_RESCUES)
        .collect();
    for (color, string, link) in rescues {
        let mut joined = game.clone();
        joined.play_unchecked(color, link);
        let after = Ownership::survey(
            joined.board(),
            color.opponent(),
            RESCUE_PLAYOUTS,
            seed,
            pool,
            cancel,
        )?;
        if after.mean_hold(color, string) > RESCUED_HOLD {
            string.iter().for_each(|&stone| dead[stone] = false);
        }
    }

    if game.rules.scoring == Scoring::Territory {
        bent_four::settle(board, &mut dead);
    }
    let certain = board.pass_alive();
    let is_dead = |&(stone, color): &(Point, Color)| {
        certain[stone].map_or(dead[stone], |owner| owner != color)
    };
    Some(board.stones().filter(is_dead).map(|(stone, _)| stone).collect())
}

/// The liberties of the string at `stone` that touch a living stone of its colour.
fn links_to_life(game: &Game, stone: Point, dead: &Grid<bool>) -> impl Iterator<Item = Point> {
    let board = game.board();
    let is_living_friend = move |near: Point| board[near] == board[stone] && !dead[near];
    let liberties = board.liberties(stone).into_iter();
    liberties.filter(move |&liberty| game.size().neighbors(liberty).any(is_living_friend))
}
