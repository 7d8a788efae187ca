use std::fmt;
use std::str::FromStr;

use hoshi_rules::{Color, Score};

/// How a game ended. As text it is what SGF writes: `B+R`, `W+1.5` or `0`.
///
/// ```
/// let outcome: hoshi_game::Outcome = "W+1.5".parse()?;
/// assert_eq!(outcome.winner(), Some(hoshi_rules::Color::White));
/// # Ok::<(), hoshi_game::UnknownOutcome>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    Resignation {
        winner: Color,
    },
    /// Black's score minus White's.
    Margin(Score),
    Time {
        winner: Color,
    },
    /// The loser left.
    Forfeit {
        winner: Color,
    },
    /// It was called off.
    Void,
    /// The first capture, in capture-go. SGF has no letter for it: a record says `B+`.
    Capture {
        winner: Color,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a result")]
pub struct UnknownOutcome(String);

impl Outcome {
    pub fn winner(self) -> Option<Color> {
        match self {
            Outcome::Resignation { winner }
            | Outcome::Time { winner }
            | Outcome::Capture { winner }
            | Outcome::Forfeit { winner } => Some(winner),
            Outcome::Margin(margin) => margin.winner(),
            Outcome::Void => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Resignation { winner } => write!(f, "{}+R", winner.letter()),
            Outcome::Time { winner } => write!(f, "{}+T", winner.letter()),
            Outcome::Forfeit { winner } => write!(f, "{}+F", winner.letter()),
            Outcome::Capture { winner } => write!(f, "{}+C", winner.letter()),
            Outcome::Void => f.write_str("Void"),
            Outcome::Margin(margin) => f.write_str(&margin.result()),
        }
    }
}

impl FromStr for Outcome {
    type Err = UnknownOutcome;

    fn from_str(text: &str) -> Result<Outcome, UnknownOutcome> {
        let unknown = || UnknownOutcome(text.to_owned());
        let (winner, by) = match text.split_once('+') {
            Some(("B", by)) => (Color::Black, by),
            Some(("W", by)) => (Color::White, by),
            None if text == "Void" => return Ok(Outcome::Void),
            None if text == "0" => return Ok(Outcome::Margin(Score::ZERO)),
            _ => return Err(unknown()),
        };
        match by {
            "R" => return Ok(Outcome::Resignation { winner }),
            "T" => return Ok(Outcome::Time { winner }),
            "F" => return Ok(Outcome::Forfeit { winner }),
            "C" => return Ok(Outcome::Capture { winner }),
            _ => {}
        }
        // The largest komi and the board together pass the limit of a single `Score::from_f64`.
        let points: f64 = by.parse().map_err(|_| unknown())?;
        if !(0.0..1e6).contains(&points) {
            return Err(unknown());
        }
        let lead = Score::points(points as i32)
            + Score::from_f64(points.fract()).map_err(|_| unknown())?;
        Ok(Outcome::Margin(if winner == Color::Black { lead } else { -lead }))
    }
}
