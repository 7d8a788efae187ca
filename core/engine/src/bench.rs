//! A fixed piece of search, to measure speed and to notice changes of behaviour.

use hoshi_rules::{Board, Color, Size};

use crate::playout::Playouts;
use crate::pool::Pool;
use crate::position::{PerLoc, Position};
use crate::rave::{self, Task, Tree};
use crate::{Cancel, Config};

/// Searches the empty board with `playouts` playouts, and returns a digest of the visit counts.
/// With one thread the digest depends on nothing but the arguments and the search's behaviour.
pub fn search_empty_board(size: Size, playouts: u32, config: Config) -> u64 {
    let position = Position::new(&Board::empty(size), Color::Black);
    let allowed = PerLoc::filled(true);
    let (tree, cancel) = (Tree::default(), Cancel::default());
    let task = Task {
        position: &position,
        allowed: &allowed,
        lead_needed: 7.5,
        playouts,
        deadline: None,
        cancel: &cancel,
    };
    let playouts_for = |thread: usize| Playouts::new(&position, config.seed ^ thread as u64);
    rave::run(&tree, &task, &Pool::new(config.threads), playouts_for);
    let facts =
        rave::candidates(&tree, &allowed).into_iter().flat_map(|c| [c.loc as u64, c.visits.into()]);
    facts.fold(0xCBF2_9CE4_8422_2325, |digest, fact| (digest ^ fact).wrapping_mul(0x100_0000_01B3))
}
