//! What a review asks to have analysed, and what it keeps of the answers.

use hoshi_engine::Analysis;

/// The last of a review's passes.
pub(super) const CLOSE_LOOK: usize = 2;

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
    /// Only a close look's ownership is ever used, so no other is kept.
    pub(super) fn finding(&self, mut analysis: Analysis) -> Finding {
        analysis.ownership.take_if(|_| self.pass < CLOSE_LOOK);
        Finding { pass: self.pass, analysis }
    }
}

impl Finding {
    pub fn is_close_look(&self) -> bool {
        self.pass >= CLOSE_LOOK
    }
}
