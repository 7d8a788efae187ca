//! Keeps the one job running that the screen calls for, and takes its answer.

use hoshi_coach::{Batch, CLOSE_VISITS};
use hoshi_engine::{Cancel, Decision};
use hoshi_protocol::Action;
use hoshi_rules::{Game, Point};
use hoshi_store::{Change, Outcome};

use crate::failure::{Failure, Step};
use crate::jobs::Task;
use crate::state::State;
use crate::{Answer, Phase};

/// What a job is for. When another is wanted, the job is cancelled.
#[derive(Clone, PartialEq)]
pub enum Work {
    /// On a revision of a game, by its id.
    Game {
        at: (i64, i64),
        task: Task,
    },
    /// The reply in a lesson or a problem.
    Reply,
    Review {
        id: i64,
        batch: Batch,
    },
    /// On a position of the variation, as it was after so many changes.
    Variation {
        changes: u64,
        moves_back: usize,
    },
}

#[derive(Default)]
pub struct Computer {
    running: Option<Running>,
    waiting_to_start: Option<Order>,
    tickets: u64,
    closed: bool,
}

struct Running {
    ticket: u64,
    work: Work,
    cancel: Cancel,
}

pub struct Order {
    pub ticket: u64,
    pub games: Vec<Game>,
    pub task: Task,
    pub cancel: Cancel,
}

impl State {
    pub fn is_thinking(&self) -> bool {
        self.computer.running.is_some()
    }

    pub fn take_order(&mut self) -> Option<Order> {
        self.computer.waiting_to_start.take()
    }

    pub fn close(&mut self) {
        self.computer.closed = true;
        self.direct_computer();
    }

    /// Runs after every event, so no handler has to remember to start or cancel anything.
    pub fn direct_computer(&mut self) {
        let may_work = self.in_front && !self.computer.closed;
        let wanted = may_work.then(|| self.game_work().or_else(|| self.coach_work())).flatten();
        if let Some(stale) = self.computer.running.take_if(|job| Some(&job.work) != wanted.as_ref())
        {
            stale.cancel.cancel();
            self.computer.waiting_to_start = None;
        }
        if let Some(work) = wanted.filter(|_| !self.is_thinking()) {
            let (task, games) = self.errand(&work);
            let computer = &mut self.computer;
            computer.tickets += 1;
            let (ticket, cancel) = (computer.tickets, Cancel::default());
            computer.running = Some(Running { ticket, work, cancel: cancel.clone() });
            computer.waiting_to_start = Some(Order { ticket, games, task, cancel });
        }
    }

    pub fn analysis(&self, visits: u32) -> Task {
        Task::Analyse { visits: visits.min(self.playouts.unwrap_or(u32::MAX).max(2)) }
    }

    fn game_work(&self) -> Option<Work> {
        let session = self.shown_session().filter(|session| !session.stalled)?;
        let task = match (session.phase(), session.level(session.game().to_move())) {
            (Phase::Playing, Some(level)) => {
                Task::Choose { level, playouts: self.playouts.unwrap_or(u32::MAX) }
            }
            (Phase::Playing, None) => self.advice_task(session)?,
            _ if session.remote.as_ref().is_some_and(|remote| remote.pending.is_some()) => {
                return None;
            }
            (Phase::Scoring, _) if session.count().is_none() => Task::FindDead,
            _ => return None,
        };
        Some(Work::Game { at: (session.saved().id, session.saved().revision), task })
    }

    fn errand(&self, work: &Work) -> (Task, Vec<Game>) {
        let shown = || Vec::from_iter(self.table().map(|table| table.game.clone()));
        match work {
            &Work::Game { task, .. } => (task, shown()),
            Work::Reply => (Task::Pause, Vec::new()),
            Work::Review { batch, .. } => (self.analysis(batch.visits), self.review_games(batch)),
            &Work::Variation { moves_back, .. } => {
                let mut games = shown();
                games.iter_mut().for_each(|game| (0..moves_back).for_each(|_| drop(game.undo())));
                (self.analysis(CLOSE_VISITS), games)
            }
        }
    }

    pub fn answer(&mut self, ticket: u64, answer: Answer) -> Step {
        let Some(job) = self.computer.running.take_if(|job| job.ticket == ticket) else {
            return Ok(());
        };
        let taken = match (&job.work, answer) {
            (Work::Reply, _) => return self.make_reply(),
            (_, Answer::NoNetwork(cause)) => {
                self.networks.give_up();
                // What two evaluators have found cannot be compared.
                if let Some(id) = self.coach.study.as_ref().map(|study| study.id) {
                    self.open_review(id)?;
                }
                return Err(Failure::NetworkLost(cause));
            }
            (Work::Game { .. }, Answer::Decided(decision)) => self.take_decision(decision),
            (Work::Game { .. }, Answer::Dead(dead)) => self.take_dead(dead),
            (Work::Review { batch, .. }, Answer::Analysed(found)) => {
                self.take_findings(batch, found)
            }
            (_, Answer::Analysed(mut found)) if found.len() == 1 => {
                self.take_analysis(found.remove(0));
                Ok(())
            }
            (_, Answer::Failed(cause)) => Err(Failure::Bug(cause)),
            _ => Err(Failure::Bug("a job gave the wrong kind of answer".to_owned())),
        };
        taken.inspect_err(|_| self.stall(&job.work))
    }

    /// Starting a job again at once, after it failed or its answer could not be saved, would spin.
    fn stall(&mut self, work: &Work) {
        match (work, &mut self.session) {
            (Work::Game { .. }, Some(session)) if session.is_persons_turn() => {
                session.advice = Default::default();
            }
            (Work::Game { .. }, Some(session)) => session.stalled = true,
            _ => self.coach.stall(),
        }
    }

    fn take_decision(&mut self, decision: Decision) -> Step {
        let Some(game) = self.session.as_ref().map(|session| session.game()) else { return Ok(()) };
        match decision {
            Decision::Move(played) => match game.check(game.to_move(), played) {
                Ok(()) => self.make_move(played),
                Err(illegal) => Err(Failure::Bug(illegal.to_string())),
            },
            Decision::Resign => {
                self.finish(Outcome::Resignation { winner: game.to_move().opponent() })
            }
        }
    }

    fn take_dead(&mut self, dead: Vec<Point>) -> Step {
        let Some(session) = &self.session else { return Ok(()) };
        if session.phase() == Phase::Playing {
            return self.pass_unless_open(&dead);
        }
        if session.remote.is_some() {
            let dead = dead.into_iter().map(|point| session.game().size().vertex(point)).collect();
            return self.ask_referee(Action::Propose { dead });
        }
        self.commit(Change::MarkDead(dead))?;
        self.announce_status();
        Ok(())
    }

    pub fn retry(&mut self) {
        if let Some(session) = &mut self.session {
            session.stalled = false;
        }
    }
}
