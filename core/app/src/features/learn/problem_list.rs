//! The sets of problems: today's, those that are due again, each kind, the user's own, and the grades.

use hoshi_coach::{GRADES, Kind, ProblemFile, catalog};

use super::kinds;
use super::set_id::{SetId, band_of};
use super::sets::{Entry, Sets};
use crate::api::{
    CoachAction, Control, ControlIcon, Event, NamedFile, Row, RowGroup, Screen, Tile,
};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::services::daily::progress_words;
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::{Menu, link, tile, tile_rows};
use crate::ui::words::{MAX_NAME_LENGTH, sanitize};

#[derive(Default)]
pub struct ProblemList {
    sets: Sets,
}

fn add_set(file: NamedFile, cx: &mut Context) -> Step {
    let read = ProblemFile::read(&file.bytes)?;
    if read.is_game {
        cx.open(Route::ImportFiles(vec![file]));
        return Ok(());
    }
    let stem = file.name.rsplit_once('.').map_or(file.name.as_str(), |(stem, _)| stem);
    let title = sanitize(if read.title.is_empty() { stem } else { &read.title }, MAX_NAME_LENGTH);
    let id = cx.store.add_problem_set(title.trim(), read.problems.len() as u32, &file.bytes)?;
    cx.open(Route::Problem { set: SetId::Own(id).name(), index: None });
    Ok(())
}

impl ProblemList {
    fn opener(&self, set: SetId, length: usize, cx: &Context) -> Control {
        let label = set.label(self.sets.title(set), length, cx.texts());
        let action = CoachAction::OpenProblems { shelf: set.name() };
        Control::new(set.name(), label, Event::Coach { action })
    }

    fn row(&self, set: SetId, cx: &Context) -> Row {
        let (texts, entries) = (cx.texts(), self.sets.entries(set, cx.now()));
        let grid = texts.coach("drill-grid", CoachAction::ShowProblems { shelf: set.name() });
        let actions = match set {
            SetId::Own(id) => {
                let delete = texts.coach("action-delete", CoachAction::AskDeleteSet { id });
                vec![
                    grid.for_entry(id, ControlIcon::SavedGames),
                    delete.for_entry(id, ControlIcon::Delete),
                ]
            }
            _ => Vec::new(),
        };
        let detail = Some(self.sets.solved_words(set, &entries, texts));
        Row::Entry { control: self.opener(set, entries.len(), cx), detail, picture: None, actions }
    }

    fn today(&self, cx: &Context) -> RowGroup {
        let texts = cx.texts();
        let progress = progress_words(self.sets.daily.as_ref(), cx.today(), texts);
        let mut rows = vec![
            Row::Paragraph { text: self.sets.standing_words(cx) },
            Row::entry(self.opener(SetId::Daily, 0, cx), Some(progress)),
        ];
        let due = self.sets.entries(SetId::Due, cx.now()).len();
        if due > 0 {
            let detail = texts.with("drill-due-count", &[("count", due.into())]);
            rows.push(Row::entry(self.opener(SetId::Due, due, cx), Some(detail)));
        }
        rows.push(link(texts, "title-habits", Screen::Habits));
        RowGroup::plain(rows)
    }

    /// It leads to the kind's grid, in the band that has the problem nearest to the student's rank.
    fn kind_tile(&self, kind: Kind, cx: &Context) -> Option<Tile> {
        let (rank, all) =
            (self.sets.rating(cx).rank(), || catalog().iter().filter(|it| it.kind == kind));
        let nearest = all().min_by_key(|listed| listed.rank.stones_above(rank).abs())?;
        let set = SetId::Kind(kind, band_of(nearest.rank));
        let solved = all().filter(|&it| self.sets.progress_in(Entry::Ours(it)).done > 0).count();
        let counts = [("done", solved.into()), ("total", all().count().into())];
        let control =
            cx.texts().coach(kinds::title(kind), CoachAction::ShowProblems { shelf: set.name() });
        Some(Tile { detail: Some(cx.texts().with("drill-share", &counts)), ..tile(control) })
    }
}

impl Controller for ProblemList {
    fn screen(&self) -> Screen {
        Screen::Problems
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Refresh => self.sets = Sets::load(cx)?,
            Message::Event(Event::AskForRecord) => cx.pick_file(),
            Message::File(bytes) => add_set(NamedFile::unnamed(bytes), cx)?,
            Message::Event(Event::OpenFiles { files }) => {
                files.into_iter().try_for_each(|file| add_set(file, cx))?;
            }
            Message::Coach(CoachAction::AskDeleteSet { id }) => {
                let confirm = cx.texts().coach("action-delete", CoachAction::DeleteSet { id });
                cx.ask("ask-delete-set-title", cx.texts().get("ask-delete-set"), confirm);
            }
            Message::Coach(CoachAction::DeleteSet { id }) => {
                cx.store.delete_problem_set(id)?;
                self.sets = Sets::load(cx)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let kinds = Kind::ALL.into_iter().filter_map(|kind| self.kind_tile(kind, cx));
        let kinds = tile_rows(&cx.display, kinds.collect());
        let mut own =
            Vec::from_iter(self.sets.own.iter().map(|set| self.row(SetId::Own(set.id), cx)));
        if own.is_empty() {
            own.push(Row::Paragraph { text: texts.get("drill-sets-note") });
        }
        let grades = (0..GRADES).map(|grade| self.row(SetId::Grade(grade), cx)).collect();
        let mut groups = vec![
            self.today(cx),
            RowGroup::headed(texts.get("drill-sets-heading"), own),
            RowGroup::headed(texts.get("drill-kinds-heading"), kinds),
            RowGroup::headed(texts.get("drill-life-heading"), grades),
        ];
        if self.sets.own.is_empty() {
            groups[1..].rotate_left(1);
        }
        groups.retain(|group| !group.rows.is_empty());
        let footer = vec![texts.control("action-open-set", Event::AskForRecord)];
        Menu { title: "title-problems", groups, footer }.into()
    }
}
