//! Whether the attacker can force the capture of the target.
//!
//! One side has ko threats, and may spend one to retake a ko at once. Play that goes on for ever
//! captures nothing, so it is the defender's win. No result then depends on how a position arose.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::field::{Bits, Field, Stones, each_bit};

/// The attacker has any number, as a capture uses only a few. With any number, the defender could
/// keep a false eye for ever by retaking a ko that it can never fill.
const DEFENDERS_THREATS: u8 = 4;

#[derive(Clone, Copy, Debug)]
pub struct State {
    pub stones: Stones,
    /// Where the player to move may not retake.
    pub ko: Bits,
    /// The attacker is to move.
    pub attacks: bool,
}

impl State {
    pub fn passed(self) -> State {
        State { ko: 0, attacks: !self.attacks, ..self }
    }

    /// Each legal move with the state after it, in the order that a hasty player would try them.
    pub fn moves(self, field: &Field) -> Vec<(Bits, State)> {
        let empty = field.empty(self.stones);
        let own = if self.attacks { self.stones.attackers } else { self.stones.defenders };
        let rated = |bit| {
            let (stones, taken) = field.play(self.stones, bit, self.attacks)?;
            let (liberties, around) = (field.liberties(stones, bit), field.adjacent(bit));
            let is_ko = taken.count_ones() == 1 && liberties == 1 && around & own == 0;
            let rescues =
                each_bit(around & own).any(|near| field.liberties(self.stones, near) == 1);
            let appeal = match () {
                () if taken & field.target != 0 => 100,
                () if taken != 0 => 20 + taken.count_ones(),
                () if liberties == 1 => 0,
                () if rescues => 18,
                () => {
                    4 + 2 * (around & empty).count_ones() + u32::from(around & !own & !empty != 0)
                }
            };
            let ko = if is_ko { taken } else { 0 };
            Some((appeal, bit, State { stones, ko, attacks: !self.attacks }))
        };
        let mut moves: Vec<_> = each_bit(empty & !self.ko).filter_map(rated).collect();
        moves.sort_by_key(|&(appeal, ..)| Reverse(appeal));
        moves.into_iter().map(|(_, bit, next)| (bit, next)).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Proof {
    Captured,
    /// For certain, unless it is among the solver's `doubtful`.
    Safe,
    /// It is being searched.
    Open,
    /// Likewise, and a line that came back to it has been counted as safe.
    Trusted,
}

/// The stones, with the ko and the turn folded in, and the threats that the defender has left.
type Key = (Bits, Bits, u8);

pub struct Solver {
    field: Field,
    attacker_wins_kos: bool,
    proofs: FxHashMap<Key, Proof>,
    /// What this sweep has found safe.
    doubtful: Vec<Key>,
    was_misled: bool,
    pub max_effort: usize,
}

impl Solver {
    pub fn new(field: Field, attacker_wins_kos: bool) -> Solver {
        let (proofs, doubtful) = Default::default();
        Solver {
            field,
            attacker_wins_kos,
            proofs,
            doubtful,
            was_misled: false,
            max_effort: usize::MAX,
        }
    }

    pub fn effort(&self) -> usize {
        self.proofs.len()
    }

    /// A capture is proved by a finite tree, so it always stands. Safety may rest on a cycle through
    /// a position that was then found to be captured; if so, it is searched again.
    pub fn is_captured(&mut self, state: State) -> bool {
        loop {
            let is_captured =
                self.sweep(state, if self.attacker_wins_kos { 0 } else { DEFENDERS_THREATS });
            let doubtful = std::mem::take(&mut self.doubtful);
            if !std::mem::take(&mut self.was_misled) {
                return is_captured;
            }
            for key in doubtful {
                self.proofs.remove(&key);
            }
        }
    }

    fn sweep(&mut self, mut state: State, threats: u8) -> bool {
        let Stones { attackers, defenders } = state.stones;
        if defenders & self.field.target == 0 {
            return true;
        }
        if state.attacks && self.attacker_wins_kos {
            state.ko = 0;
        }
        let turn = if state.attacks { self.field.spare() } else { 0 };
        let key = (attackers | state.ko | turn, defenders | state.ko, threats);
        if let Some(proof) = self.proofs.get_mut(&key) {
            if *proof == Proof::Open {
                *proof = Proof::Trusted;
            }
            return *proof == Proof::Captured;
        }
        if self.proofs.len() > self.max_effort || self.field.is_immortal(state.stones) {
            return false;
        }
        self.proofs.insert(key, Proof::Open);
        let may_retake = !state.attacks && threats > 0;
        let free = State { ko: if may_retake { 0 } else { state.ko }, ..state };
        let mut moves = free.moves(&self.field).into_iter();
        // Unless a ko bars it, the attacker gains nothing by a pass: the defender would pass too.
        let is_captured = if state.attacks {
            moves.any(|(_, next)| self.sweep(next, threats))
                || (state.ko != 0 && self.sweep(state.passed(), threats))
        } else {
            moves.all(|(bit, next)| self.sweep(next, threats - u8::from(bit == state.ko)))
                && self.sweep(state.passed(), threats)
        };
        let old = self.proofs.insert(key, if is_captured { Proof::Captured } else { Proof::Safe });
        self.was_misled |= is_captured && old == Some(Proof::Trusted);
        self.doubtful.extend((!is_captured).then_some(key));
        is_captured
    }
}
