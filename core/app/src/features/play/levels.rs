//! The rows of the new-game screen that choose how strongly the computer plays.

use hoshi_engine::{Level, Rank};

use crate::api::{GameChoice, Row};
use crate::context::Context;
use crate::ui::opponent::{AUTO, Opponent};
use crate::ui::rows::{choice, chosen, stepper};

pub struct LevelForm {
    pub opponent: Opponent,
    /// The rank that was chosen last, which "Rank" goes back to.
    pub rank: Rank,
}

impl Default for LevelForm {
    fn default() -> LevelForm {
        LevelForm { opponent: Opponent::Fixed(Level::Easy), rank: Rank::LADDER[0] }
    }
}

fn named(opponent: Opponent) -> GameChoice {
    GameChoice::Level { name: opponent.to_string() }
}

impl LevelForm {
    pub fn choose(&mut self, name: &str) {
        self.opponent = name.parse().unwrap_or(self.opponent);
        if let Opponent::Fixed(Level::Rank(rank)) = self.opponent {
            self.rank = rank;
        }
    }

    /// What was chosen, as far as it can be had now.
    pub fn available(&self, cx: &Context) -> Opponent {
        let wanted = self.opponent.current(&cx.statistics);
        let is_missing = wanted.level().needs_network() && cx.networks.in_use().is_none();
        if is_missing { Opponent::Fixed(Level::Easy) } else { wanted }
    }

    pub fn rows(&self, cx: &Context) -> Vec<Row> {
        let (texts, selected) = (cx.texts(), self.available(cx));
        let fixed = |level: Level| (level.name(), texts.level(level), Opponent::Fixed(level));
        let mut options = Vec::from(Level::ALL.map(fixed));
        if cx.networks.in_use().is_some() {
            let auto = Opponent::Auto(self.rank).current(&cx.statistics);
            options.extend([
                fixed(Level::Max),
                ("rank", texts.get("level-by-rank"), Opponent::Fixed(Level::Rank(self.rank))),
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
                cx.networks.in_use().is_none().then(|| texts.get("level-no-network"))
            }
        };
        rows.extend(note.map(|text| Row::Paragraph { text }));
        rows
    }
}
