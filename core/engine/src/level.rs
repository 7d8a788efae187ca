use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::Rank;
use crate::habits::Habits;

const MAX_THINKING_TIME: Duration = Duration::from_millis(2800);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Evaluator {
    Playouts,
    Network,
    /// The network, held back.
    Rank(Rank),
}

/// How much thought one move gets. The search stops at the first limit it meets.
///
/// ```
/// use std::time::Duration;
/// use hoshi_engine::Budget;
/// let hurried = Budget::playouts(10_000).at_most_time(Duration::from_millis(200));
/// assert_ne!(hurried, Budget::playouts(10_000));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    pub(crate) playouts: u32,
    pub(crate) time: Option<Duration>,
    /// Search on one thread, however many the engine has.
    pub(crate) single_thread: bool,
    /// How much winning chance may be given up, a move, for the sake of variety.
    pub(crate) slack: f32,
    pub(crate) evaluator: Evaluator,
    pub(crate) habits: Habits,
}

impl Budget {
    /// More than this would overflow the tree's counters.
    pub const MAX_PLAYOUTS: u32 = 5_000_000;
    pub const MAX_TIME: Duration = Duration::from_secs(3600);

    pub fn playouts(count: u32) -> Budget {
        let playouts = count.clamp(1, Budget::MAX_PLAYOUTS);
        Budget {
            playouts,
            time: None,
            single_thread: false,
            slack: 0.0,
            evaluator: Evaluator::Playouts,
            habits: Habits::default(),
        }
    }

    pub fn time(limit: Duration) -> Budget {
        Budget::playouts(Budget::MAX_PLAYOUTS).at_most_time(limit)
    }

    pub fn wants_every_core(self) -> bool {
        !self.single_thread
    }

    pub fn wants_network(self) -> bool {
        self.evaluator != Evaluator::Playouts
    }

    /// Searches with the engine's network, if it has one. A playout is then a visit to the root.
    #[must_use]
    pub fn with_network(self) -> Budget {
        Budget { evaluator: Evaluator::Network, ..self }
    }

    #[must_use]
    pub fn at_most_playouts(self, count: u32) -> Budget {
        Budget { playouts: self.playouts.min(count.max(1)), ..self }
    }

    #[must_use]
    pub fn at_most_time(self, limit: Duration) -> Budget {
        Budget { time: Some(self.time.unwrap_or(Budget::MAX_TIME).min(limit)), ..self }
    }

    /// Turns its time into the playouts of a machine that makes so many a second, so that it plays
    /// alike on every machine, however busy.
    #[must_use]
    pub fn at_speed(self, playouts_a_second: u32) -> Budget {
        let Some(time) = self.time else { return self };
        let playouts = (time.as_secs_f64() * f64::from(playouts_a_second)).round() as u32;
        // Still on a clock, since only then does a search stop as soon as it is decided.
        Budget { time: Some(Budget::MAX_TIME), ..self.at_most_playouts(playouts) }
    }
}

/// How strongly the computer plays.
///
/// ```
/// use hoshi_engine::Level;
/// assert_eq!("hard".parse(), Ok(Level::Hard));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    Easy,
    Normal,
    Hard,
    Rank(Rank),
    Max,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown level {0:?}: use easy, normal, hard, max, or a rank from 30k to 7d")]
pub struct UnknownLevel(pub String);

impl Level {
    /// The levels that need no network.
    pub const ALL: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Hard => "hard",
            Level::Rank(rank) => rank.name(),
            Level::Max => "max",
        }
    }

    pub const fn needs_network(self) -> bool {
        matches!(self, Level::Rank(_) | Level::Max)
    }

    pub fn budget(self) -> Budget {
        let [opens_by_rote, reads_ladders] = match self {
            Level::Easy => [true, false],
            Level::Normal | Level::Hard => [false, true],
            Level::Rank(rank) => [Some(rank) < Rank::kyu(9), Some(rank) >= Rank::kyu(15)],
            Level::Max => [false, false],
        };
        Budget { habits: Habits { opens_by_rote, reads_ladders }, ..self.thinking() }
    }

    fn thinking(self) -> Budget {
        match self {
            Level::Easy => Budget { single_thread: true, ..Budget::playouts(100) },
            // Thinking a third as long is too small a step down, so Normal also gives a little away.
            Level::Normal => {
                Budget { single_thread: true, slack: 0.06, ..Budget::time(Duration::from_secs(1)) }
            }
            Level::Hard => Budget::time(MAX_THINKING_TIME),
            Level::Rank(rank) => Budget {
                evaluator: Evaluator::Rank(rank),
                single_thread: true,
                ..Budget::time(MAX_THINKING_TIME)
            },
            Level::Max => Budget::time(MAX_THINKING_TIME).with_network(),
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        let mut levels = Level::ALL.into_iter().chain([Level::Max]);
        let named = levels.find(|level| level.name().eq_ignore_ascii_case(text));
        let named = named.or_else(|| Rank::named(text).map(Level::Rank));
        named.ok_or_else(|| UnknownLevel(text.chars().take(40).collect()))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// By its name, so that only a rank that exists can be read.
#[cfg(feature = "serde")]
impl serde::Serialize for Level {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Level {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[test]
fn a_speed_replaces_the_time_of_a_level_and_nothing_else() {
    let normal = Level::Normal.budget();
    let counted = Budget { playouts: 30_500, time: Some(Budget::MAX_TIME), ..normal };
    assert_eq!(normal.at_speed(30_500), counted);
    assert_eq!(Level::Hard.budget().at_speed(30_500).playouts, 85_400);
    assert_eq!(Level::Easy.budget().at_speed(1), Level::Easy.budget());
}
