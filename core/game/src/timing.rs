use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{DAY, Fault, Reason, SECOND};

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

const LONGEST: u32 = 4 * 3600;

fn millis(seconds: u32) -> i64 {
    i64::from(seconds) * SECOND
}

/// One number holds a player's time: all that can pass before they lose, periods included.
impl Timing {
    pub(crate) fn check(self) -> Result<(), Fault> {
        let is_sane = match self {
            Timing::None => true,
            Timing::Fischer { main, increment } => {
                (1..=LONGEST).contains(&main) && increment <= 600
            }
            Timing::ByoYomi { main, period, periods } => {
                main <= LONGEST && (1..=600).contains(&period) && (1..=30).contains(&periods)
            }
            Timing::Days { days } => (1..=14).contains(&days),
        };
        Reason::BadRequest.unless(is_sane, "the clock is outside the limits")
    }

    pub(crate) fn at_start(self) -> Option<i64> {
        match self {
            Timing::None => None,
            Timing::Fischer { main, .. } => Some(millis(main)),
            Timing::ByoYomi { main, period, periods } => Some(millis(main + period * periods)),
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
        let (period, overtime) = (millis(period), millis(period * periods));
        if left > overtime {
            return Reading { millis: left - overtime, periods: None };
        }
        let periods = (left + period - 1) / period;
        Reading { millis: left - (periods - 1).max(0) * period, periods: Some(periods) }
    }
}
