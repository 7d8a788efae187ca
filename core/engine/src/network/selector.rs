//! From a position to a decision, with the network.

use hoshi_rules::{Color, Game, Move};
use rand::rngs::SmallRng;
use web_time::Instant;

use super::search::Phase;
use super::tree::Utility;
use super::{BoardHistory, PuctSearch, Value, imitation, ownership_along, quick_estimate};
use crate::analysis::{MAX_LINE_LENGTH, Progress, for_black, playable};
use crate::courtesy::Courtesy;
use crate::level::Evaluator;
use crate::limit::Limit;
use crate::move_filter::MoveFilter;
use crate::pool::Pool;
use crate::position::{Loc, PASS, PerLoc};
use crate::root_move::RootMove;
use crate::skill::Skill;
use crate::{Analysis, Budget, Cancel, Decision, Rank};

/// The search is looked at after each of these shares of its budget, to see if it can stop.
const SHARES: [f32; 6] = [0.5, 0.6, 0.7, 0.8, 0.9, 1.0];
/// What courtesy may cost: little amid the game, where an odd move may be a ko threat, and more
/// than the network's own noise when the question is whether to pass.
const MAX_COURTESY_COST: f32 = 0.03;
const MAX_PASSING_COST: f32 = 0.3;
const HOPELESS_WIN: f32 = -0.96;
/// The network alone misjudges capturing races, so even a low rank searches first.
const VISITS_BEFORE_RESIGNING: u32 = 200;

pub struct MoveSelector<'a> {
    game: &'a Game,
    history: Box<BoardHistory>,
    budget: Budget,
    puct: &'a mut PuctSearch,
    pool: &'a Pool,
    cancel: &'a Cancel,
    started: Option<Instant>,
}

impl<'a> MoveSelector<'a> {
    pub fn new(
        game: &'a Game,
        color: Color,
        budget: Budget,
        puct: &'a mut PuctSearch,
        pool: &'a Pool,
        cancel: &'a Cancel,
    ) -> Self {
        let started = budget.time.map(|_| Instant::now());
        let history = Box::new(BoardHistory::new(game, color));
        MoveSelector { game, history, budget, puct, pool, cancel, started }
    }

    pub async fn decide(&mut self, rng: &mut SmallRng) -> Option<Decision> {
        let legal = self.open_root().await?;
        let rank = match self.budget.evaluator {
            Evaluator::Rank(rank) => Some(rank),
            Evaluator::Playouts | Evaluator::Network => None,
        };
        let (loc, value) = if let Some(rank) = rank {
            let natural = self.natural_moves(&legal).await?;
            let loc = self.imitate(&natural, Skill::of(rank, self.game.size()), rng).await?;
            (loc, self.puct.root_eval()?.value)
        } else {
            let best = self.choose(&legal, None).await?;
            (best.loc, best.value)
        };
        self.cancel.check()?;
        let played = self.history.position().layout.move_at(loc);
        // A beginner's first games should reach the count.
        let plays_on = rank.is_some() && rank <= Rank::kyu(25);
        let is_weak = rank.is_some_and(|rank| !rank.is_dan());
        let mut resigns = !plays_on && played != Move::Pass && self.is_lost(value, is_weak);
        let visits = VISITS_BEFORE_RESIGNING.min(self.budget.playouts);
        if resigns && (rank.is_some() || self.puct.visits() < visits) {
            self.search(&legal, visits).await?;
            resigns = self.is_lost(self.best(&legal)?.value, is_weak);
        }
        Some(if resigns { Decision::Resign } else { Decision::Move(played) })
    }

    /// Of the moves that come to mind, the one with the most appeal once the points that reading
    /// finds are added. Those that the budget leaves unread are dropped.
    async fn imitate(
        &mut self,
        natural: &PerLoc<bool>,
        skill: Skill,
        rng: &mut SmallRng,
    ) -> Option<Loc> {
        let eval = self.puct.root_eval()?;
        let ideas = imitation::ideas(self.history.position(), &eval.policy, natural, skill, rng);
        let mut best = (ideas.first().map_or(PASS, |idea| idea.loc), f32::MIN);
        if ideas.len() < 2 {
            return Some(best.0);
        }
        let visits = skill.visits.min(self.budget.playouts / ideas.len() as u32).max(1);
        for idea in ideas.iter().take(self.budget.playouts as usize) {
            let mut only = PerLoc::default();
            only[idea.loc] = true;
            let known = self.best(&only)?.visits;
            self.search(&only, self.puct.visits() + visits.saturating_sub(known)).await?;
            let read = self.best(&only)?;
            let appeal = idea.appeal + skill.care * read.value.lead;
            if read.visits > 0 && appeal > best.1 {
                best = (idea.loc, appeal);
            }
        }
        Some(best.0)
    }

    /// Until the root has so many visits, or the budget's time is up.
    async fn search(&mut self, allowed: &PerLoc<bool>, visits: u32) -> Option<()> {
        let phase = Phase { history: &self.history, allowed, utility: self.utility() };
        let deadline = self.started.zip(self.budget.time).map(|(start, time)| start + time);
        self.puct.step(&phase, Limit { visits, deadline, cancel: self.cancel }, self.pool).await
    }

    fn is_lost(&self, value: Value, is_weak: bool) -> bool {
        value.win < HOPELESS_WIN && self.filter().may_resign(-value.score, is_weak)
    }

    pub async fn analyse(&mut self, progress: Option<Progress<'_>>) -> Option<Analysis> {
        let (legal, visits) = (self.open_root().await?, self.budget.playouts);
        let best =
            if visits > 1 { self.choose(&legal, progress).await? } else { self.best(&legal)? };
        self.cancel.check()?;
        self.analysis(best.loc, visits).await
    }

    async fn analysis(&self, first: Loc, visits: u32) -> Option<Analysis> {
        let (color, line) = (self.history.position().to_move, self.puct.line(first));
        let mut ownership = None;
        if visits > 1 {
            ownership =
                Some(ownership_along(self.puct, &self.history, &line, visits, self.cancel).await?);
        }
        let length = self.puct.sure_length(&line).min(MAX_LINE_LENGTH);
        Some(Analysis {
            black_lead: for_black(color, self.puct.value().lead),
            line: playable(self.game, color, line.into_iter().take(length)),
            ownership,
        })
    }

    /// Returns the legal moves that the level would think of.
    async fn open_root(&mut self) -> Option<PerLoc<bool>> {
        self.cancel.checkpoint().await?;
        let mut legal = self.filter().legal_moves();
        self.budget.habits.narrow(self.history.position(), &mut legal);
        self.puct.open_root(&self.history, &legal);
        Some(legal)
    }

    /// The moves that a rank chooses among, with their cues.
    #[cfg(feature = "training")]
    pub async fn cues(&mut self) -> Option<Vec<(hoshi_rules::Point, imitation::Cues)>> {
        let legal = self.open_root().await?;
        let (natural, eval) = (self.natural_moves(&legal).await?, self.puct.root_eval()?);
        let position = self.history.position();
        let moves = imitation::plausible_moves(position, &eval.policy, &natural);
        let points = moves.iter().map(|choice| position.layout.point(choice.loc()));
        Some(points.zip(imitation::cues_of(position, &moves)).collect())
    }

    /// The moves of ranks that have been told where to look.
    #[cfg(feature = "training")]
    pub async fn imitate_among(
        &mut self,
        points: &[hoshi_rules::Point],
        ranks: &[Rank],
        rng: &mut SmallRng,
    ) -> Option<Vec<Move>> {
        let (legal, layout, mut moves) =
            (self.open_root().await?, self.history.position().layout, Vec::new());
        for &rank in ranks {
            let (mut allowed, mut habitual) = (PerLoc::default(), legal.clone());
            crate::Level::Rank(rank).budget().habits.narrow(self.history.position(), &mut habitual);
            points
                .iter()
                .map(|&point| layout.loc(point))
                .for_each(|loc| allowed[loc] = habitual[loc]);
            moves
                .push(layout.move_at(
                    self.imitate(&allowed, Skill::of(rank, self.game.size()), rng).await?,
                ));
        }
        Some(moves)
    }

    async fn natural_moves(&self, legal: &PerLoc<bool>) -> Option<PerLoc<bool>> {
        self.filter().natural_moves(legal, quick_estimate(self.puct, self.game, self.cancel)).await
    }

    async fn choose(
        &mut self,
        legal: &PerLoc<bool>,
        progress: Option<Progress<'_>>,
    ) -> Option<RootMove<Value>> {
        let natural = self.or_pass(self.natural_moves(legal).await?);
        let (reused, budget, cancel) = (self.puct.visits(), self.budget, self.cancel);
        for share in SHARES {
            let leader = *self.puct.root_moves(legal).first()?;
            // Late in the search, the time goes to finding a more natural move than the best.
            let allowed = if share > 0.8 && !natural[leader.loc] { &natural } else { legal };
            let phase = Phase { history: &self.history, allowed, utility: self.utility() };
            let visits = (budget.playouts as f32 * share).ceil() as u32;
            if let Some(progress) = progress {
                for stop in progress.stops(self.puct.visits(), visits) {
                    self.puct.step(&phase, Limit::visits(stop, cancel), self.pool).await?;
                    (progress.report)(self.analysis(self.best(legal)?.loc, stop).await?);
                }
            }
            let deadline =
                self.started.zip(budget.time).map(|(start, time)| start + time.mul_f32(share));
            self.puct.step(&phase, Limit { visits, deadline, cancel }, self.pool).await?;
            let to_come = (self.puct.visits() - reused) as f32 * (1.0 - share) / share;
            if let [first, second, ..] = self.puct.root_moves(legal)[..]
                && deadline.is_some()
                && natural[first.loc]
                && (first.visits - second.visits) as f32 > to_come
            {
                break;
            }
        }
        self.courteous_move(self.best(legal)?, &natural).await
    }

    fn filter(&self) -> MoveFilter<'_> {
        MoveFilter { game: self.game, position: self.history.position() }
    }

    fn utility(&self) -> Utility {
        self.puct.utility(self.game.size())
    }
}

impl Courtesy for MoveSelector<'_> {
    type Value = Value;

    /// Of the moves that were searched well, the one whose value is surest to be high.
    fn best(&self, allowed: &PerLoc<bool>) -> Option<RootMove<Value>> {
        let (utility, moves) = (self.utility(), self.puct.root_moves(allowed));
        let max_visits = moves.first()?.visits;
        let floor = |each: &RootMove<Value>| {
            utility.of(each.value) - 1.0 / (each.visits as f32 + 1.0).sqrt()
        };
        let searched = moves.into_iter().filter(|each| 4 * each.visits >= max_visits);
        searched.reduce(|best, next| if floor(&next) > floor(&best) { next } else { best })
    }

    /// The budget is spent by now, so only a move with no value of its own gets more visits.
    async fn search_among(&mut self, allowed: &PerLoc<bool>) -> Option<()> {
        if self.best(allowed)?.visits > 0 {
            return Some(());
        }
        let phase = Phase { history: &self.history, allowed, utility: self.utility() };
        let limit = Limit::visits(self.puct.visits() + 2, self.cancel);
        self.puct.step(&phase, limit, self.pool).await
    }

    fn is_affordable(&self, courteous: RootMove<Value>, best: RootMove<Value>) -> bool {
        let cost = self.utility().of(best.value) - self.utility().of(courteous.value);
        let is_last = best.loc == PASS || courteous.loc == PASS;
        cost <= if is_last { MAX_PASSING_COST } else { MAX_COURTESY_COST }
    }
}
