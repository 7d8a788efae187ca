//! The time of day, and time that passes evenly.

use std::time::{Instant, SystemTime};

pub trait Clock: Send {
    /// Seconds since 1970.
    fn now(&self) -> i64;

    fn now_millis(&self) -> i64 {
        self.now().saturating_mul(1000)
    }

    /// Milliseconds since any moment. Unlike the time of day, it should never be set back or forth.
    fn steady_millis(&self) -> i64 {
        self.now_millis()
    }
}

pub struct SystemClock(pub Instant);

impl Clock for SystemClock {
    fn now(&self) -> i64 {
        self.now_millis() / 1000
    }

    fn now_millis(&self) -> i64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |age| age.as_millis() as i64)
    }

    fn steady_millis(&self) -> i64 {
        self.0.elapsed().as_millis() as i64
    }
}

/// A clock that is told in milliseconds, as online games need.
pub struct FineClock(pub fn() -> i64);

impl Clock for FineClock {
    fn now(&self) -> i64 {
        self.now_millis() / 1000
    }

    fn now_millis(&self) -> i64 {
        self.0()
    }
}

impl<F: Fn() -> i64 + Send> Clock for F {
    fn now(&self) -> i64 {
        self()
    }
}
