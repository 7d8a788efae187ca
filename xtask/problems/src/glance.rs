//! One run of a network, from the side of one player.

use hoshi_engine::{NetOutput, Network, evaluate};
use hoshi_rules::{Color, Game, Move, Point};

use crate::found::{after, sign};

/// What a fight must be worth, and what the answer may lose against the best move elsewhere.
const MIN_STAKE: f32 = 3.0;
const MAX_LOSS: f32 = 4.0;
/// So many of the likeliest moves that the solver rejects are looked at.
const DOUBTS: usize = 4;

pub struct Glance(pub NetOutput);

impl Glance {
    pub fn at(game: &Game, network: &Network) -> Glance {
        Glance(evaluate(network, game))
    }

    pub fn lead(&self, color: Color) -> f32 {
        -sign(color) * self.0.white_lead
    }

    /// From 1 if the points will be this player's, to −1.
    pub fn hold(&self, color: Color, points: &[Point]) -> f32 {
        let white: f32 = points.iter().map(|&at| self.0.white_ownership[at]).sum();
        -sign(color) * white / points.len() as f32
    }

    pub fn likeliest(&self, points: impl IntoIterator<Item = Point>, count: usize) -> Vec<Point> {
        let mut points = Vec::from_iter(points.into_iter().filter(|&at| self.0.policy[at] > 0.0));
        points.sort_by(|&a, &b| self.0.policy[b].total_cmp(&self.0.policy[a]));
        points.truncate(count);
        points
    }
}

/// A solver knows one string, and nothing of the board around it. So the network must see the same:
/// each answer wins the stones and is a good move, and neither a pass nor a likely mistake does.
pub fn confirms(
    network: &Network,
    game: &Game,
    stones: &[Point],
    answers: &[Point],
    mistakes: &[Point],
) -> bool {
    let (student, now) = (game.to_move(), Glance::at(game, network));
    let then = |played: Move| after(game, played).map(|it| Glance::at(&it, network));
    let Some(passed) = then(Move::Pass).filter(|it| it.hold(student, stones) < 0.0) else {
        return false;
    };
    let is_good = |&at: &Point| {
        then(at.into()).is_some_and(|it| {
            let lead = it.lead(student);
            it.hold(student, stones) > 0.6
                && lead >= now.lead(student) - MAX_LOSS
                && lead >= passed.lead(student) + MIN_STAKE
        })
    };
    let fails = |at: Point| then(at.into()).is_none_or(|it| it.hold(student, stones) < 0.2);
    answers.iter().all(is_good)
        && now.likeliest(mistakes.iter().copied(), DOUBTS).into_iter().all(fails)
}
