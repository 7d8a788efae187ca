//! From a position to a decision, with the network.

use hoshi_rules::{Color, Game, Grid, Move};
use rand::rngs::SmallRng;
use web_time::Instant;

use super::course::Course;
use super::opinion::Value;
use super::search::{Guide, Task};
use super::tree::Candidate;
use super::{Symmetry, imitation, outlook};
use crate::analysis::LONGEST_LINE;
use crate::level::Evaluator;
use crate::manners::Manners;
use crate::pool::Pool;
use crate::position::{PASS, PerSpot, Spot};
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
const VISITS_A_VIEW: u32 = 32;

pub struct Thinking<'a> {
    pub game: &'a Game,
    pub color: Color,
    pub budget: Budget,
    pub guide: &'a mut Guide,
    pub pool: &'a Pool,
    pub cancel: &'a Cancel,
}

impl Thinking<'_> {
    pub fn decide(mut self, skill: Skill, rng: &mut SmallRng) -> Option<Decision> {
        let started = self.budget.time.map(|_| Instant::now());
        let course = Course::new(self.game, self.color);
        let manners = Manners { game: self.game, position: course.position() };
        let legal = manners.legal_moves();
        let natural =
            manners.natural_moves(&legal, || outlook(self.guide, self.game, self.cancel))?;
        self.guide.open_root(&course, &legal);

        let (spot, value) = if skill.attention < 1.0 {
            let opinion = self.guide.root().opinion.as_ref()?;
            let choices = &opinion.choices;
            (
                imitation::choose(course.position(), choices, &natural, skill.attention, rng),
                opinion.value,
            )
        } else {
            self.budget = self.budget.at_most_playouts(skill.visits);
            let best = self.search(&course, &legal, natural, started)?;
            (best.spot, best.value)
        };
        self.cancel.check()?;
        let played = course.position().layout.move_at(spot);
        let Value { win, score, .. } = value;
        let is_weak = skill.attention < 1.0;
        // A beginner's first games should reach the count.
        let plays_on = self.budget.evaluator == Evaluator::Rank(Rank::LADDER[0]);
        let resigns = !plays_on
            && played != Move::Pass
            && win < HOPELESS_WIN
            && manners.may_resign(-score, is_weak);
        Some(if resigns { Decision::Resign } else { Decision::Move(played) })
    }

    pub fn analyse(mut self) -> Option<Analysis> {
        let mut course = Course::new(self.game, self.color);
        let layout = course.position().layout;
        let manners = Manners { game: self.game, position: course.position() };
        let (legal, visits) = (manners.legal_moves(), self.budget.playouts);
        self.guide.open_root(&course, &legal);
        let best = if visits > 1 {
            let natural =
                manners.natural_moves(&legal, || outlook(self.guide, self.game, self.cancel))?;
            self.search(&course, &legal, natural, None)?
        } else {
            self.best(&legal)?
        };
        self.cancel.check()?;
        let line: Vec<Spot> = self.guide.root().line(best.spot).take(LONGEST_LINE).collect();
        let ownership = (visits > 1).then(|| {
            // Looking a few moves down the line shows how the fights on the board will end.
            let mut views = vec![self.guide.appraise(0, &course, Symmetry(0))];
            for (&spot, turn) in line.iter().zip(1..=(visits / VISITS_A_VIEW).min(4)) {
                course.play(spot);
                views.push(self.guide.appraise(0, &course, Symmetry(turn as u8)));
            }
            let total = |at| views.iter().map(|view| view.white_ownership[at]).sum::<f32>();
            Grid::from_fn(layout.size, |at| -total(at) / views.len() as f32)
        });
        let lead = self.guide.root().mean.lead;
        Some(Analysis {
            black_lead: if self.color == Color::Black { lead } else { -lead },
            line: line.into_iter().map(|spot| layout.move_at(spot)).collect(),
            ownership,
        })
    }

    fn search(
        &mut self,
        course: &Course,
        legal: &PerSpot<bool>,
        mut natural: PerSpot<bool>,
        started: Option<Instant>,
    ) -> Option<Candidate> {
        natural[PASS] = self.guide.root().candidates(&natural).is_empty();
        let (reused, budget, cancel) = (self.guide.root().visits, self.budget, self.cancel);
        for share in SHARES {
            let leader = *self.guide.root().candidates(legal).first()?;
            // Late in the search, the time goes to finding a more natural move than the best.
            let allowed = if share > 0.8 && !natural[leader.spot] { &natural } else { legal };
            let visits = (budget.playouts as f32 * share).ceil() as u32;
            let deadline =
                started.zip(budget.time).map(|(start, time)| start + time.mul_f32(share));
            self.guide.search(&Task { course, allowed, visits, deadline, cancel }, self.pool);
            let to_come = (self.guide.root().visits - reused) as f32 * (1.0 - share) / share;
            if let [first, second, ..] = self.guide.root().candidates(legal)[..]
                && deadline.is_some()
                && natural[first.spot]
                && (first.visits - second.visits) as f32 > to_come
            {
                break;
            }
        }
        let [best, courteous] = [self.best(legal)?, self.best(&natural)?];
        if courteous.visits == 0 && courteous.spot != best.spot {
            let visits = self.guide.root().visits + 2;
            let task = Task { course, allowed: &natural, visits, deadline: None, cancel };
            self.guide.search(&task, self.pool);
        }
        let (courteous, utility) = (self.best(&natural)?, self.guide.utility(self.game.size()));
        let cost = utility.of(best.value) - utility.of(courteous.value);
        let is_last = best.spot == PASS || courteous.spot == PASS;
        let limit = if is_last { LAST_COURTESY } else { COURTESY };
        Some(if natural[best.spot] || cost > limit { best } else { courteous })
    }

    /// Of the moves that were searched well, the one whose value is surest to be high.
    fn best(&mut self, allowed: &PerSpot<bool>) -> Option<Candidate> {
        let utility = self.guide.utility(self.game.size());
        let candidates = self.guide.root().candidates(allowed);
        let most = candidates.first()?.visits;
        let floor =
            |each: &Candidate| utility.of(each.value) - 1.0 / (each.visits as f32 + 1.0).sqrt();
        let searched = candidates.into_iter().filter(|each| 4 * each.visits >= most);
        searched.reduce(|best, next| if floor(&next) > floor(&best) { next } else { best })
    }
}
