//! A problem of one move, whose answers a deep search has found.

use hoshi_rules::{Game, Move, Point};

use crate::judge::{Judge, Response, Verdict};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// Each is within a point of the best, which is first.
    pub answers: Vec<Point>,
    /// The tempting mistakes, each with the opponent's reply.
    pub refutations: Vec<(Point, Point)>,
    /// The reply to any other move.
    pub punishment: Point,
}

impl Judge for Choice {
    fn answers(&mut self, _: &Game, _: usize) -> Vec<Move> {
        self.answers.iter().map(|&at| at.into()).collect()
    }

    fn respond(&mut self, game: &Game, _: usize) -> Response {
        let played = game.turns().last().and_then(|turn| turn.played.point());
        if played.is_some_and(|at| self.answers.contains(&at)) {
            return Response { reply: None, verdict: Some(Verdict::Solved) };
        }
        let known = self.refutations.iter().filter(|it| Some(it.0) == played).map(|it| it.1);
        let mut replies = known.chain([self.punishment]).chain(self.answers.iter().copied());
        let reply = replies.find(|&at| game.check(game.to_move(), at).is_ok());
        Response { reply: reply.map(Move::Play), verdict: Some(Verdict::Failed) }
    }
}
