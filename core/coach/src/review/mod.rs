//! The review of a game. It does no searching: it names positions, and takes their analyses.

mod finding;
mod plan;
mod reason;

use std::cmp::Ordering;

pub use finding::{Batch, Finding};
use hoshi_engine::Analysis;
use hoshi_record::Record;
use hoshi_rules::{Color, Game, Move, Point};
pub use plan::CLOSE_VISITS;
pub use reason::Reason;

pub const MAX_MOVES: usize = 1_000;
/// So many of the costliest moves are always listed, and up to two more that are no repeats.
const ALWAYS_LISTED: usize = 3;
const MAX_LISTED: usize = 5;
/// A smaller loss is the noise of the search.
const MIN_LOSS: f32 = 0.5;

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
        Ok(Review { record, side, moves, is_whole, fingerprints, findings, mistakes: Vec::new() })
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

    pub fn black_lead(&self, position: usize) -> Option<f32> {
        self.finding(position).map(|found| found.analysis.black_lead)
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
        self.mistakes =
            self.costliest().into_iter().filter_map(|made| self.explain(made)).collect();
    }

    /// `None` until the positions before and after it have been looked at.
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

    fn swing(&self, number: usize) -> Option<f32> {
        let (before, after) =
            (&self.finding(number - 1)?.analysis, &self.finding(number)?.analysis);
        Some(if self.is_whole[number - 1] {
            swing(self.moves[number - 1].0, before, after)
        } else {
            0.0
        })
    }

    /// The side's moves, ordered by `cost` from the highest.
    fn ranked(&self, cost: impl Fn(&ReviewedMove) -> f32) -> Vec<ReviewedMove> {
        let moves = (1..=self.moves.len()).filter_map(|number| self.reviewed(number));
        let mut moves: Vec<_> =
            moves.filter(|made| self.side.is_none_or(|it| it == made.color)).collect();
        moves.retain(|made| cost(made) >= MIN_LOSS);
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

    fn explain(&self, made: ReviewedMove) -> Option<Mistake> {
        let [before, after] = [made.number - 1, made.number].map(|at| self.finding(at));
        let (before, after) = (&before?.analysis, &after?.analysis);
        let (reason, stones) =
            Reason::find(&self.game(made.number - 1), made.played, before, after);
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
