//! What is believed about each move before it is searched, as imagined wins and losses.

use super::policy::{Policy, short_of_liberties, two_liberty_answers};
use crate::position::{Cell, PASS, PerSpot, Position, Spot, SpotList};
use crate::search::Prior;

/// Every move starts with this many wins, and as many losses.
const EVEN: u16 = 6;

// Wins added for each feature of a move, or losses if negative.
const SACRIFICE: i16 = -5;
const SELF_ATARI: i16 = -30;
const SHAPE: i16 = 10;
const ONE_STONE_AT_STAKE: i16 = 12;
const STRING_AT_STAKE: i16 = 28;
const RUNNING_IN_LADDER: i16 = -25;
const LADDER_ATARI: i16 = 15;
const ATARI: i16 = 4;
const LOW_LINE: i16 = -10;
const OPEN_THIRD_OR_FOURTH_LINE: i16 = 8;
const ONE_STEP_AWAY: i16 = 12;
const TWO_STEPS_AWAY: i16 = 10;
const THREE_STEPS_AWAY: i16 = 5;
const TWO_LIBERTY_ANSWER: i16 = 8;

pub fn list_moves(policy: &mut Policy, position: &Position, moves: &mut Vec<Prior>) {
    let mut bonus = PerSpot::<i16>::default();
    favor_nearness(position, &mut bonus);
    favor_answers(position, &mut bonus);
    moves.push(Prior { spot: PASS, wins: 1, losses: 4 * EVEN });
    for spot in position.empties() {
        if !position.is_legal(spot) || position.fills_own_eye(spot) {
            continue;
        }
        let mut prior = Prior { spot, wins: EVEN, losses: EVEN };
        let mut weigh = |games: i16| {
            prior.wins += games.max(0) as u16;
            prior.losses += (-games).max(0) as u16;
        };
        if position.self_atari(spot).is_some() {
            weigh(if position.is_useful_sacrifice(spot) { SACRIFICE } else { SELF_ATARI });
        } else {
            weigh(bonus[spot]);
            weigh_tactics(policy, position, spot, &mut weigh);
            if policy.patterns.matches(position.to_move, position.around(spot)) {
                weigh(SHAPE);
            }
            weigh(line_value(position, spot));
        }
        moves.push(prior);
    }
}

fn weigh_tactics(
    policy: &mut Policy,
    position: &Position,
    spot: Spot,
    weigh: &mut impl FnMut(i16),
) {
    let own = Cell::from(position.to_move);
    let mut seen = SpotList::<4>::default();
    for side in position.layout.sides(spot) {
        let liberties = position.liberties(side).count();
        if !(1..=2).contains(&liberties) || !seen.insert(position.head(side)) {
            continue;
        }
        let stake =
            if position.string_size(side) > 1 { STRING_AT_STAKE } else { ONE_STONE_AT_STAKE };
        weigh(match (position.cell(side) == own, liberties) {
            (true, 1) if policy.ladders.running_fails(position, side) => RUNNING_IN_LADDER,
            (_, 1) => stake,
            (false, _) if policy.ladders.catches(position, side, spot) => LADDER_ATARI,
            (false, _) => ATARI,
            (true, _) => 0,
        });
    }
}

/// In open space the third and fourth lines are good, and the first two are bad.
fn line_value(position: &Position, spot: Spot) -> i16 {
    let layout = position.layout;
    let line = layout.line(spot);
    let is_bare = |spot| {
        let around = position.around(spot);
        around.places_of(Cell::Black) | around.places_of(Cell::White) == 0
    };
    if line > 4 || !is_bare(spot) {
        return 0;
    }
    let is_open =
        layout.sides(spot).iter().all(|&at| position.cell(at) == Cell::Edge || is_bare(at));
    match (line, is_open) {
        (1, true) => 3 * LOW_LINE,
        (1, false) | (2, true) => LOW_LINE,
        (3 | 4, true) => OPEN_THIRD_OR_FOURTH_LINE,
        _ => 0,
    }
}

/// Favours points near the last move, counting a whole string as one step.
fn favor_nearness(position: &Position, bonus: &mut PerSpot<i16>) {
    let last = position.recent[0];
    if !position.cell(last).is_stone() {
        return;
    }
    let mut reached = PerSpot::<bool>::default();
    let mut frontier = SpotList::<128>::default();
    for stone in position.stones(last) {
        reached[stone] = true;
        frontier.push(stone);
    }
    for games in [ONE_STEP_AWAY, TWO_STEPS_AWAY, THREE_STEPS_AWAY] {
        let mut next = SpotList::default();
        for side in frontier.iter().flat_map(|spot| position.layout.sides(spot)) {
            if reached[side] || position.cell(side) == Cell::Edge {
                continue;
            }
            if position.cell(side) == Cell::Empty {
                reached[side] = true;
                bonus[side] += games;
                next.push(side);
            } else {
                for stone in position.stones(side) {
                    reached[stone] = true;
                    next.push(stone);
                }
            }
        }
        frontier = next;
    }
}

/// Favours the tactical replies that a playout would consider.
fn favor_answers(position: &Position, bonus: &mut PerSpot<i16>) {
    let last = position.recent[0];
    if !position.cell(last).is_stone() {
        return;
    }
    let short = short_of_liberties(position, last);
    for spot in two_liberty_answers(position, &short).iter() {
        bonus[spot] += TWO_LIBERTY_ANSWER;
    }
    for head in short.iter().filter(|&head| position.in_atari(head)) {
        if position.cell(head) == position.to_move.into() {
            position
                .counter_captures(head)
                .iter()
                .for_each(|spot| bonus[spot] += ONE_STONE_AT_STAKE);
        }
    }
    if let Some(spot) = position.vital_point_beside(last) {
        bonus[spot] += STRING_AT_STAKE;
    }
}
