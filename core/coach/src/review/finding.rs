//! What a review asks to have analysed, and what it keeps of the answers.

use hoshi_engine::Analysis;

// The passes are stored by these numbers. The default network makes the first three.
pub(super) const GRAPH: usize = 0;
pub(super) const SWEEP: usize = 1;
pub(super) const CLOSE_LOOK: usize = 2;
pub(super) const LARGE_GLANCE: usize = 3;
pub(super) const LARGE_LOOK: usize = 4;
pub(super) const LARGE_CLOSE_LOOK: usize = 5;

/// What is known of one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// Which of the review's passes made it, from 0.
    pub pass: usize,
    pub analysis: Analysis,
}

/// Positions to analyse next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Batch {
    /// In rising order.
    pub positions: Vec<usize>,
    pub visits: u32,
    pub(super) pass: usize,
}

impl Batch {
    pub fn is_for_large_network(&self) -> bool {
        self.pass >= LARGE_GLANCE
    }

    /// Only a close look's ownership is ever used, so no other is kept.
    pub(super) fn finding(&self, analysis: Analysis) -> Finding {
        let mut finding = Finding { pass: self.pass, analysis };
        if !finding.is_close_look() {
            finding.analysis.ownership = None;
        }
        finding
    }
}

impl Finding {
    pub fn is_close_look(&self) -> bool {
        self.pass == CLOSE_LOOK || self.pass >= LARGE_LOOK
    }

    pub fn is_by_large_network(&self) -> bool {
        self.pass >= LARGE_GLANCE
    }
}
