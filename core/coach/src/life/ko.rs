//! A problem whose best result is a ko.

use hoshi_rules::{Game, Move};

use super::{Life, MAX_ANSWERS, with_move};
use crate::judge::{Judge, Response, Verdict};

/// It is solved once the ko has begun.
pub struct KoFight(pub Life);

impl Judge for KoFight {
    fn answers(&mut self, game: &Game, _: usize) -> Vec<Move> {
        self.0.ko_moves(game).into_iter().map(Move::Play).collect()
    }

    fn respond(&mut self, game: &Game, made: usize) -> Response {
        let (life, opponent) = (&mut self.0, game.to_move());
        let student = opponent.opponent();
        if !life.prevails(life.state(game, opponent), student, student) {
            let reply = Some(life.refutation(game, student));
            return Response { reply, verdict: Some(Verdict::Failed) };
        }
        let goes_on = game.ko().is_none() && made.div_ceil(2) < MAX_ANSWERS;
        let replies = if goes_on { life.ko_moves(game) } else { Vec::new() };
        let afters = replies.into_iter().filter_map(|at| Some((at, with_move(game, at)?)));
        let Some((reply, after)) = afters.min_by_key(|(_, after)| after.ko().is_none()) else {
            return Response { reply: None, verdict: Some(Verdict::Solved) };
        };
        let is_over = after.ko().is_some() || life.ko_moves(&after).is_empty();
        Response { reply: Some(reply.into()), verdict: is_over.then_some(Verdict::Solved) }
    }
}
