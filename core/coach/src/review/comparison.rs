//! The played move beside the better one: the board after each, and who will own what.

use hoshi_engine::Analysis;
use hoshi_rules::{Color, Game, Move, Point};

use super::Reason;

/// A reason that is about stones.
pub struct Story {
    pub reason: Reason,
    pub stones: Vec<Point>,
    /// How many stones are at stake.
    pub weight: f32,
}

impl Story {
    /// `reason` is made from the number of the stones and the first of them.
    pub fn of(stones: Vec<Point>, reason: impl Fn(usize, Point) -> Reason) -> Option<Story> {
        let reason = reason(stones.len(), *stones.first()?);
        Some(Story { reason, weight: stones.len() as f32, stones })
    }
}

/// One of the two moves, and what comes of it.
pub struct Outcome<'a> {
    pub made: Move,
    /// After the move.
    pub game: Game,
    analysis: &'a Analysis,
    color: Color,
}

impl Outcome<'_> {
    /// From 1 if the point will be the player's, to −1 if the opponent's; 0 if that is not known.
    pub fn hold(&self, at: Point) -> f32 {
        let share = self.analysis.ownership.as_ref().map_or(0.0, |grid| grid[at]);
        if self.color == Color::Black { share } else { -share }
    }

    pub fn mean_hold(&self, points: &[Point]) -> f32 {
        points.iter().map(|&at| self.hold(at)).sum::<f32>() / points.len().max(1) as f32
    }

    /// Of the string on a point. An empty point has none.
    pub fn liberties(&self, at: Point) -> usize {
        self.game.board()[at].map_or(0, |_| self.game.board().liberties(at).len())
    }

    /// The position after the opponent's stone, if that is legal.
    pub fn answered(&self, reply: Point) -> Option<Game> {
        let mut game = self.game.clone();
        game.play(self.color.opponent(), reply).ok().map(|()| game)
    }
}

pub struct Comparison<'a> {
    /// Before the move.
    pub game: &'a Game,
    pub color: Color,
    pub played: Outcome<'a>,
    pub better: Outcome<'a>,
    /// The opponent's best answer to the played move.
    pub reply: Option<Point>,
}

impl<'a> Comparison<'a> {
    /// The analysis of the position before stands for the better move, which it expects.
    pub fn new(game: &'a Game, played: Move, before: &'a Analysis, after: &'a Analysis) -> Self {
        let color = game.to_move();
        let outcome = |made: Move, analysis| {
            let mut game = game.clone();
            game.play_unchecked(color, made);
            Outcome { made, game, analysis, color }
        };
        let (played, better) = (outcome(played, after), outcome(before.best(), before));
        Comparison { game, color, played, better, reply: after.best().point() }
    }

    /// How much of a point the played move gives up. With either ownership unknown, nothing.
    pub fn fall(&self, at: Point) -> f32 {
        if self.has_ownership() { self.better.hold(at) - self.played.hold(at) } else { 0.0 }
    }

    pub fn has_ownership(&self) -> bool {
        self.played.analysis.ownership.is_some() && self.better.analysis.ownership.is_some()
    }

    /// The strings of one colour that touch a point.
    pub fn strings_at(game: &Game, point: Point, color: Color) -> Vec<Vec<Point>> {
        let mut strings: Vec<Vec<Point>> = Vec::new();
        for at in game.size().neighbors(point).filter(|&at| game.board()[at] == Some(color)) {
            if !strings.iter().any(|string| string.contains(&at)) {
                strings.push(game.board().string(at));
            }
        }
        strings
    }
}
