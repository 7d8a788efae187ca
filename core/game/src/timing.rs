//! Time controls.

use std::fmt;
use std::str::FromStr;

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
    /// After the main time, so many stones in each period. It has no JSON, since released clients
    /// of a server could not read it.
    #[serde(skip)]
    Canadian {
        main: u32,
        period: u32,
        stones: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a time control")]
pub struct UnknownTiming(String);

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
    /// All the time that there is, with nothing added.
    pub const fn absolute(main: u32) -> Timing {
        Timing::Fischer { main, increment: 0 }
    }

    /// A clock runs, and the players stay at the board.
    pub const fn is_live(self) -> bool {
        !matches!(self, Timing::None | Timing::Days { .. })
    }

    /// The players come and go between moves.
    pub const fn is_correspondence(self) -> bool {
        matches!(self, Timing::Days { .. })
    }

    pub fn is_within_limits(self) -> bool {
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
            Timing::Canadian { main, period, stones } => {
                main <= MAX_MAIN_SECONDS
                    && (1..=3600).contains(&period)
                    && (1..=50).contains(&stones)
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
            Timing::Canadian { main, period, .. } => Some(millis(main.saturating_add(period))),
            Timing::Days { days } => Some(i64::from(days) * DAY),
        }
    }

    /// In a Canadian period in which so many stones have been `played`, how many are still due.
    pub(crate) fn stones_due(self, left: i64, played: u32) -> Option<u32> {
        let Timing::Canadian { period, stones, .. } = self else { return None };
        (left <= millis(period)).then(|| stones.saturating_sub(played))
    }

    /// `played` counts the stones of a Canadian period.
    pub(crate) fn after_move(self, left: i64, played: &mut u32) -> i64 {
        if let (Timing::Canadian { period, .. }, Some(due)) = (self, self.stones_due(left, *played))
        {
            *played = if due > 1 { *played + 1 } else { 0 };
            return if due > 1 { left } else { millis(period) };
        }
        match (self, self.reading(left).periods) {
            (Timing::Fischer { increment, .. }, _) => left + millis(increment),
            (Timing::ByoYomi { period, .. }, Some(periods)) => periods * millis(period),
            (Timing::Days { days }, _) => i64::from(days) * DAY,
            _ => left,
        }
    }

    pub(crate) fn reading(self, left: i64) -> Reading {
        let left = left.max(0);
        if let Timing::Canadian { period, .. } = self
            && left > millis(period)
        {
            return Reading { millis: left - millis(period), periods: None };
        }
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

/// Its kind, and its numbers in order: `none`, `fischer 300 5`, `byo-yomi 600 30 5`,
/// `canadian 600 300 25` or `days 3`.
impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Timing::None => f.write_str("none"),
            Timing::Fischer { main, increment } => write!(f, "fischer {main} {increment}"),
            Timing::ByoYomi { main, period, periods } => {
                write!(f, "byo-yomi {main} {period} {periods}")
            }
            Timing::Canadian { main, period, stones } => {
                write!(f, "canadian {main} {period} {stones}")
            }
            Timing::Days { days } => write!(f, "days {days}"),
        }
    }
}

impl FromStr for Timing {
    type Err = UnknownTiming;

    fn from_str(text: &str) -> Result<Timing, UnknownTiming> {
        let mut words = text.split(' ');
        let (kind, numbers) = (words.next(), words.map(str::parse).collect::<Result<Vec<_>, _>>());
        let timing = match (kind, numbers.as_deref()) {
            (Some("none"), Ok([])) => Some(Timing::None),
            (Some("fischer"), Ok(&[main, increment])) => Some(Timing::Fischer { main, increment }),
            (Some("byo-yomi"), Ok(&[main, period, periods])) => {
                Some(Timing::ByoYomi { main, period, periods })
            }
            (Some("canadian"), Ok(&[main, period, stones])) => {
                Some(Timing::Canadian { main, period, stones })
            }
            (Some("days"), Ok(&[days])) => Some(Timing::Days { days }),
            _ => None,
        };
        timing.filter(|it| it.is_within_limits()).ok_or_else(|| UnknownTiming(text.to_owned()))
    }
}
