//! What the user answered to the question of the first launch.

use std::collections::BTreeMap;

use hoshi_engine::{Level, Rank};

use crate::api::Experience;

const SETTING: &str = "experience";
const RANK: &str = "experience.rank";
const NAMES: [(Experience, &str); 4] = [
    (Experience::Unsaid, "unsaid"),
    (Experience::Beginner, "beginner"),
    (Experience::KnowsRules, "rules"),
    (Experience::HasRank, "rank"),
];

/// `None` until it is answered or skipped.
pub fn from_stored(stored: &BTreeMap<String, String>) -> Option<Experience> {
    let text = stored.get(SETTING)?;
    NAMES.into_iter().find(|known| known.1 == text).map(|known| known.0)
}

/// With none, the lowest.
pub fn rank(stored: &BTreeMap<String, String>) -> Rank {
    match stored.get(RANK).map(|name| name.parse()) {
        Some(Ok(Level::Rank(rank))) => rank,
        _ => Rank::LADDER[0],
    }
}

pub fn to_stored(experience: Experience, rank: Rank) -> [(&'static str, String); 2] {
    let name = NAMES.into_iter().filter(|known| known.0 == experience).map(|known| known.1);
    [(SETTING, name.collect()), (RANK, rank.to_string())]
}
