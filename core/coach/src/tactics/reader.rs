//! Whether a string on the open board can be captured.
//!
//! The attacker may give any number of ataris, and answer any against the stones around the string.
//! Other moves are quiet, and it has only so many of those. So with none it reads ladders, with one
//! nets, and with more, capturing races.

use hoshi_rules::{Board, Color, Point};
use rustc_hash::FxHashMap;

use super::field::{Cell, Chain, Field, Loc, loc, neighbors};

/// Enough for a ladder across the largest board.
const MAX_DEPTH: usize = 120;

pub struct Reader {
    field: Field,
    target: Loc,
    defender: Color,
    /// This player may retake a ko at once.
    ko_winner: Color,
    /// By the position, the ko and the quiet moves that are left.
    known: FxHashMap<(u64, Option<Loc>, u8), Option<u8>>,
    /// The positions that it may still read. With none left, no capture is found.
    pub budget: usize,
}

fn add(moves: &mut Vec<Loc>, more: impl IntoIterator<Item = Loc>) {
    for at in more {
        if !moves.contains(&at) {
            moves.push(at);
        }
    }
}

impl Reader {
    pub fn new(
        board: &Board,
        target: Point,
        defender: Color,
        ko_winner: Color,
        budget: usize,
    ) -> Reader {
        let (field, known) = (Field::new(board), FxHashMap::default());
        Reader { field, target: loc(target), defender, ko_winner, known, budget }
    }

    /// With the attacker to move: how many moves the capture that it found takes.
    pub fn attack(&mut self, quiet: u8, ko: Option<Loc>, depth: usize) -> Option<u8> {
        let key = (self.field.hash, ko, quiet);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        if depth > MAX_DEPTH || self.budget == 0 {
            return None;
        }
        // A line that comes back here has captured nothing.
        self.known.insert(key, None);
        let mut moves = self.attacks(quiet).into_iter();
        let found = moves.find_map(|(at, left)| self.after_attack(at, left, ko, depth));
        self.known.insert(key, found);
        found
    }

    pub fn after_attack(
        &mut self,
        at: Loc,
        quiet: u8,
        ko: Option<Loc>,
        depth: usize,
    ) -> Option<u8> {
        self.after(at, self.defender.opponent(), ko, |reader, ko| {
            reader.defend(quiet, ko, depth + 1)
        })?
        .map(|moves| moves.saturating_add(1))
    }

    /// `None` if the move is illegal.
    pub fn after_defence(
        &mut self,
        at: Loc,
        quiet: u8,
        ko: Option<Loc>,
        depth: usize,
    ) -> Option<Option<u8>> {
        self.after(at, self.defender, ko, |reader, ko| reader.attack(quiet, ko, depth + 1))
    }

    /// Likewise with the defender to move, who resists as long as possible.
    pub fn defend(&mut self, quiet: u8, ko: Option<Loc>, depth: usize) -> Option<u8> {
        if self.field.at(self.target) != Cell::Stone(self.defender) {
            return Some(0);
        }
        let mut longest = 0;
        for at in self.defences() {
            if let Some(capture) = self.after_defence(at, quiet, ko, depth) {
                longest = longest.max(capture?);
            }
        }
        Some(longest.max(self.attack(quiet, None, depth + 1)?))
    }

    /// Each with the quiet moves that it leaves.
    pub fn attacks(&mut self, quiet: u8) -> Vec<(Loc, u8)> {
        let (most, prey) =
            (usize::from(quiet) + 2, self.chain(self.target, usize::from(quiet) + 2));
        let liberties = prey.liberties.len();
        if liberties > most {
            return Vec::new();
        }
        let mut direct = prey.liberties.clone();
        direct.sort_by_key(|&at| std::cmp::Reverse(self.empty_around(at).count()));
        if liberties == 1 {
            return direct.into_iter().map(|at| (at, quiet)).collect();
        }
        let (mut rescues, mut indirect) = (Vec::new(), Vec::new());
        for hunter in self.chains_around(&prey.stones, self.defender.opponent(), 2) {
            let moves = if hunter.liberties.len() == 1 { &mut rescues } else { &mut indirect };
            add(moves, hunter.liberties.iter().copied());
            for threat in self.chains_around(&hunter.stones, self.defender, 1) {
                add(moves, threat.liberties);
            }
        }
        add(&mut indirect, prey.liberties.iter().flat_map(|&at| self.empty_around(at)));
        let mut moves = Vec::from_iter(rescues.iter().map(|&at| (at, quiet)));
        let cost = u8::from(liberties > 2);
        let fresh = |at: &Loc| !rescues.contains(at);
        moves.extend(direct.iter().copied().filter(fresh).map(|at| (at, quiet - cost)));
        if liberties < most {
            let others = indirect.into_iter().filter(|at| fresh(at) && !direct.contains(at));
            moves.extend(others.map(|at| (at, quiet - 1)));
        }
        moves
    }

    /// Captures first, then running, attacks on the stones around, and jumps.
    pub fn defences(&mut self) -> Vec<Loc> {
        let (prey, attacker) = (self.chain(self.target, usize::MAX), self.defender.opponent());
        let liberties = prey.liberties.len();
        let mut hunters = self.chains_around(
            &prey.stones,
            attacker,
            liberties.min(4) + usize::from(liberties > 1),
        );
        hunters.sort_by_key(|hunter| hunter.liberties.len());
        let (taken, others) =
            hunters.split_at(hunters.partition_point(|it| it.liberties.len() == 1));
        let mut moves = Vec::new();
        add(&mut moves, taken.iter().map(|hunter| hunter.liberties[0]));
        add(&mut moves, prey.liberties.iter().copied());
        if liberties > 1 {
            add(&mut moves, others.iter().flat_map(|hunter| hunter.liberties.iter().copied()));
            for net in self.chains_around(&prey.liberties, attacker, 2) {
                add(&mut moves, net.liberties);
            }
            add(&mut moves, prey.liberties.iter().flat_map(|&at| self.empty_around(at)));
        }
        moves
    }

    fn after<T>(
        &mut self,
        at: Loc,
        color: Color,
        ko: Option<Loc>,
        look: impl FnOnce(&mut Reader, Option<Loc>) -> T,
    ) -> Option<T> {
        if ko == Some(at) && color != self.ko_winner {
            return None;
        }
        self.budget = self.budget.saturating_sub(1);
        let made = self.field.play(at, color)?;
        let found = look(self, made.ko);
        self.field.undo(made);
        Some(found)
    }

    fn chain(&mut self, at: Loc, most_liberties: usize) -> Chain {
        let mut chain = Chain::default();
        self.field.trace(at, most_liberties, &mut chain);
        chain
    }

    /// Those of a colour that touch these points, and have at most so many liberties.
    fn chains_around(&mut self, points: &[Loc], color: Color, most_liberties: usize) -> Vec<Chain> {
        let (mut weak, mut passed) = (Vec::new(), Vec::new());
        for near in points.iter().flat_map(|&at| neighbors(at)) {
            if self.field.at(near) == Cell::Stone(color) && !passed.contains(&near) {
                let chain = self.chain(near, most_liberties);
                passed.extend(&chain.stones);
                weak.extend((chain.liberties.len() <= most_liberties).then_some(chain));
            }
        }
        weak
    }

    fn empty_around(&self, at: Loc) -> impl Iterator<Item = Loc> {
        neighbors(at).into_iter().filter(|&near| self.field.at(near) == Cell::Empty)
    }
}
