//! A position with as much of its history as the network sees, and as superko needs.

use hoshi_rules::{Color, Game, KoRule, Rules, Scoring};

use crate::position::{Cell, PASS, PerSpot, Position, Spot};

pub const HISTORY: usize = 5;

#[derive(Clone)]
pub struct Course {
    pub rules: Rules,
    /// Now, one move ago, and two.
    pub positions: [Position; 3],
    /// The latest first, for as long as the players took turns.
    pub moves: Vec<Spot>,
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

fn key(spot: Spot, stone: Cell) -> u64 {
    mix(4 * spot as u64 + stone as u64)
}

impl Course {
    pub fn new(game: &Game, to_move: Color) -> Course {
        let now = Position::from_game(game, to_move);
        let layout = now.layout;
        let toggle =
            |hash, (point, color): (_, Color)| hash ^ key(layout.spot(point), color.into());
        let hash = game.board().stones().fold(0, toggle);
        let mut past = vec![(hash, to_move)];
        for turn in game.turns().iter().rev() {
            let placed = turn.played.point().map(|point| (point, turn.color));
            let changed = turn.removed.iter().copied().chain(placed);
            past.push((changed.fold(past[past.len() - 1].0, toggle), turn.color));
        }

        let movers = [to_move.opponent(), to_move].into_iter().cycle().take(HISTORY);
        let in_turn = game.turns().iter().rev().zip(movers).take_while(|(t, by)| t.color == *by);
        let moves: Vec<Spot> = in_turn.map(|(turn, _)| layout.spot_of(turn.played)).collect();
        let mut earlier = game.clone();
        let mut step_back = || {
            earlier.undo();
            Position::from_game(&earlier, earlier.to_move())
        };
        Course {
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

    pub fn play(&mut self, spot: Spot) {
        let mover = self.position().to_move;
        if spot != PASS {
            self.hash = self.hash_after(spot);
            if self.rules.scoring == Scoring::Territory {
                self.komi += if mover == Color::Black { 1.0 } else { -1.0 };
            }
        }
        let [now, before, earliest] = &mut self.positions;
        earliest.copy_from(before);
        before.copy_from(now);
        now.play(spot);
        self.moves.truncate(HISTORY - 1);
        self.moves.insert(0, spot);
        self.passes = if spot == PASS { self.passes + 1 } else { 0 };
        self.past.push((self.hash, mover.opponent()));
    }

    fn hash_after(&self, spot: Spot) -> u64 {
        let position = self.position();
        let mut hash = self.hash ^ key(spot, position.to_move.into());
        let mut taken = crate::position::SpotList::<4>::default();
        for enemy in position.enemies_with(spot, 1) {
            if taken.insert(position.head(enemy)) {
                hash =
                    position.stones(enemy).fold(hash, |all, at| all ^ key(at, position.cell(at)));
            }
        }
        hash
    }

    /// The spots that only a ko or superko forbids.
    pub fn repetitions(&self) -> Vec<Spot> {
        let position = self.position();
        let mut spots = Vec::from_iter((position.ko != PASS).then_some(position.ko));
        if self.rules.ko == KoRule::Simple {
            return spots;
        }
        let next = position.to_move.opponent();
        let counts = |to_move: Color| self.rules.ko == KoRule::Positional || to_move == next;
        // A sieve spares most spots the search through the past.
        let mut sieve = [false; 1 << 13];
        let slot = |hash: u64| hash as usize % (1 << 13);
        self.past.iter().for_each(|&(hash, _)| sieve[slot(hash)] = true);
        spots.extend(position.empties().filter(|&spot| {
            let hash = self.hash_after(spot);
            sieve[slot(hash)]
                && position.is_legal(spot)
                && self.past.iter().any(|&(seen, to_move)| seen == hash && counts(to_move))
        }));
        spots
    }

    /// A pass, and every move but suicide and `repetitions`.
    pub fn legal_moves(&self, repetitions: &[Spot]) -> PerSpot<bool> {
        let (position, mut legal) = (self.position(), PerSpot::default());
        position.empties().for_each(|spot| legal[spot] = position.is_legal(spot));
        repetitions.iter().for_each(|&spot| legal[spot] = false);
        legal[PASS] = true;
        legal
    }

    /// The same for courses that differ only in the order of their moves.
    pub fn digest(&self, repetitions: &[Spot]) -> u64 {
        let facts =
            [self.position().to_move as u64, self.passes as u64, self.komi.to_bits().into()];
        let banned = repetitions.iter().fold(0, |all, &spot| all ^ key(spot, Cell::Edge));
        facts.into_iter().fold(self.hash ^ banned, |digest, fact| mix(digest ^ fact))
    }
}
