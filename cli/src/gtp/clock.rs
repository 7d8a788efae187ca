use std::time::Duration;

/// Seconds kept back from each move for the journey of the answer.
const LAG: f64 = 0.1;

/// One player's time under Canadian byo-yomi, in seconds.
#[derive(Clone, Copy)]
pub struct Clock {
    period: f64,
    period_stones: u32,
    left: f64,
    /// Stones still to play in this period; zero in main time.
    stones_left: u32,
}

impl Clock {
    /// Nothing, if the settings mean that there is no limit.
    pub fn new(main: f64, period: f64, period_stones: u32) -> Option<Clock> {
        let is_unlimited = if period > 0.0 { period_stones == 0 } else { main == 0.0 };
        let mut clock = Clock { period, period_stones, left: main, stones_left: 0 };
        clock.start_period_if_due();
        (!is_unlimited).then_some(clock)
    }

    /// The clock as `time_left` reports it.
    pub fn reported(known: Option<Clock>, left: f64, stones_left: u32) -> Clock {
        let (period, period_stones) = known.map_or((0.0, 0), |old| (old.period, old.period_stones));
        let mut clock = Clock { period, period_stones, left, stones_left };
        clock.start_period_if_due();
        clock
    }

    /// The most that the next move may take.
    pub fn allowance(self, empty_points: usize) -> Duration {
        let seconds = if self.stones_left > 0 {
            self.left / f64::from(self.stones_left)
        } else {
            let moves_to_come = (empty_points as f64 / 2.0).max(20.0);
            self.left / moves_to_come + self.period / f64::from(self.period_stones.max(1))
        };
        Duration::from_secs_f64((0.9 * seconds - LAG).max(0.3 * seconds).max(0.0))
    }

    pub fn charge(&mut self, spent: Duration) {
        self.left -= spent.as_secs_f64();
        if self.stones_left == 1 {
            self.left = 0.0;
        }
        self.stones_left = self.stones_left.saturating_sub(1);
        self.start_period_if_due();
    }

    fn start_period_if_due(&mut self) {
        if self.left <= 0.0 && self.stones_left == 0 && self.period > 0.0 {
            self.left += self.period;
            self.stones_left = self.period_stones;
        }
    }
}

#[test]
fn spending_every_allowance_never_runs_the_clock_out() {
    for (main, period, stones) in [(10.0, 0.0, 0), (0.0, 1.0, 1), (30.0, 60.0, 25), (1.0, 5.0, 5)] {
        let mut clock = Clock::new(main, period, stones).unwrap();
        let mut total = Duration::ZERO;
        for turn in 0..200_usize {
            let allowance = clock.allowance(361_usize.saturating_sub(2 * turn));
            let reserve = if clock.stones_left == 0 { period } else { 0.0 };
            assert!(allowance.as_secs_f64() < clock.left + reserve);
            clock.charge(allowance);
            total += allowance;
        }
        assert!(total.as_secs_f64() > main / 4.0);
    }
    assert!(Clock::new(0.0, 1.0, 0).is_none());
}
