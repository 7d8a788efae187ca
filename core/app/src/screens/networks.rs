//! Which network the computer uses: the one that came with the app, or one that the user chose.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use hoshi_store::StoreError;

use crate::network_file::{self, LARGEST_FILE, NetworkFile, Source};
use crate::problem::{Problem, Step};
use crate::state::State;
use crate::words::harmless;
use crate::{Event, Options, Row, RowGroup, Screen};

/// The setting that holds the chosen network's name. The network is a file beside the database.
const CHOSEN: &str = "network";
const FILE: &str = "network.bin";
const LONGEST_NAME: usize = 60;
const LONGEST_LICENCE: usize = 10_000;

pub struct Networks {
    default: Option<Arc<NetworkFile>>,
    licence: String,
    chosen: Option<(String, Arc<NetworkFile>)>,
    /// Where a chosen network is kept, on a platform with files.
    path: Option<PathBuf>,
}

impl Networks {
    pub fn new(options: &Options) -> Networks {
        Networks {
            default: options.network.clone().map(|ready| NetworkFile::new(Source::Ready(ready))),
            licence: String::new(),
            chosen: None,
            path: options.folder.as_ref().map(|folder| folder.join(FILE)),
        }
    }

    pub fn load(&mut self, stored: &BTreeMap<String, String>) {
        let name = stored.get(CHOSEN).filter(|name| !name.is_empty());
        let file = self.path.clone().map(|path| NetworkFile::new(Source::Path(path)));
        self.chosen = name.map(|name| harmless(name, LONGEST_NAME)).zip(file);
    }

    pub fn set_default(&mut self, bytes: Vec<u8>, licence: &str) {
        self.default = Some(NetworkFile::new(Source::Bytes(bytes)));
        self.licence = licence.chars().take(LONGEST_LICENCE).collect();
    }

    pub fn in_use(&self) -> Option<&Arc<NetworkFile>> {
        self.chosen.as_ref().map(|(_, file)| file).or(self.default.as_ref())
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
        match self.open_record(bytes) {
            Err(Problem::Record(_)) if self.screen() == Screen::Settings => {
                self.choose_network(bytes)
            }
            opened => opened,
        }
    }

    fn choose_network(&mut self, bytes: &[u8]) -> Step {
        if bytes.len() > LARGEST_FILE {
            return Err(Problem::NetworkFile(format!(
                "it is over {} MB",
                LARGEST_FILE / 1_000_000
            )));
        }
        let network =
            network_file::read(bytes).map_err(|error| Problem::NetworkFile(error.to_string()))?;
        let name = harmless(network.name(), LONGEST_NAME);
        let source = match &self.networks.path {
            Some(path) => {
                let partial = path.with_extension("part");
                let written = File::create(&partial).and_then(|mut file| {
                    file.write_all(bytes)?;
                    file.sync_all()?;
                    fs::rename(&partial, path)
                });
                written
                    .inspect_err(|_| drop(fs::remove_file(&partial)))
                    .map_err(StoreError::from)?;
                self.store.save_settings(&[(CHOSEN, name.clone())])?;
                Source::Path(path.clone())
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
        self.networks.path.iter().for_each(|path| drop(fs::remove_file(path)));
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
