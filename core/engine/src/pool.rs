use rayon::{ThreadPool, ThreadPoolBuilder};

/// The search threads. They sleep while there is no work.
pub struct Pool(Option<ThreadPool>);

impl Pool {
    /// With one thread, or if the system grants none, work runs on the caller's thread.
    pub fn new(threads: usize) -> Pool {
        let builder = ThreadPoolBuilder::new().num_threads(threads);
        let named = builder.thread_name(|index| format!("hoshi-search-{index}"));
        Pool((threads > 1).then(|| named.build().ok()).flatten())
    }

    pub fn threads(&self) -> usize {
        self.0.as_ref().map_or(1, ThreadPool::current_num_threads)
    }

    /// Runs `work` once on each thread, giving it the thread's number, and waits for all.
    pub fn on_each_thread<T: Send>(&self, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
        match &self.0 {
            Some(pool) => pool.broadcast(|context| work(context.index())),
            None => vec![work(0)],
        }
    }
}
