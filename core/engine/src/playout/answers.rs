//! The tactical replies to a move.

use crate::position::{Cell, LadderReader, Loc, LocList, Position};

pub type Candidates = LocList<16>;

/// The heads of the strings at and next to `stone` that have one or two liberties.
pub fn short_of_liberties(position: &Position, stone: Loc) -> LocList<5> {
    let mut strings = LocList::default();
    strings.push_if(position.liberties(stone).count() <= 2, position.head(stone));
    let own = Cell::from(position.to_move);
    for side in position.layout.sides(stone) {
        if (position.cell(side) == own) & (position.liberties(side).count() <= 2) {
            strings.insert(position.head(side));
        }
    }
    strings
}

/// For strings with two liberties, the ones where they would grow: urgent for both players.
pub fn two_liberty_answers(position: &Position, strings: &LocList<5>) -> Candidates {
    let mut answers = Candidates::default();
    for head in strings.iter().filter(|&head| position.liberties(head).count() == 2) {
        let pair = position.liberties(head).pair();
        if !position.is_linked_twice(head, pair) {
            for liberty in pair {
                answers.push_if(position.gains_liberties(head, liberty), liberty);
            }
        }
    }
    answers
}

/// Moves that take the opponent's strings in atari, or save the player's own.
pub fn atari_answers(
    position: &Position,
    strings: &LocList<5>,
    ladders: &mut LadderReader,
) -> Candidates {
    let mut answers = Candidates::default();
    for head in strings.iter().filter(|&head| position.in_atari(head)) {
        let liberty = position.liberties(head).only();
        if position.cell(head) != position.to_move.into() {
            answers.push(liberty);
            continue;
        }
        position.counter_captures(head).iter().for_each(|loc| answers.push(loc));
        if position.is_safe(liberty) && !ladders.running_fails(position, head) {
            answers.push(liberty);
        }
    }
    answers
}
