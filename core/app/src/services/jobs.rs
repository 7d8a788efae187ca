//! Work that takes too long for an event: choosing a move, finding dead stones, and analysis.

use std::sync::Arc;
use std::time::Duration;

use hoshi_coach::Fate;
use hoshi_engine::{Analysis, Budget, Cancel, Decision, Engine, Exploration, Level, run_to_end};
use hoshi_rules::{Game, Point};
use serde::{Deserialize, Serialize};

use super::effort::Effort;
use super::network_file::NetworkFile;
use super::offer::OfferOrder;

const SPEED_TEST_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Task {
    /// A move, with no more playouts than these.
    Choose {
        level: Level,
        playouts: u32,
    },
    FindDead,
    /// It takes any number of games.
    Analyse {
        visits: u32,
    },
    /// Nothing but the wait before a reply that is known already.
    Pause,
    /// How fast Max would search this game.
    MeasureSpeed,
    /// [`Task::FindDead`] with the large network of Max, in an app that has one.
    FindDeadAsMax,
    /// The candidates of a position, until it has so many visits or the time is up. It takes the
    /// large network, in an app that has one.
    Explore {
        visits: u32,
        seconds: u32,
    },
    /// Whether the string on this point lives.
    FindFate {
        target: Point,
    },
    /// [`Task::Analyse`] with the large network of Max, in an app that has one.
    AnalyseAsMax {
        visits: u32,
    },
}

impl Task {
    pub fn budget(self) -> Option<Budget> {
        match self {
            Task::Choose { level, playouts } => Some(level.budget().at_most_playouts(playouts)),
            _ => None,
        }
    }

    /// The level that is to move, if it cannot play without a network.
    pub(crate) fn networked_level(self) -> Option<Level> {
        match self {
            Task::Choose { level, .. } => level.needs_network().then_some(level),
            _ => None,
        }
    }

    /// It takes the large network, in an app that has one.
    pub(crate) fn is_for_max(self) -> bool {
        matches!(
            self,
            Task::Choose { level: Level::Max, .. }
                | Task::FindDeadAsMax
                | Task::AnalyseAsMax { .. }
                | Task::MeasureSpeed
                | Task::Explore { .. }
        )
    }

    /// Playouts may do it, once the user has been told that it is rougher.
    pub(crate) fn is_advice(self) -> bool {
        matches!(
            self,
            Task::Analyse { .. }
                | Task::AnalyseAsMax { .. }
                | Task::Explore { .. }
                | Task::FindFate { .. }
        )
    }

    /// Its answer is a stone, which must be seen to follow the player's.
    pub fn is_paced(self) -> bool {
        matches!(self, Task::Choose { .. } | Task::Pause)
    }

    /// Does the work with the network that the engine has. `None` if it was cancelled.
    pub fn solve(self, games: &[Game], engine: &mut Engine, cancel: &Cancel) -> Option<Answer> {
        run_to_end(self.solve_async(games, engine, cancel, None))
    }

    /// [`Task::solve`] in steps, as [`Engine::choose_async`] describes them. While one position is
    /// analysed, `progress` gets the answer so far.
    pub async fn solve_async(
        self,
        games: &[Game],
        engine: &mut Engine,
        cancel: &Cancel,
        progress: Option<&dyn Fn(Answer)>,
    ) -> Option<Answer> {
        self.solve_within(self.budget(), games, engine, cancel, progress).await
    }

    async fn solve_within(
        self,
        budget: Option<Budget>,
        games: &[Game],
        engine: &mut Engine,
        cancel: &Cancel,
        progress: Option<&dyn Fn(Answer)>,
    ) -> Option<Answer> {
        match (self, games, budget) {
            (_, [game], Some(budget)) => {
                engine.choose_async(game, game.to_move(), budget, cancel).await.map(Answer::Decided)
            }
            (Task::FindDead | Task::FindDeadAsMax, [game], _) => {
                engine.dead_stones_async(game, cancel).await.map(Answer::Dead)
            }
            (Task::Analyse { visits } | Task::AnalyseAsMax { visits }, ..) => {
                let report = progress.map(|report| |so_far| report(Answer::Analysed(vec![so_far])));
                let report = report.as_ref().map(|report| report as &dyn Fn(Analysis));
                engine.analyse_async(games, visits, cancel, report).await.map(Answer::Analysed)
            }
            (Task::Explore { visits, seconds }, [game], _) => {
                let report = |so_far| {
                    if let Some(report) = progress {
                        report(Answer::Explored(so_far));
                    }
                };
                let (mut search, time) =
                    (engine.search(game, game.to_move()), Duration::from_secs(seconds.into()));
                search.explore_async(visits, time, cancel, &report).await.map(Answer::Explored)
            }
            (Task::FindFate { target }, [game], _) => {
                Fate::of(game, target, engine, cancel).await.map(Answer::Fate)
            }
            (Task::MeasureSpeed, [game], _) => {
                let mut search = engine.search(game, game.to_move());
                search.speed_async(SPEED_TEST_TIME, cancel).await.map(Answer::Speed)
            }
            _ => Some(Answer::Paused),
        }
    }
}

/// What a job found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Decided(Decision),
    Dead(Vec<Point>),
    Analysed(Vec<Analysis>),
    Paused,
    Failed(String),
    /// The network cannot be loaded, for this reason. A move then waits for it, and other work is
    /// asked for again without it.
    NoNetwork(String),
    /// Visits a second.
    Speed(f32),
    Explored(Exploration),
    Fate(Fate),
}

/// One piece of work. A late answer does no harm: it is dropped.
pub struct Job {
    pub(crate) games: Vec<Game>,
    pub(crate) task: Task,
    pub(crate) effort: Effort,
    pub(crate) network: Option<Arc<NetworkFile>>,
    pub(crate) cancel: Cancel,
    pub(crate) progress: Box<dyn Fn(Answer) + Send>,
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

    /// [`Task::budget`], cut down if the device is hot or saving power.
    pub fn budget(&self) -> Option<Budget> {
        self.task.budget().map(|budget| self.effort.limit(budget))
    }

    /// The device is hot or saving power, so the other cores should rest.
    pub fn keeps_to_one_thread(&self) -> bool {
        self.effort == Effort::Reduced
    }

    /// The network to work with, if the task has a use for one.
    pub fn network(&self) -> Option<&Arc<NetworkFile>> {
        let has_use =
            self.task != Task::Pause && self.task.budget().is_none_or(Budget::wants_network);
        self.network.as_ref().filter(|_| has_use)
    }

    /// Does the work, and blocks meanwhile, reporting its progress. `None` if it was cancelled.
    pub fn solve(&self, engine: &mut Engine) -> Option<Answer> {
        match self.network().map(|file| file.load()) {
            Some(Ok(network)) => engine.set_network(Some(network)),
            Some(Err(error)) => return Some(Answer::NoNetwork(error.to_string())),
            None if self.network.is_none() => engine.set_network(None),
            None => {}
        }
        engine.keep_to_one_thread(self.keeps_to_one_thread());
        let progress = |interim| self.report_progress(interim);
        let Job { task, games, cancel, .. } = self;
        run_to_end(task.solve_within(self.budget(), games, engine, cancel, Some(&progress)))
    }

    /// Hands the app an answer so far, of the same kind as the final one. A later one replaces it.
    pub fn report_progress(&self, interim: Answer) {
        (self.progress)(interim);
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

    /// Called only in an app that [offers a network](crate::Options::offered_network_bytes).
    fn serve_offer(&mut self, _order: OfferOrder) {}
}

#[cfg(test)]
impl Job {
    pub(crate) fn unheard(task: Task, games: &[Game]) -> Job {
        Job {
            games: games.to_vec(),
            task,
            effort: Effort::Full,
            network: None,
            cancel: Cancel::default(),
            progress: Box::new(drop),
            reply: Box::new(drop),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use hoshi_engine::Config;
    use hoshi_rules::{Rules, Score, Size};

    use super::*;

    fn analyses(answer: Answer) -> Vec<Analysis> {
        let Answer::Analysed(analyses) = answer else { panic!("{answer:?}") };
        analyses
    }

    #[test]
    fn tasks_and_their_answers_pass_through_json() {
        let games = [Game::new(Size::new(4, 3).unwrap(), Rules::default(), Score::ZERO)];
        let mut engine = Engine::new(Config { threads: 1, seed: 1 });
        let choose = Task::Choose { level: "9k".parse().unwrap(), playouts: 10 };
        let explore = Task::Explore { visits: 20, seconds: 60 };
        for task in [choose, Task::FindDead, Task::Analyse { visits: 2 }, Task::Pause, explore] {
            let sent = (task, task.solve(&games, &mut engine, &Cancel::default()).unwrap());
            let json = serde_json::to_string(&sent).unwrap();
            let read: (Task, Answer) = serde_json::from_str(&json).unwrap();
            assert_eq!(format!("{read:?}"), format!("{sent:?}"));
        }
        let unknown = serde_json::from_str::<Task>(r#"{"Choose":{"level":"9d","playouts":1}}"#);
        assert!(unknown.unwrap_err().to_string().contains("unknown level"));
    }

    #[test]
    fn only_the_analysis_of_one_position_reports_progress() {
        let game = Game::new(Size::square(5).unwrap(), Rules::default(), Score::ZERO);
        let mut engine = Engine::new(Config { threads: 1, seed: 1 });
        let task = Task::Analyse { visits: 100 };
        for (games, reports) in [(vec![game.clone()], 3), (vec![game; 2], 0)] {
            let (sender, heard) = channel();
            let progress = Box::new(move |interim| sender.send(interim).unwrap());
            let answer = Job { progress, ..Job::unheard(task, &games) }.solve(&mut engine);
            let unwatched = task.solve(&games, &mut engine, &Cancel::default());
            assert_eq!(answer.map(analyses), unwatched.map(analyses));
            let heard: Vec<_> = heard.into_iter().map(analyses).collect();
            assert_eq!(heard.len(), reports);
            assert!(heard.iter().all(|so_far| so_far.len() == 1 && so_far[0].ownership.is_some()));
        }
    }
}
