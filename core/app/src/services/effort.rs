//! How hard the computer works, given the heat and the battery of the device.

use std::time::Duration;

use hoshi_engine::{Budget, Level};

use super::jobs::Task;
use crate::api::Heat;

/// Half of the usual, and still more than Normal has.
const REDUCED_THINKING_TIME: Duration = Duration::from_millis(1400);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Effort {
    #[default]
    Full,
    Reduced,
}

impl Effort {
    /// A phone is warm whenever it charges, so that is no reason yet.
    pub fn new(heat: Heat, is_saving: bool) -> Effort {
        if heat == Heat::Hot || is_saving { Effort::Reduced } else { Effort::Full }
    }

    /// Hard and Max are as strong as the device allows. Any other level promises a strength.
    pub fn for_task(self, task: Task) -> Effort {
        match task {
            Task::Choose { level, .. } if !matches!(level, Level::Hard | Level::Max) => {
                Effort::Full
            }
            _ => self,
        }
    }

    pub fn limit(self, budget: Budget) -> Budget {
        match self {
            Effort::Full => budget,
            Effort::Reduced => budget.at_most_time(REDUCED_THINKING_TIME),
        }
    }

    /// Not for a review, whose findings are kept, and compared with each other.
    pub fn hint_visits(self, usual: u32) -> u32 {
        match self {
            Effort::Full => usual,
            Effort::Reduced => usual / 2,
        }
    }
}
