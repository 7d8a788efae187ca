//! Where a review spends its visits: a glance at every position for the graph, a short search of
//! each, and a long one around the moves that seem to cost most.

use super::Review;
use super::finding::{Batch, CLOSE_LOOK};

/// For a mistake, and so also for a hint and for a move of a variation.
pub const CLOSE_VISITS: u32 = 128;
const VISITS: [u32; 3] = [1, 16, CLOSE_VISITS];
/// So many of the largest swings get a close look, until so many positions have had one.
const SUSPECTS: usize = 8;
const CLOSE_LOOKS: usize = 20;
/// In a wild game each close look can bring another move onto the list, so there has to be an end.
const MAX_CLOSE_LOOKS: usize = 48;
/// A batch has about so many visits times points, so that results keep coming.
const BATCH_WORK: usize = 150_000;
/// Enough to keep every core busy.
const MIN_BATCH: usize = 8;

impl Review {
    /// `None` once the review is done.
    pub fn next_batch(&self) -> Option<Batch> {
        let area = self.record.info.size.area();
        (0..VISITS.len()).find_map(|pass| {
            let (mut positions, visits) = (self.wanted(pass), VISITS[pass]);
            positions.truncate((BATCH_WORK / area / visits as usize).max(MIN_BATCH));
            positions.sort_unstable();
            (!positions.is_empty()).then_some(Batch { positions, visits, pass })
        })
    }

    /// How many visits its findings have cost.
    pub fn visits(&self) -> usize {
        (0..VISITS.len()).map(|pass| self.count_with(pass) * VISITS[pass] as usize).sum()
    }

    /// From 0 to 1. Before the end it is an estimate.
    pub fn progress(&self) -> f32 {
        let positions = self.findings.len();
        let counts = [positions, positions, positions.min(CLOSE_LOOKS)];
        let expected: usize = counts.iter().zip(VISITS).map(|(n, each)| n * each as usize).sum();
        self.next_batch().map_or(1.0, |_| (self.visits() as f32 / expected as f32).min(0.99))
    }

    fn has_had(&self, position: usize, pass: usize) -> bool {
        self.finding(position).is_some_and(|found| found.pass >= pass)
    }

    fn count_with(&self, pass: usize) -> usize {
        (0..self.findings.len()).filter(|&position| self.has_had(position, pass)).count()
    }

    /// The most urgent first.
    fn wanted(&self, pass: usize) -> Vec<usize> {
        if pass < CLOSE_LOOK {
            return (0..self.findings.len()).filter(|&at| !self.has_had(at, pass)).collect();
        }
        let mut wanted = Vec::new();
        let mut add = |number: usize, limit: usize| {
            for position in [number - 1, number] {
                let is_new = !self.has_had(position, pass) && !wanted.contains(&position);
                wanted.extend((is_new && wanted.len() < limit).then_some(position));
            }
        };
        let left = |limit: usize| limit.saturating_sub(self.count_with(pass));
        self.mistakes.iter().for_each(|mistake| add(mistake.made.number, left(MAX_CLOSE_LOOKS)));
        let suspects = self.ranked(|made| self.swing(made.number).unwrap_or(0.0));
        suspects.iter().take(SUSPECTS).for_each(|made| add(made.number, left(CLOSE_LOOKS)));
        wanted
    }
}
