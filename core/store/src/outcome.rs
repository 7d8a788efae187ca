use std::fmt;
use std::str::FromStr;

use hoshi_game::Outcome as Ending;
use hoshi_rules::{Color, Score};

use crate::StoreError;
use crate::error::unreadable;

/// A [`hoshi_game::Outcome`], which holds all the logic. It is a type of its own only because
/// callers rely on its parsing to fail with a [`StoreError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    Resignation { winner: Color },
    Margin(Score),
    Time { winner: Color },
    Forfeit { winner: Color },
    Void,
    Capture { winner: Color },
}

impl Outcome {
    pub fn winner(self) -> Option<Color> {
        Ending::from(self).winner()
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Ending {
        match outcome {
            Outcome::Resignation { winner } => Ending::Resignation { winner },
            Outcome::Margin(margin) => Ending::Margin(margin),
            Outcome::Time { winner } => Ending::Time { winner },
            Outcome::Forfeit { winner } => Ending::Forfeit { winner },
            Outcome::Void => Ending::Void,
            Outcome::Capture { winner } => Ending::Capture { winner },
        }
    }
}

impl TryFrom<Ending> for Outcome {
    type Error = StoreError;

    fn try_from(ending: Ending) -> Result<Outcome, StoreError> {
        Ok(match ending {
            Ending::Resignation { winner } => Outcome::Resignation { winner },
            Ending::Margin(margin) => Outcome::Margin(margin),
            Ending::Time { winner } => Outcome::Time { winner },
            Ending::Forfeit { winner } => Outcome::Forfeit { winner },
            Ending::Void => Outcome::Void,
            Ending::Capture { winner } => Outcome::Capture { winner },
            other => return Err(unreadable(format!("the result {other} cannot be stored"))),
        })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ending::from(*self).fmt(f)
    }
}

impl FromStr for Outcome {
    type Err = StoreError;

    fn from_str(text: &str) -> Result<Outcome, StoreError> {
        text.parse::<Ending>().map_err(unreadable)?.try_into()
    }
}
