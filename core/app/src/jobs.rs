//! Work that takes too long for an event: choosing a move, finding dead stones, and analysis.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use hoshi_engine::{Analysis, Budget, Cancel, Config, Decision, Engine, Level};
use hoshi_rules::{Game, Point};

use crate::failure::panic_message;
use crate::network_file::NetworkFile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// A move, with no more playouts than these.
    Choose {
        level: Level,
        playouts: u32,
    },
    FindDead,
    /// The only task that takes more games than one.
    Analyse {
        visits: u32,
    },
    /// Nothing but the wait before a reply that is known already.
    Pause,
}

impl Task {
    pub fn budget(self) -> Option<Budget> {
        match self {
            Task::Choose { level, playouts } => Some(level.budget().at_most_playouts(playouts)),
            _ => None,
        }
    }

    /// Its answer is a stone, which must be seen to follow the player's.
    pub fn is_paced(self) -> bool {
        matches!(self, Task::Choose { .. } | Task::Pause)
    }

    /// Does the work with the network that the engine has. `None` if it was cancelled.
    pub fn solve(self, games: &[Game], engine: &mut Engine, cancel: &Cancel) -> Option<Answer> {
        match (self, games, self.budget()) {
            (_, [game], Some(budget)) => {
                engine.choose(game, game.to_move(), budget, cancel).map(Answer::Decided)
            }
            (Task::FindDead, [game], _) => engine.dead_stones(game, cancel).map(Answer::Dead),
            (Task::Analyse { visits }, ..) => {
                engine.analyse(games, visits, cancel).map(Answer::Analysed)
            }
            _ => Some(Answer::Paused),
        }
    }
}

/// What a job found.
#[derive(Clone, Debug)]
pub enum Answer {
    Decided(Decision),
    Dead(Vec<Point>),
    Analysed(Vec<Analysis>),
    Paused,
    Failed(String),
    /// The network cannot be read, for this reason. The app asks again without it.
    NoNetwork(String),
}

/// One piece of work. A late answer does no harm: it is dropped.
pub struct Job {
    pub(crate) games: Vec<Game>,
    pub(crate) task: Task,
    pub(crate) network: Option<Arc<NetworkFile>>,
    pub(crate) cancel: Cancel,
    pub(crate) reply: Box<dyn FnOnce(Answer) + Send>,
}

impl Job {
    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// The work as plain data, for a runner whose engines share no memory with the app.
    pub fn work(&self) -> (Task, &[Game]) {
        (self.task, &self.games)
    }

    /// The network to work with, if the task has a use for one.
    pub fn network(&self) -> Option<&Arc<NetworkFile>> {
        let has_use =
            self.task != Task::Pause && self.task.budget().is_none_or(Budget::wants_network);
        self.network.as_ref().filter(|_| has_use)
    }

    /// Does the work, and blocks meanwhile. `None` if it was cancelled.
    pub fn solve(&self, engine: &mut Engine) -> Option<Answer> {
        match self.network().map(|file| file.load()) {
            Some(Ok(network)) => engine.set_network(Some(network)),
            Some(Err(error)) => return Some(Answer::NoNetwork(error.to_string())),
            None if self.network.is_none() => engine.set_network(None),
            None => {}
        }
        self.task.solve(&self.games, engine, &self.cancel)
    }

    /// Hands the answer to the app, from any thread.
    pub fn finish(self, answer: Answer) {
        (self.reply)(answer);
    }
}

/// Where jobs run. Each job must be finished unless it is cancelled.
pub trait Runner: Send {
    fn start(&mut self, job: Job);

    /// The app is out of sight, so give back what memory can be spared.
    fn rest(&mut self) {}
}

/// A thread that handles messages in order and sleeps between them. Dropping it lets it finish
/// those that were sent, and waits for that.
pub(crate) struct Worker<M> {
    running: Option<(Sender<M>, JoinHandle<()>)>,
}

impl<M: Send + 'static> Worker<M> {
    pub fn spawn(name: &str, handle: impl FnMut(M) + Send + 'static) -> std::io::Result<Self> {
        let (sender, messages) = channel();
        let builder = thread::Builder::new().name(name.to_owned());
        let thread = builder.spawn(move || messages.into_iter().for_each(handle))?;
        Ok(Worker { running: Some((sender, thread)) })
    }

    pub fn send(&self, message: M) {
        if let Some((sender, _)) = &self.running {
            sender.send(message).ok();
        }
    }
}

impl<M> Drop for Worker<M> {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            // An observer may close the app from this very thread.
            if thread.thread().id() != thread::current().id() {
                thread.join().ok();
            }
        }
    }
}

enum Order {
    Run(Box<Job>),
    Rest,
}

/// One thread, which makes its engine when the first job comes.
pub(crate) struct ThreadRunner(Worker<Order>);

impl ThreadRunner {
    pub fn new(config: Config, pace: Duration) -> std::io::Result<ThreadRunner> {
        let mut engine: Option<Engine> = None;
        let handle = move |order| match order {
            Order::Run(job) => {
                let solve = |job: &Job| {
                    // An engine that panics is dropped, since its state is unknown.
                    let mut working = engine.take().unwrap_or_else(|| Engine::new(config));
                    let answer = job.solve(&mut working);
                    engine = Some(working);
                    answer
                };
                run(*job, pace, solve);
            }
            Order::Rest => engine.iter_mut().for_each(|engine| {
                engine.set_network(None);
                engine.release_memory();
            }),
        };
        Worker::spawn("hoshi-jobs", handle).map(ThreadRunner)
    }
}

fn run(job: Job, pace: Duration, solve: impl FnOnce(&Job) -> Option<Answer>) {
    if job.is_cancelled() {
        return;
    }
    let started = Instant::now();
    let answer = catch_unwind(AssertUnwindSafe(|| solve(&job)))
        .unwrap_or_else(|panic| Some(Answer::Failed(panic_message(&*panic))));
    while job.task.is_paced() && started.elapsed() < pace && !job.is_cancelled() {
        thread::sleep(Duration::from_millis(10));
    }
    if let Some(answer) = answer {
        job.finish(answer);
    }
}

impl Runner for ThreadRunner {
    fn start(&mut self, job: Job) {
        self.0.send(Order::Run(Box::new(job)));
    }

    fn rest(&mut self) {
        self.0.send(Order::Rest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_in_a_job_becomes_its_answer() {
        let (sender, answers) = channel();
        let job = Job {
            games: Vec::new(),
            task: Task::FindDead,
            network: None,
            cancel: Cancel::default(),
            reply: Box::new(move |answer| sender.send(answer).unwrap()),
        };
        run(job, Duration::ZERO, |_| panic!("out of order"));
        assert!(matches!(answers.recv(), Ok(Answer::Failed(cause)) if cause == "out of order"));
    }
}
