//! The origin's private file system, which one worker holds at a time.

use std::cell::RefCell;
use std::io::{self, Cursor, Read};
use std::path::Path;

use hoshi_app::NetworkStore;
use hoshi_store::{Store, StoreError};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::VfsFilesManager;
use sqlite_wasm_rs::vfs::transfer::DbTransfer;
use sqlite_wasm_vfs::sahpool::{OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil, install};

/// Users' games are here, so it can never change.
const FOLDER: &str = "hoshi";
const NETWORK: &str = "network.bin";
/// Files must be made ahead: a database, its journal, a network, and one to spare.
const SPARE_FILES: usize = 4;

thread_local! {
    static FILES: RefCell<Option<OpfsSAHPoolUtil>> = const { RefCell::new(None) };
}

pub enum Unavailable {
    /// Another tab has the files open.
    Held,
    Denied(String),
}

impl From<OpfsSAHError> for Unavailable {
    fn from(error: OpfsSAHError) -> Unavailable {
        // Safari gives the second name.
        let is_held = |message: &str| {
            ["NoModificationAllowedError", "InvalidStateError"]
                .iter()
                .any(|name| message.starts_with(name))
        };
        match &error {
            OpfsSAHError::Opfs { message, .. } if is_held(message) => Unavailable::Held,
            _ => Unavailable::Denied(error.to_string().trim_end_matches('.').to_owned()),
        }
    }
}

pub async fn open() -> Result<Result<Store, StoreError>, Unavailable> {
    let settings = OpfsSAHPoolCfgBuilder::new().directory(FOLDER).initial_capacity(SPARE_FILES);
    let files = install::<WasmOsCallback>(&settings.build(), true).await?;
    // On a full disk the games that are there must still open.
    files.ensure_capacity(files.len()? + SPARE_FILES).await.ok();
    let exists = |path: &Path| files.contains(&path.to_string_lossy()).unwrap_or(false);
    let store = Store::open_alone(Path::new(""), exists);
    FILES.set(Some(files));
    Ok(store)
}

#[derive(Debug)]
pub struct NetworkInStorage;

impl NetworkStore for NetworkInStorage {
    fn open(&self) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(with_files(|files| files.export_db(NETWORK))?)))
    }

    fn keep(&self, bytes: &[u8]) -> io::Result<()> {
        self.clear()?;
        with_files(|files| files.import_db_unchecked(NETWORK, bytes))
    }

    fn clear(&self) -> io::Result<()> {
        with_files(|files| files.remove(NETWORK).map(drop))
    }
}

fn with_files<T>(work: impl FnOnce(&OpfsSAHPoolUtil) -> Result<T, OpfsSAHError>) -> io::Result<T> {
    FILES.with_borrow(|files| {
        let files = files.as_ref().ok_or(io::ErrorKind::NotFound)?;
        work(files).map_err(|error| io::Error::other(error.to_string()))
    })
}
