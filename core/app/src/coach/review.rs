//! Running the review of a game, and keeping what it finds.

use hoshi_coach::{Batch, Finding, Review};
use hoshi_engine::Analysis;
use hoshi_rules::{Game, Grid, Size};
use hoshi_store::{Change, SavedFinding};

use super::mistake::ShownMistake;
use super::{Coach, annotated_record};
use crate::Screen;
use crate::computer::Work;
use crate::failure::{Failure, Step};
use crate::state::State;
use crate::words::lone_person;

/// A stored byte is this much of a point's ownership, counted from White's.
const OWNERSHIP_STEP: f32 = 0.01;

pub struct Study {
    pub id: i64,
    pub review: Review,
    pub names: [String; 2],
    /// How many moves the board shows.
    pub moves: usize,
    pub(super) game: Game,
    pub(super) is_stopped: bool,
    pub(super) mistake: Option<ShownMistake>,
}

impl Study {
    pub(super) fn work(&self) -> Option<Work> {
        let batch = self.review.next_batch().filter(|_| !self.is_stopped)?;
        Some(Work::Review { id: self.id, batch })
    }
}

impl Coach {
    pub fn seek(&mut self, moves: usize) {
        if let Some(study) = &mut self.study {
            (study.moves, study.game) = (moves, study.review.game(moves));
        }
        self.pointing = Default::default();
    }
}

fn basis(review: &Review, position: usize, evaluator: &str) -> String {
    format!("{:016x} {evaluator}", review.fingerprint(position).unwrap_or_default())
}

fn packed(review: &Review, position: usize, evaluator: &str) -> Option<SavedFinding> {
    let (Finding { pass, analysis }, size) = (review.finding(position)?, review.record().info.size);
    let line: Vec<String> = analysis.line.iter().map(|&played| size.move_name(played)).collect();
    let bytes = |grid: &Grid<f32>| {
        grid.iter().map(|(_, share)| ((share + 1.0) / OWNERSHIP_STEP).round() as u8).collect()
    };
    Some(SavedFinding {
        position: position as u32,
        basis: basis(review, position, evaluator),
        pass: *pass as u32,
        black_lead: analysis.black_lead,
        line: line.join(" "),
        ownership: analysis.ownership.as_ref().map(bytes),
    })
}

fn unpacked(saved: SavedFinding, size: Size) -> Option<(usize, Finding)> {
    let line = saved.line.split_whitespace().map(|name| size.parse_move(name).ok());
    let bytes = saved.ownership.filter(|bytes| bytes.len() == size.area());
    let grid = |bytes: Vec<u8>| {
        Grid::from_fn(size, |at| f32::from(bytes[size.index(at)]) * OWNERSHIP_STEP - 1.0)
    };
    let black_lead = Some(saved.black_lead).filter(|lead| lead.is_finite())?;
    let analysis =
        Analysis { black_lead, line: line.collect::<Option<_>>()?, ownership: bytes.map(grid) };
    Some((saved.position as usize, Finding { pass: saved.pass as usize, analysis }))
}

impl State {
    pub fn open_review(&mut self, id: i64) -> Step {
        let (record, saved) = self.record(id)?;
        let setup = saved.as_ref().map(|saved| &saved.setup);
        let names = self.texts.names_in(&record, setup);
        let review = Review::new(record, setup.and_then(lone_person)).ok();
        let mut review =
            review.filter(|review| review.move_count() > 0).ok_or(Failure::Unreviewable)?;
        // To review a game that goes on is to take a hint.
        if let Some(mut saved) = saved.filter(|saved| saved.outcome.is_none() && !saved.helped) {
            match self
                .session
                .as_ref()
                .filter(|open| open.remote.is_none() && *open.saved() == saved)
            {
                Some(_) => self.commit(Change::Help)?,
                None => self.store.change(&mut saved, Change::Help, self.clock.now())?,
            }
        }
        let (mut kept, size) = (self.store.findings(id)?, review.record().info.size);
        kept.retain(|it| {
            it.basis == basis(&review, it.position as usize, self.networks.evaluator())
        });
        review.restore(kept.into_iter().filter_map(|saved| unpacked(saved, size)));
        let (moves, game) = (review.move_count(), review.game(review.move_count()));
        self.coach.study =
            Some(Study { id, review, names, moves, game, is_stopped: false, mistake: None });
        self.open(Screen::Review)
    }

    pub fn review_games(&self, batch: &Batch) -> Vec<Game> {
        self.coach.study.iter().flat_map(|study| study.review.games(&batch.positions)).collect()
    }

    pub fn take_findings(&mut self, batch: &Batch, analyses: Vec<Analysis>) -> Step {
        let Some(Study { id, review, .. }) = &mut self.coach.study else { return Ok(()) };
        if analyses.len() != batch.positions.len() {
            return Err(Failure::Bug("a job left positions out".to_owned()));
        }
        review.take(batch, analyses);
        let pack = |&position: &usize| packed(review, position, self.networks.evaluator());
        self.store.save_findings(*id, &Vec::from_iter(batch.positions.iter().filter_map(pack)))?;
        if review.next_batch().is_none() {
            self.announce_status();
        }
        Ok(())
    }

    pub(super) fn run_review(&mut self, on: bool) {
        self.coach.study.iter_mut().for_each(|study| study.is_stopped = !on);
    }

    pub(super) fn share_review(&mut self) {
        if let Some(study) = &self.coach.study {
            self.share_record(&annotated_record(self.texts, &study.review));
        }
    }
}
