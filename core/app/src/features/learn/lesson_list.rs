//! The list of lessons.

use super::course::{COURSE, Chapter};
use super::progress::ProgressLog;
use crate::api::{CoachAction, Control, Row, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::{Menu, note};

#[derive(Default)]
pub struct LessonList {
    progress: ProgressLog,
}

impl Controller for LessonList {
    fn screen(&self) -> Screen {
        Screen::Learn
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        if let Message::Refresh = message {
            self.progress = ProgressLog::load(&cx.store)?;
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let done = |chapter: &Chapter| self.progress.of(&chapter.item()).done as usize;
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
        let next = COURSE.iter().find(|chapter| done(chapter) < chapter.steps.len());
        let is_new = COURSE.iter().all(|chapter| done(chapter) == 0);
        let onward = if is_new { "learn-begin" } else { "action-continue" };
        let groups =
            vec![note(texts, "learn-intro"), RowGroup::plain(COURSE.iter().map(entry).collect())];
        let footer = Vec::from_iter(next.map(|next| open(onward, next).primary()));
        Menu { title: "title-learn", groups, footer }.into()
    }
}
