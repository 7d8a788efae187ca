//! A network that is read when a job first needs it, and forgotten when no engine holds it.

use std::fs::File;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use hoshi_engine::{Kernel, NetError, Network};

/// Enough for KataGo's 15-block networks, which take about 200 MB as they run.
const MOST_WEIGHTS: usize = 12_000_000;
pub const LARGEST_FILE: usize = 4 * MOST_WEIGHTS;

pub enum Source {
    Bytes(Vec<u8>),
    Path(PathBuf),
    Ready(Arc<Network>),
}

pub struct NetworkFile {
    source: Source,
    loaded: Mutex<Weak<Network>>,
}

pub fn read(source: impl std::io::Read) -> Result<Network, NetError> {
    Network::read(source, Kernel::fastest(), MOST_WEIGHTS)
}

impl NetworkFile {
    pub fn new(source: Source) -> Arc<NetworkFile> {
        Arc::new(NetworkFile { source, loaded: Mutex::default() })
    }

    pub fn load(&self) -> Result<Arc<Network>, NetError> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        let network = match (loaded.upgrade(), &self.source) {
            (Some(network), _) => network,
            (None, Source::Ready(network)) => Arc::clone(network),
            (None, Source::Bytes(bytes)) => Arc::new(read(&bytes[..])?),
            (None, Source::Path(path)) => Arc::new(read(File::open(path)?)?),
        };
        *loaded = Arc::downgrade(&network);
        Ok(network)
    }
}
