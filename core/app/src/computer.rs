//! Keeps the one job running that the game calls for, and takes its answer.

use hoshi_engine::{Cancel, Decision};
use hoshi_protocol::Action;
use hoshi_store::{Change, Outcome, SavedGame};

use crate::failure::{Failure, Step};
use crate::jobs::Task;
use crate::state::State;
use crate::{Answer, Phase};

#[derive(Default)]
pub struct Computer {
    running: Option<Running>,
    waiting_to_start: Option<Order>,
    tickets: u64,
    closed: bool,
}

struct Running {
    ticket: u64,
    /// The game's id and revision.
    position: (i64, i64),
    cancel: Cancel,
}

pub struct Order {
    pub ticket: u64,
    pub game: SavedGame,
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
        let wanted = self.wanted_work();
        let computer = &mut self.computer;
        let position = wanted.map(|(position, _)| position);
        if let Some(stale) = computer.running.take_if(|job| Some(job.position) != position) {
            stale.cancel.cancel();
            computer.waiting_to_start = None;
        }
        if let (Some((position, task)), Some(session), None) =
            (wanted, &self.session, &computer.running)
        {
            computer.tickets += 1;
            let (ticket, cancel) = (computer.tickets, Cancel::default());
            computer.running = Some(Running { ticket, position, cancel: cancel.clone() });
            computer.waiting_to_start =
                Some(Order { ticket, game: session.saved().clone(), task, cancel });
        }
    }

    fn wanted_work(&self) -> Option<((i64, i64), Task)> {
        let session = self.shown_session().filter(|session| !session.stalled)?;
        let task = match session.phase() {
            _ if !self.in_front || self.computer.closed => return None,
            Phase::Playing => {
                let level = session.level(session.game().to_move())?;
                Task::Choose { level, playouts: self.playouts.unwrap_or(u32::MAX) }
            }
            _ if session.remote.as_ref().is_some_and(|remote| remote.pending.is_some()) => {
                return None;
            }
            Phase::Scoring if session.count().is_none() => Task::FindDead,
            _ => return None,
        };
        Some(((session.saved().id, session.saved().revision), task))
    }

    pub fn answer(&mut self, ticket: u64, answer: Answer) -> Step {
        let current = self.computer.running.take_if(|job| job.ticket == ticket);
        let (Some(_), Some(session)) = (current, &mut self.session) else {
            return Ok(());
        };
        // Saving the answer clears this, so it stays set only if something goes wrong.
        session.stalled = true;
        let (game, color) = (session.game(), session.game().to_move());
        match answer {
            Answer::Decided(Decision::Move(played)) => match game.check(color, played) {
                Ok(()) => self.make_move(played),
                Err(illegal) => Err(Failure::Bug(illegal.to_string())),
            },
            Answer::Decided(Decision::Resign) => {
                self.finish(Outcome::Resignation { winner: color.opponent() })
            }
            Answer::Dead(dead) if session.remote.is_some() => {
                let dead = dead.into_iter().map(|point| game.size().vertex(point)).collect();
                session.stalled = false;
                self.ask_referee(Action::Propose { dead })
            }
            Answer::Dead(dead) => {
                self.commit(Change::MarkDead(dead))?;
                self.announce_status();
                Ok(())
            }
            Answer::Failed(cause) => Err(Failure::Bug(cause)),
            Answer::NoNetwork(cause) => {
                session.stalled = false;
                self.networks.give_up();
                Err(Failure::NetworkLost(cause))
            }
        }
    }

    pub fn retry(&mut self) {
        if let Some(session) = &mut self.session {
            session.stalled = false;
        }
    }
}
