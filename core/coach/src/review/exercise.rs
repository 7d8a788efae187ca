//! A mistake as a problem.

use hoshi_engine::Snapshot;
use hoshi_record::{Cursor, Info, Mark, Record};
use hoshi_rules::{Color, Game, Move};

use super::{Mistake, TOLERANCE};
use crate::judgement::RIGHT_MARK;

/// A candidate with less than one in so many of the search's visits has not been weighed.
const WEIGHED_SHARE: u32 = 400;

impl Mistake {
    /// The better move, and all others that a search of the position puts within a point of its
    /// favourite.
    pub fn answers(&self, search: Option<&Snapshot>) -> Vec<Move> {
        let mut answers = vec![self.made.best];
        let Some(Snapshot { visits, candidates, .. }) = search else { return answers };
        let sign = if self.made.color == Color::Black { 1.0 } else { -1.0 };
        let best = candidates.first().map_or(0.0, |best| sign * best.black_lead);
        let good = candidates.iter().filter(|it| {
            it.visits * WEIGHED_SHARE >= *visits
                && sign * it.black_lead >= best - TOLERANCE
                && ![self.made.best, self.made.played].contains(&it.played)
        });
        answers.extend(good.map(|it| it.played));
        answers
    }

    /// SGF in which the played move has a cross, and is answered with `why`. `game` is the position
    /// before it. `None` if an answer is illegal there.
    pub fn to_problem(
        &self,
        game: &Game,
        answers: &[Move],
        question: &str,
        why: &str,
    ) -> Option<String> {
        let color = self.made.color;
        let start = Game::from_position(game.board().clone(), color, game.rules, game.komi);
        let mut cursor = Cursor::new(Record::from_game(&start, Info::default()));
        cursor.set_comment(question).ok()?;
        if let Some(point) = self.made.played.point() {
            cursor.add_mark(Mark::Cross(point)).ok()?;
        }
        for &answer in answers {
            cursor.play(color, answer).ok()?;
            cursor.set_comment(RIGHT_MARK).ok()?;
            cursor.back();
        }
        // A record may have a move that the rules forbid.
        if cursor.play(color, self.made.played).is_ok() {
            cursor.set_comment(why).ok()?;
            let named = self.reason.point();
            for &stone in self.stones.iter().filter(|&&stone| Some(stone) != named) {
                cursor.add_mark(Mark::Triangle(stone)).ok()?;
            }
            // The board of a problem may have no coordinates.
            if let Some(point) = named {
                cursor.add_mark(Mark::Label(point, game.size().vertex(point))).ok()?;
            }
        }
        Some(cursor.into_record().to_sgf())
    }
}
