//! The list of problems: by grade, those that are due again, and the user's own sets.

use hoshi_coach::{GRADES, Graded, Problem, collection, read_problems};
use hoshi_store::{ProblemSet, Progress};

use super::schedule::is_due;
use crate::failure::{Failure, Step};
use crate::screens::Menu;
use crate::state::State;
use crate::words::{MAX_NAME_LENGTH, harmless};
use crate::{CoachAction, Control, Event, Prompt, Row, RowGroup};

/// The ranks of the grades between the first and the last.
const KYU: [(u8, u8); GRADES - 2] = [(25, 20), (19, 15), (14, 10)];
pub const DUE: &str = "due";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Grade(usize),
    Set(i64),
}

fn graded(grade: usize) -> &'static [Graded] {
    let start = |grade: usize| collection().partition_point(|problem| problem.grade < grade);
    &collection()[start(grade)..start(grade + 1)]
}

impl Shelf {
    pub fn name(self) -> String {
        match self {
            Shelf::Grade(grade) => format!("grade-{grade}"),
            Shelf::Set(id) => format!("set-{id}"),
        }
    }

    /// The name under which progress in one of its problems is kept.
    pub fn item(self, index: usize) -> String {
        match self {
            Shelf::Grade(grade) => format!("problem {:08x}", graded(grade)[index].id),
            Shelf::Set(id) => ProblemSet::item(id, index),
        }
    }
}

impl State {
    pub(super) fn shelves(&self) -> impl Iterator<Item = Shelf> {
        (0..GRADES).map(Shelf::Grade).chain(self.coach.sets.iter().map(|set| Shelf::Set(set.id)))
    }

    pub(super) fn shelf_length(&self, shelf: Shelf) -> usize {
        match shelf {
            Shelf::Grade(grade) => graded(grade).len(),
            Shelf::Set(id) => {
                let set = self.coach.sets.iter().find(|set| set.id == id);
                set.map_or(0, |set| (set.problems as usize).min(hoshi_coach::MOST_PROBLEMS))
            }
        }
    }

    pub(super) fn progress_on(&self, shelf: Shelf) -> Vec<Progress> {
        (0..self.shelf_length(shelf)).map(|index| self.progress_in(&shelf.item(index))).collect()
    }

    /// The longest overdue first.
    pub(super) fn due_problems(&self) -> Vec<(Shelf, usize)> {
        let (mut due, now) = (Vec::new(), self.clock.now());
        for shelf in self.shelves() {
            let all = self.progress_on(shelf).into_iter().enumerate();
            due.extend(
                all.filter(|&(_, it)| is_due(it, now)).map(|(index, it)| (it.due, shelf, index)),
            );
        }
        due.sort_by_key(|&(since, ..)| since);
        due.into_iter().map(|(_, shelf, index)| (shelf, index)).collect()
    }

    pub(super) fn problem(
        &mut self,
        shelf: Shelf,
        index: usize,
    ) -> Result<Option<Problem>, Failure> {
        let id = match shelf {
            Shelf::Grade(grade) => return Ok(graded(grade).get(index).map(Graded::problem)),
            Shelf::Set(id) => id,
        };
        if self.coach.read_set.as_ref().is_none_or(|(read, _)| *read != id) {
            self.coach.read_set = Some((id, read_set(&self.store.problem_set_file(id)?)?));
        }
        Ok(self.coach.read_set.as_ref().and_then(|(_, problems)| problems.get(index).cloned()))
    }

    pub fn open_problem_set(&mut self, file: &[u8]) -> Step {
        let problems = read_set(file)?;
        let title = hoshi_record::read(file).ok().and_then(|first| {
            let root = first.tree.root();
            // In a set, a game's name is that of one problem.
            root.value("EV").or_else(|| root.value("GN").filter(|_| problems.len() == 1))
        });
        let name = harmless(&title.unwrap_or_default(), MAX_NAME_LENGTH);
        let id = self.store.add_problem_set(name.trim(), problems.len() as u32, file)?;
        self.coach.read_set = Some((id, problems));
        self.open_shelf(&Shelf::Set(id).name())
    }

    pub(super) fn ask_delete_set(&mut self, id: i64) {
        let texts = self.texts;
        let (title, text) = (texts.get("ask-delete-set-title"), texts.get("ask-delete-set"));
        let confirm = texts.coach("action-delete", CoachAction::DeleteSet { id });
        self.prompt = Some(Prompt::asking(texts, title, text, confirm));
    }

    pub(super) fn delete_set(&mut self, id: i64) -> Step {
        self.store.delete_problem_set(id)?;
        self.refresh_progress()
    }

    pub fn problems_menu(&self) -> Menu {
        let texts = self.texts;
        let (grades, sets): (Vec<_>, Vec<_>) =
            self.shelves().partition(|it| matches!(it, Shelf::Grade(_)));
        let [grades, mut sets] =
            [grades, sets].map(|all| Vec::from_iter(all.into_iter().map(|it| self.shelf_row(it))));
        if sets.is_empty() {
            sets.push(Row::Paragraph { text: texts.get("drill-sets-note") });
        }
        let due = Some(self.due_problems().len()).filter(|&count| count > 0).map(|count| {
            let control =
                texts.coach("drill-due", CoachAction::OpenProblems { shelf: DUE.to_owned() });
            let detail = texts.with("drill-due-count", &[("count", count.into())]);
            RowGroup::plain(vec![Row::entry(control, Some(detail))])
        });
        let groups = [
            RowGroup::headed(texts.get("drill-life-heading"), grades),
            RowGroup::headed(texts.get("drill-sets-heading"), sets),
        ];
        let footer = vec![texts.control("action-open-set", Event::AskForRecord)];
        Menu { title: "title-problems", groups: due.into_iter().chain(groups).collect(), footer }
    }

    fn shelf_row(&self, shelf: Shelf) -> Row {
        let (texts, progress) = (self.texts, self.progress_on(shelf));
        let mut actions = Vec::new();
        let label = match shelf {
            Shelf::Grade(0) => texts.get("drill-grade-first"),
            Shelf::Grade(grade) => KYU.get(grade - 1).map_or_else(
                || texts.get("drill-grade-top"),
                |kyu| {
                    texts.with(
                        "drill-grade-kyu",
                        &[("weakest", kyu.0.into()), ("strongest", kyu.1.into())],
                    )
                },
            ),
            Shelf::Set(id) => {
                actions.push(
                    texts.coach("action-delete", CoachAction::AskDeleteSet { id }).for_entry(id),
                );
                match self
                    .coach
                    .sets
                    .iter()
                    .find(|set| set.id == id)
                    .and_then(|set| set.name.as_deref())
                {
                    None => texts.get("drill-personal"),
                    Some("") => texts.with("drill-set", &[("number", id.into())]),
                    Some(name) => harmless(name, MAX_NAME_LENGTH),
                }
            }
        };
        let solved = progress.iter().filter(|progress| progress.done > 0).count();
        let detail = texts.with(
            "drill-solved-count",
            &[("done", solved.into()), ("total", progress.len().into())],
        );
        let action = CoachAction::OpenProblems { shelf: shelf.name() };
        let control = Control::new(shelf.name(), label, Event::Coach { action });
        Row::Entry { control, detail: Some(detail), picture: None, actions }
    }
}

fn read_set(file: &[u8]) -> Result<Vec<Problem>, Failure> {
    read_problems(file).map_err(|error| Failure::ProblemSet(error.to_string()))
}
