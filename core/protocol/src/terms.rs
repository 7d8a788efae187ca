use hoshi_rules::{Color, Game, Preset};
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

impl From<hoshi_game::Terms> for Terms {
    /// Online boards are square, so the width stands for both sides.
    fn from(terms: hoshi_game::Terms) -> Terms {
        Terms {
            size: terms.size.width(),
            rules: terms.rules.to_string(),
            komi: terms.komi.to_f64(),
            handicap: terms.handicap.try_into().unwrap_or(u8::MAX),
            timing: terms.timing,
        }
    }
}

impl Terms {
    pub fn quick_match(size: u8) -> Terms {
        let (rules, timing) = (Preset::default(), Timing::Fischer { main: 300, increment: 15 });
        Terms { size, rules: rules.to_string(), komi: rules.komi(0).to_f64(), handicap: 0, timing }
    }

    pub fn preset(&self) -> Result<Preset, Fault> {
        self.rules.parse().map_err(bad)
    }

    /// These are only the form in which terms are sent. The clock is checked when a game starts.
    pub fn resolve(&self) -> Result<hoshi_game::Terms, Fault> {
        let (sides, handicap) = ([self.size.into(); 2], self.handicap.into());
        let terms = hoshi_game::Terms::parse(sides, Some(&self.rules), handicap, Some(self.komi));
        Ok(terms.map_err(bad)?.with_timing(self.timing))
    }

    pub fn start(&self) -> Result<Game, Fault> {
        self.resolve()?.start().map_err(bad)
    }
}

pub(crate) fn bad(error: impl ToString) -> Fault {
    Reason::BadRequest.because(error)
}
