//! The ranks of Go players.

use std::fmt;

/// An approximate playing strength, from 30 kyu to 7 dan. Each is meant to be a handicap stone
/// above the last.
///
/// ```
/// use hoshi_engine::Rank;
/// assert!(Rank::kyu(1) < Rank::dan(1) && Rank::kyu(31).is_none());
/// assert_eq!(Rank::LOWEST.to_string(), "30k");
/// assert_eq!(Rank::LOWEST.plus(31).to_string(), "2d");
/// assert_eq!(Rank::HIGHEST.stones_above(Rank::LOWEST), 36);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

const NAMES: [&str; 37] = [
    "30k", "29k", "28k", "27k", "26k", "25k", "24k", "23k", "22k", "21k", "20k", "19k", "18k",
    "17k", "16k", "15k", "14k", "13k", "12k", "11k", "10k", "9k", "8k", "7k", "6k", "5k", "4k",
    "3k", "2k", "1k", "1d", "2d", "3d", "4d", "5d", "6d", "7d",
];
const KYUS: u8 = 30;

impl Rank {
    pub const LOWEST: Rank = Rank(0);
    pub const HIGHEST: Rank = Rank(NAMES.len() as u8 - 1);

    /// Landmarks from 25 kyu to 3 dan, about three stones apart.
    pub const LADDER: [Rank; 10] = [
        Rank(KYUS - 25),
        Rank(KYUS - 21),
        Rank(KYUS - 18),
        Rank(KYUS - 15),
        Rank(KYUS - 12),
        Rank(KYUS - 9),
        Rank(KYUS - 6),
        Rank(KYUS - 3),
        Rank(KYUS),
        Rank(KYUS + 2),
    ];

    /// From the lowest up.
    pub fn all() -> impl Iterator<Item = Rank> {
        (0..=Rank::HIGHEST.0).map(Rank)
    }

    pub fn kyu(number: u8) -> Option<Rank> {
        (1..=KYUS).contains(&number).then(|| Rank(KYUS - number))
    }

    pub fn dan(number: u8) -> Option<Rank> {
        (1..=NAMES.len() as u8 - KYUS).contains(&number).then(|| Rank(KYUS - 1 + number))
    }

    pub const fn is_dan(self) -> bool {
        self.0 >= KYUS
    }

    /// The 10 of 10 kyu, or the 1 of 1 dan.
    pub const fn number(self) -> u8 {
        if self.is_dan() { self.0 + 1 - KYUS } else { KYUS - self.0 }
    }

    pub const fn name(self) -> &'static str {
        NAMES[self.0 as usize]
    }

    pub(crate) fn named(text: &str) -> Option<Rank> {
        NAMES.iter().position(|name| name.eq_ignore_ascii_case(text)).map(|step| Rank(step as u8))
    }

    /// So many stones stronger, or weaker if they are negative, as far as the ranks go.
    #[must_use]
    pub fn plus(self, stones: i8) -> Rank {
        Rank(self.0.saturating_add_signed(stones)).min(Rank::HIGHEST)
    }

    pub const fn stones_above(self, other: Rank) -> i8 {
        self.0.cast_signed() - other.0.cast_signed()
    }

    /// The playouts that stand in for it where there is no network.
    pub(crate) fn playouts(self) -> u32 {
        5 << (self.0 * 2 / 5)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
