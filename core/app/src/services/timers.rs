//! Wake-ups that the shell has been asked for.

use super::owner::Owner;
use crate::api::CourierOrder;

/// A shell's tick carries no id, but each timer ticks once, and the earliest first.
#[derive(Default)]
pub struct Timers(Vec<(Owner, i64)>);

impl Timers {
    /// An owner has one timer at a time. Until that has ticked, it gets no other.
    pub fn start(&mut self, owner: Owner, millis: i32, now: i64) -> Option<CourierOrder> {
        if self.0.iter().any(|&(known, _)| known == owner) {
            return None;
        }
        let due = now.saturating_add(millis.into());
        self.0.insert(self.0.partition_point(|&(_, other)| other <= due), (owner, due));
        Some(CourierOrder::Wake { millis })
    }

    /// Whose timer a tick is from.
    pub fn tick(&mut self) -> Option<Owner> {
        (!self.0.is_empty()).then(|| self.0.remove(0).0)
    }
}
