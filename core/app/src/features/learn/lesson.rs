//! The lesson screen: the way through the course, step by step.

use hoshi_engine::{Level, Rank};
use hoshi_game::{Player, Terms};
use hoshi_rules::{Move, Preset, Size};
use hoshi_store::{Progress, Setup};
use rand::RngExt;

use super::course::{Ask, COURSE, Chapter};
use super::lesson_scene::{scene, text};
use super::lesson_step::LessonStep;
use super::progress::ProgressLog;
use super::set_id::SetId;
use super::sets::load_problems;
use crate::api::{CoachAction, Event, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::services::scheduler::Work;
use crate::ui::Content;
use crate::ui::board::{BoardInput, Intent};
use crate::ui::failure::{Failure, Step};

/// Easy is stronger than the weakest rank, so it gives these.
const FIRST_HANDICAP: usize = 3;

pub struct LessonScreen {
    step: LessonStep,
    progress: ProgressLog,
}

fn begin(chapter: usize, number: usize, cx: &mut Context) -> Result<LessonStep, Failure> {
    let step = LessonStep::new(chapter, number, cx.random.random());
    let step = step.map_err(|error| Failure::Bug(error.to_string()))?;
    cx.effects.announce(text(cx.texts(), &step));
    Ok(step)
}

fn start_first_game(cx: &mut Context) -> Step {
    cx.change_settings(|new| (new.atari_warning, new.border_warning) = (true, true))?;
    let (level, handicap) = match cx.networks.in_use() {
        Some(_) => (Level::Rank(Rank::LOWEST), 0),
        None => (Level::Easy, FIRST_HANDICAP),
    };
    let terms = Terms::new(Size::NINE, Preset::default(), handicap);
    let setup = Setup::new(terms, [Player::default(), Player::computer(level)]);
    cx.start(Route::StartGame(setup, Default::default()));
    Ok(())
}

/// A browser that cannot fetch the problems goes on without them.
fn has_drills_at_hand(chapter: &Chapter) -> bool {
    chapter.has_drills() && load_problems().is_ok() && chapter.drills().next().is_some()
}

impl LessonScreen {
    /// At the first step that has not been passed.
    pub fn open(name: &str, cx: &mut Context) -> Result<Option<LessonScreen>, Failure> {
        let Some(chapter) = COURSE.iter().position(|chapter| chapter.name() == name) else {
            return Ok(None);
        };
        let progress = ProgressLog::load(&cx.store)?;
        let done = COURSE[chapter].steps_done(&progress);
        let number = if done < COURSE[chapter].steps.len() { done } else { 0 };
        Ok(Some(LessonScreen { step: begin(chapter, number, cx)?, progress }))
    }

    fn steps_done(&self) -> usize {
        COURSE[self.step.chapter].steps_done(&self.progress)
    }

    fn may_go_on(&self) -> bool {
        self.step.is_passed() || self.step.is_text() || self.step.number < self.steps_done()
    }

    fn show(&mut self, chapter: usize, number: usize, cx: &mut Context) -> Step {
        self.step = begin(chapter, number, cx)?;
        self.pass_if_only_read(cx)
    }

    /// After a lesson's last step come its drills or its game, and then the next lesson.
    fn go_on(&mut self, cx: &mut Context) -> Step {
        self.pass(cx)?;
        let LessonStep { chapter, number, .. } = self.step;
        if number + 1 < COURSE[chapter].steps.len() {
            self.show(chapter, number + 1, cx)
        } else if self.step.exercise().ask == Ask::FirstGame {
            start_first_game(cx)
        } else if has_drills_at_hand(&COURSE[chapter]) {
            cx.close();
            cx.open(Route::Problem { set: SetId::Drills(chapter).name(), index: Some(0) });
            Ok(())
        } else if chapter + 1 < COURSE.len() {
            self.show(chapter + 1, 0, cx)
        } else {
            cx.close();
            cx.go_to(Screen::Learn);
            Ok(())
        }
    }

    fn pass(&mut self, cx: &mut Context) -> Step {
        let done = self.steps_done().max(self.step.number + 1) as u32;
        let item = COURSE[self.step.chapter].item();
        let progress = Progress { done, ..Progress::default() };
        Ok(self.progress.save(vec![(item, progress)], &[], &mut cx.store)?)
    }

    fn pass_if_only_read(&mut self, cx: &mut Context) -> Step {
        if matches!(self.step.exercise().ask, Ask::Read | Ask::Explore) {
            self.pass(cx)
        } else {
            Ok(())
        }
    }

    fn pass_if_right(&mut self, cx: &mut Context) -> Step {
        if !self.step.is_passed() {
            return Ok(());
        }
        cx.effects.announce(text(cx.texts(), &self.step));
        self.pass(cx)
    }

    fn act(&mut self, action: CoachAction, cx: &mut Context) -> Step {
        let LessonStep { chapter, number, .. } = self.step;
        match action {
            CoachAction::Hint if self.step.offers_help() => {
                if self.step.has_failed_on_board() {
                    self.step.board.restart();
                }
                self.step.show_hint();
                cx.effects.announce_status();
                Ok(())
            }
            CoachAction::Answer { number } if !self.step.is_passed() => {
                self.step.answer = self.step.question().map(|(_, right)| number == right);
                cx.effects.announce_status();
                self.pass_if_right(cx)
            }
            CoachAction::StartOver => self.show(chapter, number, cx),
            CoachAction::Previous => self.show(chapter, number.saturating_sub(1), cx),
            CoachAction::Next if self.may_go_on() => self.go_on(cx),
            _ => Ok(()),
        }
    }
}

impl Controller for LessonScreen {
    fn screen(&self) -> Screen {
        Screen::Lesson
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        let step = &mut self.step;
        let is_judged = match message {
            Message::Refresh => return self.pass_if_only_read(cx),
            Message::Coach(action) => return self.act(action, cx),
            Message::Board(Intent::Play(played)) if step.allows(played) => {
                step.board.play(played, cx).is_some()
            }
            Message::Answer(_) => step.board.reply(cx).is_some(),
            // Some steps ask the student to try a move that the rules refuse.
            Message::Board(Intent::Refused(why)) if step.exercise().ask == Ask::Refused(why) => {
                (step.answer, step.board.hint) = (Some(true), None);
                true
            }
            // After a wrong move, touching the board is enough to try again.
            Message::Board(Intent::Touch { point, confirm }) if step.has_failed_on_board() => {
                step.board.restart();
                let point = point.into();
                cx.send(if confirm { Event::Tap { point } } else { Event::Click { point } });
                false
            }
            Message::Board(Intent::TouchPass)
                if step.has_failed_on_board() && step.allows(Move::Pass) =>
            {
                step.board.restart();
                cx.send(Event::Pass);
                false
            }
            _ => false,
        };
        if is_judged { self.pass_if_right(cx) } else { Ok(()) }
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        scene(&self.step, self.may_go_on(), cx).into()
    }

    fn job(&self, _: &Context) -> Option<Work<'_>> {
        self.step.board.job()
    }

    fn input(&mut self) -> Option<&mut BoardInput> {
        Some(&mut self.step.board.input)
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Lesson(COURSE[self.step.chapter].name().to_owned()))
    }
}
