//! The rows of the new-game screen that choose how strongly the computer plays.

use hoshi_engine::{Level, Rank};

use super::choice;
use super::new_game::{chosen, stepper};
use crate::opponent::{AUTO, Opponent};
use crate::state::State;
use crate::{GameChoice, Row};

fn named(opponent: Opponent) -> GameChoice {
    GameChoice::Level { name: opponent.to_string() }
}

impl State {
    /// What was chosen, as far as it can be had now.
    pub fn chosen_opponent(&self) -> Opponent {
        let wanted = self.choices.opponent.current(&self.statistics);
        let is_missing = wanted.level().needs_network() && self.networks.in_use().is_none();
        if is_missing { Opponent::Fixed(Level::Easy) } else { wanted }
    }

    pub fn level_rows(&self) -> Vec<Row> {
        let (texts, selected) = (self.texts, self.chosen_opponent());
        let fixed = |level: Level| (level.name(), texts.level(level), Opponent::Fixed(level));
        let mut options = Vec::from(Level::ALL.map(fixed));
        if self.networks.in_use().is_some() {
            let auto = Opponent::Auto(self.choices.rank).current(&self.statistics);
            options.extend([
                fixed(Level::Max),
                (
                    "rank",
                    texts.get("level-by-rank"),
                    Opponent::Fixed(Level::Rank(self.choices.rank)),
                ),
                (AUTO, texts.get("level-auto"), auto),
            ]);
        }
        let options = options.into_iter().map(|(id, label, each)| (id, label, chosen(named(each))));
        let mut rows = vec![choice(texts, "new-level", &chosen(named(selected)), options)];
        let note = match selected {
            Opponent::Fixed(Level::Rank(rank)) => {
                let weaker = Rank::LADDER.into_iter().rev().find(|&step| step < rank);
                let stronger = Rank::LADDER.into_iter().find(|&step| step > rank);
                let steps = [weaker, stronger].map(|step| {
                    (named(Opponent::Fixed(Level::Rank(step.unwrap_or(rank)))), step.is_some())
                });
                rows.push(stepper(texts, "new-rank", texts.level(Level::Rank(rank)), steps));
                Some(texts.get("level-rank-note"))
            }
            Opponent::Auto(rank) => {
                let rank = [("rank", texts.level(Level::Rank(rank)).into())];
                Some(texts.with("level-auto-note", &rank))
            }
            Opponent::Fixed(_) => {
                self.networks.in_use().is_none().then(|| texts.get("level-no-network"))
            }
        };
        rows.extend(note.map(|text| Row::Paragraph { text }));
        rows
    }
}
