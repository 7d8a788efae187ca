//! Lessons and problems.

mod attempt_board;
mod course;
mod lesson;
mod lesson_list;
mod lesson_scene;
mod lesson_step;
mod problem;
mod problem_list;
mod problem_scene;
mod progress;
mod schedule;
mod sets;

pub use lesson::LessonScreen;
pub use lesson_list::LessonList;
pub use problem::ProblemScreen;
pub use problem_list::ProblemList;
