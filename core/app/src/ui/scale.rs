//! Every opponent on one scale, from the weakest to the strongest.

use hoshi_engine::{Level, Rank};
use hoshi_rules::Size;

use super::texts::Texts;

/// The ranks of Easy, Normal and Hard on 9×9, 13×13 and 19×19. `docs/measurements.md` has the matches.
const MEASURED: [[&str; 3]; 3] = [["11k", "15k", "19k"], ["3d", "7k", "6k"], ["5d", "4k", "3k"]];

/// For the lowest rank, and then for each landmark.
const SUITS: [&str; 1 + Rank::LADDER.len()] = [
    "level-suits-30k",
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

/// In stones above the lowest rank.
fn strength(level: Level, size: Size) -> i8 {
    let stones = |rank: Rank| rank.stones_above(Rank::LOWEST);
    rank(level, size).map_or(stones(Rank::HIGHEST) + 1, stones)
}

fn distance(one: Level, other: Level, size: Size) -> u8 {
    strength(one, size).abs_diff(strength(other, size))
}

pub fn levels(size: Size) -> Vec<Level> {
    let ranks = Rank::all().map(Level::Rank);
    let mut all = Vec::from_iter(ranks.chain(Level::ALL).chain([Level::Max]));
    all.sort_by_key(|&level| strength(level, size));
    all
}

pub fn nearest(among: impl IntoIterator<Item = Level>, level: Level, size: Size) -> Level {
    among.into_iter().min_by_key(|&each| distance(each, level, size)).unwrap_or(level)
}

/// The nearest level that needs no network.
pub fn stand_in(level: Level, size: Size) -> Level {
    nearest(Level::ALL, level, size)
}

/// Who the level suits, and how its strength is known.
pub fn suits(texts: Texts, level: Level, size: Size) -> String {
    let steps = [Rank::LOWEST].into_iter().chain(Rank::LADDER).zip(SUITS);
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
