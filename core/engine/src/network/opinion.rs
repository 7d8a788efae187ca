//! What the search keeps of an appraisal, and the cache of those.

use std::sync::Arc;

use hoshi_rules::Color;

use super::Appraisal;
use super::course::Course;
use super::features::enclosed;
use crate::position::{Cell, PASS, PerSpot, Spot};

const CACHE_SLOTS: usize = 1 << 15;

/// For one player: the chance of a win less that of a loss, the final margin, and the lead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Value {
    pub win: f32,
    pub score: f32,
    pub lead: f32,
}

impl Value {
    pub fn reversed(self) -> Value {
        Value { win: -self.win, score: -self.score, lead: -self.lead }
    }
}

#[derive(Clone, Copy)]
pub struct Choice {
    spot: u16,
    pub prior: f32,
}

impl Choice {
    pub fn spot(self) -> Spot {
        self.spot.into()
    }
}

pub struct Opinion {
    /// For the player to move.
    pub value: Value,
    /// The likeliest first. There are none once play has ended.
    pub choices: Box<[Choice]>,
}

impl Opinion {
    pub fn new(
        course: &Course,
        appraisal: &Appraisal,
        legal: &PerSpot<bool>,
        most: usize,
    ) -> Opinion {
        let layout = course.position().layout;
        let priors = appraisal.policy.iter().map(|(point, &prior)| (layout.spot(point), prior));
        let priors = priors.chain([(PASS, appraisal.pass)]).filter(|&(spot, _)| legal[spot]);
        let mut choices: Vec<_> =
            priors.map(|(spot, prior)| Choice { spot: spot as u16, prior }).collect();
        let order = |a: &Choice, b: &Choice| b.prior.total_cmp(&a.prior).then(a.spot.cmp(&b.spot));
        if choices.len() > most {
            choices.select_nth_unstable_by(most, order);
        }
        choices.truncate(most);
        choices.sort_unstable_by(order);
        let white = Value {
            win: appraisal.white_win - appraisal.white_loss,
            score: appraisal.white_score,
            lead: appraisal.white_lead,
        };
        let value =
            if course.position().to_move == Color::White { white } else { white.reversed() };
        Opinion { value, choices: choices.into() }
    }

    /// The end of a game in which every stone counts as alive.
    pub fn counted(course: &Course) -> Opinion {
        let (position, owners) = (course.position(), enclosed(course.position()));
        let area = |color: Color| {
            position.layout.spots().filter(|&at| owners[at] == Cell::from(color)).count()
        };
        let lead = area(position.to_move) as f32 - area(position.to_move.opponent()) as f32;
        let score = lead + course.own_komi();
        let win = if score == 0.0 { 0.0 } else { score.signum() };
        Opinion { value: Value { win, score, lead: score }, choices: Box::default() }
    }
}

/// A table of fixed size, in which a new opinion replaces the one in its slot.
#[derive(Default)]
pub struct Cache(Vec<Option<(u64, Arc<Opinion>)>>);

impl Cache {
    pub fn get(&self, digest: u64) -> Option<Arc<Opinion>> {
        let (known, opinion) = self.0.get(digest as usize % CACHE_SLOTS)?.as_ref()?;
        (*known == digest).then(|| Arc::clone(opinion))
    }

    pub fn put(&mut self, digest: u64, opinion: &Arc<Opinion>) {
        self.0.resize(CACHE_SLOTS, None);
        self.0[digest as usize % CACHE_SLOTS] = Some((digest, Arc::clone(opinion)));
    }
}
