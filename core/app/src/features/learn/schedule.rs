//! When a missed problem comes back: soon, and then at longer and longer intervals.

use hoshi_store::Progress;

const DAY: i64 = 86_400;
const AFTER_A_MISS: i64 = 600;
const AFTER_SUCCESSES: [i64; 3] = [DAY, 3 * DAY, 7 * DAY];

pub fn is_due(progress: Progress, now: i64) -> bool {
    progress.due.is_some_and(|due| due <= now)
}

pub fn missed(progress: Progress, now: i64) -> Progress {
    Progress { streak: 0, due: Some(now.saturating_add(AFTER_A_MISS)), ..progress }
}

/// To solve it before it is due shows only that it is still fresh in the mind.
pub fn solved(progress: Progress, now: i64) -> Progress {
    if !is_due(progress, now) {
        return Progress { done: 1, ..progress };
    }
    let wait = AFTER_SUCCESSES.get(progress.streak as usize);
    Progress {
        done: 1,
        streak: progress.streak.saturating_add(1),
        due: wait.map(|wait| now.saturating_add(*wait)),
    }
}
