//! Lessons, problems, help during a game, and reviews.

mod advice;
mod course;
mod drill;
mod learn;
mod lesson;
mod lesson_scene;
mod mistake;
mod review;
mod review_scene;
mod schedule;
mod shelves;
mod table;
mod variation;
mod words;

use std::collections::BTreeMap;

pub use advice::Advice;
use drill::Drill;
use hoshi_coach::Problem;
use hoshi_rules::Point;
use hoshi_store::{ProblemSet, Progress};
use lesson::Lesson;
use review::Study;
use variation::Variation;
pub use words::annotated_record;

use crate::board::Pointing;
use crate::failure::Step;
use crate::state::State;
use crate::{CoachAction, Control, Event, Screen, Texts};

#[derive(Default)]
pub struct Coach {
    pub pointing: Pointing,
    /// The hint in a lesson or a problem, until the next move.
    hint: Option<Point>,
    progress: BTreeMap<String, Progress>,
    sets: Vec<ProblemSet>,
    /// The set that was read last, by its id.
    read_set: Option<(i64, Vec<Problem>)>,
    lesson: Option<Lesson>,
    drill: Option<Drill>,
    pub study: Option<Study>,
    variation: Option<Variation>,
}

impl Coach {
    /// Whether a screen has anything to show.
    pub fn has(&self, screen: Screen) -> bool {
        match screen {
            Screen::Lesson => self.lesson.is_some(),
            Screen::Problem => self.drill.is_some(),
            Screen::Review => self.study.is_some(),
            Screen::Mistake => self.study.as_ref().is_some_and(|study| study.mistake.is_some()),
            Screen::Variation => self.variation.is_some(),
            _ => true,
        }
    }

    /// Lets go of what belongs to screens that have closed.
    pub fn keep_only(&mut self, open: &[Screen]) {
        let is_closed = |screen| !open.contains(&screen);
        self.lesson.take_if(|_| is_closed(Screen::Lesson));
        self.drill.take_if(|_| is_closed(Screen::Problem));
        self.read_set.take_if(|_| is_closed(Screen::Problem));
        self.study.take_if(|_| is_closed(Screen::Review));
        self.variation.take_if(|_| is_closed(Screen::Variation));
        if let Some(study) = &mut self.study {
            study.mistake.take_if(|_| is_closed(Screen::Mistake));
        }
    }

    pub fn place(&self) -> Option<String> {
        let review = self.study.as_ref().map(|study| format!("review {}", study.id));
        let lesson = || self.lesson.as_ref().map(|lesson| format!("lesson {}", lesson.name()));
        review.or_else(lesson).or_else(|| self.drill.as_ref().map(Drill::place))
    }

    /// A job of a review or a variation has failed.
    pub fn stall(&mut self) {
        self.study.iter_mut().for_each(|study| study.is_stopped = true);
        self.variation.iter_mut().for_each(|variation| variation.is_stalled = true);
    }

    fn position_changed(&mut self) {
        (self.pointing, self.hint) = (self.pointing.after_move(), None);
    }
}

impl State {
    pub fn act_as_coach(&mut self, action: CoachAction) -> Step {
        self.withdraw_question();
        match (action, self.screen()) {
            (CoachAction::Hint, Screen::Game) => self.ask_for_hint()?,
            (CoachAction::Hint, Screen::Lesson) => self.hint_in_lesson(),
            (CoachAction::Hint, Screen::Problem) => self.hint_in_problem()?,
            (CoachAction::Hint, Screen::Variation) => self.hint_in_variation(),
            (CoachAction::Estimate, Screen::Game) => self.toggle_estimate(),
            (CoachAction::OpenLesson { name }, _) => self.open_lesson(&name)?,
            (CoachAction::Answer { number }, Screen::Lesson) => self.answer_question(number)?,
            (CoachAction::StartOver, Screen::Lesson) => self.step_lesson(0)?,
            (CoachAction::StartOver, Screen::Problem) => self.restart_problem(),
            (CoachAction::Previous, Screen::Lesson) => self.step_lesson(-1)?,
            (CoachAction::Next, Screen::Lesson) => self.step_lesson(1)?,
            (CoachAction::Next, Screen::Problem) => self.next_problem()?,
            (CoachAction::Next, Screen::Mistake) => self.next_mistake()?,
            (CoachAction::OpenProblems { shelf }, _) => self.open_shelf(&shelf)?,
            (CoachAction::AskDeleteSet { id }, _) => self.ask_delete_set(id),
            (CoachAction::DeleteSet { id }, Screen::Problems) => self.delete_set(id)?,
            (CoachAction::Review { id }, _) => self.open_review(id)?,
            (CoachAction::RunReview { on }, _) => self.run_review(on),
            (CoachAction::ShareReview, _) => self.share_review(),
            (CoachAction::ShowMistake { number }, _) => self.show_mistake(number as usize)?,
            (CoachAction::TryAgain, Screen::Mistake) => self.explore_mistake(false)?,
            (CoachAction::ShowLine, Screen::Mistake) => self.explore_mistake(true)?,
            (CoachAction::KeepMistake, Screen::Mistake) => self.keep_mistake()?,
            _ => {}
        }
        Ok(())
    }

    pub fn refresh_progress(&mut self) -> Step {
        (self.coach.progress, self.coach.sets) =
            (self.store.progress()?, self.store.problem_sets()?);
        Ok(())
    }

    fn progress_in(&self, item: &str) -> Progress {
        self.coach.progress.get(item).copied().unwrap_or_default()
    }

    fn save_progress(&mut self, item: String, progress: Progress) -> Step {
        if progress != self.progress_in(&item) {
            self.store.save_progress(&item, progress)?;
            self.coach.progress.insert(item, progress);
        }
        Ok(())
    }
}

impl Texts {
    pub(crate) fn coach(self, message: &str, action: CoachAction) -> Control {
        self.control(message, Event::Coach { action })
    }
}
