//! Runs jobs on a thread of the app's own.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;
use std::time::{Duration, Instant};

use hoshi_engine::{Config, Engine};

use super::jobs::{Answer, Job, Runner};
use super::priority::lower_this_thread;
use super::worker::Worker;
use crate::ui::failure::panic_message;

enum Instruction {
    LowerPriority,
    Run(Box<Job>),
    Rest,
}

/// One thread, which makes its engine when the first job comes.
pub struct ThreadRunner(Worker<Instruction>);

impl ThreadRunner {
    pub fn new(config: Config, pace: Duration) -> std::io::Result<ThreadRunner> {
        let mut engine: Option<Engine> = None;
        let handle = move |instruction| match instruction {
            Instruction::LowerPriority => lower_this_thread(),
            Instruction::Run(job) => {
                let solve = |job: &Job| {
                    // An engine that panics is dropped, since its state is unknown.
                    let mut working = engine.take().unwrap_or_else(|| Engine::new(config));
                    let answer = job.solve(&mut working);
                    engine = Some(working);
                    answer
                };
                run(*job, pace, solve);
            }
            Instruction::Rest => {
                if let Some(engine) = &mut engine {
                    engine.set_network(None);
                    engine.release_memory();
                }
            }
        };
        let worker = Worker::spawn("hoshi-jobs", handle)?;
        worker.send(Instruction::LowerPriority);
        Ok(ThreadRunner(worker))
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
        self.0.send(Instruction::Run(Box::new(job)));
    }

    fn rest(&mut self) {
        self.0.send(Instruction::Rest);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;
    use crate::services::jobs::Task;

    #[test]
    fn a_panic_in_a_job_becomes_its_answer() {
        let (sender, answers) = channel();
        let reply = Box::new(move |answer| sender.send(answer).unwrap());
        run(Job { reply, ..Job::unheard(Task::FindDead, &[]) }, Duration::ZERO, |_| {
            panic!("out of order")
        });
        assert!(matches!(answers.recv(), Ok(Answer::Failed(cause)) if cause == "out of order"));
    }
}
