//! Keeps the one job running that a screen calls for.

use hoshi_engine::{Cancel, Level};
use hoshi_rules::{Game, Point, Rules, Score, Size};

use super::fair_play::HelpPermit;
use super::jobs::{Answer, Task};
use super::owner::Owner;

/// The job that a screen wants. It is asked after every event, so the games are made only when a
/// job is really started.
pub struct Work<'a> {
    task: Task,
    /// It differs for each position that the screen could want the same task done on.
    revision: i64,
    games: Box<dyn FnOnce() -> Vec<Game> + 'a>,
}

impl<'a> Work<'a> {
    pub fn choose(level: Level, playouts: u32, game: &'a Game, revision: i64) -> Work<'a> {
        let task = Task::Choose { level, playouts };
        Work { task, revision, games: Box::new(|| vec![game.clone()]) }
    }

    pub fn find_dead(game: &'a Game, revision: i64) -> Work<'a> {
        Work { task: Task::FindDead, revision, games: Box::new(|| vec![game.clone()]) }
    }

    pub fn find_dead_as_max(game: &'a Game, revision: i64) -> Work<'a> {
        Work { task: Task::FindDeadAsMax, ..Work::find_dead(game, revision) }
    }

    pub fn analyse(
        _: HelpPermit,
        visits: u32,
        revision: i64,
        games: impl FnOnce() -> Vec<Game> + 'a,
    ) -> Work<'a> {
        Work { task: Task::Analyse { visits }, revision, games: Box::new(games) }
    }

    /// Has an analysis made by the large network, if `is_wanted`.
    pub fn with_large_if(self, is_wanted: bool) -> Work<'a> {
        match self.task {
            Task::Analyse { visits } if is_wanted => {
                Work { task: Task::AnalyseAsMax { visits }, ..self }
            }
            _ => self,
        }
    }

    pub fn explore(
        _: HelpPermit,
        [visits, seconds]: [u32; 2],
        game: &'a Game,
        revision: i64,
    ) -> Work<'a> {
        Work { task: Task::Explore { visits, seconds }, ..Work::find_dead(game, revision) }
    }

    pub fn find_fate(_: HelpPermit, target: Point, game: &'a Game, revision: i64) -> Work<'a> {
        Work { task: Task::FindFate { target }, ..Work::find_dead(game, revision) }
    }

    pub fn measure_speed() -> Work<'a> {
        let empty = || vec![Game::new(Size::NINETEEN, Rules::default(), Score::half_points(15))];
        Work { task: Task::MeasureSpeed, revision: 0, games: Box::new(empty) }
    }

    pub fn pause() -> Work<'a> {
        Work { task: Task::Pause, revision: 0, games: Box::new(Vec::new) }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct JobId(u64);

/// A job for the runner to start.
pub struct Order {
    pub id: JobId,
    pub games: Vec<Game>,
    pub task: Task,
    pub cancel: Cancel,
}

struct Running {
    id: JobId,
    owner: Owner,
    task: Task,
    revision: i64,
    positions: usize,
    /// How much of its network has come, in percent, while it waits for the rest.
    download: Option<u8>,
    cancel: Cancel,
}

pub struct JobScheduler {
    /// The most playouts for one move, at any level.
    max_playouts: u32,
    running: Option<Running>,
    order: Option<Order>,
    last_id: JobId,
}

impl JobScheduler {
    pub fn new(max_playouts: Option<u32>) -> JobScheduler {
        let max_playouts = max_playouts.unwrap_or(u32::MAX);
        JobScheduler { max_playouts, running: None, order: None, last_id: JobId::default() }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn running(&self) -> Option<(JobId, Task)> {
        self.running.as_ref().map(|job| (job.id, job.task))
    }

    pub fn download(&self) -> Option<u8> {
        self.running.as_ref()?.download
    }

    pub fn set_download(&mut self, percent: Option<u8>) {
        self.running.iter_mut().for_each(|job| job.download = percent);
    }

    pub fn take_order(&mut self) -> Option<Order> {
        self.order.take()
    }

    /// Cancels the job that is running unless it is this one, and then starts this one.
    pub fn want(&mut self, wanted: Option<(Owner, Work<'_>)>) {
        let key = wanted.as_ref().map(|(owner, work)| (*owner, work.task, work.revision));
        if let Some(stale) =
            self.running.take_if(|it| Some((it.owner, it.task, it.revision)) != key)
        {
            stale.cancel.cancel();
            self.order = None;
        }
        let Some((owner, Work { task, revision, games })) = wanted.filter(|_| !self.is_running())
        else {
            return;
        };
        self.last_id.0 += 1;
        let (id, cancel, games) = (self.last_id, Cancel::default(), games());
        let positions = games.len();
        self.running = Some(Running {
            id,
            owner,
            task,
            revision,
            positions,
            download: None,
            cancel: cancel.clone(),
        });
        self.order = Some(Order { id, games, task: self.limited(task), cancel });
    }

    /// `None` once the job has been cancelled or has ended.
    pub fn owner_of(&self, id: JobId) -> Option<Owner> {
        self.running.as_ref().filter(|job| job.id == id).map(|job| job.owner)
    }

    /// Ends the job. Its owner gets an answer of the kind that it asked for, or a failure.
    pub fn finish(&mut self, id: JobId, answer: Answer) -> Option<(Owner, Task, Answer)> {
        let job = self.running.take_if(|job| job.id == id)?;
        self.order = None;
        let answer = match (job.task, answer) {
            // Nothing can go wrong with a wait.
            (Task::Pause, _) => Answer::Paused,
            (Task::Analyse { .. } | Task::AnalyseAsMax { .. }, Answer::Analysed(found))
                if found.len() == job.positions =>
            {
                Answer::Analysed(found)
            }
            (Task::Choose { .. }, answer @ Answer::Decided(_))
            | (Task::FindDead | Task::FindDeadAsMax, answer @ Answer::Dead(_))
            | (Task::MeasureSpeed, answer @ Answer::Speed(_))
            | (Task::Explore { .. }, answer @ Answer::Explored(_))
            | (Task::FindFate { .. }, answer @ Answer::Fate(_))
            | (_, answer @ (Answer::Failed(_) | Answer::NoNetwork(_))) => answer,
            _ => Answer::Failed("a job gave the wrong kind of answer".to_owned()),
        };
        Some((job.owner, job.task, answer))
    }

    fn limited(&self, task: Task) -> Task {
        match task {
            Task::Choose { level, playouts } => {
                Task::Choose { level, playouts: playouts.min(self.max_playouts) }
            }
            Task::Analyse { visits } => {
                Task::Analyse { visits: visits.min(self.max_playouts.max(2)) }
            }
            Task::AnalyseAsMax { visits } => {
                Task::AnalyseAsMax { visits: visits.min(self.max_playouts.max(2)) }
            }
            Task::Explore { visits, seconds } => {
                Task::Explore { visits: visits.min(self.max_playouts.max(2)), seconds }
            }
            other => other,
        }
    }
}
