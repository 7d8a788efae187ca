//! From a position to a decision: how the budget is spent, and when to pass or resign.

use std::time::Instant;

use hoshi_rules::{Color, Game, Move};
use rand::Rng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::memory::Memory;
use crate::playout::Playouts;
use crate::pool::Pool;
use crate::position::{PASS, PerSpot, Position};
use crate::search::{self, Candidate, Leads, Task};
use crate::survey::Outlook;
use crate::unfinished::unfinished_points;
use crate::{Budget, Cancel, Decision, komi};

/// The share of the budget after which the dynamic komi is set.
const FIRST_LOOK: f32 = 0.1;
/// The share after which the rest may go to finding a more natural move than the best so far.
const MAIN_SEARCH: f32 = 0.8;
const SURVEY_PLAYOUTS: usize = 128;

pub struct Thinking<'a> {
    game: &'a Game,
    position: Position,
    budget: Budget,
    memory: &'a mut Memory,
    pool: &'a Pool,
    rng: SmallRng,
    cancel: &'a Cancel,
    started: Option<Instant>,
    playouts_done: u32,
    lead_needed: f32,
}

impl<'a> Thinking<'a> {
    pub fn new(
        game: &'a Game,
        color: Color,
        budget: Budget,
        memory: &'a mut Memory,
        pool: &'a Pool,
        rng: SmallRng,
        cancel: &'a Cancel,
    ) -> Self {
        let started = budget.time.map(|_| Instant::now());
        memory.move_to(game, color, budget, cancel);
        let (position, lead_needed) =
            (Position::from_game(game, color), komi::lead_needed(game, color));
        Thinking {
            game,
            position,
            budget,
            memory,
            pool,
            rng,
            cancel,
            started,
            playouts_done: 0,
            lead_needed,
        }
    }

    pub fn decide(mut self) -> Option<Decision> {
        let legal = self.legal_moves();
        let first_look = self.search_until(FIRST_LOOK, &legal)?;
        self.adjust_komi(&first_look);
        let mut leads = self.search_until(MAIN_SEARCH, &legal)?;
        let best = self.best(&legal);

        let mut natural = self.natural_moves(&legal)?;
        let chosen = if natural[best.spot] {
            if !self.is_decided(&legal) {
                leads.merge(&self.search_until(1.0, &legal)?);
            }
            self.pick(&natural)
        } else {
            if search::candidates(&self.memory.tree, &natural).is_empty() {
                natural[PASS] = true;
            }
            self.search_until(1.0, &natural)?;
            let courteous = self.best(&natural);
            if self.is_affordable(courteous, best) { courteous } else { best }
        };
        let played = self.position.layout.move_at(chosen.spot);
        let resigns = played != Move::Pass && self.is_hopeless(&leads);
        Some(if resigns { Decision::Resign } else { Decision::Move(played) })
    }

    /// Repeating a position is left out even where it is legal, so that games end.
    fn legal_moves(&self) -> PerSpot<bool> {
        let (game, color) = (self.game, self.position.to_move);
        let mut legal = PerSpot::default();
        legal[PASS] = true;
        for point in game.size().points() {
            let is_legal = game.check(color, point).is_ok() && !game.repeats(color, point);
            legal[self.position.layout.spot(point)] = is_legal;
        }
        legal
    }

    /// The legal moves that a person would not find pointless. A pass is not among them.
    fn natural_moves(&mut self, legal: &PerSpot<bool>) -> Option<PerSpot<bool>> {
        let size = self.game.size();
        let mut natural = legal.clone();
        natural[PASS] = false;
        let opponent_passed = self.game.passes() > 0;
        if opponent_passed || self.filled_share() > 0.25 {
            let (board, seed) = (self.game.board(), self.rng.next_u64());
            let outlook = Outlook::survey(board, SURVEY_PLAYOUTS, seed, self.pool, self.cancel)?;
            let unfinished = unfinished_points(self.game, &self.position, &outlook);
            for spot in size.points().map(|point| self.position.layout.spot(point)) {
                natural[spot] &= unfinished[spot];
            }
        }
        Some(natural)
    }

    fn filled_share(&self) -> f32 {
        1.0 - self.position.empty_count() as f32 / self.game.size().area() as f32
    }

    /// Searches the allowed moves until `share` of the whole budget is spent.
    fn search_until(&mut self, share: f32, allowed: &PerSpot<bool>) -> Option<Leads> {
        let quota = (self.budget.playouts as f32 * share).round() as u32;
        let task = Task {
            position: &self.position,
            allowed,
            lead_needed: self.lead_needed + self.memory.komi_shift,
            playouts: quota.saturating_sub(self.playouts_done),
            deadline: self
                .started
                .zip(self.budget.time)
                .map(|(start, time)| start + time.mul_f32(share)),
            cancel: self.cancel,
        };
        let seed = self.rng.next_u64();
        let playouts_for = |thread: usize| Playouts::new(task.position, seed ^ thread as u64);
        let leads = search::run(&self.memory.tree, &task, self.pool, playouts_for);
        self.playouts_done += leads.games();
        self.cancel.check().map(|()| leads)
    }

    fn gives_handicap(&self) -> bool {
        self.game.handicap >= 2 && self.position.to_move == Color::White
    }

    fn adjust_komi(&mut self, leads: &Leads) {
        if leads.games() < 10 {
            return;
        }
        let shift = komi::lead_to_aim_for(self.lead_needed, leads, self.gives_handicap())
            - self.lead_needed;
        // Results that were counted against a very different komi would mislead.
        if (shift - self.memory.komi_shift).abs() > 2.0 + self.game.size().area() as f32 / 40.0 {
            self.memory.tree.clear();
        }
        self.memory.komi_shift = shift;
    }

    fn best(&self, allowed: &PerSpot<bool>) -> Candidate {
        let candidates = search::candidates(&self.memory.tree, allowed);
        candidates.first().copied().unwrap_or(Candidate { spot: PASS, visits: 0, value: 0.0 })
    }

    /// The best move or, if the level allows slack, any searched move that is nearly as good.
    fn pick(&mut self, allowed: &PerSpot<bool>) -> Candidate {
        let best = self.best(allowed);
        if self.budget.slack == 0.0 {
            return best;
        }
        let mut close = search::candidates(&self.memory.tree, allowed);
        close.retain(|other| other.visits >= 10 && other.value >= best.value - self.budget.slack);
        close.choose(&mut self.rng).copied().unwrap_or(best)
    }

    /// On the clock, the last of the time is saved when it could not change the choice.
    fn is_decided(&self, allowed: &PerSpot<bool>) -> bool {
        let still_to_come = self.playouts_done as f32 * (1.0 - MAIN_SEARCH) / MAIN_SEARCH;
        match search::candidates(&self.memory.tree, allowed)[..] {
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

    /// Close games are played to the count, and a handicap is given time to be won back.
    fn is_hopeless(&self, leads: &Leads) -> bool {
        let area = self.game.size().area() as f32;
        let is_weak_search = leads.games() < 1000;
        let patience = if self.gives_handicap() || is_weak_search { 0.55 } else { 0.35 };
        let deficit = if is_weak_search { area / 5.0 } else { 4.0 + area / 40.0 };
        leads.games() >= 50
            && self.filled_share() >= patience
            && leads.quantile(0.96) < self.lead_needed
            && leads.quantile(0.5) < self.lead_needed - deficit
    }
}
