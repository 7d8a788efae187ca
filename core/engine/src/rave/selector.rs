//! From a position to a decision: how the budget is spent, and when to pass or resign.

use hoshi_rules::{Color, Game, Move};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use web_time::Instant;

use crate::analysis::MAX_LINE_LENGTH;
use crate::move_filter::MoveFilter;
use crate::ownership::{Ownership, OwnershipEstimate};
use crate::playout::Playouts;
use crate::pool::Pool;
use crate::position::{Loc, PASS, PerLoc, Position};
use crate::rave::{self, Candidate, LeadHistogram, Task};
use crate::tree_cache::TreeCache;
use crate::{Analysis, Budget, Cancel, Decision, komi};

/// The share of the budget after which the dynamic komi is set.
const FIRST_LOOK: f32 = 0.1;
/// The share after which the rest may go to finding a more natural move than the best so far.
const MAIN_SEARCH: f32 = 0.8;
/// A move needs one visit for this many of the best move's, before its value can be believed.
const RIVAL_VISITS: u32 = 12;
/// A level with slack takes it on this share of its moves. On all, it would lose even to Easy.
const SLIP_CHANCE: f64 = 0.2;
const OWNERSHIP_PLAYOUTS: usize = 128;
/// A move with fewer visits is left off an expected line.
const LINE_VISITS: u32 = 40;

pub struct MoveSelector<'a> {
    game: &'a Game,
    position: Position,
    budget: Budget,
    cache: &'a mut TreeCache,
    pool: &'a Pool,
    rng: SmallRng,
    cancel: &'a Cancel,
    started: Option<Instant>,
    playouts_done: u32,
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
        let started = budget.time.map(|_| Instant::now());
        let (position, lead_needed) =
            (Position::from_game(game, color), komi::lead_needed(game, color));
        MoveSelector {
            game,
            position,
            budget,
            cache,
            pool,
            rng,
            cancel,
            started,
            playouts_done: 0,
            lead_needed,
        }
    }

    pub fn decide(mut self) -> Option<Decision> {
        let (loc, leads) = self.choose()?;
        let played = self.position.layout.move_at(loc);
        let resigns = played != Move::Pass && self.is_hopeless(&leads);
        Some(if resigns { Decision::Resign } else { Decision::Move(played) })
    }

    pub fn analyse(mut self, with_ownership: bool) -> Option<Analysis> {
        let (first, leads) = self.choose()?;
        let (tree, color) = (&self.cache.tree, self.position.to_move);
        let start = tree.children(&tree.root).iter().find(|child| child.loc() == first);
        let later = std::iter::successors(start, |&node| {
            let favourite = tree.children(node).iter().max_by_key(|child| child.visits());
            favourite.filter(|child| child.visits() >= LINE_VISITS)
        });
        let locs = [first].into_iter().chain(later.skip(1).map(|node| node.loc()));
        let line = locs.take(MAX_LINE_LENGTH).map(|loc| self.position.layout.move_at(loc));
        // The middle of the results, as their tails are blunders of the playouts.
        let middle = [0.3, 0.4, 0.5, 0.6, 0.7].map(|share| leads.quantile(share));
        let lead = middle.iter().sum::<f32>() / middle.len() as f32 - self.lead_needed;
        let (board, seed) = (self.game.board(), self.rng.next_u64());
        let survey = || {
            Ownership::from_playouts(board, color, OWNERSHIP_PLAYOUTS, seed, self.pool, self.cancel)
        };
        Some(Analysis {
            black_lead: if color == Color::Black { lead } else { -lead },
            line: line.collect(),
            ownership: if with_ownership { Some(survey()?.into_black_share()) } else { None },
        })
    }

    /// The move, and how the games of the search ended.
    fn choose(&mut self) -> Option<(Loc, LeadHistogram)> {
        let legal = self.filter().legal_moves();
        let first_look = self.search_until(FIRST_LOOK, &legal)?;
        self.adjust_komi(&first_look);
        let mut leads = self.search_until(MAIN_SEARCH, &legal)?;
        let best = self.best(&legal);

        let (board, seed) = (self.game.board(), self.rng.next_u64());
        let estimate = || {
            OwnershipEstimate::from_playouts(
                board,
                OWNERSHIP_PLAYOUTS,
                seed,
                self.pool,
                self.cancel,
            )
        };
        let mut natural = self.filter().natural_moves(&legal, estimate)?;
        let chosen = if natural[best.loc] {
            if !self.is_decided(&legal) {
                leads.merge(&self.search_until(1.0, &legal)?);
            }
            self.pick(&natural)
        } else {
            if rave::candidates(&self.cache.tree, &natural).is_empty() {
                natural[PASS] = true;
            }
            self.search_until(1.0, &natural)?;
            let courteous = self.best(&natural);
            if self.is_affordable(courteous, best) { courteous } else { best }
        };
        Some((chosen.loc, leads))
    }

    fn filter(&self) -> MoveFilter<'_> {
        MoveFilter { game: self.game, position: &self.position }
    }

    /// Searches the allowed moves until `share` of the whole budget is spent.
    fn search_until(&mut self, share: f32, allowed: &PerLoc<bool>) -> Option<LeadHistogram> {
        let quota = (self.budget.playouts as f32 * share).round() as u32;
        let task = Task {
            position: &self.position,
            allowed,
            lead_needed: self.lead_needed + self.cache.komi_shift,
            playouts: quota.saturating_sub(self.playouts_done),
            deadline: self
                .started
                .zip(self.budget.time)
                .map(|(start, time)| start + time.mul_f32(share)),
            cancel: self.cancel,
        };
        let seed = self.rng.next_u64();
        let playouts_for = |thread: usize| Playouts::new(task.position, seed ^ thread as u64);
        let leads = rave::run(&self.cache.tree, &task, self.pool, playouts_for);
        self.playouts_done += leads.games();
        self.cancel.check().map(|()| leads)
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

    fn best(&self, allowed: &PerLoc<bool>) -> Candidate {
        let candidates = rave::candidates(&self.cache.tree, allowed);
        candidates.first().copied().unwrap_or(Candidate { loc: PASS, visits: 0, value: 0.0 })
    }

    /// The best move or, now and then if the level has slack, any well searched move that is nearly as good.
    fn pick(&mut self, allowed: &PerLoc<bool>) -> Candidate {
        let best = self.best(allowed);
        if self.budget.slack == 0.0 || !self.rng.random_bool(SLIP_CHANCE) {
            return best;
        }
        let mut close = rave::candidates(&self.cache.tree, allowed);
        close.retain(|other| {
            other.visits >= best.visits.div_ceil(RIVAL_VISITS)
                && other.value >= best.value - self.budget.slack
        });
        close.choose(&mut self.rng).copied().unwrap_or(best)
    }

    /// On the clock, the last of the time is saved when it could not change the choice.
    fn is_decided(&self, allowed: &PerLoc<bool>) -> bool {
        let still_to_come = self.playouts_done as f32 * (1.0 - MAIN_SEARCH) / MAIN_SEARCH;
        match rave::candidates(&self.cache.tree, allowed)[..] {
            [first, second, ..] if self.started.is_some() => {
                (first.visits - second.visits) as f32 > still_to_come
            }
            _ => false,
        }
    }

    /// Whether good manners cost no more than the noise of the search.
    fn is_affordable(&self, courteous: Candidate, best: Candidate) -> bool {
        let noise = 0.08 + 3.0 / (self.playouts_done.max(1) as f32).sqrt();
        courteous.value >= best.value - noise
    }

    fn is_hopeless(&self, leads: &LeadHistogram) -> bool {
        leads.games() >= 50
            && leads.quantile(0.96) < self.lead_needed
            && self
                .filter()
                .may_resign(self.lead_needed - leads.quantile(0.5), leads.games() < 1000)
    }
}
