//! The student's strength at problems, on the scale of the ranks.

use hoshi_engine::{Level, Rank};
use hoshi_store::Progress;

use super::progress::ProgressLog;
use crate::ui::texts::Texts;

/// It is kept as progress, so that of two devices' ratings a restore takes the better founded.
const ITEM: &str = "rating";
const POINTS_PER_RANK: f32 = 100.0;
/// In ranks. A problem so much harder is solved at odds that are e times worse.
const SPREAD: f32 = 3.0;
/// In ranks. The first attempts move it far, and later ones less and less.
const FIRST_STEP: f32 = 3.0;
const LEAST_STEP: f32 = 0.6;
const ATTEMPTS_TO_HALVE_STEP: f32 = 8.0;

#[derive(Clone, Copy, Debug)]
pub struct Rating {
    /// From 0 at the foot of the lowest rank.
    pub points: u32,
    attempts: u32,
}

fn middle_of(rank: Rank) -> f32 {
    (f32::from(rank.stones_above(Rank::LOWEST)) + 0.5) * POINTS_PER_RANK
}

impl Rating {
    /// Until a problem has moved it, it is the `guess`.
    pub fn of(progress: &ProgressLog, guess: Rank) -> Rating {
        match progress.of(ITEM) {
            Progress { done: 0, .. } => Rating::new(middle_of(guess), 0),
            Progress { done, streak, .. } => Rating::new(streak as f32, done),
        }
    }

    fn new(points: f32, attempts: u32) -> Rating {
        let top = middle_of(Rank::HIGHEST) + POINTS_PER_RANK / 2.0 - 1.0;
        Rating { points: points.round().clamp(middle_of(Rank::LOWEST), top) as u32, attempts }
    }

    pub fn to_stored(self) -> (String, Progress) {
        (ITEM.to_owned(), Progress { done: self.attempts, streak: self.points, due: None })
    }

    pub fn rank(self) -> Rank {
        Rank::LOWEST.plus((self.points as f32 / POINTS_PER_RANK) as i8)
    }

    /// Elo's rule: a student is expected to solve half of the problems of their own rank.
    pub fn after(self, problem: Rank, is_solved: bool) -> Rating {
        let harder = (middle_of(problem) - self.points as f32) / POINTS_PER_RANK;
        let surprise = f32::from(u8::from(is_solved)) - 1.0 / (1.0 + (harder / SPREAD).exp());
        let step = FIRST_STEP / (1.0 + self.attempts as f32 / ATTEMPTS_TO_HALVE_STEP);
        let points = self.points as f32 + step.max(LEAST_STEP) * surprise * POINTS_PER_RANK;
        Rating::new(points, self.attempts.saturating_add(1))
    }

    /// The rank, and how far it has moved since it had the `earlier` points.
    pub fn words(self, earlier: u32, texts: Texts) -> String {
        let rank = ("rank", texts.level(Level::Rank(self.rank())).into());
        let tenths = (self.points.abs_diff(earlier) as f32 / POINTS_PER_RANK * 10.0).round();
        let message = match self.points > earlier {
            _ if tenths == 0.0 => return texts.with("drill-rating", &[rank]),
            true => "drill-rating-up",
            false => "drill-rating-down",
        };
        texts.with(
            message,
            &[rank, ("change", texts.decimal(&format!("{:.1}", tenths / 10.0)).into())],
        )
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;

    #[test]
    fn two_weeks_of_sets_find_any_level_from_any_guess() {
        let mut random = StdRng::seed_from_u64(1);
        for student in Rank::all() {
            for guess in [Rank::LOWEST, Rank::LADDER[4], Rank::HIGHEST] {
                let mut rating = Rating::of(&ProgressLog::default(), guess);
                for _ in 0..14 * 8 {
                    let harder = f64::from(rating.rank().stones_above(student));
                    let is_solved = random.random_bool(1.0 / (1.0 + (harder / 3.0).exp()));
                    rating = rating.after(rating.rank(), is_solved);
                }
                assert!(rating.rank().stones_above(student).abs() <= 3, "{student}: {rating:?}");
            }
        }
    }
}
