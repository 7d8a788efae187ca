use web_time::Instant;

use crate::Cancel;

/// Where a search of either kind stops, until it is stepped again.
#[derive(Clone, Copy)]
pub struct Limit<'a> {
    /// In all, with those that it has made already.
    pub visits: u32,
    pub deadline: Option<Instant>,
    pub cancel: &'a Cancel,
}

impl Limit<'_> {
    pub fn visits(visits: u32, cancel: &Cancel) -> Limit<'_> {
        Limit { visits, deadline: None, cancel }
    }

    pub fn is_late(self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
