//! Who the computer plays as: a level, or the rank that the player's results have earned.

use std::fmt;
use std::str::FromStr;

use hoshi_engine::{Level, Rank, UnknownLevel};
use hoshi_rules::Size;
use hoshi_store::{Statistics, Tally};

use super::scale::stand_in;

pub const AUTO: &str = "auto";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Fixed(Level),
    /// At this rank for the whole of one game. It is stored as `auto-15k`.
    Auto(Rank),
}

impl Opponent {
    pub fn level(self) -> Level {
        match self {
            Opponent::Fixed(level) => level,
            Opponent::Auto(rank) => Level::Rank(rank),
        }
    }

    /// As it would play a game that starts now.
    pub fn current(self, auto: Rank) -> Opponent {
        match self {
            Opponent::Fixed(_) => self,
            Opponent::Auto(_) => Opponent::Auto(auto),
        }
    }

    /// Likewise, or its stand-in if it needs a network and there is none.
    pub fn available(self, size: Size, auto: Rank, has_network: bool) -> Opponent {
        let wanted = self.current(auto);
        if has_network || !wanted.level().needs_network() {
            return wanted;
        }
        Opponent::Fixed(stand_in(wanted.level(), size))
    }
}

/// The games against Auto at any rank.
pub fn auto_tally(statistics: &Statistics) -> Tally {
    let tallies = Rank::all().map(|rank| statistics.against(&Opponent::Auto(rank).to_string()));
    tallies.fold(Tally::default(), |sum, each| Tally {
        won: sum.won + each.won,
        lost: sum.lost + each.lost,
        drawn: sum.drawn + each.drawn,
    })
}

impl FromStr for Opponent {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Opponent, UnknownLevel> {
        match name.split_once('-').map(|(first, rest)| (first, rest.parse())) {
            Some((AUTO, Ok(Level::Rank(rank)))) => Ok(Opponent::Auto(rank)),
            _ if name == AUTO => Ok(Opponent::Auto(Rank::LADDER[0])),
            _ => name.parse().map(Opponent::Fixed),
        }
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Opponent::Fixed(level) => level.fmt(f),
            Opponent::Auto(rank) => write!(f, "{AUTO}-{rank}"),
        }
    }
}
