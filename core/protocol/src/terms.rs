use hoshi_rules::{Color, Game, Preset, Score, Size};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Fault, Reason, Timing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Black,
    White,
}

impl From<Seat> for Color {
    fn from(seat: Seat) -> Color {
        if seat == Seat::Black { Color::Black } else { Color::White }
    }
}

impl From<Color> for Seat {
    fn from(color: Color) -> Seat {
        if color == Color::Black { Seat::Black } else { Seat::White }
    }
}

/// What is fixed before the first move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Terms {
    /// The side of the board, from 2 to 25.
    pub size: u8,
    pub rules: String,
    pub komi: f64,
    pub handicap: u8,
    pub timing: Timing,
}

impl Terms {
    pub fn quick_match(size: u8) -> Terms {
        let (rules, timing) = (Preset::default(), Timing::Fischer { main: 300, increment: 15 });
        Terms { size, rules: rules.to_string(), komi: rules.komi(0).to_f64(), handicap: 0, timing }
    }

    pub fn preset(&self) -> Result<Preset, Fault> {
        self.rules.parse().map_err(bad)
    }

    pub fn start(&self) -> Result<Game, Fault> {
        Reason::BadRequest.unless(self.size >= 2, "a board has two lines or more")?;
        self.timing.check()?;
        let size = Size::square(self.size.into()).map_err(bad)?;
        let komi = Score::from_f64(self.komi).map_err(bad)?;
        Game::with_handicap(size, self.handicap.into(), self.preset()?.rules(), komi).map_err(bad)
    }
}

pub(crate) fn bad(error: impl ToString) -> Fault {
    Reason::BadRequest.because(error)
}
