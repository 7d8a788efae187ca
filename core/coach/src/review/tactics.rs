//! The reasons that the rules can show: ataris, captures, ladders and cuts.

use hoshi_rules::{Game, Point};

use super::Reason;
use super::comparison::{Comparison, Story};
use super::ladder::Ladder;

/// A chase of fewer ataris is no ladder.
const MIN_LADDER: usize = 3;
/// Stones that are held so surely after either move are not what was at stake.
const SURE: f32 = 0.6;

/// The opponent's stones that the last move took.
fn taken(game: &Game) -> Vec<Point> {
    let Some(turn) = game.turns().last() else { return Vec::new() };
    turn.removed.iter().filter(|stone| stone.1 != turn.color).map(|stone| stone.0).collect()
}

impl Comparison<'_> {
    pub fn left_in_atari(&self) -> Option<Story> {
        let (reply, better) = (self.reply?, &self.better);
        self.played.answered(reply)?;
        let mut strings = Comparison::strings_at(&self.played.game, reply, self.color);
        strings.retain(|string| self.played.liberties(string[0]) == 1);
        let stones = strings.into_iter().max_by_key(Vec::len)?;
        // The better move must leave neither these in atari, nor as many others.
        let is_as_bad = |string: &Vec<Point>| {
            better.game.board()[string[0]] == Some(self.color)
                && better.liberties(string[0]) == 1
                && (string.len() >= stones.len() || string.iter().any(|at| stones.contains(at)))
        };
        let old = Vec::from_iter(stones.iter().copied().filter(|&at| self.is_stone(at)));
        if better.game.board().strings().iter().any(is_as_bad) || better.mean_hold(&old) < -SURE {
            return None;
        }
        Story::of(stones, |stones, at| Reason::LeftInAtari { stones, at })
    }

    pub fn missed_capture(&self) -> Option<Story> {
        let stones = taken(&self.better.game);
        if !taken(&self.played.game).is_empty() || self.played.mean_hold(&stones) > SURE {
            return None;
        }
        Story::of(stones, |stones, at| Reason::MissedCapture { stones, at })
    }

    pub fn caught_in_ladder(&self) -> Option<Story> {
        let point = self.played.made.point()?;
        let mut strings = Comparison::strings_at(self.game, point, self.color).into_iter();
        let runner = strings.find(|string| self.game.board().liberties(string[0]).len() == 1)?;
        let ladder = Ladder::read(&self.played.game, runner[0])?;
        let stones = self.played.game.board().string(runner[0]);
        if !ladder.catches || ladder.ataris < MIN_LADDER || self.played.mean_hold(&stones) > 0.0 {
            return None;
        }
        Story::of(stones, |stones, _| Reason::CaughtInLadder { stones, at: runner[0] })
    }

    pub fn broken_ladder(&self) -> Option<Story> {
        let (point, reply) = (self.played.made.point()?, self.reply?);
        let strings = Comparison::strings_at(&self.played.game, point, self.color.opponent());
        let mut strings = strings.into_iter();
        let prey =
            strings.find(|string| self.played.game.board().liberties(string[0]) == [reply])?;
        let ladder = Ladder::read(&self.played.answered(reply)?, prey[0])?;
        if ladder.catches || ladder.ataris < MIN_LADDER || self.better.liberties(prey[0]) == 1 {
            return None;
        }
        Story::of(prey, |_, at| Reason::BrokenLadder { at })
    }

    pub fn cut_allowed(&self) -> Option<Story> {
        let cut = self.reply?;
        let parts = self.parts_after_cut(&self.played.answered(cut)?, cut)?;
        let still_cuts = |game: Game| self.parts_after_cut(&game, cut).is_some();
        if self.better.answered(cut).is_some_and(still_cuts) {
            return None;
        }
        // Only stones that were there can have been connected by another move.
        let is_old = |string: &&Vec<Point>| string.iter().any(|&at| self.is_stone(at));
        let weight = parts.iter().map(Vec::len).min()? as f32 + 1.0;
        let story = Story { reason: Reason::CutAllowed { cut }, stones: parts.concat(), weight };
        (parts.iter().filter(is_old).count() > 1).then_some(story)
    }

    /// The player's strings that a stone has parted, if it cannot simply be taken, and they have no
    /// liberty in common.
    fn parts_after_cut(&self, game: &Game, cut: Point) -> Option<Vec<Vec<Point>>> {
        let (board, parts) = (game.board(), Comparison::strings_at(game, cut, self.color));
        let first = board.liberties(parts.first()?[0]);
        let is_apart =
            |part: &Vec<Point>| board.liberties(part[0]).iter().all(|at| !first.contains(at));
        let stands = || Ladder::read(game, cut).is_some_and(|ladder| !ladder.catches);
        (parts[1..].iter().any(is_apart) && stands()).then_some(parts)
    }

    fn is_stone(&self, at: Point) -> bool {
        self.game.board()[at].is_some()
    }
}
