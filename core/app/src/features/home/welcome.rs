//! The one question of the first launch. It stands on the home screen, so it is in nobody's way.

use std::collections::BTreeMap;

use hoshi_engine::{Level, Rank};
use hoshi_store::{Store, StoreError};

use crate::api::{
    Control, ControlStyle, Event, Experience, GameChoice, PlayAction, Row, RowGroup, Screen, Tile,
};
use crate::context::Context;
use crate::services::auto::{self, Auto};
use crate::services::experience;
use crate::ui::draw::Marks;
use crate::ui::last_choices::LastChoices;
use crate::ui::opponent::Opponent;
use crate::ui::rows::{chosen, tile, tile_rows};

/// Each with a board that is further along.
const ANSWERS: [(&str, Experience, &str); 3] = [
    ("welcome-beginner", Experience::Beginner, ".....\n.....\n..X..\n.....\n....."),
    ("welcome-knows-rules", Experience::KnowsRules, ".....\n..X..\n.XOX.\n.....\n....."),
    ("welcome-has-rank", Experience::HasRank, ".OX..\n.OX.X\nO.OX.\n.OXX.\n.OOX."),
];
const PICTURE_DP: f32 = 76.0;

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
                Experience::Beginner => (experience, Rank::LOWEST),
                Experience::Unsaid => (experience, auto::FIRST_RANK),
                Experience::KnowsRules => (experience, Rank::LADDER[1]),
                Experience::HasRank => {
                    self.asks_rank ^= true;
                    return Ok(false);
                }
            },
            Event::Choose { choice: GameChoice::Level { name } } if self.asks_rank => {
                let Ok(Level::Rank(rank)) = name.parse() else { return Ok(false) };
                (Experience::HasRank, rank)
            }
            _ => return Ok(false),
        };
        // With nothing said, an opponent that finds the user's level is the safest.
        let opponent = match experience {
            Experience::Unsaid => Opponent::Auto(rank),
            _ => Opponent::Fixed(Level::Rank(rank)),
        };
        let mut stored = LastChoices { opponent, rank, ..last }.to_stored();
        let auto = Auto::starting_at(rank);
        stored.extend([experience::to_stored(experience), auto.to_stored()]);
        cx.store.save_settings(&stored)?;
        cx.auto = auto;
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
            let rank = |rank: Rank| {
                let choice = GameChoice::Level { name: rank.to_string() };
                Control::new(format!("rank-{rank}"), texts.level(Level::Rank(rank)), chosen(choice))
            };
            let ranks = Rank::LADDER.into_iter().chain([Rank::HIGHEST.plus(-2), Rank::HIGHEST]);
            let ranks = tile_rows(&cx.display, ranks.map(rank).map(tile).collect());
            RowGroup::headed(texts.get("welcome-rank-heading"), ranks)
        } else {
            let pictured = |(message, experience, board): (_, _, &str)| {
                let draw = |board| cx.display.picture(&board, &Marks::default(), PICTURE_DP);
                Tile { picture: board.parse().ok().map(draw), ..tile(answer(message, experience)) }
            };
            let answers = tile_rows(&cx.display, ANSWERS.map(pictured).into());
            RowGroup::headed(texts.get("welcome-heading"), answers)
        };
        let back =
            Control { id: "answer-again".to_owned(), ..answer("action-back", Experience::HasRank) };
        let ways_out = self
            .asks_rank
            .then_some(back)
            .into_iter()
            .chain([answer("welcome-skip", Experience::Unsaid)]);
        let button =
            |control: Control| Row::Button { control: control.styled(ControlStyle::Quiet) };
        vec![question, RowGroup::plain(ways_out.map(button).collect())]
    }
}
