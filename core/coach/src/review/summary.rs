//! A game as a whole: its stages, and its good moves.

use hoshi_rules::{Color, Move};

use super::{MAX_LISTED, Review, ReviewedMove};

/// A move that loses less is as good as the best.
pub const TOLERANCE: f32 = 1.0;
/// The best answer to a move that lost so many points is worth pointing out.
const CHANCE: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Opening,
    MiddleGame,
    Endgame,
}

impl Stage {
    pub const ALL: [Stage; 3] = [Stage::Opening, Stage::MiddleGame, Stage::Endgame];

    /// The name that protocols use.
    pub const fn name(self) -> &'static str {
        match self {
            Stage::Opening => "opening",
            Stage::MiddleGame => "middle_game",
            Stage::Endgame => "endgame",
        }
    }

    /// On 19×19 the opening has 50 moves, and the endgame begins after 151.
    fn of(number: usize, area: usize) -> Stage {
        match 100 * number / area {
            ..14 => Stage::Opening,
            14..42 => Stage::MiddleGame,
            _ => Stage::Endgame,
        }
    }
}

/// How one player did in one stage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    pub moves: usize,
    /// Those that were as good as the best.
    pub good_moves: usize,
    /// By the others.
    pub points_lost: f32,
}

impl ReviewedMove {
    pub fn is_good(&self) -> bool {
        self.points_lost < TOLERANCE
    }
}

impl Review {
    pub fn tally(&self, color: Color, stage: Stage) -> Tally {
        let (area, mut tally) = (self.record.info.size.area(), Tally::default());
        let moves = self.reviewed_moves().filter(|made| made.color == color);
        for made in moves.filter(|made| Stage::of(made.number, area) == stage) {
            tally.moves += 1;
            if made.is_good() {
                tally.good_moves += 1;
            } else {
                tally.points_lost += made.points_lost;
            }
        }
        tally
    }

    /// The side's best moves that punished the largest mistakes, in the order of the game.
    pub fn highlights(&self) -> Vec<ReviewedMove> {
        let chance = |made: &ReviewedMove| {
            let is_best = made.played == made.best && made.played != Move::Pass;
            let last = self.reviewed(made.number - 1).filter(|last| last.color != made.color);
            last.map(|last| last.points_lost)
                .filter(|&lost| is_best && lost >= CHANCE)
                .unwrap_or(0.0)
        };
        let mut moves = self.ranked(chance);
        moves.truncate(MAX_LISTED);
        moves.sort_by_key(|made| made.number);
        moves
    }
}
