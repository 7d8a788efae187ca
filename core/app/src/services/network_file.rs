//! A network that is read when a job first needs it, and forgotten when no engine holds it.

use std::fmt::Debug;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use hoshi_engine::{Kernel, NetError, Network};

/// Enough for KataGo's 15-block networks, which take about 200 MB as they run.
const MAX_WEIGHTS: usize = 12_000_000;
pub const MAX_FILE_BYTES: usize = 4 * MAX_WEIGHTS;

/// Where the network that the user chose is kept.
pub trait NetworkStore: Debug + Send + Sync {
    fn open(&self) -> io::Result<Box<dyn Read>>;
    fn keep(&self, bytes: &[u8]) -> io::Result<()>;
    fn clear(&self) -> io::Result<()>;
}

impl NetworkStore for PathBuf {
    fn open(&self) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(self)?))
    }

    fn keep(&self, bytes: &[u8]) -> io::Result<()> {
        let partial = self.with_extension("part");
        let written = File::create(&partial).and_then(|mut file| {
            file.write_all(bytes)?;
            file.sync_all()?;
            fs::rename(&partial, self)
        });
        written.inspect_err(|_| drop(fs::remove_file(&partial)))
    }

    fn clear(&self) -> io::Result<()> {
        fs::remove_file(self)
    }
}

pub enum Source {
    Bytes(Vec<u8>),
    Stored(Arc<dyn NetworkStore>),
    Ready(Arc<Network>),
    /// The runner fetches it when it is needed.
    Promised,
}

pub struct NetworkFile {
    source: Source,
    loaded: Mutex<Weak<Network>>,
}

/// Reads a network, within the limits of the apps.
pub fn read_network(source: impl Read) -> Result<Network, NetError> {
    Network::read(source, Kernel::fastest(), MAX_WEIGHTS)
}

/// Whether a file begins as a network does. It is read only as far as its first weight.
pub fn is_network(file: &[u8]) -> bool {
    let start = Network::read(file, Kernel::fastest(), 0);
    matches!(start, Err(NetError::TooLarge(_) | NetError::Truncated))
}

impl NetworkFile {
    pub(crate) fn new(source: Source) -> Arc<NetworkFile> {
        Arc::new(NetworkFile { source, loaded: Mutex::default() })
    }

    /// It is the one of [`Options::promised_network`](crate::Options::promised_network).
    pub fn is_promised(&self) -> bool {
        matches!(self.source, Source::Promised)
    }

    /// The file itself, if the app has it.
    pub fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        match &self.source {
            Source::Bytes(bytes) => Ok(Box::new(&bytes[..])),
            Source::Stored(store) => Ok(store.open()?),
            Source::Ready(_) | Source::Promised => Err(io::ErrorKind::NotFound.into()),
        }
    }

    pub fn load(&self) -> Result<Arc<Network>, NetError> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        let network = match (loaded.upgrade(), &self.source) {
            (Some(network), _) => network,
            (None, Source::Ready(network)) => Arc::clone(network),
            (None, _) => Arc::new(read_network(self.open()?)?),
        };
        *loaded = Arc::downgrade(&network);
        Ok(network)
    }
}
