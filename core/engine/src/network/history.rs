//! A position with as much of its history as the network sees, and as superko needs.

use hoshi_rules::{Color, Game, KoRule, Rules, Scoring};

use crate::position::{Cell, Loc, PASS, PerLoc, Position};

pub const RECENT_MOVES: usize = 5;

#[derive(Clone)]
pub struct BoardHistory {
    pub rules: Rules,
    /// Now, one move ago, and two.
    pub positions: [Position; 3],
    /// The latest first, for as long as the players took turns.
    pub moves: Vec<Loc>,
    pub passes: usize,
    /// What White adds to its area.
    pub komi: f32,
    hash: u64,
    /// Each arrangement so far, with the player who was to move in it.
    past: Vec<(u64, Color)>,
}

/// The SplitMix64 finaliser.
pub fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ (value >> 31)
}

fn key(loc: Loc, stone: Cell) -> u64 {
    mix(4 * loc as u64 + stone as u64)
}

impl BoardHistory {
    pub fn new(game: &Game, to_move: Color) -> BoardHistory {
        let now = Position::from_game(game, to_move);
        let layout = now.layout;
        let toggle = |hash, (point, color): (_, Color)| hash ^ key(layout.loc(point), color.into());
        let hash = game.board().stones().fold(0, toggle);
        let mut past = vec![(hash, to_move)];
        for turn in game.turns().iter().rev() {
            let placed = turn.played.point().map(|point| (point, turn.color));
            let changed = turn.removed.iter().copied().chain(placed);
            past.push((changed.fold(past[past.len() - 1].0, toggle), turn.color));
        }

        let movers = [to_move.opponent(), to_move].into_iter().cycle().take(RECENT_MOVES);
        let in_turn = game.turns().iter().rev().zip(movers).take_while(|(t, by)| t.color == *by);
        let moves: Vec<Loc> = in_turn.map(|(turn, _)| layout.loc_of(turn.played)).collect();
        let mut earlier = game.clone();
        let mut step_back = || {
            earlier.undo();
            Position::from_game(&earlier, earlier.to_move())
        };
        BoardHistory {
            rules: game.rules,
            positions: [now, step_back(), step_back()],
            passes: game.passes().min(moves.len()),
            moves,
            komi: crate::komi::area_komi(game),
            hash,
            past,
        }
    }

    pub fn position(&self) -> &Position {
        &self.positions[0]
    }

    /// The komi, as the player to move gains or loses by it.
    pub fn own_komi(&self) -> f32 {
        if self.position().to_move == Color::White { self.komi } else { -self.komi }
    }

    pub fn play(&mut self, loc: Loc) {
        let mover = self.position().to_move;
        if loc != PASS {
            self.hash = self.hash_after(loc);
            if self.rules.scoring == Scoring::Territory {
                self.komi += if mover == Color::Black { 1.0 } else { -1.0 };
            }
        }
        let [now, before, earliest] = &mut self.positions;
        earliest.copy_from(before);
        before.copy_from(now);
        now.play(loc);
        self.moves.truncate(RECENT_MOVES - 1);
        self.moves.insert(0, loc);
        self.passes = if loc == PASS { self.passes + 1 } else { 0 };
        self.past.push((self.hash, mover.opponent()));
    }

    fn hash_after(&self, loc: Loc) -> u64 {
        let position = self.position();
        let mut hash = self.hash ^ key(loc, position.to_move.into());
        let mut taken = crate::position::LocList::<4>::default();
        for enemy in position.enemies_with(loc, 1) {
            if taken.insert(position.head(enemy)) {
                hash =
                    position.stones(enemy).fold(hash, |all, at| all ^ key(at, position.cell(at)));
            }
        }
        hash
    }

    /// The locations that only a ko or superko forbids.
    pub fn repetitions(&self) -> Vec<Loc> {
        let position = self.position();
        let mut locs = Vec::from_iter((position.ko != PASS).then_some(position.ko));
        if self.rules.ko == KoRule::Simple {
            return locs;
        }
        let next = position.to_move.opponent();
        let counts = |to_move: Color| self.rules.ko == KoRule::Positional || to_move == next;
        // A sieve spares most locations the search through the past.
        let mut sieve = [false; 1 << 13];
        let slot = |hash: u64| hash as usize % (1 << 13);
        self.past.iter().for_each(|&(hash, _)| sieve[slot(hash)] = true);
        locs.extend(position.empties().filter(|&loc| {
            let hash = self.hash_after(loc);
            sieve[slot(hash)]
                && position.is_legal(loc)
                && self.past.iter().any(|&(seen, to_move)| seen == hash && counts(to_move))
        }));
        locs
    }

    /// A pass, and every move but suicide and `repetitions`.
    pub fn legal_moves(&self, repetitions: &[Loc]) -> PerLoc<bool> {
        let (position, mut legal) = (self.position(), PerLoc::default());
        position.empties().for_each(|loc| legal[loc] = position.is_legal(loc));
        repetitions.iter().for_each(|&loc| legal[loc] = false);
        legal[PASS] = true;
        legal
    }

    /// The same for histories that differ only in the order of their moves.
    pub fn digest(&self, repetitions: &[Loc]) -> u64 {
        let facts =
            [self.position().to_move as u64, self.passes as u64, self.komi.to_bits().into()];
        let banned = repetitions.iter().fold(0, |all, &loc| all ^ key(loc, Cell::Edge));
        facts.into_iter().fold(self.hash ^ banned, |digest, fact| mix(digest ^ fact))
    }
}
