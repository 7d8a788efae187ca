use std::fmt;
use std::ops::{Add, Neg, Sub};

use crate::Color;

const PARTS_PER_POINT: i64 = 1000;

/// A number of points, exact to a thousandth, so that sums with any komi compare exactly.
///
/// ```
/// use hoshi_rules::Score;
/// let margin = Score::points(7) - Score::from_f64(6.3)?;
/// assert_eq!(margin.result(), "B+0.7");
/// # Ok::<(), hoshi_rules::ScoreError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i64);

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{0} is not a number of points between -10000 and 10000")]
pub struct ScoreError(pub f64);

impl Score {
    pub const ZERO: Score = Score(0);

    pub const fn points(whole: i32) -> Score {
        Score(whole as i64 * PARTS_PER_POINT)
    }

    pub const fn half_points(halves: i32) -> Score {
        Score(halves as i64 * PARTS_PER_POINT / 2)
    }

    pub fn from_f64(points: f64) -> Result<Score, ScoreError> {
        if points.abs() <= 10_000.0 {
            Ok(Score((points * PARTS_PER_POINT as f64).round() as i64))
        } else {
            Err(ScoreError(points))
        }
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / PARTS_PER_POINT as f64
    }

    #[must_use]
    pub const fn abs(self) -> Score {
        Score(self.0.abs())
    }

    /// Who wins if this is the margin, Black's score minus White's.
    pub const fn winner(self) -> Option<Color> {
        match self.0 {
            0 => None,
            1.. => Some(Color::Black),
            _ => Some(Color::White),
        }
    }

    /// The margin as SGF and GTP write it: `B+1.5`, `W+7`, or `0` for a draw.
    pub fn result(self) -> String {
        match self.winner() {
            Some(winner) => format!("{}+{}", winner.letter(), self.abs()),
            None => "0".to_owned(),
        }
    }
}

impl Add for Score {
    type Output = Score;

    fn add(self, other: Score) -> Score {
        Score(self.0 + other.0)
    }
}

impl Sub for Score {
    type Output = Score;

    fn sub(self, other: Score) -> Score {
        Score(self.0 - other.0)
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}
