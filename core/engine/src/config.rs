/// What an engine is given when it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    /// With one thread, the caller's own is used and none is started.
    pub threads: usize,
    pub seed: u64,
}

impl Config {
    /// One thread for each core, but no more than a phone can keep cool.
    pub fn default_threads() -> usize {
        std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8))
    }
}
