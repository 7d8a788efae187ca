//! The kinds of mistake that come back from game to game.

use super::{Mistake, Reason, Review};

/// A smaller loss makes no habit.
const MIN_LOSS: f32 = 2.0;
/// Nor does what happened in fewer games.
const MIN_GAMES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Habit {
    WeakGroup,
    Atari,
    Cut,
    Ladder,
    Race,
    MissedChance,
    SmallMove,
    Overplay,
    EarlyPass,
}

impl Habit {
    /// `None` for a reason that says too little.
    pub fn of(reason: Reason) -> Option<Habit> {
        Some(match reason {
            Reason::WeakGroup { .. } | Reason::LostGroup { .. } => Habit::WeakGroup,
            Reason::LeftInAtari { .. } => Habit::Atari,
            Reason::CutAllowed { .. } => Habit::Cut,
            Reason::CaughtInLadder { .. } | Reason::BrokenLadder { .. } => Habit::Ladder,
            Reason::LostRace { .. } => Habit::Race,
            Reason::MissedCapture { .. }
            | Reason::SparedGroup { .. }
            | Reason::MissedAttack { .. } => Habit::MissedChance,
            Reason::SmallMove { .. } | Reason::Needless | Reason::OnEdge => Habit::SmallMove,
            Reason::Doomed => Habit::Overplay,
            Reason::Passed => Habit::EarlyPass,
            _ => return None,
        })
    }
}

/// What one habit has cost.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HabitCost {
    pub habit: Habit,
    pub points_lost: f32,
    /// Its worst case in each game that has one, with that game's index. The worst comes first.
    pub cases: Vec<(usize, Mistake)>,
}

/// The habits of each review's side, the costliest first. Only moves that had a close look count.
pub fn habits<'a>(reviews: impl IntoIterator<Item = &'a Review>) -> Vec<HabitCost> {
    let mut costs: Vec<HabitCost> = Vec::new();
    for (game, review) in reviews.into_iter().enumerate() {
        let is_close = |position| review.finding(position).is_some_and(|it| it.is_close_look());
        let mut moves = review.ranked(|made| made.points_lost);
        moves.retain(|it| {
            it.points_lost >= MIN_LOSS && is_close(it.number - 1) && is_close(it.number)
        });
        let mut missed = Vec::new();
        for mistake in review.explained(moves) {
            let Some(habit) = Habit::of(mistake.reason) else { continue };
            // A point that is missed many times over is lost only once.
            if missed.contains(&mistake.made.best) {
                continue;
            }
            missed.push(mistake.made.best);
            let place = costs.iter().position(|cost| cost.habit == habit).unwrap_or_else(|| {
                costs.push(HabitCost { habit, points_lost: 0.0, cases: Vec::new() });
                costs.len() - 1
            });
            let cost = &mut costs[place];
            cost.points_lost += mistake.made.points_lost;
            if cost.cases.last().is_none_or(|case| case.0 != game) {
                cost.cases.push((game, mistake));
            }
        }
    }
    costs.retain(|cost| cost.cases.len() >= MIN_GAMES);
    costs.sort_by(|a, b| b.points_lost.total_cmp(&a.points_lost));
    for cost in &mut costs {
        cost.cases.sort_by(|a, b| b.1.made.points_lost.total_cmp(&a.1.made.points_lost));
    }
    costs
}
