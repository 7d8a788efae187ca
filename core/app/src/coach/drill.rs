//! A problem on the board, and the choice of the next.

use hoshi_coach::{Attempt, Goal, LONGEST_COMMENT, Verdict};
use hoshi_store::Progress;

use super::schedule;
use super::shelves::{DUE, Shelf};
use crate::board::{Scene, Zoom};
use crate::failure::{Failure, Step};
use crate::state::State;
use crate::words::harmless_lines;
use crate::{CoachAction, Effect, Event, Phase, RowGroup, Screen};

pub struct Drill {
    shelf: Shelf,
    index: usize,
    /// The student is going through the problems that are due, whatever their shelves.
    is_repeating: bool,
    pub attempt: Attempt,
    was_missed: bool,
}

impl Drill {
    pub fn place(&self) -> String {
        format!("problem {} {}", self.shelf.name(), self.index)
    }
}

impl State {
    pub(super) fn open_shelf(&mut self, name: &str) -> Step {
        self.refresh_progress()?;
        let shelf = self.shelves().find(|shelf| shelf.name() == name);
        let first = match shelf {
            Some(shelf) => self.pick(shelf, None).map(|index| (shelf, index)),
            None => self.due_problems().into_iter().find(|_| name == DUE),
        };
        first.map_or(Ok(()), |(shelf, index)| self.show_problem(shelf, index, name == DUE))
    }

    pub fn reopen_problem(&mut self, name: &str, index: usize) -> Step {
        let shelf = self.shelves().find(|shelf| shelf.name() == name);
        shelf.map_or(Ok(()), |shelf| self.show_problem(shelf, index, false))
    }

    /// One that is due, or else the next that is new, unsolved, or at least another.
    fn pick(&self, shelf: Shelf, current: Option<usize>) -> Option<usize> {
        let (progress, now) = (self.progress_on(shelf), self.clock.now());
        let start = current.map_or(0, |index| index + 1);
        let others = (start..progress.len()).chain(0..current.unwrap_or(0));
        let urgency = |&index: &usize| match progress.get(index).copied().unwrap_or_default() {
            found if schedule::is_due(found, now) => 0,
            Progress { done: 0, due: None, .. } => 1,
            Progress { done: 0, .. } => 2,
            _ => 3,
        };
        others.min_by_key(urgency)
    }

    pub(super) fn next_problem(&mut self) -> Step {
        let Some(&Drill { shelf, index, is_repeating, .. }) = self.coach.drill.as_ref() else {
            return Ok(());
        };
        let next = if is_repeating {
            let due = self.due_problems();
            let after = due.iter().position(|&each| each == (shelf, index)).map_or(0, |at| at + 1);
            due.get(after).copied()
        } else {
            self.pick(shelf, Some(index)).map(|next| (shelf, next))
        };
        match next {
            Some((shelf, index)) => self.show_problem(shelf, index, is_repeating),
            None => self.open(Screen::Problems),
        }
    }

    fn show_problem(&mut self, shelf: Shelf, index: usize, is_repeating: bool) -> Step {
        let Some(problem) = self.problem(shelf, index)? else { return Ok(()) };
        let attempt = Attempt::new(problem).map_err(|error| Failure::Bug(error.to_string()))?;
        let drill = Drill { shelf, index, is_repeating, attempt, was_missed: false };
        self.effects.push(Effect::Announce { text: self.problem_text(&drill) });
        (self.coach.drill, self.coach.hint) = (Some(drill), None);
        self.open(Screen::Problem)
    }

    /// A problem from a file may lie in one corner of a large board.
    pub fn opening_zoom(&self) -> Zoom {
        match (self.screen(), &self.coach.drill) {
            (Screen::Problem, Some(Drill { shelf: Shelf::Set(id), attempt, .. })) => {
                let is_from_file =
                    self.coach.sets.iter().any(|set| set.id == *id && set.name.is_some());
                if is_from_file {
                    Zoom::onto(attempt.problem().start.board())
                } else {
                    Zoom::default()
                }
            }
            _ => Zoom::default(),
        }
    }

    pub(super) fn restart_problem(&mut self) {
        self.coach.drill.iter_mut().for_each(|drill| drill.attempt.restart());
        self.coach.position_changed();
        self.announce_status();
    }

    /// A problem that needed a hint comes back as if it had been missed.
    pub(super) fn hint_in_problem(&mut self) -> Step {
        let answers = self.coach.drill.as_mut().map(|drill| drill.attempt.answers());
        let Some(&answer) = answers.iter().flatten().next() else { return Ok(()) };
        self.coach.position_changed();
        self.coach.hint = answer.point();
        self.announce_status();
        self.note_verdict(Verdict::Failed)
    }

    pub(super) fn note_verdict(&mut self, verdict: Verdict) -> Step {
        let Some(drill) = &mut self.coach.drill else { return Ok(()) };
        drill.was_missed |= verdict != Verdict::Solved;
        let (item, was_missed, now) =
            (drill.shelf.item(drill.index), drill.was_missed, self.clock.now());
        let before = self.progress_in(&item);
        let before = if was_missed { schedule::missed(before, now) } else { before };
        self.save_progress(
            item,
            if verdict == Verdict::Solved { schedule::solved(before, now) } else { before },
        )
    }

    fn problem_text(&self, Drill { attempt, .. }: &Drill) -> String {
        let comment = harmless_lines(attempt.comment(), LONGEST_COMMENT);
        match attempt.problem().goal {
            Goal::Live(_) => self.texts.get("drill-live"),
            Goal::Kill(_) => self.texts.get("drill-kill"),
            Goal::Explore => {
                self.texts.lines([comment, self.texts.get("drill-explore")]).trim().to_owned()
            }
            _ if comment.is_empty() => self.texts.get("drill-best"),
            _ => comment,
        }
    }

    fn problem_status(&self, attempt: &Attempt) -> String {
        let (texts, game) = (self.texts, attempt.game());
        let last = game.turns().last().filter(|_| !matches!(attempt.problem().goal, Goal::Explore));
        let news =
            last.filter(|_| !attempt.awaits_reply()).map(|turn| texts.turn(game.board(), turn));
        let verdict = match (attempt.verdict(), &attempt.problem().goal, self.coach.hint) {
            (Some(Verdict::Solved), Goal::Live(_), _) => "drill-alive",
            (Some(Verdict::Solved), Goal::Kill(_), _) => "drill-dead",
            (Some(Verdict::Solved), ..) => "drill-solved",
            (Some(Verdict::Failed), ..) => "drill-failed",
            (Some(Verdict::Ko), ..) => "drill-ko",
            (Some(Verdict::Unlisted), ..) => "drill-unlisted",
            (None, _, Some(hint)) => return texts.hint(game.size(), hint.into()),
            _ if attempt.awaits_reply() => return String::new(),
            _ => {
                let to_play =
                    texts.with("status-to-play", &[("name", texts.color(game.to_move()).into())]);
                let news = news.map(|news| texts.sentences([texts.get("learn-right"), news]));
                return texts.lines(news.into_iter().chain([to_play]));
            }
        };
        // A pass leaves no mark on the board, and a capture ends the matter.
        let is_notable =
            last.is_some_and(|turn| turn.played.point().is_none() || !turn.removed.is_empty());
        let may_play_on = attempt.is_students_turn() && attempt.verdict() != Some(Verdict::Solved);
        let second =
            news.filter(|_| is_notable).or(may_play_on.then(|| texts.get("drill-play-on")));
        texts.lines([texts.get(verdict)].into_iter().chain(second))
    }

    pub(super) fn problem_scene<'a>(&self, scene: Scene<'a>, drill: &Drill) -> Scene<'a> {
        let (texts, attempt) = (self.texts, &drill.attempt);
        let is_solved = attempt.verdict() == Some(Verdict::Solved);
        let has_failed = attempt.verdict().is_some() && !is_solved;
        let help = match attempt.problem().offers_pass() {
            true => {
                texts.control("action-pass", Event::Pass).enabled_if(attempt.is_students_turn())
            }
            false => texts
                .coach("action-hint", CoachAction::Hint)
                .enabled_if(attempt.verdict().is_none()),
        };
        let next =
            texts.coach(if is_solved { "action-next" } else { "action-skip" }, CoachAction::Next);
        let again =
            texts.coach("action-again", CoachAction::StartOver).enabled_if(attempt.made() > 0);
        let is_testable = attempt.is_students_turn() || attempt.awaits_reply();
        let test = (is_solved && is_testable).then(|| texts.get("drill-test"));
        let returns = (is_solved && drill.was_missed).then(|| texts.get("drill-returns"));
        let place = [
            ("number", (drill.index + 1).into()),
            ("total", self.shelf_length(drill.shelf).into()),
        ];
        Scene {
            phase: if is_solved { Phase::Finished } else { Phase::Playing },
            title: texts.with("drill-title", &place),
            status: self.problem_status(attempt),
            alert: has_failed,
            controls: vec![again.primary_if(has_failed), help, next.primary_if(is_solved)],
            details: [self.problem_text(drill)]
                .into_iter()
                .chain(test)
                .chain(returns)
                .map(RowGroup::paragraph)
                .collect(),
            ..scene
        }
    }
}
