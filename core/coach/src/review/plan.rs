//! Where a review spends its visits: a glance at every position for the graph, and then longer
//! searches around the moves that seem to cost most.

use super::Review;
use super::finding::{Batch, CLOSE_LOOK, GRAPH, LARGE_CLOSE_LOOK, LARGE_GLANCE, LARGE_LOOK, SWEEP};

/// For a mistake, and so also for a hint and for a move of a variation.
pub const CLOSE_VISITS: u32 = 128;
/// A batch has about so many visits times points, so that results keep coming.
const BATCH_WORK: usize = 150_000;
/// A run of the large network takes so many times as long.
const LARGE_COST: usize = 15;
/// Enough to keep every core busy.
const MIN_BATCH: usize = 8;

/// Which networks a review uses, and how much.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plan {
    /// The default network alone, or playouts.
    #[default]
    Small,
    /// The default network for the first graph, and the large one for all else.
    Large,
    /// Likewise, for a single core: one position at a time, and no long search.
    Brief,
    /// The large network alone.
    LargeOnly,
}

struct Pass {
    number: usize,
    visits: u32,
    /// With none, it takes every position.
    focus: Option<Focus>,
}

struct Focus {
    /// So many of the largest swings are looked at, until so many positions have been.
    suspects: usize,
    positions: usize,
    /// The listed mistakes are too. In a wild game each look can bring another move onto the list,
    /// so there has to be an end.
    max_positions: usize,
}

impl Pass {
    const fn of_all(number: usize, visits: u32) -> Pass {
        Pass { number, visits, focus: None }
    }

    const fn focused(number: usize, visits: u32, limits: [usize; 3]) -> Pass {
        let [suspects, positions, max_positions] = limits;
        Pass { number, visits, focus: Some(Focus { suspects, positions, max_positions }) }
    }
}

const SMALL: [Pass; 3] = [
    Pass::of_all(GRAPH, 1),
    Pass::of_all(SWEEP, 16),
    Pass::focused(CLOSE_LOOK, CLOSE_VISITS, [8, 20, 48]),
];
const LARGE: [Pass; 4] = [
    Pass::of_all(GRAPH, 1),
    Pass::of_all(LARGE_GLANCE, 1),
    Pass::focused(LARGE_LOOK, 8, [16, 30, 36]),
    Pass::focused(LARGE_CLOSE_LOOK, 40, [5, 12, 24]),
];
const BRIEF: [Pass; 3] = [
    Pass::of_all(GRAPH, 1),
    Pass::of_all(LARGE_GLANCE, 1),
    Pass::focused(LARGE_LOOK, 8, [8, 16, 24]),
];

impl Plan {
    fn passes(self) -> &'static [Pass] {
        match self {
            Plan::Small => &SMALL,
            Plan::Large => &LARGE,
            Plan::Brief => &BRIEF,
            Plan::LargeOnly => &LARGE[1..],
        }
    }

    pub fn uses_large_network(self) -> bool {
        self != Plan::Small
    }

    /// Those of its longest searches.
    pub fn close_visits(self) -> u32 {
        self.passes().last().map_or(1, |pass| pass.visits)
    }
}

impl Review {
    /// `None` once the review is done.
    pub fn next_batch(&self) -> Option<Batch> {
        let area = self.record.info.size.area();
        self.plan.passes().iter().find_map(|pass| {
            let (mut positions, visits) = (self.wanted(pass), pass.visits);
            let fitting = BATCH_WORK / area / visits as usize;
            positions.truncate(match self.plan {
                _ if pass.number < LARGE_GLANCE => fitting.max(MIN_BATCH),
                Plan::Brief => 1,
                _ => (fitting / LARGE_COST).max(MIN_BATCH),
            });
            positions.sort_unstable();
            (!positions.is_empty()).then_some(Batch { positions, visits, pass: pass.number })
        })
    }

    /// How many visits its findings have cost.
    pub fn visits(&self) -> usize {
        let visits = |pass: &Pass| self.count_with(pass) * pass.visits as usize;
        self.plan.passes().iter().map(visits).sum()
    }

    /// From 0 to 1. Before the end it is an estimate.
    pub fn progress(&self) -> f32 {
        let (all, mut done, mut expected) = (self.findings.len(), 0, 0);
        for pass in self.plan.passes() {
            let cost = if pass.number < LARGE_GLANCE { 1 } else { LARGE_COST };
            let each = cost * pass.visits as usize;
            done += each * self.count_with(pass);
            expected += each * pass.focus.as_ref().map_or(all, |focus| all.min(focus.positions));
        }
        self.next_batch().map_or(1.0, |_| (done as f32 / expected as f32).min(0.99))
    }

    fn has_had(&self, position: usize, pass: &Pass) -> bool {
        self.finding(position).is_some_and(|found| found.pass >= pass.number)
    }

    fn count_with(&self, pass: &Pass) -> usize {
        (0..self.findings.len()).filter(|&position| self.has_had(position, pass)).count()
    }

    /// The positions of a pass that went to the side's own moves, so that one who turns to the
    /// other side gets as good a review.
    fn spent_on_side(&self, pass: &Pass) -> usize {
        let Some(side) = self.side else { return self.count_with(pass) };
        let own = (0..self.moves.len()).filter(|&before| self.moves[before].0 == side);
        2 * own.filter(|&at| self.has_had(at, pass) && self.has_had(at + 1, pass)).count()
    }

    /// The most urgent first.
    fn wanted(&self, pass: &Pass) -> Vec<usize> {
        let Some(focus) = &pass.focus else {
            return (0..self.findings.len()).filter(|&at| !self.has_had(at, pass)).collect();
        };
        let (mut wanted, spent) = (Vec::new(), self.spent_on_side(pass));
        let mut add = |number: usize, limit: usize| {
            for position in [number - 1, number] {
                let is_new = !self.has_had(position, pass) && !wanted.contains(&position);
                wanted.extend((is_new && spent + wanted.len() < limit).then_some(position));
            }
        };
        self.mistakes.iter().for_each(|mistake| add(mistake.made.number, focus.max_positions));
        let suspects = self.ranked(|made| self.swing(made.number).unwrap_or(0.0));
        suspects.iter().take(focus.suspects).for_each(|made| add(made.number, focus.positions));
        wanted
    }
}
