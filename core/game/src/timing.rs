//! Time controls.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// In milliseconds.
pub const SECOND: i64 = 1000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

/// Lengths are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Timing {
    None,
    Fischer {
        main: u32,
        increment: u32,
    },
    ByoYomi {
        main: u32,
        period: u32,
        periods: u32,
    },
    /// For each move.
    Days {
        days: u32,
    },
}

/// What a player's clock shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub millis: i64,
    /// In byo-yomi, the periods that are left, this one included.
    pub periods: Option<i64>,
}

const MAX_MAIN_SECONDS: u32 = 4 * 3600;

fn millis(seconds: u32) -> i64 {
    i64::from(seconds) * SECOND
}

/// One number holds a player's time: all that can pass before they lose, periods included.
impl Timing {
    pub(crate) fn is_within_limits(self) -> bool {
        match self {
            Timing::None => true,
            Timing::Fischer { main, increment } => {
                (1..=MAX_MAIN_SECONDS).contains(&main) && increment <= 600
            }
            Timing::ByoYomi { main, period, periods } => {
                main <= MAX_MAIN_SECONDS
                    && (1..=600).contains(&period)
                    && (1..=30).contains(&periods)
            }
            Timing::Days { days } => (1..=14).contains(&days),
        }
    }

    pub(crate) fn at_start(self) -> Option<i64> {
        match self {
            Timing::None => None,
            Timing::Fischer { main, .. } => Some(millis(main)),
            Timing::ByoYomi { main, period, periods } => {
                Some(millis(main.saturating_add(period.saturating_mul(periods))))
            }
            Timing::Days { days } => Some(i64::from(days) * DAY),
        }
    }

    pub(crate) fn after_move(self, left: i64) -> i64 {
        match (self, self.reading(left).periods) {
            (Timing::Fischer { increment, .. }, _) => left + millis(increment),
            (Timing::ByoYomi { period, .. }, Some(periods)) => periods * millis(period),
            (Timing::Days { days }, _) => i64::from(days) * DAY,
            _ => left,
        }
    }

    pub(crate) fn reading(self, left: i64) -> Reading {
        let left = left.max(0);
        let Timing::ByoYomi { period, periods, .. } = self else {
            return Reading { millis: left, periods: None };
        };
        let (period, overtime) = (millis(period).max(1), millis(period.saturating_mul(periods)));
        if left > overtime {
            return Reading { millis: left - overtime, periods: None };
        }
        let periods = (left + period - 1) / period;
        Reading { millis: left - (periods - 1).max(0) * period, periods: Some(periods) }
    }
}
