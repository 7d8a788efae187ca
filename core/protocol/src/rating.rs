//! A player's strength, and what a handicap is worth.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Terms;

/// A Glicko-2 rating, on a scale where 1 dan is 2100 and a rank is 100 points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Rating {
    pub points: i32,
    /// It may well be three ranks out.
    pub is_provisional: bool,
    pub games: u32,
}

impl Rating {
    pub const POINTS_PER_RANK: i32 = 100;
    const FIRST_DAN: i32 = 2100;
    /// From 30 kyu to 9 dan.
    pub const RANKS: std::ops::RangeInclusive<i32> = -30..=8;

    /// 0 is 1 dan, and -1 is 1 kyu.
    pub fn rank(self) -> i32 {
        let above = self.points.saturating_sub(Rating::FIRST_DAN - Rating::POINTS_PER_RANK / 2);
        above
            .div_euclid(Rating::POINTS_PER_RANK)
            .clamp(*Rating::RANKS.start(), *Rating::RANKS.end())
    }

    /// The middle of a rank.
    pub const fn points_of(rank: i32) -> i32 {
        Rating::FIRST_DAN + rank * Rating::POINTS_PER_RANK
    }
}

/// On the boards that rated games are played on.
fn ranks_per_stone(size: u8) -> Option<f64> {
    match size {
        9 => Some(6.0),
        13 => Some(3.0),
        19 => Some(1.0),
        _ => None,
    }
}

impl Terms {
    /// A quick match for players who are so many ranks apart. The weaker is to take Black.
    pub fn quick_handicap_match(size: u8, ranks: f64) -> Terms {
        let even = Terms::quick_match(size);
        let stones = ranks_per_stone(size).map_or(0.0, |worth| (ranks / worth).round());
        let Some(usual) = even.resolve().ok().filter(|_| stones >= 2.0) else { return even };
        let handicap = (stones as usize).min(usual.size.max_handicap());
        Terms { handicap: handicap as u8, komi: usual.rules.komi(handicap).to_f64(), ..even }
    }

    /// How many ranks Black is given. `None` if the size or the komi is not one that can be rated.
    pub fn handicap_in_ranks(&self) -> Option<f64> {
        let usual = self.preset().ok()?.komi(self.handicap.into()).to_f64();
        // The first stone only takes the komi away, which is half a move.
        let stones = if self.handicap < 2 { 0.0 } else { f64::from(self.handicap) - 0.5 };
        ranks_per_stone(self.size).filter(|_| self.komi == usual).map(|worth| worth * stones)
    }
}

#[test]
fn points_are_shown_as_ranks() {
    for (points, rank) in [(2100, 0), (2050, 0), (2049, -1), (1500, -6), (i32::MIN, -30), (9999, 8)]
    {
        assert_eq!(Rating { points, is_provisional: false, games: 1 }.rank(), rank);
    }
}

#[test]
fn a_handicap_is_worth_more_on_a_small_board() {
    for (size, gap, stones, worth) in [
        (19, 1.4, 0, 0.0),
        (19, 4.0, 4, 3.5),
        (19, 20.0, 9, 8.5),
        (13, 6.0, 2, 4.5),
        (9, 6.0, 0, 0.0),
    ] {
        let terms = Terms::quick_handicap_match(size, gap);
        assert_eq!((terms.handicap, terms.handicap_in_ranks()), (stones, Some(worth)));
    }
    assert_eq!(Terms { komi: 0.5, ..Terms::quick_match(19) }.handicap_in_ranks(), None);
    assert_eq!(Terms::quick_match(7).handicap_in_ranks(), None);
}
