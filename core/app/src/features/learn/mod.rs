//! Lessons and problems.

mod attempt_board;
mod course;
mod daily;
mod kinds;
mod lesson;
mod lesson_list;
mod lesson_scene;
mod lesson_step;
mod posed;
mod problem;
mod problem_grid;
mod problem_list;
mod problem_scene;
mod progress;
mod rating;
mod schedule;
mod set_id;
mod sets;
mod streak;

pub use lesson::LessonScreen;
pub use lesson_list::LessonList;
pub use problem::ProblemScreen;
pub use problem_grid::ProblemGrid;
pub use problem_list::ProblemList;
