//! A network that is read when a job first needs it, and forgotten when no engine holds it.

use std::fmt::Debug;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use hoshi_engine::{Kernel, NetError, Network};

/// Enough for KataGo's 15-block networks, which take about 200 MB as they run.
const MAX_WEIGHTS: usize = 12_000_000;
pub const MAX_FILE_BYTES: usize = 4 * MAX_WEIGHTS;
/// The checksum of the default network of version 0.1.0, whose reviews have the key "default".
const FIRST_DEFAULT: u32 = 0xc64c_bc33;

/// Where a network is kept.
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
    /// The runner fetches it when it is needed. It has this checksum, if the shell knows it.
    Promised(Option<u32>),
    /// The runner has downloaded it, and keeps it.
    Offered,
}

pub struct NetworkFile {
    source: Source,
    key: OnceLock<String>,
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

pub fn key_of(checksum: u32) -> String {
    if checksum == FIRST_DEFAULT { "default".to_owned() } else { format!("{checksum:08x}") }
}

impl NetworkFile {
    pub(crate) fn new(source: Source) -> Arc<NetworkFile> {
        Arc::new(NetworkFile { source, key: OnceLock::new(), loaded: Mutex::default() })
    }

    /// For a stored file, which is not read just to learn its key.
    pub(crate) fn with_key(source: Source, key: String) -> Arc<NetworkFile> {
        Arc::new(NetworkFile { source, key: key.into(), loaded: Mutex::default() })
    }

    /// What its reviews are kept under. It is worked out when the first review asks.
    pub(crate) fn key(&self) -> &str {
        self.key.get_or_init(|| match &self.source {
            Source::Bytes(bytes) => key_of(Network::checksum_of(bytes)),
            Source::Ready(network) => key_of(network.checksum()),
            Source::Promised(checksum) => key_of(checksum.unwrap_or(FIRST_DEFAULT)),
            Source::Stored(_) | Source::Offered => "stored".to_owned(),
        })
    }

    /// It is the one of [`Options::promised_network`](crate::Options::promised_network).
    pub fn is_promised(&self) -> bool {
        matches!(self.source, Source::Promised(_))
    }

    /// It is the one of [`Options::offered_network_bytes`](crate::Options::offered_network_bytes).
    pub fn is_offered(&self) -> bool {
        matches!(self.source, Source::Offered)
    }

    /// The file itself, if the app has it.
    pub fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        match &self.source {
            Source::Bytes(bytes) => Ok(Box::new(&bytes[..])),
            Source::Stored(store) => Ok(store.open()?),
            Source::Ready(_) | Source::Promised(_) | Source::Offered => {
                Err(io::ErrorKind::NotFound.into())
            }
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
