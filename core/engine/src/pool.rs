use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::steps::run_to_end;

/// Plain WebAssembly can start none. Saying so keeps the code for threads out of the web app.
const HAS_THREADS: bool = cfg!(any(not(target_family = "wasm"), target_feature = "atomics"));

/// The search threads. They sleep while there is no work. Clones share them.
#[derive(Clone)]
pub struct Pool(Option<Arc<ThreadPool>>);

impl Pool {
    /// The caller's own thread.
    pub const INLINE: Pool = Pool(None);

    /// With one thread, or if the system grants none, work runs on the caller's thread.
    pub fn new(threads: usize) -> Pool {
        if threads <= 1 || !HAS_THREADS {
            return Pool::INLINE;
        }
        let builder = ThreadPoolBuilder::new().num_threads(threads);
        let named = builder.thread_name(|index| format!("hoshi-search-{index}"));
        Pool(named.build().ok().map(Arc::new))
    }

    pub fn threads(&self) -> usize {
        self.0.as_ref().map_or(1, |pool| pool.current_num_threads())
    }

    /// Runs `work` once on each thread, giving it the thread's number, and waits for all. Several
    /// threads do it as one step, since they would wait for each other at the end of each.
    pub async fn on_each_thread<T: Send>(&self, work: impl AsyncFn(usize) -> T + Sync) -> Vec<T> {
        match &self.0 {
            Some(pool) if HAS_THREADS => {
                pool.broadcast(|context| run_to_end(work(context.index())))
            }
            _ => vec![work(0).await],
        }
    }
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
