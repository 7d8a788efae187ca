//! Every opponent on one scale, from the weakest to the strongest.

use hoshi_engine::{Level, Rank};
use hoshi_rules::Size;

use super::texts::Texts;

/// For Easy, Normal and Hard, the step of the ladder that is nearest on 9×9, 13×13 and 19×19.
/// `docs/measurements.md` has the matches.
const NEAREST: [[usize; 3]; 3] = [[3, 2, 1], [6, 5, 3], [8, 6, 4]];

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

/// Its step of the ladder. Max is above them all.
fn step(level: Level, size: Size) -> usize {
    let board = [11 * 11, 16 * 16].partition_point(|&area| area <= size.area());
    match (level, Level::ALL.iter().position(|&named| named == level)) {
        (_, Some(named)) => NEAREST[named][board],
        (Level::Rank(rank), _) => Rank::LADDER.partition_point(|&step| step < rank),
        _ => Rank::LADDER.len(),
    }
}

/// A named level follows the rank that is nearest to it.
pub fn levels(size: Size) -> Vec<Level> {
    let ranks = Rank::LADDER.map(Level::Rank).into_iter();
    let mut all = Vec::from_iter(ranks.chain(Level::ALL).chain([Level::Max]));
    all.sort_by_key(|&level| step(level, size));
    all
}

/// The nearest level that needs no network.
pub fn stand_in(level: Level, size: Size) -> Level {
    let distance = |named: &Level| step(*named, size).abs_diff(step(level, size));
    Level::ALL.into_iter().min_by_key(distance).unwrap_or(Level::Easy)
}

/// Who the level suits, and how its strength is known.
pub fn suits(texts: Texts, level: Level, size: Size) -> String {
    let Some((&rank, suits)) = Rank::LADDER.iter().zip(SUITS).nth(step(level, size)) else {
        return texts.get("level-suits-max");
    };
    let strength = match level {
        Level::Rank(_) => texts.get("level-rank-note"),
        _ => texts.with("level-like-rank", &[("rank", texts.level(Level::Rank(rank)).into())]),
    };
    texts.sentences([texts.get(suits), strength])
}
