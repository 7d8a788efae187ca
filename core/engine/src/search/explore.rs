//! A search that someone is watching.

use std::time::Duration;

use hoshi_rules::Grid;
use web_time::Instant;

use super::{Search, Snapshot};
use crate::limit::Limit;
use crate::{Budget, Cancel};

/// Fewer playouts than this find nothing worth showing.
const FIRST_PLAYOUTS: u32 = 256;
const FIRST_EVALUATIONS: u32 = 2;
/// The longest wait between two reports.
const REPORT_TIME: Duration = Duration::from_millis(500);

/// The candidates of a position, and who will own each point.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Exploration {
    pub snapshot: Snapshot,
    /// From 1 if the point will be Black's, to −1 if White's. The first report has none.
    pub ownership: Option<Grid<f32>>,
}

impl Search {
    /// Searches until it has so many visits or the time is up, and reports at each doubling and at
    /// least twice a second. `None` if cancelled.
    pub async fn explore_async(
        &mut self,
        visits: u32,
        time: Duration,
        cancel: &Cancel,
        report: &dyn Fn(Exploration),
    ) -> Option<Exploration> {
        let end = Instant::now() + time.min(Budget::MAX_TIME);
        let first = if self.backend.has_network() { FIRST_EVALUATIONS } else { FIRST_PLAYOUTS };
        self.step_async(first.min(visits), cancel).await;
        cancel.check()?;
        report(Exploration { snapshot: self.snapshot(), ownership: None });
        let ownership = Some(self.ownership_async(cancel).await?);
        while self.visits() < visits && Instant::now() < end && !self.is_full() {
            let deadline = Some(end.min(Instant::now() + REPORT_TIME));
            let visits = visits.min(self.visits().saturating_mul(2).max(1));
            self.backend.step(Limit { visits, deadline, cancel }, &self.pool).await;
            cancel.check()?;
            report(Exploration { snapshot: self.snapshot(), ownership: ownership.clone() });
        }
        let ownership = Some(self.ownership_async(cancel).await?);
        Some(Exploration { snapshot: self.snapshot(), ownership })
    }
}
