//! The threads that use the database, so that no async task waits for it.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{iter, thread};

use crossbeam_channel::{Receiver, Sender, bounded, unbounded};
use hoshi_protocol::Reason;
use tokio::sync::oneshot;

use super::connection::{Manager, Pool};
use super::{Address, Connection, Tx, failed, postgres};
use crate::Result;
use crate::hub::{Hub, Topic};

const MAX_QUEUED_JOBS: usize = 30_000;
/// SQLite has one writer, which commits all that is waiting with one sync of the disk.
const SQLITE_BATCH: usize = 256;
/// Other processes hear the news of so long at once.
const ANNOUNCEMENT_PAUSE: Duration = Duration::from_millis(10);

type Completion = Box<dyn FnOnce()>;
/// Returns how it went, and how to tell the caller. Dropping either tells them of a failure.
type Job = Box<dyn FnOnce(&mut Tx<'_>) -> (Option<Reason>, Completion) + Send>;

pub struct Db {
    reads: Sender<Job>,
    long_reads: Sender<Job>,
    writes: Sender<Job>,
    urgent_writes: Sender<Job>,
    is_failing: AtomicBool,
}

#[derive(Clone)]
struct Worker {
    pool: Pool,
    queue: Receiver<Job>,
    /// `None` for a reader.
    batch: Option<usize>,
    hub: Arc<Hub>,
    news: Sender<Topic>,
}

impl Db {
    pub(crate) fn start(address: &Address, hub: &Arc<Hub>) -> Db {
        let (news, to_announce) = unbounded();
        let (readers, writers, batch) = match address {
            Address::Sqlite(_) => (2, 1, SQLITE_BATCH),
            Address::Postgres(url) => {
                let (url, hub, address) = (url.clone(), Arc::clone(hub), address.clone());
                thread::spawn(move || persist(|| postgres::listen(&url, &hub)));
                thread::spawn(move || persist(|| announce(&address, &to_announce)));
                (4, 8, 1)
            }
        };
        let spawn = |count: usize, batch| {
            let (sender, queue) = bounded(MAX_QUEUED_JOBS);
            // Each queue has its own, so that none waits for another's connections.
            let pool = Manager::pool(address, count as u32);
            let (hub, news) = (Arc::clone(hub), news.clone());
            let worker = Worker { pool, queue, batch, hub, news };
            iter::repeat_n(worker, count).for_each(|worker| drop(thread::spawn(|| worker.run())));
            sender
        };
        let writes = spawn(writers, Some(batch));
        let urgent_writes = if writers == 1 { writes.clone() } else { spawn(1, Some(1)) };
        let (reads, long_reads) = (spawn(readers, None), spawn(1, None));
        Db { reads, long_reads, writes, urgent_writes, is_failing: AtomicBool::default() }
    }

    /// Whether a write has failed since the last recovery.
    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Relaxed)
    }

    pub fn note_recovery(&self) {
        self.is_failing.store(false, Relaxed);
    }

    /// On a thread apart, so that no watch waits for it.
    pub async fn read_at_length<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Tx<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        submit(&self.long_reads, work).await
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Tx<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        submit(&self.reads, work).await
    }

    /// Returns once the work is on the disk. If it fails, it has changed nothing.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Tx<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        submit(&self.writes, work).await.inspect_err(|fault| self.note(fault.reason))
    }

    /// Ahead of other writes, if the database takes several at once.
    pub async fn write_first(
        &self,
        work: impl FnOnce(&mut Tx<'_>) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        submit(&self.urgent_writes, work).await.inspect_err(|fault| self.note(fault.reason))
    }

    fn note(&self, refusal: Reason) {
        self.is_failing.fetch_or(refusal == Reason::Unavailable, Relaxed);
    }
}

async fn submit<T: Send + 'static>(
    queue: &Sender<Job>,
    work: impl FnOnce(&mut Tx<'_>) -> Result<T> + Send + 'static,
) -> Result<T> {
    let (sender, answer) = oneshot::channel();
    let job: Job = Box::new(move |tx| {
        let outcome = work(tx);
        (
            outcome.as_ref().err().map(|fault| fault.reason),
            Box::new(move || drop(sender.send(outcome))),
        )
    });
    queue.try_send(job).map_err(|_| failed("the database is too busy"))?;
    answer.await.map_err(|_| failed("the work was not committed"))?
}

impl Worker {
    fn run(self) {
        while let Some(jobs) = self.next_jobs() {
            let done = match self.pool.get() {
                Ok(mut connection) => {
                    self.work(&mut connection, jobs).inspect_err(|_| connection.is_broken = true)
                }
                Err(error) => {
                    // Each would wait as long again.
                    self.queue.try_iter().for_each(drop);
                    Err(failed(error))
                }
            };
            if let Err(fault) = done {
                tracing::error!(cause = fault.message, "the database failed");
            }
        }
    }

    fn next_jobs(&self) -> Option<Vec<Job>> {
        let jobs = iter::once(self.queue.recv().ok()?).chain(self.queue.try_iter());
        Some(jobs.take(self.batch.unwrap_or(1)).collect())
    }

    fn work(&self, connection: &mut Connection, jobs: Vec<Job>) -> Result<()> {
        let (mut deliveries, mut woken, is_shared) = (Vec::new(), HashMap::new(), jobs.len() > 1);
        let mut end = self.batch.map(|_| connection.begin().map(|()| "COMMIT")).transpose()?;
        let mut is_broken = false;
        for job in jobs {
            if is_shared {
                connection.script("SAVEPOINT job")?;
            }
            let mut tx = Tx::new(connection);
            let (refusal, delivery) = catch_unwind(AssertUnwindSafe(|| job(&mut tx)))
                .unwrap_or_else(|_| (Some(Reason::Unavailable), Box::new(|| ())));
            match refusal {
                None => woken.extend(tx.woken),
                Some(_) if is_shared => connection.script("ROLLBACK TO job")?,
                Some(_) => end = end.map(|_| "ROLLBACK"),
            }
            if is_shared {
                connection.script("RELEASE job")?;
            }
            is_broken |= refusal == Some(Reason::Unavailable);
            deliveries.push(delivery);
        }
        end.map_or(Ok(()), |end| connection.script(end))?;
        // With SQLite nobody listens.
        woken.keys().try_for_each(|&topic| self.news.send(topic)).ok();
        self.hub.wake(woken);
        deliveries.into_iter().for_each(|deliver| deliver());
        if is_broken { connection.script("SELECT 1") } else { Ok(()) }
    }
}

/// Apart from the commits, which PostgreSQL would otherwise sync one at a time. If news is lost,
/// its watchers find out when their watch ends.
fn announce(address: &Address, news: &Receiver<Topic>) -> Result<()> {
    let mut connection = Connection::to(address)?;
    connection.script("SET synchronous_commit = off")?;
    while let Ok(first) = news.recv() {
        let topics = Vec::from_iter(iter::once(first).chain(news.try_iter()));
        if connection.announce(&topics).is_err() {
            connection = Connection::to(address)?;
            connection.announce(&topics)?;
        }
        thread::sleep(ANNOUNCEMENT_PAUSE);
    }
    Ok(())
}

fn persist(work: impl Fn() -> Result<()>) {
    while let Err(fault) = work() {
        tracing::error!(cause = fault.message, "news between processes is cut off");
        thread::sleep(Duration::from_secs(1));
    }
}
