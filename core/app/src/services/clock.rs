//! The time of day.

pub trait Clock: Send {
    /// Seconds since 1970.
    fn now(&self) -> i64;

    fn now_millis(&self) -> i64 {
        self.now().saturating_mul(1000)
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
