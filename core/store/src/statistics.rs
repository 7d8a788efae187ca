use std::collections::BTreeMap;

use hoshi_rules::Color;
use rusqlite::Transaction;

use crate::{Result, SavedGame, Store};

const HUMAN: &str = "human";
const HELPED: &str = "helped";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// The person's results against each level that has been played, by its name.
    pub levels: BTreeMap<String, Tally>,
    /// Games between two people, as Black sees them.
    pub same_screen: Tally,
    /// How many of the wins against each level came with hints or undo.
    pub helped: BTreeMap<String, u32>,
    /// Likewise between two people, for either colour.
    pub same_screen_helped: u32,
}

impl Statistics {
    pub fn against(&self, level: &str) -> Tally {
        self.levels.get(level).copied().unwrap_or_default()
    }
}

impl Store {
    pub fn statistics(&self) -> Result<Statistics> {
        let mut query = self.connection.prepare("SELECT opponent, outcome, games FROM tallies")?;
        let mut rows = query.query([])?;
        let mut statistics = Statistics::default();
        while let Some(row) = rows.next()? {
            let Ok((opponent, outcome, games)) = <(String, String, u32)>::try_from(row) else {
                continue;
            };
            let tally = match opponent.as_str() {
                HUMAN if outcome == HELPED => {
                    statistics.same_screen_helped = games;
                    continue;
                }
                _ if outcome == HELPED => {
                    statistics.helped.insert(opponent, games);
                    continue;
                }
                HUMAN => &mut statistics.same_screen,
                _ => statistics.levels.entry(opponent).or_default(),
            };
            match outcome.as_str() {
                "won" => tally.won = games,
                "lost" => tally.lost = games,
                "drawn" => tally.drawn = games,
                _ => {}
            }
        }
        Ok(statistics)
    }
}

/// Counts one finished game. One between two computers is nobody's win.
pub(crate) fn count(
    within: &Transaction<'_>,
    game: &SavedGame,
    winner: Option<Color>,
) -> Result<()> {
    let (person, opponent) =
        match game.setup.players.each_ref().map(|player| player.level.as_deref()) {
            [None, white] => (Color::Black, white.unwrap_or(HUMAN)),
            [Some(black), None] => (Color::White, black),
            [Some(_), Some(_)] => return Ok(()),
        };
    let outcome = match winner {
        Some(winner) if winner == person => "won",
        Some(_) => "lost",
        None => "drawn",
    };
    let is_win = winner.is_some_and(|winner| winner == person || opponent == HUMAN);
    for outcome in [outcome].into_iter().chain((is_win && game.helped).then_some(HELPED)) {
        within.execute(
            "INSERT INTO tallies (opponent, outcome, games) VALUES (?, ?, 1)
             ON CONFLICT (opponent, outcome) DO UPDATE SET games = games + 1",
            [opponent, outcome],
        )?;
    }
    Ok(())
}
