//! The rows of the new-game screen that choose how strongly the computer plays.

use hoshi_engine::{Level, Rank};
use hoshi_rules::Size;

use crate::api::{GameChoice, Row, RowGroup};
use crate::context::Context;
use crate::ui::opponent::{AUTO, Opponent};
use crate::ui::rows::{choice, chosen, stepper};
use crate::ui::scale;
use crate::ui::texts::Texts;

const SHORTCUTS: [&str; 6] = ["30k", "20k", "10k", "5k", "1d", "5d"];

#[derive(Clone, Copy)]
pub struct LevelForm {
    pub opponent: Opponent,
    /// The rank that was chosen last, which "Rank" goes back to.
    pub rank: Rank,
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
    pub fn available(&self, size: Size, cx: &Context) -> Opponent {
        self.opponent.available(size, cx.auto.rank(), cx.networks.in_use().is_some())
    }

    /// The download that makes Max stronger, while Max is chosen.
    pub fn offer_group(&self, size: Size, cx: &Context) -> Option<RowGroup> {
        let is_max = self.available(size, cx).level() == Level::Max;
        Some(cx.networks.useful_offer().filter(|_| is_max)?.group(cx.texts(), false))
    }

    /// The stepper runs over the whole scale, and the options are short ways onto it.
    pub fn rows(&self, size: Size, cx: &Context) -> Vec<Row> {
        let (texts, selected) = (cx.texts(), self.available(size, cx));
        let has_network = cx.networks.in_use().is_some();
        let fixed = |level: Level| (level.name(), texts.level(level), Opponent::Fixed(level));
        let mut options = Vec::from(Level::ALL.map(fixed));
        if has_network {
            let auto = Opponent::Auto(self.rank).current(cx.auto.rank());
            options.extend([
                fixed(Level::Max),
                ("rank", texts.get("level-by-rank"), Opponent::Fixed(Level::Rank(self.rank))),
                (AUTO, texts.get("level-auto"), auto),
            ]);
        }
        let options = options.into_iter().map(|(id, label, each)| (id, label, chosen(named(each))));
        let (level, mut scale) = (selected.level(), scale::levels(size));
        scale.retain(|level| has_network || !level.needs_network());
        let at = scale.iter().position(|&known| known == level).unwrap_or(0);
        let steps = [at.wrapping_sub(1), at + 1].map(|to| {
            (named(scale.get(to).map_or(selected, |&to| Opponent::Fixed(to))), to < scale.len())
        });
        let note = match selected {
            Opponent::Auto(_) => {
                texts.with("level-auto-note", &[("rank", texts.level(level).into())])
            }
            Opponent::Fixed(_) => scale::suits(texts, level, size),
        };
        let lack = (!has_network).then(|| texts.get("level-no-network"));
        let mut rows = vec![
            choice(texts, "new-level", &chosen(named(selected)), options),
            stepper(texts, "new-rank", texts.level(level), steps),
            Row::Paragraph { text: texts.lines([note].into_iter().chain(lack)) },
        ];
        if has_network {
            rows.insert(1, shortcuts(texts, selected, size));
        }
        rows
    }
}

/// The scale is too long to step through.
fn shortcuts(texts: Texts, selected: Opponent, size: Size) -> Row {
    let levels = SHORTCUTS.into_iter().flat_map(str::parse);
    let event = |level: Level| chosen(named(Opponent::Fixed(level)));
    // Beside Max or Auto, a lit rank would look like a second choice.
    let nearest = match selected {
        Opponent::Fixed(rank @ Level::Rank(_)) => event(scale::nearest(levels.clone(), rank, size)),
        named_level => chosen(named(named_level)),
    };
    let options = levels.map(|level: Level| (level.name(), texts.level(level), event(level)));
    choice(texts, "new-around", &nearest, options)
}
