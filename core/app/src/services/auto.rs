//! The rank at which Auto plays. It strides while the results go one way, and halves its stride each
//! time that they turn, so a few games find a player's level.

use std::collections::BTreeMap;

use hoshi_engine::{Level, Rank};
use hoshi_store::{Statistics, Tally};
use serde::{Deserialize, Serialize};

use crate::ui::opponent::{Opponent, auto_tally};

const SETTING: &str = "auto";
/// For a player of whom nothing is known.
pub const FIRST_RANK: Rank = Rank::LADDER[0];
/// In stones.
const FIRST_STRIDE: u8 = 4;
const MAX_STRIDE: u8 = 8;
/// From so many like results in a row on, each doubles the stride.
const STREAK: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Auto {
    level: Level,
    stride: u8,
    /// Wins in a row, or losses if negative.
    streak: i8,
    /// The wins and losses that it has followed. The store counts a game as it ends it, so a result
    /// is followed exactly once, even if the app is killed in between.
    followed: [u32; 2],
}

impl Auto {
    pub fn starting_at(rank: Rank) -> Auto {
        Auto { level: Level::Rank(rank), stride: FIRST_STRIDE, streak: 0, followed: [0, 0] }
    }

    /// With the result that has been counted since it was stored.
    pub fn from_stored(stored: &BTreeMap<String, String>, statistics: &Statistics) -> Auto {
        let known = stored.get(SETTING).and_then(|text| serde_json::from_str::<Auto>(text).ok());
        let Tally { won, lost, .. } = auto_tally(statistics);
        let Some(mut auto) = known else {
            return Auto { followed: [won, lost], ..Auto::starting_at(landmark(statistics)) };
        };
        match [won.saturating_sub(auto.followed[0]), lost.saturating_sub(auto.followed[1])] {
            [1, 0] => auto.follow(1),
            [0, 1] => auto.follow(-1),
            // Several at once have come from a backup, in no order that could be followed.
            _ => {}
        }
        Auto { followed: [won, lost], ..auto }
    }

    pub fn to_stored(self) -> (&'static str, String) {
        (SETTING, serde_json::to_string(&self).unwrap_or_default())
    }

    pub fn rank(self) -> Rank {
        if let Level::Rank(rank) = self.level { rank } else { FIRST_RANK }
    }

    /// `result` is 1 for the player's win, and −1 for a loss.
    fn follow(&mut self, result: i8) {
        if self.streak.signum() == -result {
            (self.stride, self.streak) = (self.stride / 2, 0);
        }
        self.streak = self.streak.saturating_add(result);
        if self.streak.unsigned_abs() >= STREAK {
            self.stride = self.stride.saturating_mul(2);
        }
        self.stride = self.stride.clamp(1, MAX_STRIDE);
        self.level = Level::Rank(self.rank().plus(result * self.stride.cast_signed()));
    }
}

/// Where the win counts alone put it: a landmark up for each win, and one down for each loss. That
/// is the level of a store from before Auto kept its own.
fn landmark(statistics: &Statistics) -> Rank {
    let tallies = Rank::LADDER.map(|rank| statistics.against(&Opponent::Auto(rank).to_string()));
    let top = Rank::LADDER.len() - 1;
    let up: usize = tallies[..top].iter().map(|tally| tally.won as usize).sum();
    let down: usize = tallies[1..].iter().map(|tally| tally.lost as usize).sum();
    Rank::LADDER[up.saturating_sub(down).min(top)]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(auto: &mut Auto, player: Rank, games: usize) -> u8 {
        (0..games).for_each(|_| auto.follow(if player >= auto.rank() { 1 } else { -1 }));
        auto.rank().stones_above(player).unsigned_abs()
    }

    #[test]
    fn a_few_games_find_any_level_and_follow_a_player_who_improves() {
        for player in Rank::all() {
            let mut auto = Auto::starting_at(FIRST_RANK);
            assert!(play(&mut auto, player, 8) <= 3, "{player}: {auto:?}");
            assert!(play(&mut auto, player, 100) <= 2, "{player}: {auto:?}");
            assert!(play(&mut auto, player.plus(6), 8) <= 2, "{player}: {auto:?}");
        }
    }

    #[test]
    fn a_store_with_win_counts_alone_keeps_its_level_and_each_result_counts_once() {
        let (mut statistics, mut stored) = (Statistics::default(), BTreeMap::new());
        for (rank, won, lost) in [("25k", 1, 2), ("21k", 2, 0), ("18k", 0, 1)] {
            statistics.levels.insert(format!("auto-{rank}"), Tally { won, lost, drawn: 0 });
        }
        let mut reopen = |statistics: &Statistics| {
            let auto = Auto::from_stored(&stored, statistics);
            stored.insert(SETTING.to_owned(), auto.to_stored().1);
            auto.rank().name()
        };
        assert_eq!([reopen(&statistics), reopen(&statistics)], ["18k"; 2]);
        statistics.levels.entry("auto-18k".to_owned()).or_default().won += 1;
        assert_eq!([reopen(&statistics), reopen(&statistics)], ["14k"; 2]);
        statistics.levels.entry("auto-9k".to_owned()).or_default().won += 30;
        assert_eq!(reopen(&statistics), "14k", "results from a backup");
    }
}
