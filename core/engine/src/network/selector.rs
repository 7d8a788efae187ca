//! From a position to a decision, with the network.

use hoshi_rules::{Color, Game, Grid, Move};
use rand::rngs::SmallRng;
use web_time::Instant;

use super::history::BoardHistory;
use super::node_eval::Value;
use super::search::{PuctSearch, Task};
use super::tree::Candidate;
use super::{Symmetry, imitation, quick_estimate};
use crate::analysis::MAX_LINE_LENGTH;
use crate::level::Evaluator;
use crate::move_filter::MoveFilter;
use crate::pool::Pool;
use crate::position::{Loc, PASS, PerLoc};
use crate::rank::Skill;
use crate::{Analysis, Budget, Cancel, Decision, Rank};

/// The search is looked at after each of these shares of its budget, to see if it can stop.
const SHARES: [f32; 6] = [0.5, 0.6, 0.7, 0.8, 0.9, 1.0];
/// What good manners may cost: little amid the game, where an odd move may be a ko threat, and more
/// than the network's own noise when the question is whether to pass.
const COURTESY: f32 = 0.03;
const LAST_COURTESY: f32 = 0.3;
const HOPELESS_WIN: f32 = -0.96;
/// An analysis takes one more view of the ownership for each so many visits.
const VISITS_PER_SYMMETRY: u32 = 32;

pub struct MoveSelector<'a> {
    pub game: &'a Game,
    pub color: Color,
    pub budget: Budget,
    pub puct: &'a mut PuctSearch,
    pub pool: &'a Pool,
    pub cancel: &'a Cancel,
}

impl MoveSelector<'_> {
    pub fn decide(mut self, skill: Skill, rng: &mut SmallRng) -> Option<Decision> {
        let started = self.budget.time.map(|_| Instant::now());
        let history = BoardHistory::new(self.game, self.color);
        let filter = MoveFilter { game: self.game, position: history.position() };
        let legal = filter.legal_moves();
        let natural =
            filter.natural_moves(&legal, || quick_estimate(self.puct, self.game, self.cancel))?;
        self.puct.open_root(&history, &legal);

        let (loc, value) = if skill.attention < 1.0 {
            let eval = self.puct.root().eval.as_ref()?;
            let policy = &eval.policy;
            (
                imitation::choose(history.position(), policy, &natural, skill.attention, rng),
                eval.value,
            )
        } else {
            self.budget = self.budget.at_most_playouts(skill.visits);
            let best = self.search(&history, &legal, natural, started)?;
            (best.loc, best.value)
        };
        self.cancel.check()?;
        let played = history.position().layout.move_at(loc);
        let Value { win, score, .. } = value;
        let is_weak = skill.attention < 1.0;
        // A beginner's first games should reach the count.
        let plays_on = self.budget.evaluator == Evaluator::Rank(Rank::LADDER[0]);
        let resigns = !plays_on
            && played != Move::Pass
            && win < HOPELESS_WIN
            && filter.may_resign(-score, is_weak);
        Some(if resigns { Decision::Resign } else { Decision::Move(played) })
    }

    pub fn analyse(mut self) -> Option<Analysis> {
        let mut history = BoardHistory::new(self.game, self.color);
        let layout = history.position().layout;
        let filter = MoveFilter { game: self.game, position: history.position() };
        let (legal, visits) = (filter.legal_moves(), self.budget.playouts);
        self.puct.open_root(&history, &legal);
        let best = if visits > 1 {
            let natural = filter
                .natural_moves(&legal, || quick_estimate(self.puct, self.game, self.cancel))?;
            self.search(&history, &legal, natural, None)?
        } else {
            self.best(&legal)?
        };
        self.cancel.check()?;
        let line: Vec<Loc> = self.puct.root().line(best.loc).take(MAX_LINE_LENGTH).collect();
        let ownership = (visits > 1).then(|| {
            // Looking a few moves down the line shows how the fights on the board will end.
            let mut views = vec![self.puct.evaluate(0, &history, Symmetry(0))];
            for (&loc, turn) in line.iter().zip(1..=(visits / VISITS_PER_SYMMETRY).min(4)) {
                history.play(loc);
                views.push(self.puct.evaluate(0, &history, Symmetry(turn as u8)));
            }
            let total = |at| views.iter().map(|view| view.white_ownership[at]).sum::<f32>();
            Grid::from_fn(layout.size, |at| -total(at) / views.len() as f32)
        });
        let lead = self.puct.root().mean.lead;
        Some(Analysis {
            black_lead: if self.color == Color::Black { lead } else { -lead },
            line: line.into_iter().map(|loc| layout.move_at(loc)).collect(),
            ownership,
        })
    }

    fn search(
        &mut self,
        history: &BoardHistory,
        legal: &PerLoc<bool>,
        mut natural: PerLoc<bool>,
        started: Option<Instant>,
    ) -> Option<Candidate> {
        natural[PASS] = self.puct.root().candidates(&natural).is_empty();
        let (reused, budget, cancel) = (self.puct.root().visits, self.budget, self.cancel);
        for share in SHARES {
            let leader = *self.puct.root().candidates(legal).first()?;
            // Late in the search, the time goes to finding a more natural move than the best.
            let allowed = if share > 0.8 && !natural[leader.loc] { &natural } else { legal };
            let visits = (budget.playouts as f32 * share).ceil() as u32;
            let deadline =
                started.zip(budget.time).map(|(start, time)| start + time.mul_f32(share));
            self.puct.search(&Task { history, allowed, visits, deadline, cancel }, self.pool);
            let to_come = (self.puct.root().visits - reused) as f32 * (1.0 - share) / share;
            if let [first, second, ..] = self.puct.root().candidates(legal)[..]
                && deadline.is_some()
                && natural[first.loc]
                && (first.visits - second.visits) as f32 > to_come
            {
                break;
            }
        }
        let [best, courteous] = [self.best(legal)?, self.best(&natural)?];
        if courteous.visits == 0 && courteous.loc != best.loc {
            let visits = self.puct.root().visits + 2;
            let task = Task { history, allowed: &natural, visits, deadline: None, cancel };
            self.puct.search(&task, self.pool);
        }
        let (courteous, utility) = (self.best(&natural)?, self.puct.utility(self.game.size()));
        let cost = utility.of(best.value) - utility.of(courteous.value);
        let is_last = best.loc == PASS || courteous.loc == PASS;
        let limit = if is_last { LAST_COURTESY } else { COURTESY };
        Some(if natural[best.loc] || cost > limit { best } else { courteous })
    }

    /// Of the moves that were searched well, the one whose value is surest to be high.
    fn best(&mut self, allowed: &PerLoc<bool>) -> Option<Candidate> {
        let utility = self.puct.utility(self.game.size());
        let candidates = self.puct.root().candidates(allowed);
        let most = candidates.first()?.visits;
        let floor =
            |each: &Candidate| utility.of(each.value) - 1.0 / (each.visits as f32 + 1.0).sqrt();
        let searched = candidates.into_iter().filter(|each| 4 * each.visits >= most);
        searched.reduce(|best, next| if floor(&next) > floor(&best) { next } else { best })
    }
}
