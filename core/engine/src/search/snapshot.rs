use hoshi_rules::{Color, Game, Move};

use super::backend::{Backend, Standing};
use crate::analysis::{for_black, playable};
use crate::position::Layout;
use crate::root_move::RootMove;

/// What a [`Search`](super::Search) has found at one moment.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Snapshot {
    pub visits: u32,
    /// From 0 to 1. A draw counts as half.
    pub black_win: f32,
    /// In points, with the komi.
    pub black_lead: f32,
    /// The moves that were visited, best first: the most visited is the best. After the network's
    /// first visit there is just its favourite, with the values of the position.
    pub candidates: Vec<Candidate>,
}

/// A move that the search has looked at.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Candidate {
    pub played: Move,
    pub visits: u32,
    /// How likely it was thought to be the best, before any search.
    pub prior: f32,
    pub black_win: f32,
    pub black_lead: f32,
    /// The move, then the play that is expected to follow.
    pub line: Vec<Move>,
}

impl Snapshot {
    pub(super) fn of(backend: &Backend, game: &Game, to_move: Color) -> Snapshot {
        let black_win = |standing: Standing| 0.5 + 0.5 * for_black(to_move, standing.result);
        let candidate = |found: &RootMove<Standing>| Candidate {
            played: Layout::new(game.size()).move_at(found.loc),
            visits: found.visits,
            prior: found.prior,
            black_win: black_win(found.value),
            black_lead: for_black(to_move, found.value.lead),
            line: playable(game, to_move, backend.line(found.loc)),
        };
        let (visits, (standing, moves)) = (backend.visits(), backend.findings());
        let visited = moves.partition_point(|found| found.visits > 0);
        let listed = visited.max(usize::from(visits > 0));
        Snapshot {
            visits,
            black_win: black_win(standing),
            black_lead: for_black(to_move, standing.lead),
            candidates: moves.iter().take(listed).map(candidate).collect(),
        }
    }
}
