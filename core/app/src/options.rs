use std::sync::Arc;
use std::time::Duration;

use hoshi_engine::{Config, Network};

use crate::services::network_file::NetworkStore;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    pub engine: Config,
    /// The most playouts for one move, at any level.
    pub playouts: Option<u32>,
    /// The least time that the computer takes, so that its stone is seen to follow the player's.
    pub pace: Duration,
    /// The language until `Event::Configure` names one.
    pub locale: String,
    /// The default network, for a program that has read one. Others send `Event::SupplyNetwork`.
    pub network: Option<Arc<Network>>,
    /// A stronger network, for Max, hints and candidates. It is opened when first needed, and never written.
    pub large_network: Option<Arc<dyn NetworkStore>>,
    /// The length of a large network that the [`Runner`](crate::Runner) can download, if the user asks.
    pub offered_network_bytes: Option<u32>,
    /// The runner has kept that network from an earlier launch.
    pub has_offered_network: bool,
    /// Gives every point a spoken label, for a shell that cannot tell if a screen reader is on.
    pub always_spoken: bool,
    /// The licence of a default network that the [`Runner`](crate::Runner) will fetch when a job needs it.
    pub promised_network: Option<String>,
    /// That network's [`Network::checksum`], so that another's reviews are not taken for its own.
    pub promised_checksum: Option<u32>,
    /// With none, a network that the user chooses lasts until the app closes.
    pub shelf: Option<Arc<dyn NetworkStore>>,
    /// The text of the licences of all that is packed with the app. It is opened only to be shown.
    pub licences: Option<Arc<dyn NetworkStore>>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            engine: Config { threads: Config::default_threads(), seed: rand::random() },
            playouts: None,
            pace: Duration::from_millis(450),
            locale: "en".to_owned(),
            network: None,
            large_network: None,
            offered_network_bytes: None,
            has_offered_network: false,
            always_spoken: false,
            promised_network: None,
            promised_checksum: None,
            shelf: None,
            licences: None,
        }
    }
}
