//! The list of lessons.

use super::course::{COURSE, Chapter};
use super::progress::ProgressLog;
use crate::api::{CoachAction, Control, Experience, Row, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::services::experience;
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::{Menu, note};

const FIRST_BEYOND_THE_RULES: &str = "lesson-eyes";

#[derive(Default)]
pub struct LessonList {
    progress: ProgressLog,
    experience: Option<Experience>,
}

impl Controller for LessonList {
    fn screen(&self) -> Screen {
        Screen::Learn
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        if let Message::Refresh = message {
            self.progress = ProgressLog::load(&cx.store)?;
            self.experience = experience::from_stored(&cx.store.settings()?);
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let done = |chapter: &Chapter| chapter.steps_done(&self.progress);
        let open = |message: &str, chapter: &Chapter| {
            texts.coach(message, CoachAction::OpenLesson { name: chapter.name().to_owned() })
        };
        let entry = |chapter: &Chapter| {
            let (done, total) = (done(chapter), chapter.steps.len());
            let detail = match done {
                0 => None,
                _ if done >= total => Some(texts.get("learn-done")),
                _ => Some(
                    texts.with("learn-progress", &[("done", done.into()), ("total", total.into())]),
                ),
            };
            let id = chapter.message.to_owned();
            Row::entry(Control { id, ..open(chapter.message, chapter) }, detail)
        };
        let is_known = |chapter: &&Chapter| match self.experience {
            Some(Experience::KnowsRules) => chapter.message != FIRST_BEYOND_THE_RULES,
            experience => experience == Some(Experience::HasRank),
        };
        let next = COURSE.iter().skip_while(is_known).find(|it| done(it) < it.steps.len());
        let is_new = COURSE.iter().all(|chapter| done(chapter) == 0);
        let onward = if is_new { "learn-begin" } else { "action-continue" };
        let groups =
            vec![note(texts, "learn-intro"), RowGroup::plain(COURSE.iter().map(entry).collect())];
        let problems = || texts.opener("learn-problems", Screen::Problems);
        let footer = vec![next.map_or_else(problems, |next| open(onward, next)).primary()];
        Menu { title: "title-learn", groups, footer }.into()
    }
}
