//! The sets of problems, ours by grade and the user's own, and the student's progress in them.

use hoshi_coach::{
    GRADES, Graded, MAX_PROBLEMS, Problem, ProblemFile, collection, load_collection,
};
use hoshi_store::{ProblemSet, Progress, Store};

use super::progress::ProgressLog;
use super::schedule::is_due;
use crate::ui::failure::Failure;
use crate::ui::parts;

/// It stands for the problems that are due, whatever their sets.
pub const DUE: &str = "due";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SetId {
    Grade(usize),
    Own(i64),
}

fn graded(grade: usize) -> &'static [Graded] {
    let start = |grade: usize| collection().partition_point(|problem| problem.grade < grade);
    &collection()[start(grade)..start(grade + 1)]
}

pub fn read_file(file: &[u8]) -> Result<ProblemFile, Failure> {
    ProblemFile::read(file).map_err(|error| Failure::ProblemSet(error.to_string()))
}

impl SetId {
    pub fn name(self) -> String {
        match self {
            SetId::Grade(grade) => format!("grade-{grade}"),
            SetId::Own(id) => format!("set-{id}"),
        }
    }

    /// The name under which progress in one of its problems is kept.
    pub fn item(self, index: usize) -> String {
        match self {
            SetId::Grade(grade) => format!("problem {:08x}", graded(grade)[index].id),
            SetId::Own(id) => ProblemSet::item(id, index),
        }
    }
}

#[derive(Default)]
pub struct Sets {
    pub progress: ProgressLog,
    own: Vec<ProblemSet>,
    /// The set that was read last, by its id.
    read: Option<(i64, Vec<Problem>)>,
}

impl Sets {
    pub fn load(store: &Store) -> Result<Sets, Failure> {
        load_collection(|| parts::fetch("problems")).ok_or(Failure::NotFetched)?;
        Ok(Sets { progress: ProgressLog::load(store)?, own: store.problem_sets()?, read: None })
    }

    pub fn all(&self) -> impl Iterator<Item = SetId> {
        (0..GRADES).map(SetId::Grade).chain(self.own.iter().map(|set| SetId::Own(set.id)))
    }

    /// That of a set from a file. The mistakes that the user has kept have none.
    pub fn title(&self, set: SetId) -> Option<&str> {
        self.stored(set)?.name.as_deref()
    }

    pub fn length(&self, set: SetId) -> usize {
        match set {
            SetId::Grade(grade) => graded(grade).len(),
            SetId::Own(_) => {
                self.stored(set).map_or(0, |it| (it.problems as usize).min(MAX_PROBLEMS))
            }
        }
    }

    pub fn progress_in(&self, set: SetId) -> Vec<Progress> {
        (0..self.length(set)).map(|index| self.progress.of(&set.item(index))).collect()
    }

    /// The longest overdue first.
    pub fn due(&self, now: i64) -> Vec<(SetId, usize)> {
        let mut due = Vec::new();
        for set in self.all() {
            let all = self.progress_in(set).into_iter().enumerate();
            due.extend(
                all.filter(|&(_, it)| is_due(it, now)).map(|(index, it)| (it.due, set, index)),
            );
        }
        due.sort_by_key(|&(since, ..)| since);
        due.into_iter().map(|(_, set, index)| (set, index)).collect()
    }

    /// One that is due, or else the next that is new, unsolved, or at least another.
    pub fn pick(&self, set: SetId, current: Option<usize>, now: i64) -> Option<usize> {
        let progress = self.progress_in(set);
        let start = current.map_or(0, |index| index + 1);
        let others = (start..progress.len()).chain(0..current.unwrap_or(0));
        let urgency = |&index: &usize| match progress.get(index).copied().unwrap_or_default() {
            found if is_due(found, now) => 0,
            Progress { done: 0, due: None, .. } => 1,
            Progress { done: 0, .. } => 2,
            _ => 3,
        };
        others.min_by_key(urgency)
    }

    pub fn problem(
        &mut self,
        set: SetId,
        index: usize,
        store: &Store,
    ) -> Result<Option<Problem>, Failure> {
        let id = match set {
            SetId::Grade(grade) => return Ok(graded(grade).get(index).map(Graded::problem)),
            SetId::Own(id) => id,
        };
        if self.read.as_ref().is_none_or(|(read, _)| *read != id) {
            self.read = Some((id, read_file(&store.problem_set_file(id)?)?.problems));
        }
        Ok(self.read.as_ref().and_then(|(_, problems)| problems.get(index).cloned()))
    }

    fn stored(&self, set: SetId) -> Option<&ProblemSet> {
        self.own.iter().find(|own| SetId::Own(own.id) == set)
    }
}
