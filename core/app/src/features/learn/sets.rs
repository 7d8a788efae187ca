//! Which problems each set holds, ours and the user's own, and the student's progress in them.

use std::collections::BTreeMap;

use hoshi_coach::{Listed, MAX_PROBLEMS, catalog, collection, load_catalog, load_collection};
use hoshi_store::{ProblemSet, Progress, StoreError};

use super::course::COURSE;
use super::progress::ProgressLog;
use super::rating::Rating;
use super::schedule::is_due;
use super::set_id::{SetId, band_of};
use super::streak;
use crate::context::Context;
use crate::services::daily::Daily;
use crate::ui::failure::Failure;
use crate::ui::parts;
use crate::ui::texts::Texts;

/// One problem, in whichever set it is met.
#[derive(Clone, Copy)]
pub enum Entry {
    Ours(&'static Listed),
    Own { set: i64, index: usize },
}

impl Entry {
    /// The name under which progress in it is kept.
    pub fn item(self) -> String {
        match self {
            Entry::Ours(listed) => format!("problem {:08x}", listed.id),
            Entry::Own { set, index } => ProblemSet::item(set, index),
        }
    }
}

/// A browser may have to fetch them.
pub fn load_problems() -> Result<(), Failure> {
    load_collection(|| parts::fetch("problems")).ok_or(Failure::NotFetched)?;
    load_catalog(|| parts::fetch("catalog")).map(drop).ok_or(Failure::NotFetched)
}

#[derive(Default)]
pub struct Sets {
    pub progress: ProgressLog,
    pub own: Vec<ProblemSet>,
    /// Today's, if it has been drawn.
    pub daily: Option<Daily>,
    /// Every problem, by its item.
    all: BTreeMap<String, Entry>,
}

impl Sets {
    pub fn load(cx: &Context) -> Result<Sets, Failure> {
        load_problems()?;
        let own = cx.store.problem_sets()?;
        let all = catalog().iter().map(Entry::Ours).chain(own.iter().flat_map(entries_of));
        let all = BTreeMap::from_iter(all.map(|entry| (entry.item(), entry)));
        let mut daily = Daily::from_stored(&cx.store.settings()?, cx.today());
        // One of the user's sets may have been deleted since it was drawn.
        daily.iter_mut().for_each(|it| it.problems.retain(|(item, _)| all.contains_key(item)));
        let daily = daily.filter(|daily| !daily.problems.is_empty());
        Ok(Sets { progress: ProgressLog::load(&cx.store)?, own, daily, all })
    }

    pub fn entries(&self, set: SetId, now: i64) -> Vec<Entry> {
        let find = |item: &String| self.all.get(item).copied();
        match set {
            SetId::Daily => {
                self.daily.iter().flat_map(|it| &it.problems).filter_map(|it| find(&it.0)).collect()
            }
            SetId::Due => {
                let all = self.all.iter().map(|(item, &entry)| (self.progress.of(item), entry));
                let mut due = Vec::from_iter(all.filter(|it| is_due(it.0, now)));
                due.sort_by_key(|(progress, _)| progress.due);
                due.into_iter().map(|(_, entry)| entry).collect()
            }
            SetId::Kind(kind, band) => {
                let fits = |it: &&Listed| it.kind == kind && band_of(it.rank) == band;
                catalog().iter().filter(fits).map(Entry::Ours).collect()
            }
            SetId::Grade(grade) => {
                let graded = collection().iter().filter(|it| it.grade == grade);
                graded.filter_map(|it| find(&format!("problem {:08x}", it.id))).collect()
            }
            SetId::Drills(chapter) => COURSE[chapter].drills().map(Entry::Ours).collect(),
            SetId::Own(_) => self.stored(set).into_iter().flat_map(entries_of).collect(),
        }
    }

    pub fn progress_in(&self, entry: Entry) -> Progress {
        self.progress.of(&entry.item())
    }

    /// That of a set from a file. The mistakes that the user has kept have none.
    pub fn title(&self, set: SetId) -> Option<&str> {
        self.stored(set)?.name.as_deref()
    }

    /// The first that is due, or else new, or else unsolved. In the daily set, the first still open.
    pub fn pick(&self, set: SetId, entries: &[Entry], now: i64) -> Option<usize> {
        if set == SetId::Daily {
            return self.daily.as_ref()?.problems.iter().position(|problem| problem.1.is_none());
        }
        (0..entries.len()).min_by_key(|&index| match self.progress_in(entries[index]) {
            found if is_due(found, now) => 0,
            Progress { done: 0, due: None, .. } => 1,
            Progress { done: 0, .. } => 2,
            _ => 3,
        })
    }

    /// Whether each is solved, or missed and not solved since. The daily set tells of the day alone.
    pub fn outcomes(&self, set: SetId, entries: &[Entry]) -> Vec<Option<bool>> {
        let outcome = |Progress { done, due, .. }| (done > 0 || due.is_some()).then_some(done > 0);
        match self.daily.as_ref().filter(|_| set == SetId::Daily) {
            Some(daily) => daily.problems.iter().map(|problem| problem.1).collect(),
            None => entries.iter().map(|&entry| outcome(self.progress_in(entry))).collect(),
        }
    }

    pub fn solved_words(&self, set: SetId, entries: &[Entry], texts: Texts) -> String {
        let solved = self.outcomes(set, entries).into_iter().filter(|&it| it == Some(true)).count();
        texts
            .with("drill-solved-count", &[("done", solved.into()), ("total", entries.len().into())])
    }

    /// Before the first problem, the rank of the first launch, as the games since have moved it.
    pub fn rating(&self, cx: &Context) -> Rating {
        Rating::of(&self.progress, cx.auto.rank())
    }

    /// The rating with the day's movement, and a streak once there is one. Its end is never told.
    pub fn standing_words(&self, cx: &Context) -> String {
        let (texts, rating) = (cx.texts(), self.rating(cx));
        let daily = self.daily.as_ref().filter(|daily| daily.holds_on(cx.today()));
        let level = rating.words(daily.map_or(rating.points, |daily| daily.rating), texts);
        let days = streak::length(&self.progress, daily.map_or(cx.today(), |daily| daily.day));
        let streak = (days > 1).then(|| texts.with("drill-streak", &[("days", days.into())]));
        texts.lines([level].into_iter().chain(streak))
    }

    pub fn save_daily(&mut self, daily: Daily, cx: &mut Context) -> Result<(), StoreError> {
        cx.store.save_settings(&[daily.to_stored()])?;
        self.daily = Some(daily);
        Ok(())
    }

    fn stored(&self, set: SetId) -> Option<&ProblemSet> {
        self.own.iter().find(|own| SetId::Own(own.id) == set)
    }
}

fn entries_of(set: &ProblemSet) -> impl Iterator<Item = Entry> {
    (0..MAX_PROBLEMS.min(set.problems as usize)).map(|index| Entry::Own { set: set.id, index })
}
