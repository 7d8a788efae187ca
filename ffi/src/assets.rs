//! Files that came with the app, which only the shell can open.

use std::io::{self, Cursor, ErrorKind, Read};
use std::sync::Arc;

use hoshi_app::NetworkStore;

/// It is asked on one of the core's threads, when a file is first needed.
#[uniffi::export(callback_interface)]
pub trait Assets: Send + Sync {
    /// Nothing if this build has no such file.
    fn read(&self, name: String) -> Option<Vec<u8>>;
}

/// One of them, by its name.
pub struct Asset(pub Arc<dyn Assets>, pub &'static str);

impl std::fmt::Debug for Asset {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.1)
    }
}

impl NetworkStore for Asset {
    fn open(&self) -> io::Result<Box<dyn Read>> {
        let bytes = self.0.read(self.1.to_owned()).ok_or(ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn keep(&self, _: &[u8]) -> io::Result<()> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }

    fn clear(&self) -> io::Result<()> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }
}
