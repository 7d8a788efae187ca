use std::fmt;
use std::str::FromStr;

use crate::Score;

/// Which table decides the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Scoring {
    /// Stones plus surrounded points: the Chinese table.
    Area,
    /// Prisoners plus surrounded points: the Japanese table.
    Territory,
}

/// Which repetitions are refused. Retaking a ko at once always is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum KoRule {
    Simple,
    /// No earlier arrangement of stones may return.
    Positional,
    /// No earlier arrangement may return with the same player to move.
    Situational,
}

/// What White is given for Black's N handicap stones, in the area table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum HandicapBonus {
    None,
    EachStone,
    EachStoneAfterFirst,
}

/// The independent settings in which rule sets differ.
///
/// ```
/// use hoshi_rules::{Preset, Rules};
/// let house_rules = Rules { suicide: true, ..Preset::Japanese.rules() };
/// assert_ne!(house_rules, Rules::default());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    pub scoring: Scoring,
    pub ko: KoRule,
    /// A move may remove its own string, if that has two stones or more.
    pub suicide: bool,
    pub handicap_bonus: HandicapBonus,
    /// Each pass hands over a prisoner, and White passes last.
    pub pass_stones: bool,
    /// Dead stones come off by agreement. Otherwise they must be captured in play.
    pub removes_dead: bool,
}

impl Rules {
    /// The points White gets in the area table for a handicap of `stones`.
    pub fn handicap_compensation(self, stones: usize) -> Score {
        let points = match self.handicap_bonus {
            _ if stones < 2 => 0,
            HandicapBonus::None => 0,
            HandicapBonus::EachStone => stones,
            HandicapBonus::EachStoneAfterFirst => stones - 1,
        };
        Score::points(points as i32)
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Preset::default().rules()
    }
}

/// A published rule set.
///
/// ```
/// use hoshi_rules::Preset;
/// assert_eq!("NZ".parse(), Ok(Preset::NewZealand));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Preset {
    #[default]
    Chinese,
    Japanese,
    Korean,
    Aga,
    NewZealand,
    TrompTaylor,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown rules {0:?}: use chinese, japanese, korean, aga, new-zealand or tromp-taylor")]
pub struct UnknownRules(pub String);

impl Preset {
    pub const ALL: [Preset; 6] = [
        Preset::Chinese,
        Preset::Japanese,
        Preset::Korean,
        Preset::Aga,
        Preset::NewZealand,
        Preset::TrompTaylor,
    ];

    pub const fn rules(self) -> Rules {
        let chinese = Rules {
            scoring: Scoring::Area,
            ko: KoRule::Positional,
            suicide: false,
            handicap_bonus: HandicapBonus::EachStone,
            pass_stones: false,
            removes_dead: true,
        };
        let uncompensated = Rules { handicap_bonus: HandicapBonus::None, ..chinese };
        match self {
            Preset::Chinese => chinese,
            Preset::Japanese | Preset::Korean => {
                Rules { scoring: Scoring::Territory, ko: KoRule::Simple, ..uncompensated }
            }
            Preset::Aga => Rules {
                ko: KoRule::Situational,
                handicap_bonus: HandicapBonus::EachStoneAfterFirst,
                pass_stones: true,
                ..chinese
            },
            Preset::NewZealand => Rules { ko: KoRule::Situational, suicide: true, ..uncompensated },
            Preset::TrompTaylor => Rules { suicide: true, removes_dead: false, ..uncompensated },
        }
    }

    /// The customary komi for a game with `handicap` stones.
    pub const fn komi(self, handicap: usize) -> Score {
        Score::half_points(match (self, handicap) {
            (Preset::NewZealand, 0) => 14,
            (Preset::NewZealand, _) => 0,
            (Preset::Japanese | Preset::Korean, 0) => 13,
            (_, 0) => 15,
            _ => 1,
        })
    }

    /// The name used by the command line and in saved games.
    pub const fn name(self) -> &'static str {
        match self {
            Preset::Chinese => "chinese",
            Preset::Japanese => "japanese",
            Preset::Korean => "korean",
            Preset::Aga => "aga",
            Preset::NewZealand => "new-zealand",
            Preset::TrompTaylor => "tromp-taylor",
        }
    }
}

impl FromStr for Preset {
    type Err = UnknownRules;

    /// Case, spaces and punctuation do not matter, and the usual short forms are known.
    fn from_str(text: &str) -> Result<Preset, UnknownRules> {
        let letters: String =
            text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
        match letters.trim_end_matches("rules") {
            "chinese" | "china" | "cn" | "chn" => Ok(Preset::Chinese),
            "japanese" | "japan" | "jp" | "jpn" => Ok(Preset::Japanese),
            "korean" | "korea" | "kr" | "kor" => Ok(Preset::Korean),
            "aga" | "american" => Ok(Preset::Aga),
            "newzealand" | "nz" => Ok(Preset::NewZealand),
            "tromptaylor" | "tt" => Ok(Preset::TrompTaylor),
            _ => Err(UnknownRules(text.chars().take(40).collect())),
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
