//! The review screen: running a review, and going from it to a mistake or a variation.

use hoshi_coach::{Batch, Review};
use hoshi_engine::Analysis;
use hoshi_game::Player;
use hoshi_record::Record;
use hoshi_rules::{Color, Game};
use hoshi_store::Change;

use super::annotation::annotated_record;
use super::findings;
use super::mistake::begin_variation;
use super::scene::{RunState, scene};
use crate::api::{CoachAction, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::{Branch, ListedMistake, Route};
use crate::services::fair_play::{HelpPermit, Subject};
use crate::services::jobs::Answer;
use crate::services::records::{self, StoredRecord};
use crate::services::scheduler::Work;
use crate::ui::Content;
use crate::ui::board::{BoardInput, Intent, Mode, Scene};
use crate::ui::failure::{Failure, Step};
use crate::ui::words::lone_person;

pub struct ReviewScreen {
    id: i64,
    permit: HelpPermit,
    /// If the game was played here.
    players: Option<[Player; 2]>,
    review: Review,
    /// What made the findings. Those of two evaluators cannot be compared.
    evaluator: String,
    /// `None` once the review is done.
    batch: Option<Batch>,
    is_stopped: bool,
    /// How many moves the board shows.
    moves: usize,
    game: Game,
    input: BoardInput,
}

/// With what has been kept of it.
fn resume(id: i64, record: Record, side: Option<Color>, cx: &Context) -> Result<Review, Failure> {
    let review = Review::new(record, side).ok().filter(|review| review.move_count() > 0);
    let mut review = review.ok_or(Failure::Unreviewable)?;
    findings::restore(&mut review, cx.store.findings(id)?, cx.networks.evaluator());
    Ok(review)
}

impl ReviewScreen {
    /// With no `moves`, at the game's end.
    pub fn open(id: i64, moves: Option<usize>, cx: &mut Context) -> Result<ReviewScreen, Failure> {
        let StoredRecord { record, saved, study, .. } =
            StoredRecord::load(&cx.store, id, &cx.display)?;
        let players = saved.as_ref().map(|saved| saved.setup.players.clone());
        let review = resume(id, record, players.as_ref().and_then(lone_person), cx)?;
        let (subject, refusal) = match &saved {
            _ if study.is_some_and(|it| it.is_recording)
                && review.record().info.result.is_empty() =>
            {
                (Subject::UnaidedGame, Failure::Unaided)
            }
            Some(saved) if saved.outcome.is_none() && cx.store.house_rules(id)?.is_unaided => {
                (Subject::UnaidedGame, Failure::Unaided)
            }
            Some(_) => (Subject::OwnGame, Failure::Unfair),
            None => (Subject::Record(review.record()), Failure::Unfair),
        };
        let permit = cx.fair_play.permit(subject).ok_or(refusal)?;
        // To review a game that goes on is to take a hint.
        if let Some(mut saved) = saved.filter(|saved| saved.outcome.is_none()) {
            cx.store.change(&mut saved, Change::Help, cx.clock.now())?;
        }
        let moves = moves.unwrap_or(usize::MAX).min(review.move_count());
        Ok(ReviewScreen {
            id,
            permit,
            players,
            evaluator: cx.networks.evaluator().to_owned(),
            batch: review.next_batch(),
            is_stopped: false,
            moves,
            game: review.game(moves),
            input: BoardInput::default(),
            review,
        })
    }

    fn seek(&mut self, moves: usize) {
        (self.moves, self.game) = (moves, self.review.game(moves));
        self.input.clear();
        self.input.cursor = None;
    }

    fn take_findings(&mut self, analyses: Vec<Analysis>, cx: &mut Context) -> Step {
        let Some(batch) = self.batch.take() else { return Ok(()) };
        self.review.take(&batch, analyses);
        self.batch = self.review.next_batch();
        if self.batch.is_none() && cx.is_showing() {
            cx.effects.announce_status();
        }
        let packed = findings::pack(&self.review, &batch.positions, &self.evaluator);
        Ok(cx.store.save_findings(self.id, &packed)?)
    }

    fn branch(&self, position: usize) -> Branch {
        let found = self.review.finding(position).filter(|found| found.is_close_look());
        Branch {
            game: self.review.game(position),
            analysis: found.map(|found| found.analysis.clone()),
            near: self.review.side().unwrap_or(Color::Black),
            permit: self.permit,
        }
    }

    /// The place in the list, from 0, of the mistake at a move.
    fn place_of(&self, number: usize) -> Option<usize> {
        self.review.mistakes().iter().position(|listed| listed.made.number == number)
    }

    fn show_mistake(&mut self, place: Option<usize>, cx: &mut Context) {
        let mistakes = self.review.mistakes();
        let Some((place, mistake)) = place.and_then(|at| Some((at, mistakes.get(at)?))) else {
            return;
        };
        let number = mistake.made.number;
        cx.open(Route::Mistake(Box::new(ListedMistake {
            mistake: mistake.clone(),
            before: self.branch(number - 1),
            place: (place + 1, mistakes.len()),
            names: self.names(cx),
        })));
        cx.effects.announce_status();
        self.seek(number);
    }

    fn names(&self, cx: &Context) -> [String; 2] {
        records::names(cx.texts(), self.review.record(), self.players.as_ref())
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
                begin_variation(played, self.branch(self.moves), cx);
            }
            Message::Answer(Answer::Analysed(found)) => self.take_findings(found, cx)?,
            Message::JobFailed => self.is_stopped = true,
            Message::Coach(CoachAction::RunReview { on }) => self.is_stopped = !on,
            Message::Coach(CoachAction::ShareReview) => {
                let record = annotated_record(cx.texts(), &self.review);
                cx.effects.push(records::share(cx.texts(), &record));
            }
            Message::Coach(CoachAction::ShowMistake { number }) => {
                self.show_mistake(self.place_of(number as usize), cx);
            }
            // A mistake's screen has closed itself, and asks for the next.
            Message::Coach(CoachAction::Next) => {
                self.show_mistake(Some(self.place_of(self.moves).map_or(0, |at| at + 1)), cx);
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let state = match self.batch {
            None => RunState::Done,
            Some(_) if self.is_stopped => RunState::Stopped,
            Some(_) => RunState::Running,
        };
        let board = Scene::new(&cx.display, &self.game, self.input, Mode::Move);
        let board = Scene { moves: self.moves, names: self.names(cx), ..board };
        scene(board, &self.review, state, cx.texts()).with_input_status(&cx.display).into()
    }

    fn keeps_awake(&self, _: &Context) -> bool {
        self.batch.is_some() && !self.is_stopped
    }

    fn job(&self, _: &Context) -> Option<Work<'_>> {
        let batch = self.batch.as_ref().filter(|_| !self.is_stopped)?;
        Some(Work::analyse(self.permit, batch.visits, 0, || self.review.games(&batch.positions)))
    }

    fn works_beneath(&self, top: Screen) -> bool {
        matches!(top, Screen::Mistake | Screen::Variation)
    }

    fn sync(&mut self, cx: &mut Context) {
        if self.evaluator == cx.networks.evaluator() {
            return;
        }
        match resume(self.id, self.review.record().clone(), self.review.side(), cx) {
            Ok(review) => {
                cx.networks.evaluator().clone_into(&mut self.evaluator);
                (self.batch, self.review) = (review.next_batch(), review);
            }
            Err(_) => self.is_stopped = true,
        }
    }

    fn input(&mut self) -> Option<&mut BoardInput> {
        Some(&mut self.input)
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Review { id: self.id, moves: Some(self.moves) })
    }
}
