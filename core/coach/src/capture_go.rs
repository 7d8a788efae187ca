//! The game in which the first capture wins. Its opponent sees one move ahead, as a beginner does.

use std::hash::BuildHasher;

use hoshi_rules::{Color, Game, Move, Point};
use rustc_hash::FxBuildHasher;

use crate::judge::{Judge, Response, Verdict};

pub struct CaptureGo {
    pub seed: u64,
}

fn has_captured(game: &Game) -> bool {
    game.turns().last().is_some_and(|turn| !turn.removed.is_empty())
}

/// The liberties of each of a colour's strings, fewest first.
fn liberties(game: &Game, color: Color) -> Vec<usize> {
    let (board, strings) = (game.board(), game.board().strings().into_iter());
    let own = strings.filter(|string| board[string[0]] == Some(color));
    let mut counts: Vec<usize> = own.map(|string| board.liberties(string[0]).len()).collect();
    counts.sort_unstable();
    counts
}

impl CaptureGo {
    /// A capture, or else a safe move near the opponent. Only a shrewd player seeks double ataris.
    fn choose(&self, game: &Game, is_shrewd: bool) -> Option<Point> {
        let color = game.to_move();
        let rate = |point: Point| {
            let mut after = game.clone();
            after.play(color, point).ok()?;
            let (own, other) = (liberties(&after, color), liberties(&after, color.opponent()));
            let is_double = other.get(1) == Some(&1);
            let near = |&(at, _): &(Point, Color)| at.distance(point) <= 2;
            let company = game.board().stones().filter(near).count().min(2);
            let room = after.board().liberties(point).len().min(3);
            let pressure = if is_shrewd { 4 - other.first().map_or(4, |&it| it.min(4)) } else { 0 };
            let luck = FxBuildHasher.hash_one((self.seed, after.board().hash())) as usize % 7;
            // With no safe move left, it at least tries to run.
            let is_in_atari =
                |at| game.board()[at] == Some(color) && game.board().liberties(at).len() == 1;
            let runs = game.size().neighbors(point).any(is_in_atari);
            let merit = 100 * usize::from(runs) + 3 * company + 4 * room + 3 * pressure + luck;
            Some(((has_captured(&after), own[0] > 1, is_shrewd && is_double, merit), point))
        };
        game.size().points().filter_map(rate).max().map(|(_, point)| point)
    }
}

impl Judge for CaptureGo {
    fn answers(&mut self, game: &Game, _: usize) -> Vec<Move> {
        Vec::from_iter(self.choose(game, true).map(Move::Play))
    }

    fn respond(&mut self, game: &Game, _: usize) -> Response {
        // There is no passing, so whoever has no move left has lost.
        let Some(point) = self.choose(game, false).filter(|_| !has_captured(game)) else {
            return Response { reply: None, verdict: Some(Verdict::Solved) };
        };
        let mut after = game.clone();
        after.play_unchecked(game.to_move(), point);
        let has_won = has_captured(&after) || self.choose(&after, false).is_none();
        Response { reply: Some(point.into()), verdict: has_won.then_some(Verdict::Failed) }
    }
}
