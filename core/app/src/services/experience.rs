//! What the user answered to the question of the first launch.

use std::collections::BTreeMap;

use crate::api::Experience;

const SETTING: &str = "experience";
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

pub fn to_stored(experience: Experience) -> (&'static str, String) {
    let name = NAMES.into_iter().filter(|known| known.0 == experience).map(|known| known.1);
    (SETTING, name.collect())
}
