//! What draws a person's eye to a move, as numbers. After a change, fit the weights again.

use crate::network::node_eval::PolicyMove;
use crate::position::{Cell, LadderReader, Loc, PASS, PerLoc, Position};
use crate::priors;

/// The logarithm of a prior is cut into these stretches, each with a slope of its own.
const STRETCHES: [(f32, f32); 3] = [(-12.0, -7.0), (-7.0, -3.0), (-3.0, 0.0)];
/// Distances along the lines, each the furthest of its ring.
const RINGS_OF_LAST: [u8; 7] = [1, 2, 3, 4, 5, 7, 10];
const RINGS_OF_OWN_LAST: [u8; 4] = [1, 2, 4, 7];
const LINES: [u8; 4] = [1, 2, 3, 4];
const TACTICS: usize = 6;

/// The first so many come from the network. The others need only a look at the stones nearby.
pub const NETWORK_CUES: usize = STRETCHES.len();
pub const CUES: usize = NETWORK_CUES
    + STRETCHES.len()
    + RINGS_OF_LAST.len()
    + RINGS_OF_OWN_LAST.len()
    + LINES.len()
    + TACTICS;

pub type Cues = [f32; CUES];

pub fn cues_of(position: &Position, moves: &[PolicyMove]) -> Vec<Cues> {
    let (mut listed, mut shapes) = (Vec::new(), PerLoc::filled(0.0));
    priors::list_moves(position, &mut LadderReader::new(position), &mut listed);
    listed.iter().for_each(|prior| shapes[prior.loc] = prior.share);
    let cues = |choice: &PolicyMove| {
        let (loc, [last, own_last]) = (choice.loc(), position.recent);
        let parts: [&[f32]; 6] = [
            &stretches(choice.prior),
            &stretches(shapes[loc]),
            &ring(RINGS_OF_LAST, distance(position, loc, last)),
            &ring(RINGS_OF_OWN_LAST, distance(position, loc, own_last)),
            &ring(LINES, line(position, loc)),
            &tactics(position, loc).map(f32::from),
        ];
        let mut cues = [0.0; CUES];
        cues.iter_mut().zip(parts.into_iter().flatten()).for_each(|(cue, &value)| *cue = value);
        cues
    };
    moves.iter().map(cues).collect()
}

fn stretches(prior: f32) -> [f32; STRETCHES.len()] {
    STRETCHES.map(|(low, high)| prior.ln().clamp(low, high) - high)
}

/// One for the first ring that holds the distance, and zero for the others.
fn ring<const N: usize>(rings: [u8; N], distance: u8) -> [f32; N] {
    let holder = rings.into_iter().find(|&furthest| distance <= furthest);
    rings.map(|furthest| f32::from(Some(furthest) == holder))
}

fn distance(position: &Position, loc: Loc, other: Loc) -> u8 {
    let layout = position.layout;
    if other == PASS { u8::MAX } else { layout.point(loc).distance(layout.point(other)) }
}

fn line(position: &Position, loc: Loc) -> u8 {
    crate::habits::lines(position.layout.size, position.layout.point(loc))[0]
}

fn tactics(position: &Position, loc: Loc) -> [bool; TACTICS] {
    let [own, enemy] = [position.to_move, position.to_move.opponent()].map(Cell::from);
    let own_with = |liberties: usize| {
        let matches =
            |&at: &Loc| position.cell(at) == own && position.liberties(at).count() == liberties;
        position.layout.sides(loc).iter().any(matches)
    };
    [
        position.enemies_with(loc, 1).next().is_some(),
        position.enemies_with(loc, 2).next().is_some(),
        own_with(1),
        own_with(2),
        position.around(loc).sides(own) > 0,
        position.around(loc).sides(enemy) > 0,
    ]
}
