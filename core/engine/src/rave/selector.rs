//! From a position to a decision, with playouts: how the budget is spent, and when to resign.

use hoshi_rules::{Color, Game, Move};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use web_time::Instant;

use super::{LeadHistogram, RaveSearch};
use crate::analysis::{MAX_LINE_LENGTH, Progress, for_black, playable};
use crate::courtesy::Courtesy;
use crate::limit::Limit;
use crate::move_filter::MoveFilter;
use crate::ownership::{Ownership, OwnershipEstimate, QUICK_PLAYOUTS};
use crate::pool::Pool;
use crate::position::{Loc, PASS, PerLoc, Position};
use crate::root_move::RootMove;
use crate::tree_cache::TreeCache;
use crate::{Analysis, Budget, Cancel, Decision, komi};

/// The share of the budget after which the dynamic komi is set.
const KOMI_PROBE: f32 = 0.1;
/// The share after which the rest may go to finding a more natural move than the best so far.
const MAIN_SEARCH: f32 = 0.8;
/// A move needs one visit for this many of the best move's, before its value can be believed.
const RIVAL_VISITS: u32 = 12;
/// A level with slack takes it on this share of its moves. On all, it would lose even to Easy.
const SLIP_CHANCE: f64 = 0.2;
/// For a tree that was too full to give its root any move.
const FORCED_PASS: RootMove<f32> = RootMove { loc: PASS, visits: 0, prior: 0.0, value: 0.0 };

pub struct MoveSelector<'a> {
    game: &'a Game,
    position: Box<Position>,
    budget: Budget,
    cache: &'a mut TreeCache,
    pool: &'a Pool,
    rng: SmallRng,
    cancel: &'a Cancel,
    progress: Option<Progress<'a>>,
    started: Option<Instant>,
    /// How the games of all its searches have ended.
    all_leads: LeadHistogram,
    lead_needed: f32,
}

impl<'a> MoveSelector<'a> {
    pub fn new(
        game: &'a Game,
        color: Color,
        budget: Budget,
        cache: &'a mut TreeCache,
        pool: &'a Pool,
        rng: SmallRng,
        cancel: &'a Cancel,
    ) -> Self {
        MoveSelector {
            started: budget.time.map(|_| Instant::now()),
            game,
            position: Box::new(Position::from_game(game, color)),
            budget,
            cache,
            pool,
            rng,
            cancel,
            progress: None,
            all_leads: LeadHistogram::default(),
            lead_needed: komi::lead_needed(game, color),
        }
    }

    pub async fn decide(&mut self) -> Option<Decision> {
        let (loc, leads) = self.choose().await?;
        let played = self.position.layout.move_at(loc);
        let resigns = played != Move::Pass && self.is_hopeless(&leads);
        Some(if resigns { Decision::Resign } else { Decision::Move(played) })
    }

    pub async fn analyse(
        &mut self,
        with_ownership: bool,
        progress: Option<Progress<'a>>,
    ) -> Option<Analysis> {
        self.progress = progress;
        let (first, leads) = self.choose().await?;
        let ownership_seed = with_ownership.then(|| self.rng.next_u64());
        self.analysis(first, &leads, ownership_seed).await
    }

    async fn analysis(
        &self,
        first: Loc,
        leads: &LeadHistogram,
        ownership_seed: Option<u64>,
    ) -> Option<Analysis> {
        let (board, color) = (self.game.board(), self.position.to_move);
        let mut ownership = None;
        if let Some(seed) = ownership_seed {
            let owners = Ownership::from_playouts(
                board,
                color,
                QUICK_PLAYOUTS,
                seed,
                self.pool,
                self.cancel,
            );
            ownership = Some(owners.await?.into_black_share());
        }
        // The middle of the results, as their tails are blunders of the playouts.
        let middle = [0.3, 0.4, 0.5, 0.6, 0.7].map(|share| leads.quantile(share));
        let lead = middle.iter().sum::<f32>() / middle.len() as f32 - self.lead_needed;
        let line = self.cache.tree.line(first).into_iter().take(MAX_LINE_LENGTH);
        let line = playable(self.game, color, line);
        Some(Analysis { black_lead: for_black(color, lead), line, ownership })
    }

    /// The move, and how the games of the search ended.
    async fn choose(&mut self) -> Option<(Loc, LeadHistogram)> {
        let mut legal = self.filter().legal_moves();
        self.budget.habits.narrow(&self.position, &mut legal);
        let probe = self.search_until(KOMI_PROBE, &legal).await?;
        self.adjust_komi(&probe);
        let mut leads = self.search_until(MAIN_SEARCH, &legal).await?;
        let mut best = self.best(&legal).unwrap_or(FORCED_PASS);

        let (board, seed) = (self.game.board(), self.rng.next_u64());
        let estimate =
            OwnershipEstimate::from_playouts(board, QUICK_PLAYOUTS, seed, self.pool, self.cancel);
        let natural = self.filter().natural_moves(&legal, estimate).await?;
        if natural[best.loc] {
            if !self.is_decided(&legal) {
                leads.merge(&self.search_until(1.0, &legal).await?);
            }
            best = self.pick(&natural);
        }
        Some((self.courteous_move(best, &natural).await?.loc, leads))
    }

    fn filter(&self) -> MoveFilter<'_> {
        MoveFilter { game: self.game, position: &self.position }
    }

    /// Searches the allowed moves until `share` of the whole budget is spent.
    async fn search_until(&mut self, share: f32, allowed: &PerLoc<bool>) -> Option<LeadHistogram> {
        let done = self.all_leads.games();
        let quota = (self.budget.playouts as f32 * share).round() as u32;
        let (aim, seed) = (self.lead_needed + self.cache.komi_shift, self.rng.next_u64());
        let mut search = RaveSearch::new(&self.position, allowed, aim, self.pool.threads(), seed);
        let deadline =
            self.started.zip(self.budget.time).map(|(start, time)| start + time.mul_f32(share));
        let until = |total: u32| Limit {
            visits: total.saturating_sub(done),
            deadline,
            cancel: self.cancel,
        };
        if let Some(progress) = self.progress {
            for stop in progress.stops(done, quota) {
                search.step(&self.cache.tree, until(stop), self.pool).await?;
                let (best, mut leads) = (self.best(allowed).unwrap_or(FORCED_PASS), search.leads());
                leads.merge(&self.all_leads);
                // A number drawn from `rng` here would change the rest of the search.
                (progress.report)(self.analysis(best.loc, &leads, Some(seed)).await?);
            }
        }
        search.step(&self.cache.tree, until(quota), self.pool).await?;
        let leads = search.leads();
        self.all_leads.merge(&leads);
        Some(leads)
    }

    fn adjust_komi(&mut self, leads: &LeadHistogram) {
        if leads.games() < 10 {
            return;
        }
        let shift = komi::lead_to_aim_for(self.lead_needed, leads, self.filter().gives_handicap())
            - self.lead_needed;
        // Results that were counted against a very different komi would mislead.
        if (shift - self.cache.komi_shift).abs() > 2.0 + self.game.size().area() as f32 / 40.0 {
            self.cache.tree.clear();
        }
        self.cache.komi_shift = shift;
    }

    /// The best move or, now and then if the level has slack, any well searched move that is nearly as good.
    fn pick(&mut self, allowed: &PerLoc<bool>) -> RootMove<f32> {
        let best = self.best(allowed).unwrap_or(FORCED_PASS);
        if self.budget.slack == 0.0 || !self.rng.random_bool(SLIP_CHANCE) {
            return best;
        }
        let mut close = self.cache.tree.root_moves(allowed);
        close.retain(|other| {
            other.visits >= best.visits.div_ceil(RIVAL_VISITS)
                && other.value >= best.value - self.budget.slack
        });
        close.choose(&mut self.rng).copied().unwrap_or(best)
    }

    /// On the clock, the last of the time is saved when it could not change the choice.
    fn is_decided(&self, allowed: &PerLoc<bool>) -> bool {
        let still_to_come = self.all_leads.games() as f32 * (1.0 - MAIN_SEARCH) / MAIN_SEARCH;
        match self.cache.tree.root_moves(allowed)[..] {
            [first, second, ..] if self.started.is_some() => {
                (first.visits - second.visits) as f32 > still_to_come
            }
            _ => false,
        }
    }

    fn is_hopeless(&self, leads: &LeadHistogram) -> bool {
        leads.games() >= 50
            && leads.quantile(0.96) < self.lead_needed
            && self
                .filter()
                .may_resign(self.lead_needed - leads.quantile(0.5), leads.games() < 1000)
    }
}

impl Courtesy for MoveSelector<'_> {
    type Value = f32;

    fn best(&self, allowed: &PerLoc<bool>) -> Option<RootMove<f32>> {
        self.cache.tree.root_moves(allowed).first().copied()
    }

    async fn search_among(&mut self, allowed: &PerLoc<bool>) -> Option<()> {
        self.search_until(1.0, allowed).await.map(drop)
    }

    /// Courtesy may cost as much as the noise of the search.
    fn is_affordable(&self, courteous: RootMove<f32>, best: RootMove<f32>) -> bool {
        let noise = 0.08 + 3.0 / (self.all_leads.games().max(1) as f32).sqrt();
        courteous.value >= best.value - noise
    }
}
