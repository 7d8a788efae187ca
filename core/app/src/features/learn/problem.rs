//! The problem screen: a problem on the board, and the choice of the next.

use hoshi_coach::{Attempt, Verdict};

use super::attempt_board::AttemptBoard;
use super::problem_scene::{question, scene};
use super::schedule;
use super::sets::{DUE, SetId, Sets};
use crate::api::{CoachAction, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::services::scheduler::Work;
use crate::ui::Content;
use crate::ui::board::{BoardInput, Intent};
use crate::ui::failure::{Failure, Step};
use crate::ui::geometry::Zoom;

pub struct ProblemScreen {
    sets: Sets,
    /// The student is going through the problems that are due, whatever their sets.
    is_repeating: bool,
    posed: Posed,
}

struct Posed {
    set: SetId,
    index: usize,
    board: AttemptBoard,
    was_missed: bool,
}

fn pose(
    sets: &mut Sets,
    which: Option<(SetId, usize)>,
    cx: &mut Context,
) -> Result<Option<Posed>, Failure> {
    let Some((set, index)) = which else { return Ok(None) };
    let Some(problem) = sets.problem(set, index, &cx.store)? else { return Ok(None) };
    let attempt = Attempt::new(problem).map_err(|error| Failure::Bug(error.to_string()))?;
    cx.effects.announce(question(cx.texts(), &attempt));
    let mut board = AttemptBoard::new(attempt);
    // A problem from a file may lie in one corner of a large board.
    if sets.title(set).is_some() {
        board.input = BoardInput::zoomed(Zoom::onto(board.attempt.game().board()));
    }
    Ok(Some(Posed { set, index, board, was_missed: false }))
}

impl ProblemScreen {
    /// With no `index`, the set's most urgent problem.
    pub fn open(
        name: &str,
        index: Option<usize>,
        cx: &mut Context,
    ) -> Result<Option<ProblemScreen>, Failure> {
        let (mut sets, now, is_repeating) = (Sets::load(&cx.store)?, cx.clock.now(), name == DUE);
        let first = match sets.all().find(|set| set.name() == name) {
            Some(set) => index.or_else(|| sets.pick(set, None, now)).map(|index| (set, index)),
            None => sets.due(now).into_iter().find(|_| is_repeating),
        };
        Ok(pose(&mut sets, first, cx)?.map(|posed| ProblemScreen { sets, is_repeating, posed }))
    }

    fn next(&mut self, cx: &mut Context) -> Step {
        let (Posed { set, index, .. }, now) = (&self.posed, cx.clock.now());
        let next = if self.is_repeating {
            let due = self.sets.due(now);
            let after = due.iter().position(|&each| each == (*set, *index)).map_or(0, |at| at + 1);
            due.get(after).copied()
        } else {
            self.sets.pick(*set, Some(*index), now).map(|next| (*set, next))
        };
        match pose(&mut self.sets, next, cx)? {
            Some(posed) => self.posed = posed,
            None => cx.go_to(Screen::Problems),
        }
        Ok(())
    }

    /// A problem that needed a hint comes back as if it had been missed.
    fn hint(&mut self, cx: &mut Context) -> Option<Verdict> {
        let answer = *self.posed.board.attempt.answers().first()?;
        self.posed.board.show_hint(answer.point());
        cx.effects.announce_status();
        Some(Verdict::Failed)
    }

    fn note(&mut self, verdict: Verdict, cx: &mut Context) -> Step {
        let (posed, now) = (&mut self.posed, cx.clock.now());
        let item = posed.set.item(posed.index);
        let mut progress = self.sets.progress.of(&item);
        posed.was_missed |= verdict != Verdict::Solved;
        if posed.was_missed {
            progress = schedule::missed(progress, now);
        }
        if verdict == Verdict::Solved {
            progress = schedule::solved(progress, now);
        }
        Ok(self.sets.progress.save(item, progress, &mut cx.store)?)
    }
}

impl Controller for ProblemScreen {
    fn screen(&self) -> Screen {
        Screen::Problem
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        let verdict = match message {
            Message::Board(Intent::Play(played)) => self.posed.board.play(played, cx),
            Message::Answer(_) => self.posed.board.reply(cx),
            Message::Coach(CoachAction::Hint) => self.hint(cx),
            Message::Coach(CoachAction::Next) => return self.next(cx),
            Message::Coach(CoachAction::StartOver) => {
                self.posed.board.restart();
                cx.effects.announce_status();
                None
            }
            _ => None,
        };
        verdict.map_or(Ok(()), |verdict| self.note(verdict, cx))
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let Posed { set, index, board, was_missed } = &self.posed;
        scene(board, (index + 1, self.sets.length(*set)), *was_missed, cx).into()
    }

    fn job(&self, _: &Context) -> Option<Work<'_>> {
        self.posed.board.job()
    }

    fn input(&mut self) -> Option<&mut BoardInput> {
        Some(&mut self.posed.board.input)
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Problem { set: self.posed.set.name(), index: Some(self.posed.index) })
    }
}
