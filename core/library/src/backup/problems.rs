//! The user's problem sets, whose progress goes by numbers that differ from device to device.

use std::collections::BTreeMap;

use hoshi_coach::MAX_PROBLEMS;
use hoshi_store::{ProblemSet, Progress, Store, StoreError};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct ListedSet {
    pub file: String,
    /// None for the mistakes that were kept.
    name: Option<String>,
    problems: u32,
    /// By the number of the problem, from 0.
    progress: BTreeMap<usize, Progress>,
}

/// It takes the progress in the set out of `progress`.
pub(super) fn list(set: ProblemSet, progress: &mut BTreeMap<String, Progress>) -> ListedSet {
    let take = |index| Some((index, progress.remove(&ProblemSet::item(set.id, index))?));
    ListedSet {
        file: format!("problems/{}.sgf", set.id),
        progress: (0..MAX_PROBLEMS.min(set.problems as usize)).filter_map(take).collect(),
        name: set.name,
        problems: set.problems,
    }
}

pub(super) fn restore(set: &ListedSet, file: &[u8], store: &mut Store) -> Result<(), StoreError> {
    let items: Vec<Option<String>> = match &set.name {
        Some(name) => {
            let id = store.add_problem_set(name, set.problems, file)?;
            let count = MAX_PROBLEMS.min(set.problems as usize);
            (0..count).map(|index| Some(ProblemSet::item(id, index))).collect()
        }
        None => {
            let (problems, known) = (split(file), kept_mistakes(store)?);
            for sgf in problems.iter().filter(|sgf| !known.contains_key(*sgf)) {
                store.keep_problem(sgf, MAX_PROBLEMS as u32)?;
            }
            let known = kept_mistakes(store)?;
            problems.iter().map(|sgf| known.get(sgf).cloned()).collect()
        }
    };
    let named = |(&index, &progress): (&usize, _)| Some((items.get(index)?.clone()?, progress));
    store.merge_progress(&Vec::from_iter(set.progress.iter().filter_map(named)))
}

/// Each problem as it was kept.
fn split(file: &[u8]) -> Vec<String> {
    let games = hoshi_record::games(file).into_iter().flatten().flatten().take(MAX_PROBLEMS);
    games.map(|game| format!("{}\n", String::from_utf8_lossy(&game.original).trim())).collect()
}

/// The name under which the progress in each is kept.
fn kept_mistakes(store: &Store) -> Result<BTreeMap<String, String>, StoreError> {
    let mut items = BTreeMap::new();
    for set in store.problem_sets()?.into_iter().filter(|set| set.name.is_none()) {
        let problems = split(&store.problem_set_file(set.id)?).into_iter().enumerate();
        items.extend(problems.map(|(index, sgf)| (sgf, ProblemSet::item(set.id, index))));
    }
    Ok(items)
}
