//! What a courteous player would and would not do, whichever evaluator is thinking.

use hoshi_rules::{Color, Game};

use crate::ownership::OwnershipEstimate;
use crate::position::{PASS, PerLoc, Position};
use crate::unfinished::unfinished_points;

#[derive(Clone, Copy)]
pub struct MoveFilter<'a> {
    pub game: &'a Game,
    pub position: &'a Position,
}

impl MoveFilter<'_> {
    /// Repeating a position is left out even where it is legal, so that games end. So is suicide.
    pub fn legal_moves(self) -> PerLoc<bool> {
        let (game, color) = (self.game, self.position.to_move);
        let mut legal = PerLoc::default();
        legal[PASS] = true;
        for point in game.size().points() {
            let loc = self.position.layout.loc(point);
            legal[loc] = game.check(color, point).is_ok()
                && !game.repeats(color, point)
                && self.position.is_legal(loc);
        }
        legal
    }

    /// The legal moves that a person would not find pointless. A pass is not among them.
    /// The estimate is worked out only if it is needed.
    pub async fn natural_moves(
        self,
        legal: &PerLoc<bool>,
        estimate: impl Future<Output = Option<OwnershipEstimate>>,
    ) -> Option<PerLoc<bool>> {
        let mut natural = legal.clone();
        natural[PASS] = false;
        let opponent_passed = self.game.passes() > 0;
        if opponent_passed || self.filled_share() > 0.25 {
            let unfinished = unfinished_points(self.game, self.position, &estimate.await?);
            self.position.layout.locs().for_each(|loc| natural[loc] &= unfinished[loc]);
        }
        Some(natural)
    }

    fn filled_share(self) -> f32 {
        1.0 - self.position.empty_count() as f32 / self.game.size().area() as f32
    }

    pub fn gives_handicap(self) -> bool {
        self.game.handicap >= 2 && self.position.to_move == Color::White
    }

    /// Whether a lost game may be given up. Close games are played to the count, a handicap is
    /// given time to be won back, and a weak player's opponent may yet go wrong.
    pub fn may_resign(self, points_behind: f32, is_weak: bool) -> bool {
        let area = self.game.size().area() as f32;
        let patience = if self.gives_handicap() || is_weak { 0.55 } else { 0.35 };
        let deficit = if is_weak { area / 5.0 } else { 4.0 + area / 40.0 };
        self.filled_share() >= patience && points_behind > deficit
    }
}
