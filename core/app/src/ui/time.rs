//! Time controls and clocks, as the shells and the user know them.

use hoshi_game::{DAY, HOUR, MINUTE, Reading, SECOND, Timing};

use super::texts::Texts;
use crate::api::TimeControl;

/// What one player's clock shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Dial {
    pub millis: i64,
    pub overtime: Option<Overtime>,
    /// It is counting down its last seconds, or has run out.
    pub is_urgent: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overtime {
    /// This one included.
    Periods(i64),
    /// Still to be played in this period.
    Stones(i64),
}

impl From<Reading> for Dial {
    fn from(Reading { millis, periods }: Reading) -> Dial {
        Dial { millis, overtime: periods.map(Overtime::Periods), is_urgent: false }
    }
}

impl Dial {
    /// A clock shows 0 only when it has run out.
    pub fn seconds(self) -> i64 {
        (self.millis + SECOND - 1) / SECOND
    }

    /// As a real clock has it, with no words.
    pub fn digits(self) -> String {
        match (self.seconds() / 3600, self.seconds() / 60 % 60, self.seconds() % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

impl From<Timing> for TimeControl {
    fn from(timing: Timing) -> TimeControl {
        let none = TimeControl::default();
        match timing {
            Timing::Fischer { main, increment } => TimeControl { main, increment, ..none },
            Timing::ByoYomi { main, period, periods } => {
                TimeControl { main, period, periods, ..none }
            }
            Timing::Canadian { main, period, stones } => {
                TimeControl { main, period, stones, ..none }
            }
            Timing::None | Timing::Days { .. } => none,
        }
    }
}

impl TimeControl {
    /// `None` if its parts make no clock, or one outside the limits.
    pub(crate) fn timing(self) -> Option<Timing> {
        let TimeControl { main, increment, period, periods, stones } = self;
        let timing = match (increment, period, periods, stones) {
            (0, 0, 0, 0) if main == 0 => Timing::None,
            (_, 0, 0, 0) => Timing::Fischer { main, increment },
            (0, _, _, 0) => Timing::ByoYomi { main, period, periods },
            (0, _, 0, _) => Timing::Canadian { main, period, stones },
            _ => return None,
        };
        timing.is_within_limits().then_some(timing)
    }

    /// Says what is wrong with it, if anything is.
    pub fn check(self) -> Result<(), String> {
        self.timing().map(drop).ok_or_else(|| {
            "a clock has up to 14400 seconds of main time, with an increment of up to 600, or up to \
             30 periods of up to 600, or a period of up to 3600 for up to 50 stones"
                .to_owned()
        })
    }
}

/// In minutes where it is whole ones.
pub fn duration(texts: Texts, seconds: u32) -> String {
    if seconds.is_multiple_of(60) {
        texts.with("time-minutes", &[("count", (seconds / 60).into())])
    } else {
        texts.with("time-seconds", &[("count", seconds.into())])
    }
}

pub fn timing(texts: Texts, timing: Timing) -> String {
    let TimeControl { main, increment, period, periods, stones } = timing.into();
    let (message, extra, count) = match timing {
        Timing::None => return texts.get("clock-none"),
        Timing::Fischer { increment: 0, .. } => ("time-absolute-terms", 0, 0),
        Timing::Fischer { .. } => ("time-fischer-terms", increment, 0),
        Timing::ByoYomi { .. } => ("time-byo-yomi-terms", period, periods),
        Timing::Canadian { .. } => ("time-canadian-terms", period, stones),
        Timing::Days { days } => ("clock-days-terms", 0, days),
    };
    let [main, extra] = [main, extra].map(|seconds| duration(texts, seconds).into());
    texts.with(message, &[("main", main), ("extra", extra), ("count", count.into())])
}

/// Short enough for a player's panel.
pub fn clock(texts: Texts, dial: Dial) -> String {
    let (millis, seconds) = (dial.millis, dial.seconds());
    let (minutes, seconds) = (seconds / 60, format!("{:02}", seconds % 60));
    let (message, large, small, count) = match (millis, dial.overtime) {
        (_, Some(Overtime::Periods(count))) => ("clock-in-period", minutes, seconds, count),
        (_, Some(Overtime::Stones(count))) => ("time-in-stones", minutes, seconds, count),
        (DAY.., _) => ("clock-in-days", millis / DAY, (millis % DAY / HOUR).to_string(), 0),
        (HOUR.., _) => ("clock-in-hours", millis / HOUR, (millis % HOUR / MINUTE).to_string(), 0),
        _ => ("clock-in-minutes", minutes, seconds, 0),
    };
    texts
        .with(message, &[("large", large.into()), ("small", small.into()), ("count", count.into())])
}

pub fn overtime(texts: Texts, overtime: Overtime) -> String {
    match overtime {
        Overtime::Periods(count) => texts.with("time-periods-left", &[("count", count.into())]),
        Overtime::Stones(count) => texts.with("time-stones-due", &[("count", count.into())]),
    }
}
