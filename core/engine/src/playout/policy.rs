//! How a playout chooses its moves: a local answer if there is one, else a random sound move.

use rand::Rng;
use rand::rngs::SmallRng;

use super::answers::{Candidates, atari_answers, short_of_liberties, two_liberty_answers};
use super::patterns::{PATTERNS, Patterns};
use crate::position::{Cell, LadderReader, Loc, PASS, Position};

// How often each kind of move is looked for.
const ATARI_PERCENT: usize = 95;
const TWO_LIBERTY_PERCENT: usize = 80;
const NAKADE_PERCENT: usize = 80;
const SHAPE_PERCENT: usize = 95;
const CAPTURE_PERCENT: usize = 50;
/// With fewer shapes than this around the last move, those around the one before count too.
const FEW_SHAPES: usize = 1;

pub struct Policy {
    pub rng: SmallRng,
    pub ladders: LadderReader,
    patterns: &'static Patterns,
}

impl Policy {
    pub fn new(like: &Position, rng: SmallRng) -> Policy {
        Policy { rng, ladders: LadderReader::new(like), patterns: &PATTERNS }
    }

    pub fn choose(&mut self, position: &mut Position) -> Loc {
        self.answer(position)
            .or_else(|| self.capture_anywhere(position))
            .unwrap_or_else(|| self.random_move(position))
    }

    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.rng.next_u32()) * bound as u64) >> 32) as usize
    }

    fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// A random one of the candidates that `is_good` accepts.
    fn pick(&mut self, mut from: Candidates, is_good: impl Fn(Loc) -> bool) -> Option<Loc> {
        while from.len() > 0 {
            let loc = from.swap_remove(self.below(from.len()));
            if is_good(loc) {
                return Some(loc);
            }
        }
        None
    }

    /// A reply to the last move. Each kind is sometimes skipped, so that none becomes a blind spot.
    fn answer(&mut self, position: &Position) -> Option<Loc> {
        let last = position.recent[0];
        if last == PASS || position.cell(last) == Cell::Empty {
            return None;
        }
        let short = short_of_liberties(position, last);
        if short.len() > 0 {
            if self.chance(ATARI_PERCENT) {
                let answers = atari_answers(position, &short, &mut self.ladders);
                if let Some(loc) = self.pick(answers, |loc| position.is_legal(loc)) {
                    return Some(loc);
                }
            }
            if self.chance(TWO_LIBERTY_PERCENT) {
                let answers = two_liberty_answers(position, &short);
                if let Some(loc) = self.pick(answers, |loc| position.is_safe(loc)) {
                    return Some(loc);
                }
            }
        }
        if let Some(loc) = position.vital_point_beside(last)
            && self.chance(NAKADE_PERCENT)
        {
            return Some(loc);
        }
        if !self.chance(SHAPE_PERCENT) {
            return None;
        }
        let mut shapes = Candidates::default();
        self.add_shapes_around(position, last, &mut shapes);
        if shapes.len() < FEW_SHAPES && position.recent[1] != PASS {
            self.add_shapes_around(position, position.recent[1], &mut shapes);
        }
        self.pick(shapes, |loc| position.is_safe(loc) && !position.fills_own_eye(loc))
    }

    fn add_shapes_around(&self, position: &Position, center: Loc, shapes: &mut Candidates) {
        for loc in position.layout.ring(center) {
            let fits = self.patterns.matches(position.to_move, position.around(loc));
            shapes.push_if(fits & (position.cell(loc) == Cell::Empty), loc);
        }
    }

    fn capture_anywhere(&mut self, position: &mut Position) -> Option<Loc> {
        if position.ataris.len() == 0 || !self.chance(CAPTURE_PERCENT) {
            return None;
        }
        let mut captures = Candidates::default();
        for index in (0..position.ataris.len()).rev() {
            let stone = position.ataris.get(index);
            if position.in_atari(stone) {
                let is_enemy = position.cell(stone) != position.to_move.into();
                captures.push_if(is_enemy, position.liberties(stone).only());
            } else {
                position.ataris.swap_remove(index);
            }
        }
        self.pick(captures, |loc| loc != position.ko)
    }

    fn random_move(&mut self, position: &mut Position) -> Loc {
        for untried in (1..=position.empty_count()).rev() {
            let place = self.below(untried);
            if let Some(loc) = improved(position, position.empty_at(place)) {
                return loc;
            }
            position.swap_empties(place, untried - 1);
        }
        PASS
    }
}

fn is_wasteful(position: &Position, loc: Loc) -> bool {
    position.around(loc).is_enclosed_by(position.to_move)
        && (position.fills_own_eye(loc) || position.connects_needlessly(loc))
}

/// `loc`, or a better move with the same aim, or nothing if it should not be played.
fn improved(position: &Position, loc: Loc) -> Option<Loc> {
    let around = position.around(loc);
    if around.sides(Cell::Empty) >= 2 {
        return Some(loc);
    }
    if is_wasteful(position, loc) || !position.is_legal(loc) {
        return None;
    }
    if let Some(liberty) = position.self_atari(loc) {
        // An approach move often has to be made from the other side first.
        if position.is_safe(liberty) && !is_wasteful(position, liberty) {
            return Some(liberty);
        }
        return position.is_useful_sacrifice(loc, liberty).then_some(loc);
    }
    // Rather than fill the end of a corridor, close it off and make an eye.
    if around.sides(Cell::Empty) == 1 && around.sides(position.to_move.opponent().into()) == 0 {
        let sides = position.layout.sides(loc);
        let mouth = sides.into_iter().find(|&side| position.cell(side) == Cell::Empty)?;
        if position.is_safe(mouth) && !sides.iter().any(|&side| position.in_atari(side)) {
            return Some(mouth);
        }
    }
    Some(loc)
}
