//! The review screen: running a review, and going from it to a mistake or a variation.

use hoshi_coach::{Batch, Mistake, Plan};
use hoshi_engine::Analysis;
use hoshi_rules::{Color, Game, Grid};
use hoshi_store::Change;

use super::annotation::annotated_record;
use super::game::{ReviewedGame, plan};
use super::mistake::begin_variation;
use super::{findings, report, scene};
use crate::api::{CoachAction, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::services::jobs::Answer;
use crate::services::records::{self, StoredRecord};
use crate::services::scheduler::Work;
use crate::ui::Content;
use crate::ui::board::{BoardInput, Intent};
use crate::ui::failure::{Failure, Step};

/// For the ownership of a position that had no close look.
const OWNERSHIP_VISITS: u32 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunState {
    Running,
    Stopped,
    Done,
}

pub struct ReviewScreen {
    pub(super) game: ReviewedGame,
    /// What there was to work with when the findings were last loaded.
    evaluator: String,
    plan: Plan,
    /// How often they have been loaded again, which makes any job in hand a stale one.
    reloads: i64,
    /// The large network failed before it was done.
    has_lost_large: bool,
    /// `None` once the review is done.
    batch: Option<Batch>,
    is_stopped: bool,

    /// All mistakes of so many points are listed, or with 0 the costliest few.
    pub(super) least_loss: i32,
    pub(super) listed: Vec<Mistake>,
    shows_report: bool,
    pub(super) shows_ownership: bool,
    /// Of the position that is shown, if it was asked for.
    estimate: Option<Analysis>,
    /// How many moves the board shows.
    pub(super) moves: usize,
    pub(super) position: Game,
    pub(super) input: BoardInput,
}

impl ReviewScreen {
    /// With no `moves`, at the game's end.
    pub fn open(id: i64, moves: Option<usize>, cx: &mut Context) -> Result<ReviewScreen, Failure> {
        let stored = StoredRecord::load(&cx.store, id, &cx.display)?;
        let game = ReviewedGame::new(&stored, cx)?;
        // To review a game that goes on is to take a hint.
        if let Some(mut saved) = stored.saved.filter(|saved| saved.outcome.is_none()) {
            cx.store.change(&mut saved, Change::Help, cx.clock.now())?;
        }
        let moves = moves.unwrap_or(usize::MAX).min(game.review.move_count());
        Ok(ReviewScreen {
            evaluator: cx.networks.evaluator().to_owned(),
            plan: plan(cx),
            reloads: 0,
            has_lost_large: false,
            batch: game.review.next_batch(),
            is_stopped: false,
            least_loss: 0,
            listed: game.review.mistakes().to_vec(),
            shows_report: false,
            shows_ownership: false,
            estimate: None,
            moves,
            position: game.review.game(moves),
            input: BoardInput::default(),
            game,
        })
    }

    pub(super) fn state(&self) -> RunState {
        match self.batch {
            None => RunState::Done,
            Some(_) if self.is_stopped => RunState::Stopped,
            Some(_) => RunState::Running,
        }
    }

    /// The id of a message that says why the review is rougher than it might be.
    pub(super) fn caveat(&self, cx: &Context) -> Option<&'static str> {
        let smaller = self.has_lost_large.then_some("review-lost-large");
        cx.networks.is_rough().then_some("review-rough").or(smaller)
    }

    fn analysis_with_ownership(&self) -> Option<&Analysis> {
        let found = self.game.review.finding(self.moves).map(|found| &found.analysis);
        found.filter(|found| found.ownership.is_some()).or(self.estimate.as_ref())
    }

    pub(super) fn ownership(&self) -> Option<&Grid<f32>> {
        self.analysis_with_ownership().filter(|_| self.shows_ownership)?.ownership.as_ref()
    }

    fn wants_estimate(&self) -> bool {
        self.shows_ownership && self.analysis_with_ownership().is_none()
    }

    fn seek(&mut self, moves: usize) {
        self.moves = moves.min(self.game.review.move_count());
        (self.position, self.estimate) = (self.game.review.game(self.moves), None);
        self.input.clear();
        self.input.cursor = None;
    }

    /// A batch that is being analysed stays, so that its answer fits it.
    fn follow_review(&mut self) {
        let review = &self.game.review;
        self.batch = self.batch.take().or_else(|| review.next_batch());
        self.listed = match self.least_loss {
            ..=0 => review.mistakes().to_vec(),
            points => review.mistakes_from(points as f32),
        };
    }

    fn take_findings(&mut self, analyses: Vec<Analysis>, cx: &mut Context) -> Step {
        let Some(batch) = self.batch.take() else { return Ok(()) };
        self.game.review.take(&batch, analyses);
        self.follow_review();
        if self.batch.is_none() && cx.is_showing() {
            cx.effects.announce_status();
        }
        let packed = findings::pack(&self.game.review, &batch.positions, &self.evaluator);
        Ok(cx.store.save_findings(self.game.id, &packed)?)
    }

    /// The place in the list, from 0, of the mistake at a move.
    fn place_of(&self, number: usize) -> Option<usize> {
        self.listed.iter().position(|listed| listed.made.number == number)
    }

    fn show_mistake(&mut self, place: Option<usize>, cx: &mut Context) {
        if let Some((place, mistake)) = place.and_then(|at| Some((at, self.listed.get(at)?))) {
            self.game.open_mistake(mistake, (place + 1, self.listed.len()), cx);
            self.seek(mistake.made.number);
        }
    }

    fn act(&mut self, action: CoachAction, cx: &mut Context) {
        match action {
            CoachAction::RunReview { on } => self.is_stopped = !on,
            CoachAction::Estimate => self.shows_ownership ^= true,
            CoachAction::ShowReport => self.shows_report = true,
            CoachAction::ListSide { side } => {
                let color = Color::BOTH.into_iter().find(|&it| side == Some(it.into()));
                self.game.review.set_side(color);
                self.follow_review();
            }
            CoachAction::ListFrom { points } => {
                self.least_loss = points;
                self.follow_review();
            }
            CoachAction::ShareReview => {
                let record = annotated_record(cx.texts(), &self.game.review);
                cx.effects.push(records::share(cx.texts(), &record));
            }
            CoachAction::ShowMove { number } => {
                self.shows_report = false;
                self.seek(number.max(0) as usize);
                cx.effects.announce_status();
            }
            CoachAction::ShowMistake { number } => {
                self.show_mistake(self.place_of(number as usize), cx);
            }
            // A mistake's screen has closed itself, and asks for the next.
            CoachAction::Next => {
                self.show_mistake(Some(self.place_of(self.moves).map_or(0, |at| at + 1)), cx);
            }
            _ => {}
        }
    }
}

impl Controller for ReviewScreen {
    fn screen(&self) -> Screen {
        Screen::Review
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Board(Intent::Seek(moves)) => {
                self.seek(moves);
                cx.effects.announce_status();
            }
            Message::Board(Intent::Play(played)) => {
                self.input = BoardInput::default();
                begin_variation(played, self.game.branch(self.moves, cx), cx);
            }
            Message::Answer(Answer::Analysed(mut found)) if self.wants_estimate() => {
                self.estimate = found.pop();
            }
            Message::Answer(Answer::Analysed(found)) => self.take_findings(found, cx)?,
            Message::JobFailed => (self.is_stopped, self.shows_ownership) = (true, false),
            Message::Coach(action) => self.act(action, cx),
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        if self.shows_report {
            report::page(self, cx).into()
        } else {
            scene::scene(self, cx).into()
        }
    }

    fn page(&self) -> Option<Screen> {
        self.shows_report.then_some(Screen::ReviewReport)
    }

    fn close_page(&mut self) {
        self.shows_report = false;
    }

    fn keeps_awake(&self, _: &Context) -> bool {
        self.state() == RunState::Running
    }

    fn job(&self, _: &Context) -> Option<Work<'_>> {
        let ReviewedGame { permit, review, .. } = &self.game;
        if self.wants_estimate() {
            let position = || vec![self.position.clone()];
            return Some(Work::analyse(
                *permit,
                OWNERSHIP_VISITS,
                -1 - self.moves as i64,
                position,
            ));
        }
        let batch = self.batch.as_ref().filter(|_| !self.is_stopped)?;
        let work =
            Work::analyse(*permit, batch.visits, self.reloads, || review.games(&batch.positions));
        Some(work.with_large_if(batch.is_for_large_network()))
    }

    fn works_beneath(&self, top: Screen) -> bool {
        matches!(top, Screen::Mistake | Screen::Variation)
    }

    fn sync(&mut self, cx: &mut Context) {
        let (evaluator, plan) = (cx.networks.evaluator(), plan(cx));
        let needs_large = self.batch.is_some() && self.game.review.plan().uses_large_network();
        let lacks_large = needs_large && !plan.uses_large_network();
        if self.evaluator == evaluator && self.plan == plan && !lacks_large {
            return;
        }
        if self.game.reload(cx).is_err() {
            self.is_stopped = true;
            return;
        }
        self.has_lost_large = lacks_large && self.evaluator == evaluator;
        (self.evaluator, self.plan) = (evaluator.to_owned(), plan);
        (self.batch, self.reloads) = (None, self.reloads + 1);
        self.follow_review();
    }

    fn input(&mut self) -> Option<&mut BoardInput> {
        Some(&mut self.input)
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Review { id: self.game.id, moves: Some(self.moves) })
    }
}
