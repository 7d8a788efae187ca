//! The ladder of ranks, and how the network is held back to play at each.

use std::fmt;

use hoshi_rules::Size;

/// An approximate playing strength, from 25 kyu to 3 dan.
///
/// ```
/// use hoshi_engine::Rank;
/// assert!(Rank::kyu(1) < Rank::dan(1) && Rank::kyu(26).is_none());
/// assert_eq!(Rank::LADDER[0].to_string(), "25k");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

const NAMES: [&str; 28] = [
    "25k", "24k", "23k", "22k", "21k", "20k", "19k", "18k", "17k", "16k", "15k", "14k", "13k",
    "12k", "11k", "10k", "9k", "8k", "7k", "6k", "5k", "4k", "3k", "2k", "1k", "1d", "2d", "3d",
];
const KYUS: u8 = 25;

/// The effort of each step of the ladder on 9×9, 13×13 and 19×19. Below one it is the chance of
/// noticing a move; above, the visits of a search. `docs/measurements.md` has their ratings.
const EFFORTS: [[f32; 3]; 10] = [
    [0.04, 0.025, 0.015],
    [0.065, 0.04, 0.025],
    [0.1, 0.06, 0.04],
    [0.15, 0.09, 0.065],
    [0.23, 0.13, 0.1],
    [0.36, 0.19, 0.15],
    [0.7, 0.33, 0.27],
    [5.0, 0.7, 0.6],
    [24.0, 12.0, 10.0],
    [128.0, 64.0, 50.0],
];

#[derive(Clone, Copy)]
pub(crate) struct Skill {
    pub attention: f32,
    pub visits: u32,
}

impl Skill {
    pub const FULL: Skill = Skill { attention: 1.0, visits: u32::MAX };
}

impl Rank {
    /// The ranks that are calibrated, and that the apps offer. Others lie between them.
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

    pub(crate) fn skill(self, size: Size) -> Skill {
        let column = usize::from(size.area() > 120) + usize::from(size.area() > 250);
        let above = Rank::LADDER.partition_point(|&step| step < self).max(1);
        let [low, high] =
            [above - 1, above].map(|step| (Rank::LADDER[step].0, EFFORTS[step][column]));
        let share = f32::from(self.0 - low.0) / f32::from(high.0 - low.0);
        let effort = low.1 * (high.1 / low.1).powf(share);
        Skill { attention: effort.min(1.0), visits: effort.round().max(1.0) as u32 }
    }

    /// The playouts that stand in for it where there is no network.
    pub(crate) fn playouts(self) -> u32 {
        20 << (self.0 * 2 / 5)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[test]
fn effort_never_falls_as_the_rank_rises() {
    for size in [Size::NINE, Size::THIRTEEN, Size::NINETEEN] {
        let skills = (0..NAMES.len() as u8).map(|step| Rank(step).skill(size));
        let efforts: Vec<_> = skills.map(|skill| (skill.attention, skill.visits)).collect();
        assert!(efforts.is_sorted() && efforts[0] < efforts[1], "{size}: {efforts:?}");
    }
}
