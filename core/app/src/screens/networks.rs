//! Which network the computer uses: the one that came with the app, or one that the user chose.

use std::collections::BTreeMap;
use std::sync::Arc;

use hoshi_store::StoreError;

use crate::failure::{Failure, Step};
use crate::network_file::{LARGEST_FILE, NetworkFile, Shelf, Source, read_network};
use crate::state::State;
use crate::words::harmless;
use crate::{Event, Options, Row, RowGroup, Screen};

/// The setting that holds the chosen network's name. The network itself is on the shelf.
const CHOSEN: &str = "network";
const LONGEST_NAME: usize = 60;
const LONGEST_LICENCE: usize = 10_000;

pub struct Networks {
    default: Option<Arc<NetworkFile>>,
    licence: String,
    chosen: Option<(String, Arc<NetworkFile>)>,
    shelf: Option<Arc<dyn Shelf>>,
}

impl Networks {
    pub fn new(options: &Options) -> Networks {
        let promised = options.promised_network.as_ref().map(|_| Source::Promised);
        Networks {
            default: options.network.clone().map(Source::Ready).or(promised).map(NetworkFile::new),
            licence: options.promised_network.clone().unwrap_or_default(),
            chosen: None,
            shelf: options.shelf.clone(),
        }
    }

    pub fn load(&mut self, stored: &BTreeMap<String, String>) {
        let name = stored.get(CHOSEN).filter(|name| !name.is_empty());
        let file = self.shelf.clone().map(Source::Shelf).map(NetworkFile::new);
        self.chosen = name.map(|name| harmless(name, LONGEST_NAME)).zip(file);
    }

    pub fn set_default(&mut self, bytes: Vec<u8>, licence: &str) {
        self.default = Some(NetworkFile::new(Source::Bytes(bytes)));
        self.licence = licence.chars().take(LONGEST_LICENCE).collect();
    }

    pub fn in_use(&self) -> Option<&Arc<NetworkFile>> {
        self.chosen.as_ref().map(|(_, file)| file).or(self.default.as_ref())
    }

    /// Tells what one evaluator found from what another did.
    pub fn evaluator(&self) -> &str {
        match (&self.chosen, &self.default) {
            (Some((name, _)), _) => name,
            (None, Some(_)) => "default",
            (None, None) => "playouts",
        }
    }

    /// The one in use could not be read. It is tried again at the next launch.
    pub fn give_up(&mut self) {
        if self.chosen.take().is_none() {
            self.default = None;
        }
    }

    /// Its paragraphs, each on one line.
    pub fn licence_rows(&self) -> Vec<Row> {
        let lines: Vec<&str> = self.licence.lines().map(str::trim).collect();
        let paragraphs =
            lines.split(|line| line.trim_matches('-').is_empty()).filter(|it| !it.is_empty());
        paragraphs
            .map(|lines| Row::Paragraph { text: harmless(&lines.join(" "), LONGEST_LICENCE) })
            .collect()
    }
}

impl State {
    /// A file that arrives in the settings is meant as a network, unless it is a record.
    pub fn open_file(&mut self, bytes: &[u8]) -> Step {
        if matches!(self.screen(), Screen::Problems | Screen::Problem) {
            return self.open_problem_set(bytes);
        }
        match self.open_record(bytes) {
            Err(Failure::Record(_)) if self.screen() == Screen::Settings => {
                self.choose_network(bytes)
            }
            opened => opened,
        }
    }

    fn choose_network(&mut self, bytes: &[u8]) -> Step {
        if bytes.len() > LARGEST_FILE {
            return Err(Failure::NetworkFile(format!(
                "it is over {} MB",
                LARGEST_FILE / 1_000_000
            )));
        }
        let network =
            read_network(bytes).map_err(|error| Failure::NetworkFile(error.to_string()))?;
        let name = harmless(network.name(), LONGEST_NAME);
        let source = match &self.networks.shelf {
            Some(shelf) => {
                shelf.keep(bytes).map_err(StoreError::from)?;
                self.store.save_settings(&[(CHOSEN, name.clone())])?;
                Source::Shelf(Arc::clone(shelf))
            }
            None => Source::Bytes(bytes.to_vec()),
        };
        self.networks.chosen = Some((name, NetworkFile::new(source)));
        Ok(())
    }

    pub fn forget_network(&mut self) -> Step {
        self.store.save_settings(&[(CHOSEN, String::new())])?;
        self.networks.chosen = None;
        // The file is only a copy, and does no harm if it stays.
        self.networks.shelf.iter().for_each(|shelf| drop(shelf.clear()));
        Ok(())
    }

    pub fn network_settings(&self) -> RowGroup {
        let (texts, networks) = (self.texts, &self.networks);
        let text = match (&networks.chosen, &networks.default) {
            (Some((name, _)), _) => texts.with("network-chosen", &[("name", name.as_str().into())]),
            (None, Some(_)) => texts.get("network-default"),
            (None, None) => texts.get("network-none"),
        };
        let button = |message, event| Row::Button { control: texts.control(message, event) };
        let mut rows =
            vec![Row::Paragraph { text }, button("action-choose-network", Event::AskForNetwork)];
        rows.extend(
            networks
                .chosen
                .is_some()
                .then(|| button("action-forget-network", Event::ForgetNetwork)),
        );
        RowGroup::headed(texts.get("network-heading"), rows)
    }
}
