//! What the coach knows, without its words or screens.
//!
//! A [`Problem`] is a position with a [`Goal`], and an [`Attempt`] judges a student's moves and
//! answers them. A [`Review`] says which positions of a game to analyse, and finds the mistakes.

mod attempt;
mod capture_go;
mod catalog;
mod choice;
mod collection;
mod fate;
mod file_kind;
mod judge;
mod judgement;
mod life;
mod lines;
mod problem;
mod problem_set;
mod review;
mod solution;
mod tactics;

pub use attempt::Attempt;
pub use catalog::{Kind, Listed, catalog, load_catalog};
pub use choice::Choice;
pub use collection::{GRADES, Graded, collection, load_collection};
pub use fate::{Fate, Ground, Prospect, Survival};
pub use file_kind::{FileKind, classify};
pub use judge::Verdict;
pub use judgement::MAX_COMMENT_LENGTH;
pub use life::{Life, NotEnclosed};
pub use lines::{Branch, Lines, Remark};
pub use problem::{Goal, Problem};
pub use problem_set::{MAX_PROBLEMS, Preface, ProblemFile, SetError, problem_sgf, read_problems};
pub use review::{
    Batch, CLOSE_VISITS, Finding, Habit, HabitCost, MAX_MOVES, Mistake, Plan, Reason, Review,
    ReviewedMove, Stage, TOLERANCE, Tally, TooLong, habits, swing,
};
pub use solution::Doubt;
pub use tactics::Tactics;

#[deprecated(note = "renamed to MAX_COMMENT_LENGTH")]
pub const LONGEST_COMMENT: usize = MAX_COMMENT_LENGTH;
#[deprecated(note = "renamed to MAX_MOVES")]
pub const MOST_MOVES: usize = MAX_MOVES;
#[deprecated(note = "renamed to MAX_PROBLEMS")]
pub const MOST_PROBLEMS: usize = MAX_PROBLEMS;
