use hoshi_rules::Color;

use crate::{Reading, Timing};

/// Both players' time. It is handed the time of day, in milliseconds, and never reads it.
///
/// ```
/// use hoshi_game::{GameClock, SECOND, Timing};
/// use hoshi_rules::Color;
/// let mut clock = GameClock::new(Timing::Fischer { main: 60, increment: 5 });
/// clock.start(Color::Black, 0);
/// clock.end_turn(20 * SECOND);
/// assert_eq!(clock.reading(Color::Black, 99 * SECOND).unwrap().millis, 45 * SECOND);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameClock {
    timing: Timing,
    /// Black's and White's, when it last stopped. `None` in an untimed game.
    left: Option<[i64; 2]>,
    /// The stones that each has played in a Canadian period.
    played: [u32; 2],
    /// Whose time is running, and since when.
    running: Option<(Color, i64)>,
}

impl GameClock {
    /// Stopped, with all the time left.
    pub fn new(timing: Timing) -> GameClock {
        let left = timing.at_start().map(|time| [time; 2]);
        GameClock { timing, left, played: [0; 2], running: None }
    }

    /// Runs this player's time, and stops any that was running.
    pub fn start(&mut self, color: Color, now: i64) {
        self.stop(now);
        self.running = Some((color, now));
    }

    /// Stops it in the middle of a turn.
    pub fn stop(&mut self, now: i64) {
        self.settle(now, |_, left, _| left);
    }

    /// Stops it after a move, which earns the increment or a whole period.
    pub fn end_turn(&mut self, now: i64) {
        self.settle(now, Timing::after_move);
    }

    /// A whole turn, of this length.
    pub fn take_turn(&mut self, color: Color, millis: i64) {
        self.start(color, 0);
        self.end_turn(millis);
    }

    /// Gives back up to so much of the turn's time, which was lost through nobody's fault.
    pub fn refund(&mut self, millis: i64, now: i64) {
        if let Some((_, since)) = &mut self.running {
            *since = since.saturating_add(millis).min(now);
        }
    }

    /// `None` in an untimed game.
    pub fn reading(&self, color: Color, now: i64) -> Option<Reading> {
        self.time_left(color, now).map(|left| self.timing.reading(left))
    }

    /// In overtime, the byo-yomi periods that are left, or the stones due in a Canadian period.
    pub fn overtime_count(&self, color: Color, now: i64) -> Option<i64> {
        let left = self.time_left(color, now)?;
        let stones = self.timing.stones_due(left, self.played[color.index()]);
        stones.map(i64::from).or(self.timing.reading(left).periods)
    }

    pub fn timing(&self) -> Timing {
        self.timing
    }

    /// When the player whose time is running loses.
    pub fn deadline(&self) -> Option<i64> {
        let (color, since) = self.running?;
        Some(since.saturating_add(self.left?[color.index()]))
    }

    fn time_left(&self, color: Color, now: i64) -> Option<i64> {
        let since = self.running.filter(|running| running.0 == color);
        let spent = since.map_or(0, |(_, since)| now.saturating_sub(since).max(0));
        Some(self.left?[color.index()].saturating_sub(spent).max(0))
    }

    fn settle(&mut self, now: i64, adjust: impl FnOnce(Timing, i64, &mut u32) -> i64) {
        if let Some((color, _)) = self.running
            && let (Some(left), Some(times)) = (self.time_left(color, now), &mut self.left)
        {
            times[color.index()] = adjust(self.timing, left, &mut self.played[color.index()]);
        }
        self.running = None;
    }
}
