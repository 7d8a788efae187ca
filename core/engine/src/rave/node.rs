use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU16, AtomicU32, AtomicU64};

use crate::position::Loc;
use crate::priors::Prior;

/// RAVE results are worth at most this many real games.
const RAVE_EQUIVALENCE: f32 = 3000.0;
/// Every move starts as if it had this many RAVE games, with this result.
const UNTRIED_GAMES: f32 = 10.0;
const UNTRIED_VALUE: f32 = 0.35;
const BONUS_DELAY: f32 = 2.0;
const SHARE_UNITS: f32 = u16::MAX as f32;

/// Wins are kept in these fractions of a game.
const WIN_UNITS: f32 = 256.0;
const COUNT_BITS: u32 = 10;
const UNEXPANDED: u32 = 0;
/// One thread is listing the children. Real blocks are never empty, so this is no block.
const CLAIMED: u32 = 1 << COUNT_BITS;

/// A run of sibling nodes in the tree's arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub start: usize,
    pub len: usize,
}

/// One move in the tree, in 24 bytes. Results are those of the player who makes the move.
#[derive(Default)]
pub struct Node {
    /// Two `f32`: the games in which the move was made at any later time, and the wins among them.
    rave: AtomicU64,
    games: AtomicU32,
    wins: AtomicU32,
    children: AtomicU32,
    loc: AtomicU16,
    share: AtomicU16,
}

fn pack(games: f32, wins: f32) -> u64 {
    u64::from(games.to_bits()) | u64::from(wins.to_bits()) << 32
}

impl Node {
    pub fn reset(&self, prior: Prior) {
        self.rave.store(pack(0.0, 0.0), Relaxed);
        self.games.store(0, Relaxed);
        self.wins.store(0, Relaxed);
        self.children.store(UNEXPANDED, Relaxed);
        self.loc.store(prior.loc as u16, Relaxed);
        self.share.store((prior.share * SHARE_UNITS) as u16, Relaxed);
    }

    pub fn copy_from(&self, source: &Node) {
        self.rave.store(source.rave.load(Relaxed), Relaxed);
        self.games.store(source.games.load(Relaxed), Relaxed);
        self.wins.store(source.wins.load(Relaxed), Relaxed);
        self.children.store(source.children.load(Relaxed), Relaxed);
        self.loc.store(source.loc.load(Relaxed), Relaxed);
        self.share.store(source.share.load(Relaxed), Relaxed);
    }

    pub fn loc(&self) -> Loc {
        self.loc.load(Relaxed).into()
    }

    pub fn visits(&self) -> u32 {
        self.games.load(Relaxed)
    }

    pub fn prior(&self) -> f32 {
        f32::from(self.share.load(Relaxed)) * SHARE_UNITS.recip()
    }

    fn record(&self) -> (f32, f32) {
        (self.games.load(Relaxed) as f32, self.wins.load(Relaxed) as f32 / WIN_UNITS)
    }

    fn rave_record(&self) -> (f32, f32) {
        let bits = self.rave.load(Relaxed);
        (f32::from_bits(bits as u32), f32::from_bits((bits >> 32) as u32))
    }

    /// The move's own results blended with RAVE's, by Gelly and Silver's minimum-error schedule.
    pub fn value(&self) -> f32 {
        let ((games, wins), (rave_games, rave_wins)) = (self.record(), self.rave_record());
        let trust = 1.0 + rave_games * RAVE_EQUIVALENCE.recip();
        (wins * trust + rave_wins + UNTRIED_GAMES * UNTRIED_VALUE)
            / (games * trust + rave_games + UNTRIED_GAMES)
    }

    /// The value, plus a bonus for a likely move that has had few visits (PUCT).
    pub fn urgency(&self, exploration: f32) -> f32 {
        self.value() + exploration * self.prior() / (self.visits() as f32 + BONUS_DELAY)
    }

    /// Counts a game as lost until `add_result`, which steers other threads to other moves.
    pub fn begin_visit(&self) {
        self.games.fetch_add(1, Relaxed);
    }

    pub fn add_result(&self, result: f32) {
        self.wins.fetch_add((result * WIN_UNITS + 0.5) as u32, Relaxed);
    }

    /// Two threads may race here and lose one whole update, which costs less than a lock would.
    pub fn add_rave(&self, weight: f32, result: f32) {
        let (games, wins) = self.rave_record();
        self.rave.store(pack(games + weight, wins + weight * result), Relaxed);
    }

    pub fn children(&self) -> Option<Block> {
        let bits = self.children.load(Acquire) as usize;
        let len = bits % (1 << COUNT_BITS);
        (len > 0).then_some(Block { start: bits >> COUNT_BITS, len })
    }

    /// Wins the right to list this node's children, for one caller only.
    pub fn claim(&self) -> bool {
        self.children.compare_exchange(UNEXPANDED, CLAIMED, Relaxed, Relaxed).is_ok()
    }

    pub fn set_children(&self, block: Option<Block>) {
        let bits = block.map_or(UNEXPANDED, |block| (block.start << COUNT_BITS | block.len) as u32);
        self.children.store(bits, Release);
    }
}
