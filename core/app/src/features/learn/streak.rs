//! The days on which a daily set was finished. Each is kept by itself, so two devices' days add up.

use hoshi_store::Progress;

use super::progress::ProgressLog;

fn item(day: i64) -> String {
    format!("day {day}")
}

pub fn finished(day: i64) -> (String, Progress) {
    (item(day), Progress { done: 1, ..Progress::default() })
}

/// How many days the streak has. One day off does not end it, and nor does a flight that skips one.
pub fn length(progress: &ProgressLog, today: i64) -> usize {
    let is_finished = |day: &i64| progress.of(&item(*day)).done > 0;
    let before = |day: &i64| [day - 1, day - 2].into_iter().find(is_finished);
    std::iter::successors(Some(today).filter(is_finished).or(before(&today)), before).count()
}
