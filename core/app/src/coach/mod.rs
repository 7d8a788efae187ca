//! Lessons, problems, help during a game, and reviews.

mod advice;
mod course;
mod drill;
mod lesson;
mod mistake;
mod review;
mod review_scene;
mod schedule;
mod shelves;
mod variation;
mod words;

use std::collections::BTreeMap;

pub use advice::Advice;
use drill::Drill;
use hoshi_coach::{Attempt, Problem};
use hoshi_engine::Analysis;
use hoshi_rules::{Move, Point};
use hoshi_store::{ProblemSet, Progress};
use lesson::Lesson;
use review::Study;
use variation::Variation;
pub use words::annotated_record;

use crate::board::{Pointing, Scene, Table};
use crate::computer::Work;
use crate::draw::{Marks, Sign};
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

    fn attempt(&self) -> Option<&Attempt> {
        match self.screen() {
            Screen::Lesson => Some(&self.coach.lesson.as_ref()?.attempt),
            Screen::Problem => Some(&self.coach.drill.as_ref()?.attempt),
            _ => None,
        }
    }

    /// Changes the attempt on the screen by at most one move, and tells of what follows.
    fn change_attempt(&mut self, change: impl FnOnce(&mut Attempt)) -> Step {
        let attempt = match (self.screen(), &mut self.coach.lesson, &mut self.coach.drill) {
            (Screen::Lesson, Some(lesson), _) => &mut lesson.attempt,
            (Screen::Problem, _, Some(drill)) => &mut drill.attempt,
            _ => return Ok(()),
        };
        let (was_open, made) = (attempt.verdict().is_none(), attempt.made());
        change(attempt);
        let verdict = attempt.verdict().filter(|_| was_open);
        if attempt.made() > made {
            self.coach.position_changed();
            self.tell_of_last_move();
        }
        let Some(verdict) = verdict else { return Ok(()) };
        self.announce_status();
        if self.screen() == Screen::Lesson {
            self.note_lesson_progress()
        } else {
            self.note_verdict(verdict)
        }
    }

    pub fn make_reply(&mut self) -> Step {
        self.change_attempt(Attempt::reply)
    }

    pub fn coach_table(&self) -> Option<Table<'_>> {
        let coach = &self.coach;
        let (game, may_move) = match self.screen() {
            Screen::Lesson => {
                coach.lesson.as_ref().map(|it| (it.attempt.game(), it.wants_move()))?
            }
            Screen::Problem => self.attempt().map(|it| (it.game(), it.is_students_turn()))?,
            Screen::Review => (&coach.study.as_ref()?.game, true),
            Screen::Mistake => (&coach.study.as_ref()?.mistake.as_ref()?.game, true),
            Screen::Variation => (&coach.variation.as_ref()?.game, true),
            _ => return None,
        };
        Some(Table { game, may_move, pointing: coach.pointing })
    }

    /// Makes a move that has been checked.
    pub fn coach_move(&mut self, played: Move) -> Step {
        match self.screen() {
            Screen::Lesson if !self.coach.lesson.as_ref().is_some_and(|it| it.allows(played)) => {
                Ok(())
            }
            Screen::Lesson | Screen::Problem => {
                self.change_attempt(|it| it.play(played).unwrap_or_default())
            }
            _ => self.explore(played),
        }
    }

    pub fn coach_work(&self) -> Option<Work> {
        if let Some(attempt) = self.attempt() {
            return attempt.awaits_reply().then_some(Work::Reply);
        }
        // A review goes on beneath its own screens only.
        self.coach_table()?;
        self.variation_work().or_else(|| self.coach.study.as_ref()?.work())
    }

    pub fn take_analysis(&mut self, analysis: Analysis) {
        match (self.screen(), &mut self.coach.variation, &mut self.session) {
            (Screen::Variation, Some(variation), _) => variation.take(analysis),
            (_, _, Some(session)) => session.advice.analysis = Some(analysis),
            _ => {}
        }
        self.announce_status();
    }

    pub fn coach_scene(&self) -> Option<Scene<'_>> {
        let (table, coach) = (self.coach_table()?, &self.coach);
        let mut marks = Marks::of(table.game, None).pointed_at(table);
        if let Some(attempt) = self.attempt() {
            let start = attempt.problem().start.board();
            let stays = |&point: &Point| table.game.board()[point] == start[point];
            marks.sign(attempt.problem().target().into_iter().filter(stays), Sign::Target);
            marks.sign(coach.hint, Sign::Hint);
        }
        let scene =
            Scene { marks, refusal: table.pointing.refusal, ..Scene::of(self.texts, table.game) };
        let scene = match self.screen() {
            Screen::Lesson => self.lesson_scene(scene, coach.lesson.as_ref()?, table),
            Screen::Problem => self.problem_scene(scene, coach.drill.as_ref()?),
            Screen::Review => self.review_scene(scene, coach.study.as_ref()?),
            Screen::Mistake => self.mistake_scene(scene, coach.study.as_ref()?)?,
            _ => self.variation_scene(scene, coach.variation.as_ref()?),
        };
        let pointing = self.pointing_status(table).filter(|_| table.may_move);
        Some(Scene { status: pointing.unwrap_or(scene.status), ..scene })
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
