//! Runs a clock on this device: it pauses, counts down, and says when to look at it again.

use hoshi_game::{GameClock, SECOND, Timing};
use hoshi_rules::Color;

use crate::api::{ClockReading, HapticCue, SoundCue};
use crate::context::Context;
use crate::ui::time::{self, Dial, Overtime};

const COUNTDOWN_MILLIS: i64 = 10 * SECOND;
/// A shell's timer that is a moment early would cost a second wake-up.
const WAKE_MARGIN_MILLIS: i64 = 3;

pub struct Timekeeper {
    /// As the turn found it. It counts from the turn's start.
    clock: GameClock,
    /// Whose time counts.
    turn: Option<Color>,
    /// How long the turn had lasted when it last went on, and when that was.
    spent: i64,
    since: Option<i64>,
    /// What was last counted down.
    told: Option<(i64, Option<Overtime>)>,
}

pub fn reading(dials: [Dial; 2], paused: bool) -> ClockReading {
    let [black, white] = dials.map(|dial| dial.millis as f64 / SECOND as f64);
    ClockReading { black, white, paused }
}

impl Timekeeper {
    /// Paused, after these turns, and `spent` into the next.
    pub fn new(
        timing: Timing,
        turns: impl IntoIterator<Item = (Color, i64)>,
        turn: Option<Color>,
        spent: i64,
    ) -> Timekeeper {
        let mut clock = GameClock::new(timing);
        turns.into_iter().for_each(|(color, millis)| clock.take_turn(color, millis));
        turn.into_iter().for_each(|color| clock.start(color, 0));
        Timekeeper { clock, turn, spent: spent.max(0), since: None, told: None }
    }

    pub fn is_paused(&self) -> bool {
        self.since.is_none()
    }

    pub fn is_running(&self) -> bool {
        self.turn.is_some() && !self.is_paused()
    }

    pub fn pause(&mut self, cx: &Context) {
        (self.spent, self.since) = (self.spent(cx), None);
    }

    /// For good, as it stands.
    pub fn stop(&mut self) {
        self.clock.stop(self.spent);
        self.turn = None;
    }

    pub fn unpause(&mut self, cx: &Context) {
        self.since.get_or_insert(cx.stopwatch());
        self.told = self.to_tell(cx);
    }

    /// How long the turn has lasted.
    pub fn spent(&self, cx: &Context) -> i64 {
        let since = self.since.filter(|_| self.turn.is_some());
        self.spent.saturating_add(since.map_or(0, |then| (cx.stopwatch() - then).max(0)))
    }

    /// Likewise, if anyone's time counts.
    pub fn turn_time(&self, cx: &Context) -> Option<i64> {
        self.turn.map(|_| self.spent(cx))
    }

    /// Who has run out of time.
    pub fn flagged(&self, cx: &Context) -> Option<Color> {
        self.turn.filter(|_| self.clock.deadline().is_some_and(|end| self.spent(cx) >= end))
    }

    /// `None` in an untimed game.
    pub fn dial(&self, color: Color, cx: &Context) -> Option<Dial> {
        let spent = self.spent(cx);
        let millis = self.clock.reading(color, spent)?.millis;
        let count = self.clock.overtime_count(color, spent);
        // The end of the main time is no danger where overtime follows.
        let (overtime, is_last) = match self.clock.timing() {
            Timing::Canadian { .. } => (count.map(Overtime::Stones), count.is_some()),
            Timing::ByoYomi { .. } => (count.map(Overtime::Periods), count.is_some()),
            _ => (None, true),
        };
        let is_urgent = self.turn == Some(color) && is_last && millis <= COUNTDOWN_MILLIS;
        Some(Dial { millis, overtime, is_urgent })
    }

    /// What the player to move can spare, with about so many moves still to make.
    pub fn time_for_move(&self, moves_left: i64) -> Option<i64> {
        let color = self.turn?;
        let left = self.clock.reading(color, 0)?.millis;
        let millis = |seconds: u32| i64::from(seconds) * SECOND;
        Some(match (self.clock.timing(), self.clock.overtime_count(color, 0)) {
            (Timing::Canadian { .. }, Some(stones)) => left / stones.max(1),
            (Timing::Canadian { period, stones, .. }, None) => millis(period) / i64::from(stones),
            (Timing::ByoYomi { period, .. }, _) => millis(period),
            (Timing::Fischer { increment, .. }, _) => {
                (left / moves_left + millis(increment)).min(left / 2)
            }
            _ => left,
        })
    }

    fn to_tell(&self, cx: &Context) -> Option<(i64, Option<Overtime>)> {
        self.dial(self.turn?, cx).map(|dial| (dial.seconds(), dial.overtime))
    }

    /// Each of the last seconds is heard and felt, and so is the start of a period.
    pub fn count_down(&mut self, cx: &mut Context) {
        let Some(dial) = self.turn.and_then(|color| self.dial(color, cx)) else { return };
        let Some((seconds, overtime)) = self.told.replace((dial.seconds(), dial.overtime)) else {
            return;
        };
        if let Some(begun) = dial.overtime.filter(|_| dial.overtime != overtime) {
            cx.effects.sound(SoundCue::Pass);
            cx.effects.haptic(HapticCue::Refusal);
            cx.effects.announce(time::overtime(cx.texts(), begun));
        } else if dial.is_urgent && dial.seconds() != seconds {
            cx.effects.sound(SoundCue::Tick);
            cx.effects.haptic(HapticCue::Tick);
            if dial.seconds() % 5 == 0 {
                cx.effects.announce(time::duration(cx.texts(), dial.seconds() as u32));
            }
        }
    }

    /// Asks for a tick when the running clock next changes its seconds.
    pub fn wake(&self, cx: &mut Context) {
        let running = self.turn.filter(|_| self.is_running());
        if let Some(dial) = running.and_then(|color| self.dial(color, cx)) {
            cx.wake_in(((dial.millis - 1) % SECOND + 1 + WAKE_MARGIN_MILLIS) as i32);
        }
    }
}

pub fn ring_alarm(cx: &mut Context) {
    cx.effects.sound(SoundCue::Alarm);
    cx.effects.haptic(HapticCue::Refusal);
}
