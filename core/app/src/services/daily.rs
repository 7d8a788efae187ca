//! The day's set of problems as it is stored. The home screen shows it without the problems at hand.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::ui::texts::Texts;

pub const DAILY_LENGTH: usize = 8;
/// The name of the set, wherever one is asked for.
pub const DAILY: &str = "daily";
/// No two time zones are further apart.
const MAX_DAYS_AHEAD: i64 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Daily {
    /// In local days since 1970.
    pub day: i64,
    /// The rating when it was drawn.
    pub rating: u32,
    /// The name of each problem's progress, and whether it was solved at the first try of the day.
    pub problems: Vec<(String, Option<bool>)>,
}

impl Daily {
    /// `None` if none has been drawn today. Travel to the west may bring an earlier date back, but
    /// not an earlier set.
    pub fn from_stored(stored: &BTreeMap<String, String>, today: i64) -> Option<Daily> {
        let daily: Daily = serde_json::from_str(stored.get(DAILY)?).ok()?;
        daily.holds_on(today).then_some(daily)
    }

    pub fn to_stored(&self) -> (&'static str, String) {
        (DAILY, serde_json::to_string(self).unwrap_or_default())
    }

    pub fn holds_on(&self, today: i64) -> bool {
        (today..=today + MAX_DAYS_AHEAD).contains(&self.day)
    }

    pub fn is_finished(&self) -> bool {
        self.problems.iter().all(|problem| problem.1.is_some())
    }
}

/// How far today's set has come, in a few words.
pub fn progress_words(daily: Option<&Daily>, today: i64, texts: Texts) -> String {
    let daily = daily.filter(|daily| daily.holds_on(today));
    let total = daily.map_or(DAILY_LENGTH, |daily| daily.problems.len());
    match daily.map_or(0, |daily| daily.problems.iter().filter(|it| it.1.is_some()).count()) {
        0 => texts.with("drill-count", &[("count", total.into())]),
        done if done == total => texts.get("drill-daily-done"),
        done => {
            texts.with("drill-daily-progress", &[("done", done.into()), ("total", total.into())])
        }
    }
}
