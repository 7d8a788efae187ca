//! What the coach's boards share: the position, a move on it, the job that it calls for, the scene.

use hoshi_coach::Attempt;
use hoshi_engine::Analysis;
use hoshi_rules::{Move, Point};

use crate::Screen;
use crate::board::{Scene, Table};
use crate::computer::Work;
use crate::draw::{Marks, Sign};
use crate::failure::Step;
use crate::state::State;

impl State {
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
}
