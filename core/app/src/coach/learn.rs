//! The way through the course: the list of lessons, and what a student can do in one.

use hoshi_engine::{Level, Rank};
use hoshi_rules::{Color, Point, Size};
use hoshi_store::{Progress, Setup};
use rand::RngExt;

use super::course::{Ask, COURSE};
use super::lesson::Lesson;
use crate::failure::{Failure, Step};
use crate::screens::Menu;
use crate::state::State;
use crate::texts::widget_id;
use crate::{CoachAction, Control, Effect, Refusal, Row, RowGroup, Screen};

/// Easy is stronger than the weakest rank, so it gives these.
const FIRST_HANDICAP: usize = 3;

fn item(chapter: usize) -> String {
    format!("lesson {}", widget_id(COURSE[chapter].message))
}

impl State {
    pub fn learn_menu(&self) -> Menu {
        let texts = self.texts;
        let left =
            |chapter: usize| COURSE[chapter].steps.len().saturating_sub(self.steps_done(chapter));
        let open = |message: &str, chapter: usize| {
            let name = widget_id(COURSE[chapter].message).to_owned();
            texts.coach(message, CoachAction::OpenLesson { name })
        };
        let entry = |chapter: usize| {
            let (message, done) = (COURSE[chapter].message, self.steps_done(chapter));
            let steps = [("done", done.into()), ("total", COURSE[chapter].steps.len().into())];
            let detail = match (done, left(chapter)) {
                (0, _) => None,
                (_, 0) => Some(texts.get("learn-done")),
                _ => Some(texts.with("learn-progress", &steps)),
            };
            Row::entry(Control { id: message.to_owned(), ..open(message, chapter) }, detail)
        };
        let next = (0..COURSE.len()).find(|&chapter| left(chapter) > 0);
        let is_new = (0..COURSE.len()).all(|chapter| self.steps_done(chapter) == 0);
        let onward = if is_new { "learn-begin" } else { "action-continue" };
        Menu {
            title: "title-learn",
            groups: vec![
                RowGroup::paragraph(texts.get("learn-intro")),
                RowGroup::plain((0..COURSE.len()).map(entry).collect()),
            ],
            footer: Vec::from_iter(next.map(|next| open(onward, next).primary_if(true))),
        }
    }

    fn steps_done(&self, chapter: usize) -> usize {
        self.progress_in(&item(chapter)).done as usize
    }

    pub fn open_lesson(&mut self, name: &str) -> Step {
        let Some(chapter) = COURSE.iter().position(|it| widget_id(it.message) == name) else {
            return Ok(());
        };
        self.refresh_progress()?;
        let done = self.steps_done(chapter);
        self.show_step(chapter, if done < COURSE[chapter].steps.len() { done } else { 0 })
    }

    fn show_step(&mut self, chapter: usize, step: usize) -> Step {
        let lesson = Lesson::new(chapter, step, self.random.random());
        let lesson = lesson.map_err(|error| Failure::Bug(error.to_string()))?;
        self.effects.push(Effect::Announce { text: self.lesson_text(&lesson) });
        let is_read = matches!(lesson.exercise().ask, Ask::Read | Ask::Explore);
        (self.coach.lesson, self.coach.hint) = (Some(lesson), None);
        self.open(Screen::Lesson)?;
        if is_read { self.pass_step(chapter, step) } else { Ok(()) }
    }

    /// After a wrong move, touching the board is enough to try again.
    pub fn clear_wrong_try(&mut self) {
        let is_shown = self.screen() == Screen::Lesson;
        let lesson = self.coach.lesson.as_mut().filter(|it| is_shown && !it.is_passed());
        lesson
            .filter(|it| it.attempt.verdict().is_some())
            .into_iter()
            .for_each(|it| it.attempt.restart());
    }

    pub(super) fn may_go_on(&self, lesson: &Lesson) -> bool {
        lesson.is_passed() || lesson.is_text() || lesson.step < self.steps_done(lesson.chapter)
    }

    /// Goes back a step, starts this one over, or goes on, into the next lesson if need be.
    pub(super) fn step_lesson(&mut self, by: isize) -> Step {
        let lesson = self.coach.lesson.as_ref().filter(|lesson| by <= 0 || self.may_go_on(lesson));
        let Some(&Lesson { chapter, step, .. }) = lesson else { return Ok(()) };
        if by > 0 {
            self.pass_step(chapter, step)?;
        }
        match step.saturating_add_signed(by) {
            step if step < COURSE[chapter].steps.len() => self.show_step(chapter, step),
            _ if chapter + 1 < COURSE.len() => self.show_step(chapter + 1, 0),
            _ => self.start_first_game(),
        }
    }

    fn pass_step(&mut self, chapter: usize, step: usize) -> Step {
        let done = self.steps_done(chapter).max(step + 1) as u32;
        self.save_progress(item(chapter), Progress { done, ..Progress::default() })
    }

    pub(super) fn note_lesson_progress(&mut self) -> Step {
        let Some(lesson) = self.coach.lesson.as_ref().filter(|it| it.is_passed()) else {
            return Ok(());
        };
        self.effects.push(Effect::Announce { text: self.lesson_text(lesson) });
        self.pass_step(lesson.chapter, lesson.step)
    }

    fn start_first_game(&mut self) -> Step {
        self.change_settings(|new| (new.atari_warning, new.border_warning) = (true, true))?;
        let has_ranks = self.networks.in_use().is_some();
        let (level, handicap) = if has_ranks {
            (Level::Rank(Rank::LADDER[0]), 0)
        } else {
            (Level::Easy, FIRST_HANDICAP)
        };
        let mut setup = Setup { handicap, ..Setup::even(Size::NINE) };
        setup.komi = setup.rules.komi(handicap);
        setup.players[Color::White.index()].level = Some(level.to_string());
        self.start(setup)
    }

    pub(super) fn answer_question(&mut self, number: i32) -> Step {
        if let Some(lesson) = self.coach.lesson.as_mut().filter(|lesson| !lesson.is_passed()) {
            lesson.answer = lesson.question().map(|(_, right)| number == right);
        }
        self.announce_status();
        self.note_lesson_progress()
    }

    /// Some steps ask the student to try a move that the rules refuse.
    pub fn learn_from(&mut self, refusal: Refusal) -> Step {
        let is_shown = self.screen() == Screen::Lesson;
        match &mut self.coach.lesson {
            Some(lesson) if is_shown && lesson.exercise().ask == Ask::Refused(refusal) => {
                (lesson.answer, self.coach.hint) = (Some(true), None);
                self.note_lesson_progress()
            }
            _ => Ok(()),
        }
    }

    pub(super) fn hint_in_lesson(&mut self) {
        let Some(lesson) = self.coach.lesson.as_mut().filter(|lesson| lesson.wants_move()) else {
            return;
        };
        let (ask, game) = (lesson.exercise().ask, lesson.attempt.game());
        let refusal = |point: Point| game.check(Color::Black, point).err().map(Refusal::from);
        let refused =
            game.size().points().find(|&point| refusal(point).map(Ask::Refused) == Some(ask));
        let answers = lesson.attempt.answers();
        let answer = answers.get(if ask == Ask::AnyMove { answers.len() / 2 } else { 0 });
        self.coach.position_changed();
        self.coach.hint = refused.or(answer.and_then(|answer| answer.point()));
        self.announce_status();
    }
}
