//! The problem screen: the way through a set, one problem at a time.

use hoshi_coach::Verdict;

use super::course::COURSE;
use super::daily;
use super::posed::{LastRead, Posed};
use super::problem_scene::{Place, question, scene};
use super::set_id::SetId;
use super::sets::{Entry, Sets};
use crate::api::{CoachAction, Event, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::services::scheduler::Work;
use crate::ui::Content;
use crate::ui::board::{BoardInput, Intent};
use crate::ui::failure::{Failure, Step};

pub struct ProblemScreen {
    sets: Sets,
    set: SetId,
    /// As they were when it opened, so that neither a success nor midnight changes the set.
    entries: Vec<Entry>,
    index: usize,
    posed: Posed,
    read: LastRead,
    /// The rating's points when this problem came up.
    earlier_rating: u32,
}

impl ProblemScreen {
    /// With no `index`, the set's most urgent problem.
    pub fn open(
        name: &str,
        index: Option<usize>,
        cx: &mut Context,
    ) -> Result<Option<ProblemScreen>, Failure> {
        let Some(set) = SetId::named(name) else { return Ok(None) };
        let (mut sets, mut read) = (Sets::load(cx)?, LastRead::default());
        if set == SetId::Daily {
            daily::draw(&mut sets, cx)?;
        }
        let entries = sets.entries(set, cx.now());
        let Some(index) = index.or_else(|| sets.pick(set, &entries, cx.now())) else {
            if set == SetId::Daily {
                cx.open(Route::ProblemSet { set: set.name(), has_ended: true });
            }
            return Ok(None);
        };
        let Some(&entry) = entries.get(index) else { return Ok(None) };
        let Some(posed) = Posed::new(entry, &sets, &mut read, cx)? else { return Ok(None) };
        cx.effects.announce(question(cx.texts(), &posed));
        let earlier_rating = sets.rating(cx).points;
        Ok(Some(ProblemScreen { sets, set, entries, index, posed, read, earlier_rating }))
    }

    /// Past the last problem, the set ends.
    fn show(&mut self, index: Option<usize>, cx: &mut Context) -> Step {
        let entry = index.and_then(|index| self.entries.get(index));
        let posed = entry.map(|&entry| Posed::new(entry, &self.sets, &mut self.read, cx));
        match index.zip(posed.transpose()?.flatten()) {
            Some((index, posed)) => {
                cx.effects.announce(question(cx.texts(), &posed));
                (self.index, self.posed) = (index, posed);
                self.earlier_rating = self.sets.rating(cx).points;
            }
            None => self.end(cx),
        }
        Ok(())
    }

    fn end(&self, cx: &mut Context) {
        cx.close();
        match self.set {
            SetId::Due => cx.go_to(Screen::Problems),
            SetId::Drills(chapter) => match COURSE.get(chapter + 1) {
                Some(next) => cx.open(Route::Lesson(next.name().to_owned())),
                None => cx.go_to(Screen::Learn),
            },
            // If midnight has passed, the grid would be the new day's, which has not ended.
            SetId::Daily if self.sets.daily.iter().any(|it| !it.holds_on(cx.today())) => {
                cx.go_to(Screen::Problems);
            }
            set => cx.open(Route::ProblemSet { set: set.name(), has_ended: true }),
        }
    }

    /// In the daily set, a problem that is skipped is missed. Elsewhere the student only looks round.
    fn next(&mut self, cx: &mut Context) -> Step {
        if self.set != SetId::Daily {
            return self.show(Some(self.index + 1), cx);
        }
        if self.sets.outcomes(self.set, &self.entries).get(self.index) == Some(&None) {
            self.posed.record(None, &mut self.sets, cx)?;
        }
        self.show(self.sets.pick(self.set, &self.entries, cx.now()), cx)
    }

    /// A problem that needed a hint comes back as if it had been missed.
    fn hint(&mut self, cx: &mut Context) -> Option<Verdict> {
        let board = &mut self.posed.board;
        if board.attempt.verdict().is_some_and(|verdict| verdict != Verdict::Solved) {
            board.restart();
        }
        let answer = *board.attempt.answers().first()?;
        board.show_hint(answer.point());
        cx.effects.announce_status();
        Some(Verdict::Failed)
    }

    /// Returns the verdict that it has brought.
    fn act(&mut self, action: CoachAction, cx: &mut Context) -> Option<Verdict> {
        let board = &mut self.posed.board;
        match action {
            CoachAction::Hint => return self.hint(cx),
            CoachAction::StartOver => board.restart(),
            CoachAction::ShowLine => board.browse(),
            CoachAction::Answer { number } if board.attempt.is_browsing() => {
                let (played, _) = *board.attempt.branches().get(usize::try_from(number).ok()?)?;
                return board.play(played, cx);
            }
            _ => return None,
        }
        cx.effects.announce_status();
        None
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
            Message::Event(Event::Undo) => {
                self.posed.board.undo();
                None
            }
            Message::Coach(CoachAction::Next) => return self.next(cx),
            Message::Coach(CoachAction::Previous) if self.index > 0 => {
                return self.show(Some(self.index - 1), cx);
            }
            Message::Coach(action) => self.act(action, cx),
            _ => None,
        };
        verdict.map_or(Ok(()), |verdict| self.posed.record(Some(verdict), &mut self.sets, cx))
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let rating = self.sets.rating(cx).words(self.earlier_rating, cx.texts());
        let place = Place { set: self.set, index: self.index, length: self.entries.len() };
        scene(&self.posed, place, rating, cx).into()
    }

    fn job(&self, _: &Context) -> Option<Work<'_>> {
        self.posed.board.job()
    }

    fn input(&mut self) -> Option<&mut BoardInput> {
        Some(&mut self.posed.board.input)
    }

    fn route(&self) -> Option<Route> {
        // The list of those that are due is another one after a relaunch.
        let index = if self.set == SetId::Due { 0 } else { self.index };
        Some(Route::Problem { set: self.set.name(), index: Some(index) })
    }
}
