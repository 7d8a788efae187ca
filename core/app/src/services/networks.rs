//! Which network the computer uses: one that came with the app, or one that the user chose.

use std::collections::BTreeMap;
use std::sync::Arc;

use hoshi_store::{Store, StoreError};

use super::jobs::Task;
use super::network_file::{
    MAX_FILE_BYTES, NetworkFile, NetworkStore, Source, key_of, read_network,
};
use super::offer::Offer;
use crate::ui::failure::{Failure, Step};
use crate::ui::words::sanitize;

/// The setting that holds the chosen network's name. The network itself is in the network store.
const CHOSEN: &str = "network";
/// The key of its reviews. For one that version 0.1.0 chose there is none, and its name serves.
const CHOSEN_KEY: &str = "network.key";
const MAX_NAME_LENGTH: usize = 60;
const MAX_LICENCE_LENGTH: usize = 10_000;

/// News of the [promised network](crate::Options::promised_network), from whoever fetches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Download {
    /// The job in hand waits for it, and so much has come.
    Percent(u8),
    /// It is here, so whatever failed for want of it can be done now.
    Done,
}

/// What goes without the network in use, since that could not be loaded. A move never does.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Without {
    #[default]
    Nothing,
    Counts,
    /// The user has been told.
    CountsAndAnalyses,
}

pub struct Networks {
    default: Option<Arc<NetworkFile>>,
    /// What Max uses in place of the default.
    large: Option<Arc<NetworkFile>>,
    /// The same, where it is a download.
    pub offer: Option<Offer>,
    licence: String,
    chosen: Option<(String, Arc<NetworkFile>)>,
    /// With none, a chosen network lasts until the app closes.
    kept_in: Option<Arc<dyn NetworkStore>>,
    without: Without,
}

impl Networks {
    pub fn new(
        kept_in: Option<Arc<dyn NetworkStore>>,
        large: Option<Arc<dyn NetworkStore>>,
        offer: Option<Offer>,
    ) -> Networks {
        let without = Without::default();
        let large = large.map(|store| NetworkFile::new(Source::Stored(store)));
        Networks {
            default: None,
            large,
            offer,
            licence: String::new(),
            chosen: None,
            kept_in,
            without,
        }
    }

    pub fn load(&mut self, stored: &BTreeMap<String, String>) {
        let name = stored.get(CHOSEN).filter(|name| !name.is_empty());
        let key = stored.get(CHOSEN_KEY).or(name).cloned().unwrap_or_default();
        let file = self.kept_in.clone().map(|it| NetworkFile::with_key(Source::Stored(it), key));
        self.chosen = name.map(|name| sanitize(name, MAX_NAME_LENGTH)).zip(file);
    }

    pub fn set_default(&mut self, source: Source, licence: &str) {
        self.default = Some(NetworkFile::new(source));
        self.recover();
        self.licence = licence.chars().take(MAX_LICENCE_LENGTH).collect();
    }

    pub fn in_use(&self) -> Option<&Arc<NetworkFile>> {
        self.chosen.as_ref().map(|(_, file)| file).or(self.default.as_ref())
    }

    pub fn for_task(&self, task: Task) -> Option<&Arc<NetworkFile>> {
        let large = self.large().filter(|_| self.wants_large(task));
        large.or(self.in_use()).filter(|_| match task {
            Task::FindDead => self.without < Without::Counts,
            _ if task.is_advice() => self.without < Without::CountsAndAnalyses,
            _ => true,
        })
    }

    pub fn max_has_large(&self) -> bool {
        self.large().is_some() && self.chosen.is_none() && self.default.is_some()
    }

    pub fn max_has_download(&self) -> bool {
        self.max_has_large() && self.large().is_some_and(|file| file.is_offered())
    }

    /// A chosen network serves Max too, so the download would then go unused.
    pub fn useful_offer(&self) -> Option<&Offer> {
        self.offer.as_ref().filter(|_| self.chosen.is_none() && self.default.is_some())
    }

    fn large(&self) -> Option<&Arc<NetworkFile>> {
        self.large.as_ref().or_else(|| self.offer.as_ref()?.file())
    }

    fn wants_large(&self, task: Task) -> bool {
        task.is_for_max() && self.max_has_large()
    }

    /// Does without the large one until the next launch, if this task had it. Returns whether it had.
    pub fn drop_large(&mut self, task: Task) -> bool {
        self.wants_large(task) && self.large.take().is_some()
    }

    /// Likewise for the download, which is returned if this task had it.
    pub fn drop_download(&mut self, task: Task) -> Option<&Offer> {
        let had_it = self.wants_large(task);
        let offer = self.offer.as_mut()?;
        (had_it && offer.lose()).then_some(offer)
    }

    /// There is none, or it could not be loaded when it was last tried.
    pub fn is_missing(&self) -> bool {
        self.for_task(Task::FindDead).is_none()
    }

    pub fn chosen_name(&self) -> Option<&str> {
        self.chosen.as_ref().map(|(name, _)| name.as_str())
    }

    /// Playouts make the analyses.
    pub fn is_rough(&self) -> bool {
        self.for_task(Task::Analyse { visits: 1 }).is_none()
    }

    /// Tells what one evaluator found from what another did.
    pub fn evaluator(&self) -> &str {
        if self.without == Without::CountsAndAnalyses {
            return "playouts";
        }
        self.in_use().map_or("playouts", |file| file.key())
    }

    /// The default network's, each paragraph on one line.
    pub fn licence(&self) -> Vec<String> {
        let lines: Vec<&str> = self.licence.lines().map(str::trim).collect();
        let paragraphs =
            lines.split(|line| line.trim_matches('-').is_empty()).filter(|it| !it.is_empty());
        paragraphs.map(|lines| sanitize(&lines.join(" "), MAX_LICENCE_LENGTH)).collect()
    }

    /// Puts the default in place of the chosen one until the next launch, if there are both.
    pub fn fall_back(&mut self) -> bool {
        self.chosen.take_if(|_| self.default.is_some()).is_some()
    }

    /// The one in use could not be loaded for this task.
    pub fn lose(&mut self, task: Task) {
        self.without = self.without.max(match task.is_advice() {
            true => Without::CountsAndAnalyses,
            false => Without::Counts,
        });
    }

    /// Has every task use the network again. Returns whether any went without.
    pub fn recover(&mut self) -> bool {
        std::mem::take(&mut self.without) != Without::Nothing
    }

    pub fn choose(&mut self, file: Vec<u8>, store: &mut Store) -> Step {
        if file.len() > MAX_FILE_BYTES {
            let cause = format!("it is over {} MB", MAX_FILE_BYTES / 1_000_000);
            return Err(Failure::NetworkFile(cause));
        }
        let network =
            read_network(&file[..]).map_err(|error| Failure::NetworkFile(error.to_string()))?;
        let name = sanitize(network.name(), MAX_NAME_LENGTH);
        let key = key_of(network.checksum());
        let source = match &self.kept_in {
            Some(place) => {
                place.keep(&file).map_err(StoreError::from)?;
                store.save_settings(&[(CHOSEN, name.clone()), (CHOSEN_KEY, key.clone())])?;
                Source::Stored(Arc::clone(place))
            }
            None => Source::Bytes(file),
        };
        self.chosen = Some((name, NetworkFile::with_key(source, key)));
        self.recover();
        Ok(())
    }

    pub fn forget(&mut self, store: &mut Store) -> Step {
        store.save_settings(&[(CHOSEN, String::new())])?;
        self.chosen = None;
        self.recover();
        if let Some(place) = &self.kept_in {
            // The file is only a copy, and does no harm if it stays.
            place.clear().ok();
        }
        Ok(())
    }
}
