//! Every opponent on one scale, from the weakest to the strongest.

use hoshi_engine::{Level, Rank};
use hoshi_rules::Size;

use super::texts::Texts;

/// The ranks of Easy, Normal and Hard on 9×9, 13×13 and 19×19. `docs/measurements.md` has the matches.
const MEASURED: [[&str; 3]; 3] = [["12k", "10k", "13k"], ["4k", "5k", "5k"], ["1d", "3k", "4k"]];

const SUITS: [&str; Rank::LADDER.len()] = [
    "level-suits-25k",
    "level-suits-21k",
    "level-suits-18k",
    "level-suits-15k",
    "level-suits-12k",
    "level-suits-9k",
    "level-suits-6k",
    "level-suits-3k",
    "level-suits-1d",
    "level-suits-3d",
];

/// `None` for Max, which is above them all.
fn rank(level: Level, size: Size) -> Option<Rank> {
    let board = [11 * 11, 16 * 16].partition_point(|&area| area <= size.area());
    let named = Level::ALL.iter().position(|&named| named == level);
    match named.map_or(Ok(level), |named| MEASURED[named][board].parse()) {
        Ok(Level::Rank(rank)) => Some(rank),
        _ => None,
    }
}

/// In stones above 1 kyu.
fn strength(level: Level, size: Size) -> i32 {
    let stones = |rank: Rank| {
        if rank.is_dan() { i32::from(rank.number()) } else { 1 - i32::from(rank.number()) }
    };
    rank(level, size).map_or(9, stones)
}

fn distance(one: Level, other: Level, size: Size) -> u32 {
    strength(one, size).abs_diff(strength(other, size))
}

pub fn levels(size: Size) -> Vec<Level> {
    let ranks = Rank::LADDER.map(Level::Rank).into_iter();
    let mut all = Vec::from_iter(ranks.chain(Level::ALL).chain([Level::Max]));
    all.sort_by_key(|&level| strength(level, size));
    all
}

/// The nearest level that needs no network.
pub fn stand_in(level: Level, size: Size) -> Level {
    Level::ALL.into_iter().min_by_key(|&named| distance(named, level, size)).unwrap_or(Level::Easy)
}

/// Who the level suits, and how its strength is known.
pub fn suits(texts: Texts, level: Level, size: Size) -> String {
    let steps = Rank::LADDER.into_iter().zip(SUITS);
    let nearest = steps.min_by_key(|&(step, _)| distance(Level::Rank(step), level, size));
    let Some((rank, (_, suits))) = rank(level, size).zip(nearest) else {
        return texts.get("level-suits-max");
    };
    let strength = match level {
        Level::Rank(_) => texts.get("level-rank-note"),
        _ => texts.with("level-like-rank", &[("rank", texts.level(Level::Rank(rank)).into())]),
    };
    texts.sentences([texts.get(suits), strength])
}
