//! The review of a game. It does no searching: it names positions, and takes their analyses.

mod comparison;
mod exercise;
mod finding;
mod habits;
mod ladder;
mod plan;
mod reason;
mod strategy;
mod summary;
mod tactics;

use std::cmp::Ordering;

pub use finding::{Batch, Finding};
pub use habits::{Habit, HabitCost, habits};
use hoshi_engine::Analysis;
use hoshi_game::Outcome;
use hoshi_record::Record;
use hoshi_rules::{Color, Game, Move, Point, Score};
pub use plan::{CLOSE_VISITS, Plan};
pub use reason::Reason;
pub use summary::{Stage, TOLERANCE, Tally};

pub const MAX_MOVES: usize = 1_000;
/// So many of the costliest moves are always listed, and up to two more that are no repeats.
const ALWAYS_LISTED: usize = 3;
const MAX_LISTED: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game has {0} moves, and a review takes up to {MAX_MOVES}")]
pub struct TooLong(pub usize);

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Counted from 1.
    pub number: usize,
    pub color: Color,
    pub played: Move,
    pub best: Move,
    pub points_lost: f32,
    /// After the move.
    pub black_lead: f32,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    pub made: ReviewedMove,
    /// The better move, and what would follow.
    pub line: Vec<Move>,
    pub reason: Reason,
    /// Those that the reason is about.
    pub stones: Vec<Point>,
}

/// Position `n` is the one after `n` moves.
///
/// ```
/// use hoshi_coach::Review;
/// use hoshi_engine::{Cancel, Config, Engine};
/// let record = hoshi_record::read(b"(;SZ[5];B[aa];W[cc])")?;
/// let (mut review, engine) = (Review::new(record, None)?, Engine::new(Config { threads: 1, seed: 1 }));
/// while let Some(batch) = review.next_batch() {
///     let found = engine.analyse(&review.games(&batch.positions), batch.visits, &Cancel::default());
///     review.take(&batch, found.unwrap());
/// }
/// assert_eq!(review.mistakes()[0].made.number, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Review {
    record: Record,
    side: Option<Color>,
    plan: Plan,
    moves: Vec<(Color, Move)>,
    /// For each move, whether the next position follows from it alone: a record may set up stones.
    is_whole: Vec<bool>,
    fingerprints: Vec<u64>,
    findings: Vec<Option<Finding>>,
    mistakes: Vec<Mistake>,
}

impl Review {
    /// With a `side`, only that player's mistakes are looked for.
    pub fn new(record: Record, side: Option<Color>) -> Result<Review, TooLong> {
        if record.move_count() > MAX_MOVES {
            return Err(TooLong(record.move_count()));
        }
        let (mut moves, mut is_whole, mut fingerprints) = (Vec::new(), Vec::new(), Vec::new());
        let mut note = |game: &Game, next: Color| {
            is_whole.push(!game.turns().is_empty() && game.to_move() == next);
            let before = fingerprints.last().map_or(0, |before: &u64| before.rotate_left(7));
            fingerprints.push(before ^ game.board().hash() ^ next as u64);
        };
        let end = record.replay_with(|game, color, played| {
            note(game, color);
            moves.push((color, played));
        });
        note(&end, end.to_move());
        is_whole.remove(0);
        let findings = vec![None; fingerprints.len()];
        let (plan, mistakes) = (Plan::default(), Vec::new());
        Ok(Review { record, side, plan, moves, is_whole, fingerprints, findings, mistakes })
    }

    pub fn with_plan(self, plan: Plan) -> Review {
        Review { plan, ..self }
    }

    pub fn plan(&self) -> Plan {
        self.plan
    }

    /// The other side's mistakes may need more analysis.
    pub fn set_side(&mut self, side: Option<Color>) {
        self.side = side;
        self.mistakes = self.explained(self.costliest());
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn side(&self) -> Option<Color> {
        self.side
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// It differs if the game went another way up to that position.
    pub fn fingerprint(&self, position: usize) -> Option<u64> {
        self.fingerprints.get(position).copied()
    }

    /// The position, with the turn given to whoever moved next.
    pub fn game(&self, position: usize) -> Game {
        let game = self.record.replay_to(position);
        match self.moves.get(position) {
            Some(&(color, _)) => with_turn(game, color),
            None => game,
        }
    }

    /// `positions` are in rising order.
    pub fn games(&self, positions: &[usize]) -> Vec<Game> {
        let (mut games, mut position) = (Vec::new(), 0);
        let end = self.record.replay_with(|game, color, _| {
            if positions.binary_search(&position).is_ok() {
                games.push(with_turn(game.clone(), color));
            }
            position += 1;
        });
        games.extend(positions.contains(&position).then_some(end));
        games
    }

    pub fn finding(&self, position: usize) -> Option<&Finding> {
        self.findings.get(position)?.as_ref()
    }

    /// At the end of a game that was counted, it is the count.
    pub fn black_lead(&self, position: usize) -> Option<f32> {
        let estimate = self.finding(position)?.analysis.black_lead;
        Some(self.count_at(position).map_or(estimate, |margin| margin.to_f64() as f32))
    }

    /// Black's margin, if this is the position after the last pass of a game that was counted.
    pub fn count_at(&self, position: usize) -> Option<Score> {
        let is_end = position == self.moves.len() && self.moves.last()?.1 == Move::Pass;
        match is_end.then(|| self.record.info.result.parse())? {
            Ok(Outcome::Margin(margin)) => Some(margin),
            _ => None,
        }
    }

    pub fn take(&mut self, batch: &Batch, analyses: Vec<Analysis>) {
        let findings = analyses.into_iter().map(|analysis| batch.finding(analysis));
        self.restore(batch.positions.iter().copied().zip(findings));
    }

    /// Takes back findings that were kept, each with its position.
    pub fn restore(&mut self, findings: impl IntoIterator<Item = (usize, Finding)>) {
        for (position, finding) in findings {
            if let Some(slot) = self.findings.get_mut(position) {
                *slot = Some(finding);
            }
        }
        self.mistakes = self.explained(self.costliest());
    }

    /// `None` until the positions before and after it have been looked at by one network.
    pub fn reviewed(&self, number: usize) -> Option<ReviewedMove> {
        let &(color, played) = self.moves.get(number.checked_sub(1)?)?;
        let best = self.finding(number - 1)?.analysis.best();
        // If the best move seems to lose points, the position before it was misjudged.
        let points_lost = if played == best { 0.0 } else { self.swing(number)?.max(0.0) };
        Some(ReviewedMove {
            number,
            color,
            played,
            best,
            points_lost,
            black_lead: self.black_lead(number)?,
        })
    }

    /// The worst first. Until the review is done, they may change.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// Every move of the side that lost at least so many points, the worst first.
    pub fn mistakes_from(&self, points: f32) -> Vec<Mistake> {
        let mut moves = self.ranked(|made| made.points_lost);
        // As the loss is shown.
        moves.retain(|made| made.points_lost.round() >= points);
        self.explained(moves)
    }

    /// Any move as a mistake, whoever made it. `None` if it was a good one.
    pub fn mistake(&self, number: usize) -> Option<Mistake> {
        let made = self.reviewed(number).filter(|made| !made.is_good())?;
        self.explain(made, &self.game(number - 1))
    }

    pub fn reviewed_moves(&self) -> impl Iterator<Item = ReviewedMove> {
        (1..=self.moves.len()).filter_map(|number| self.reviewed(number))
    }

    /// The analyses before and after a move. Two networks differ by more than most moves cost.
    fn around(&self, number: usize) -> Option<(&Analysis, &Analysis)> {
        let (before, after) = (self.finding(number - 1)?, self.finding(number)?);
        (before.is_by_large_network() == after.is_by_large_network())
            .then_some((&before.analysis, &after.analysis))
    }

    fn swing(&self, number: usize) -> Option<f32> {
        let (before, after) = self.around(number)?;
        Some(if self.is_whole[number - 1] {
            swing(self.moves[number - 1].0, before, after)
        } else {
            0.0
        })
    }

    /// The side's moves, ordered by `cost` from the highest.
    fn ranked(&self, cost: impl Fn(&ReviewedMove) -> f32) -> Vec<ReviewedMove> {
        let mut moves: Vec<_> = self
            .reviewed_moves()
            .filter(|made| self.side.is_none_or(|it| it == made.color))
            .collect();
        moves.retain(|made| cost(made) >= TOLERANCE);
        moves.sort_by(|a, b| cost(b).partial_cmp(&cost(a)).unwrap_or(Ordering::Equal));
        moves
    }

    /// An urgent point is often missed many times over, and one lesson on it is enough.
    fn costliest(&self) -> Vec<ReviewedMove> {
        let mut listed: Vec<ReviewedMove> = Vec::new();
        for made in self.ranked(|made| made.points_lost) {
            let is_new = listed.iter().all(|other| other.best != made.best);
            if listed.len() < ALWAYS_LISTED || (listed.len() < MAX_LISTED && is_new) {
                listed.push(made);
            }
        }
        listed
    }

    /// The game is replayed once for them all.
    fn explained(&self, moves: Vec<ReviewedMove>) -> Vec<Mistake> {
        let mut positions = Vec::from_iter(moves.iter().map(|made| made.number - 1));
        positions.sort_unstable();
        let games = self.games(&positions);
        let game =
            |made: ReviewedMove| games.get(positions.binary_search(&(made.number - 1)).ok()?);
        moves.into_iter().filter_map(|made| self.explain(made, game(made)?)).collect()
    }

    fn explain(&self, made: ReviewedMove, game: &Game) -> Option<Mistake> {
        let (before, after) = self.around(made.number)?;
        let (reason, stones) = Reason::find(game, made.played, before, after);
        Some(Mistake { made, line: before.line.clone(), reason, stones })
    }
}

/// How far the lead fell for the player who moved between the two positions.
pub fn swing(mover: Color, before: &Analysis, after: &Analysis) -> f32 {
    let fall = before.black_lead - after.black_lead;
    if mover == Color::Black { fall } else { -fall }
}

fn with_turn(mut game: Game, color: Color) -> Game {
    if game.to_move() != color {
        game.rearrange([], color);
    }
    game
}
