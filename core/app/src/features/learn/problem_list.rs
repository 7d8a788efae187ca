//! The list of problems: by grade, those that are due again, and the user's own sets.

use hoshi_coach::GRADES;

use super::sets::{DUE, SetId, Sets, read_file};
use crate::api::{CoachAction, Control, ControlIcon, Event, Row, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::Menu;
use crate::ui::texts::Texts;
use crate::ui::words::{MAX_NAME_LENGTH, sanitize};

/// The ranks of the grades between the first and the last.
const KYU: [(u8, u8); GRADES - 2] = [(25, 20), (19, 15), (14, 10)];

#[derive(Default)]
pub struct ProblemList {
    sets: Sets,
}

fn add_set(file: &[u8], cx: &mut Context) -> Step {
    let read = read_file(file)?;
    let title = sanitize(&read.title, MAX_NAME_LENGTH);
    let id = cx.store.add_problem_set(title.trim(), read.problems.len() as u32, file)?;
    cx.open(Route::Problem { set: SetId::Own(id).name(), index: None });
    Ok(())
}

impl ProblemList {
    fn label(&self, set: SetId, texts: Texts) -> String {
        match (set, self.sets.title(set)) {
            (SetId::Grade(0), _) => texts.get("drill-grade-first"),
            (SetId::Grade(grade), _) => match KYU.get(grade - 1) {
                Some(&(weakest, strongest)) => {
                    let ranks = [("weakest", weakest.into()), ("strongest", strongest.into())];
                    texts.with("drill-grade-kyu", &ranks)
                }
                None => texts.get("drill-grade-top"),
            },
            (SetId::Own(_), None) => texts.get("drill-personal"),
            (SetId::Own(id), Some("")) => texts.with("drill-set", &[("number", id.into())]),
            (SetId::Own(_), Some(title)) => sanitize(title, MAX_NAME_LENGTH),
        }
    }

    fn row(&self, set: SetId, texts: Texts) -> Row {
        let progress = self.sets.progress_in(set);
        let solved = progress.iter().filter(|progress| progress.done > 0).count();
        let counts = [("done", solved.into()), ("total", progress.len().into())];
        let actions = match set {
            SetId::Grade(_) => Vec::new(),
            SetId::Own(id) => {
                let delete = texts.coach("action-delete", CoachAction::AskDeleteSet { id });
                vec![delete.for_entry(id, ControlIcon::Delete)]
            }
        };
        let action = CoachAction::OpenProblems { shelf: set.name() };
        Row::Entry {
            control: Control::new(set.name(), self.label(set, texts), Event::Coach { action }),
            detail: Some(texts.with("drill-solved-count", &counts)),
            picture: None,
            actions,
        }
    }
}

impl Controller for ProblemList {
    fn screen(&self) -> Screen {
        Screen::Problems
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Refresh => self.sets = Sets::load(&cx.store)?,
            Message::Event(Event::AskForRecord) => cx.pick_file(),
            Message::File(file) => add_set(&file, cx)?,
            Message::Coach(CoachAction::AskDeleteSet { id }) => {
                let confirm = cx.texts().coach("action-delete", CoachAction::DeleteSet { id });
                cx.ask("ask-delete-set-title", cx.texts().get("ask-delete-set"), confirm);
            }
            Message::Coach(CoachAction::DeleteSet { id }) => {
                cx.store.delete_problem_set(id)?;
                self.sets = Sets::load(&cx.store)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let mut grades = Vec::from_iter(self.sets.all().map(|set| self.row(set, texts)));
        let mut own = grades.split_off(GRADES);
        if own.is_empty() {
            own.push(Row::Paragraph { text: texts.get("drill-sets-note") });
        }
        let (due, mut groups) = (self.sets.due(cx.clock.now()).len(), Vec::new());
        if due > 0 {
            let control =
                texts.coach("drill-due", CoachAction::OpenProblems { shelf: DUE.to_owned() });
            let detail = texts.with("drill-due-count", &[("count", due.into())]);
            groups.push(RowGroup::plain(vec![Row::entry(control, Some(detail))]));
        }
        groups.push(RowGroup::headed(texts.get("drill-life-heading"), grades));
        groups.push(RowGroup::headed(texts.get("drill-sets-heading"), own));
        let footer = vec![texts.control("action-open-set", Event::AskForRecord)];
        Menu { title: "title-problems", groups, footer }.into()
    }
}
