//! A position that may be a problem, and its line in the catalog.

use hoshi_coach::{Attempt, Kind, Listed, Problem, Verdict};
use hoshi_rules::{Color, Game, Move, Point};

/// Nobody wants to play out more moves than this.
const MAX_ANSWERS: usize = 10;

pub struct Found {
    pub kind: Kind,
    /// The student is to move.
    pub game: Game,
    /// The last words of its line.
    pub goal: String,
}

impl Found {
    /// Without the rank. The student becomes Black.
    pub fn line(&self) -> String {
        let (game, student) = (&self.game, self.game.to_move());
        let (board, size) = (game.board(), game.size());
        let symbol =
            |at: Point| board[at].map_or('.', |color| if color == student { 'X' } else { 'O' });
        let row = |y| String::from_iter((0..size.width()).map(|x| symbol(Point::new(x, y))));
        let rows =
            Vec::from_iter((0..size.height()).map(|y| row(y).trim_end_matches('.').to_owned()));
        let last = game.turns().last().and_then(|turn| turn.played.point());
        let last = last.map_or("-".to_owned(), |at| size.vertex(at));
        let rows = rows.join("/");
        format!(
            "{} {} {} {last} {}",
            self.kind.name(),
            size.width(),
            rows.trim_end_matches('/'),
            self.goal
        )
    }

    /// As the app will read it.
    pub fn problem(&self) -> Option<Problem> {
        Some(Listed::parse(format!("30k {}", self.line()).leak())?.problem(0))
    }
}

/// Each position of a solution in which the student is to move, with the right moves there.
pub struct Solution {
    pub steps: Vec<(Game, Vec<Move>)>,
    pub end: Game,
}

impl Solution {
    /// By the first hint at each turn. `None` if that does not solve it soon.
    pub fn of(problem: Problem) -> Option<Solution> {
        let (mut attempt, mut steps) = (Attempt::new(problem).ok()?, Vec::new());
        while attempt.verdict().is_none() && steps.len() < MAX_ANSWERS {
            let answers = attempt.answers();
            let first = *answers.first()?;
            steps.push((attempt.game().clone(), answers));
            attempt.play(first).ok()?;
            attempt.reply();
        }
        (attempt.verdict() == Some(Verdict::Solved))
            .then(|| Solution { steps, end: attempt.game().clone() })
    }
}

pub fn after(game: &Game, played: impl Into<Move>) -> Option<Game> {
    let mut after = game.clone();
    after.play(game.to_move(), played).ok().map(|()| after)
}

/// From 1 for what is Black's, to −1 for what is White's.
pub fn sign(color: Color) -> f32 {
    if color == Color::Black { 1.0 } else { -1.0 }
}

/// The empty points within so many lines of some stones.
pub fn around(game: &Game, stones: &[Point], reach: u8) -> Vec<Point> {
    let is_near = |at: &Point| stones.iter().any(|stone| stone.reach(*at) <= reach);
    game.size().points().filter(|&at| game.board()[at].is_none()).filter(is_near).collect()
}
