//! A fixed piece of search, to measure speed and to notice changes of behaviour.

use hoshi_rules::{Board, Color, Size};

use crate::limit::Limit;
use crate::pool::Pool;
use crate::position::{PerLoc, Position};
use crate::rave::{RaveSearch, Tree};
use crate::{Cancel, Config, run_to_end};

/// Searches the empty board with `playouts` playouts, and returns a digest of the visit counts.
/// With one thread the digest depends on nothing but the arguments and the search's behaviour.
pub fn search_empty_board(size: Size, playouts: u32, config: Config) -> u64 {
    let position = Position::new(&Board::empty(size), Color::Black);
    let allowed = PerLoc::filled(true);
    let (tree, pool, cancel) = (Tree::default(), Pool::new(config.threads), Cancel::default());
    let mut search = RaveSearch::new(&position, &allowed, 7.5, pool.threads(), config.seed);
    run_to_end(search.step(&tree, Limit::visits(playouts, &cancel), &pool));
    let facts = tree.root_moves(&allowed).into_iter().flat_map(|c| [c.loc as u64, c.visits.into()]);
    facts.fold(0xCBF2_9CE4_8422_2325, |digest, fact| (digest ^ fact).wrapping_mul(0x100_0000_01B3))
}
