//! Who played the last new game, and on which board. Home shows them, and a new game begins with them.

use std::collections::BTreeMap;

use hoshi_engine::{Level, Rank};
use hoshi_rules::Size;

use super::opponent::Opponent;
use crate::api::Lineup;

/// Each with its stored name and its label.
pub const LINEUPS: [(Lineup, &str, &str); 3] = [
    (Lineup::AgainstComputer, "computer", "lineup-computer"),
    (Lineup::TwoPeople, "friend", "lineup-friend"),
    (Lineup::TwoComputers, "watch", "lineup-watch"),
];

/// What two people agree on says nothing of a game against the computer, so each has its own.
const TERMS: [&str; 8] = [
    "new.size",
    "new.height",
    "new.rules",
    "new.handicap",
    "new.komi",
    "new.clock",
    "new.free-handicap",
    "new.hints",
];

fn own_key(key: &str, lineup: Lineup) -> String {
    format!("{key}.{}", if lineup == Lineup::TwoPeople { "friend" } else { "computer" })
}

/// Adds the copies that [`terms_of`] finds after a game with other players.
pub fn with_own_terms(choices: Vec<(&str, String)>, lineup: Lineup) -> Vec<(String, String)> {
    let terms = choices.iter().filter(|(key, _)| TERMS.contains(key));
    let own = Vec::from_iter(terms.map(|(key, value)| (own_key(key, lineup), value.clone())));
    choices.into_iter().map(|(key, value)| (key.to_owned(), value)).chain(own).collect()
}

/// The settings, with the terms of the last game that had such players.
pub fn terms_of(lineup: Lineup, mut stored: BTreeMap<String, String>) -> BTreeMap<String, String> {
    let last = LastChoices::from_stored(&stored).lineup;
    for key in TERMS.into_iter().filter(|key| own_key(key, lineup) != own_key(key, last)) {
        let own = stored.get(&own_key(key, lineup)).cloned();
        stored.insert(key.to_owned(), own.unwrap_or_default());
    }
    stored
}

#[derive(Clone, Copy)]
pub struct LastChoices {
    pub lineup: Lineup,
    pub opponent: Opponent,
    /// The rank that was chosen last.
    pub rank: Rank,
    pub size: Size,
}

impl Default for LastChoices {
    fn default() -> LastChoices {
        LastChoices::from_stored(&BTreeMap::new())
    }
}

impl LastChoices {
    /// What is missing or makes no sense keeps its default.
    pub fn from_stored(stored: &BTreeMap<String, String>) -> LastChoices {
        let text = |key: &str| stored.get(key).map_or("", String::as_str);
        let lineup = LINEUPS.iter().find(|known| known.1 == text("new.players"));
        let rank = ["new.level", "new.rank"].into_iter().find_map(|key| match text(key).parse() {
            Ok(Level::Rank(rank)) => Some(rank),
            _ => None,
        });
        let width = text("new.size").parse().unwrap_or(0);
        LastChoices {
            lineup: lineup.map_or(Lineup::AgainstComputer, |known| known.0),
            opponent: text("new.level").parse().unwrap_or(Opponent::Fixed(Level::Easy)),
            rank: rank.unwrap_or(Rank::LADDER[0]),
            size: Size::new(width, text("new.height").parse().unwrap_or(width))
                .unwrap_or(Size::NINE),
        }
    }

    pub fn to_stored(self) -> Vec<(&'static str, String)> {
        let lineup = LINEUPS.iter().find(|known| known.0 == self.lineup);
        vec![
            ("new.players", lineup.map_or("", |known| known.1).to_owned()),
            ("new.level", self.opponent.to_string()),
            ("new.rank", self.rank.to_string()),
            ("new.size", self.size.width().to_string()),
            ("new.height", self.size.height().to_string()),
        ]
    }
}
