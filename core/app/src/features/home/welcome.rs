//! The one question of the first launch. It stands on the home screen, so it is in nobody's way.

use std::collections::BTreeMap;

use hoshi_engine::{Level, Rank};
use hoshi_store::{Store, StoreError};

use crate::api::{
    Control, ControlStyle, Event, Experience, GameChoice, PlayAction, Row, RowGroup, Screen,
};
use crate::context::Context;
use crate::services::experience;
use crate::ui::last_choices::LastChoices;
use crate::ui::opponent::Opponent;
use crate::ui::rows::{chosen, tile_rows};

const ANSWERS: [(&str, Experience); 3] = [
    ("welcome-beginner", Experience::Beginner),
    ("welcome-knows-rules", Experience::KnowsRules),
    ("welcome-has-rank", Experience::HasRank),
];

#[derive(Default)]
pub struct Welcome {
    asks_rank: bool,
}

impl Welcome {
    /// Nobody who has played already is asked.
    pub fn is_due(stored: &BTreeMap<String, String>, store: &Store) -> Result<bool, StoreError> {
        let is_new = experience::from_stored(stored).is_none() && !stored.contains_key("new.level");
        Ok(is_new && store.last_game()?.is_none())
    }

    /// Whether the event has settled the question.
    pub fn hear(
        &mut self,
        event: &Event,
        last: LastChoices,
        cx: &mut Context,
    ) -> Result<bool, StoreError> {
        let (experience, rank) = match event {
            &Event::Play { action: PlayAction::Introduce { experience } } => match experience {
                Experience::Beginner => (experience, Some(Rank::LADDER[0])),
                Experience::KnowsRules => (experience, Some(Rank::LADDER[1])),
                Experience::Unsaid => (experience, None),
                Experience::HasRank => {
                    self.asks_rank = true;
                    return Ok(false);
                }
            },
            Event::Choose { choice: GameChoice::Level { name } } if self.asks_rank => {
                let Ok(Level::Rank(rank)) = name.parse() else { return Ok(false) };
                (Experience::HasRank, Some(rank))
            }
            _ => return Ok(false),
        };
        let against =
            |rank| LastChoices { opponent: Opponent::Fixed(Level::Rank(rank)), rank, ..last };
        let mut stored = rank.map_or(last, against).to_stored();
        stored.push((experience::SETTING, experience::to_stored(experience)));
        cx.store.save_settings(&stored)?;
        if experience == Experience::Beginner {
            cx.go_to(Screen::Learn);
        }
        Ok(true)
    }

    pub fn groups(&self, cx: &Context) -> Vec<RowGroup> {
        let texts = cx.texts();
        let answer =
            |message, experience| texts.play(message, PlayAction::Introduce { experience });
        let question = if self.asks_rank {
            let rank = |&rank: &Rank| {
                let choice = GameChoice::Level { name: rank.to_string() };
                Control::new(format!("rank-{rank}"), texts.level(Level::Rank(rank)), chosen(choice))
            };
            let ranks = tile_rows(&cx.display, Rank::LADDER[1..].iter().map(rank).collect());
            RowGroup::headed(texts.get("welcome-rank-heading"), ranks)
        } else {
            let rows =
                ANSWERS.map(|(message, experience)| Row::entry(answer(message, experience), None));
            RowGroup::headed(texts.get("welcome-heading"), rows.into())
        };
        let skip = answer("welcome-skip", Experience::Unsaid).styled(ControlStyle::Quiet);
        vec![question, RowGroup::plain(vec![Row::Button { control: skip }])]
    }
}
