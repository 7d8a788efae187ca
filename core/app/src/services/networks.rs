//! Which network the computer uses: the one that came with the app, or one that the user chose.

use std::collections::BTreeMap;
use std::sync::Arc;

use hoshi_store::{Store, StoreError};

use super::network_file::{MAX_FILE_BYTES, NetworkFile, NetworkStore, Source, read_network};
use crate::ui::failure::{Failure, Step};
use crate::ui::words::sanitize;

/// The setting that holds the chosen network's name. The network itself is in the network store.
const CHOSEN: &str = "network";
const MAX_NAME_LENGTH: usize = 60;
const MAX_LICENCE_LENGTH: usize = 10_000;

pub struct Networks {
    default: Option<Arc<NetworkFile>>,
    licence: String,
    chosen: Option<(String, Arc<NetworkFile>)>,
    /// With none, a chosen network lasts until the app closes.
    kept_in: Option<Arc<dyn NetworkStore>>,
}

impl Networks {
    pub fn new(kept_in: Option<Arc<dyn NetworkStore>>) -> Networks {
        Networks { default: None, licence: String::new(), chosen: None, kept_in }
    }

    pub fn load(&mut self, stored: &BTreeMap<String, String>) {
        let name = stored.get(CHOSEN).filter(|name| !name.is_empty());
        let file = self.kept_in.clone().map(Source::Stored).map(NetworkFile::new);
        self.chosen = name.map(|name| sanitize(name, MAX_NAME_LENGTH)).zip(file);
    }

    pub fn set_default(&mut self, source: Source, licence: &str) {
        self.default = Some(NetworkFile::new(source));
        self.licence = licence.chars().take(MAX_LICENCE_LENGTH).collect();
    }

    pub fn in_use(&self) -> Option<&Arc<NetworkFile>> {
        self.chosen.as_ref().map(|(_, file)| file).or(self.default.as_ref())
    }

    pub fn chosen_name(&self) -> Option<&str> {
        self.chosen.as_ref().map(|(name, _)| name.as_str())
    }

    /// Tells what one evaluator found from what another did.
    pub fn evaluator(&self) -> &str {
        self.chosen_name().unwrap_or(if self.default.is_some() { "default" } else { "playouts" })
    }

    /// The default network's, each paragraph on one line.
    pub fn licence(&self) -> Vec<String> {
        let lines: Vec<&str> = self.licence.lines().map(str::trim).collect();
        let paragraphs =
            lines.split(|line| line.trim_matches('-').is_empty()).filter(|it| !it.is_empty());
        paragraphs.map(|lines| sanitize(&lines.join(" "), MAX_LICENCE_LENGTH)).collect()
    }

    /// The one in use could not be read. It is tried again at the next launch.
    pub fn give_up(&mut self) {
        if self.chosen.take().is_none() {
            self.default = None;
        }
    }

    pub fn choose(&mut self, file: Vec<u8>, store: &mut Store) -> Step {
        if file.len() > MAX_FILE_BYTES {
            let cause = format!("it is over {} MB", MAX_FILE_BYTES / 1_000_000);
            return Err(Failure::NetworkFile(cause));
        }
        let network =
            read_network(&file[..]).map_err(|error| Failure::NetworkFile(error.to_string()))?;
        let name = sanitize(network.name(), MAX_NAME_LENGTH);
        let source = match &self.kept_in {
            Some(place) => {
                place.keep(&file).map_err(StoreError::from)?;
                store.save_settings(&[(CHOSEN, name.clone())])?;
                Source::Stored(Arc::clone(place))
            }
            None => Source::Bytes(file),
        };
        self.chosen = Some((name, NetworkFile::new(source)));
        Ok(())
    }

    pub fn forget(&mut self, store: &mut Store) -> Step {
        store.save_settings(&[(CHOSEN, String::new())])?;
        self.chosen = None;
        if let Some(place) = &self.kept_in {
            // The file is only a copy, and does no harm if it stays.
            place.clear().ok();
        }
        Ok(())
    }
}
