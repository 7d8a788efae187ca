//! The flags shared by every command that uses the engine.

use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use hoshi_app::Options;
use hoshi_engine::{Config, Engine, Kernel, Level, NetError, Network};

use crate::network_path;

#[derive(clap::Args)]
pub struct EngineOptions {
    /// Seed of the random numbers. With one thread and fixed playouts, runs repeat exactly
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Search threads [default: one for each core, up to 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// A network in KataGo's format, or `none` for playouts only [default: the installed one]
    #[arg(long, value_name = "PATH|none")]
    net: Option<PathBuf>,
}

impl EngineOptions {
    pub fn config(&self) -> Config {
        Config {
            threads: self.threads.map_or_else(Config::default_threads, usize::from),
            seed: self.seed.unwrap_or_else(rand::random),
        }
    }

    pub fn engine(&self, config: Config) -> Result<Engine> {
        let mut engine = Engine::new(config);
        engine.set_network(self.network()?);
        Ok(engine)
    }

    /// With the installed network that suits the level, unless one file was named for all.
    pub fn engine_for(&self, level: Level) -> Result<Engine> {
        let large = if level == Level::Max { self.large_network()? } else { None };
        let mut engine = Engine::new(self.config());
        engine.set_network(if large.is_some() { large } else { self.network()? });
        Ok(engine)
    }

    pub fn app_options(&self) -> Result<Options> {
        let mut options = Options::default();
        options.engine = self.config();
        options.network = self.network()?;
        options.large_network = self.large_network_path().map(|path| Arc::new(path) as _);
        Ok(options)
    }

    pub fn large_network(&self) -> Result<Option<Arc<Network>>> {
        self.large_network_path().map_or(Ok(None), |path| self.read(&path, "the default network"))
    }

    fn large_network_path(&self) -> Option<PathBuf> {
        network_path::large().filter(|_| self.net.is_none())
    }

    pub fn names_network(&self) -> bool {
        self.net.is_some() && self.network_path().is_some()
    }

    pub fn wants_no_network(&self) -> bool {
        self.net.is_some() && self.network_path().is_none()
    }

    fn network_path(&self) -> Option<PathBuf> {
        self.net.clone().or_else(network_path::default).filter(|path| path.as_os_str() != "none")
    }

    pub fn network(&self) -> Result<Option<Arc<Network>>> {
        self.network_path().map_or(Ok(None), |path| self.read(&path, "playouts"))
    }

    /// A bad network is an error if `--net` named it. Otherwise it is reported, and something else does.
    fn read(&self, path: &Path, stand_in: &str) -> Result<Option<Arc<Network>>> {
        let kernel = kernel()?;
        let read = |file| Network::read(file, kernel, Network::MAX_WEIGHTS);
        let network = File::open(path).map_err(NetError::from).and_then(read);
        match network.context(path.display().to_string()) {
            Err(error) if self.net.is_none() => {
                let cause = crate::text::printable(&format!("{error:#}"));
                eprintln!("hoshi: {cause}; using {stand_in}");
                Ok(None)
            }
            network => Ok(Some(Arc::new(network?))),
        }
    }

    pub fn required_network(&self, purpose: &str) -> Result<Arc<Network>> {
        self.network()?.with_context(|| missing_network(purpose))
    }
}

pub fn missing_network(purpose: &str) -> String {
    format!("{purpose} needs a network: run `hoshi net install`, or name one with --net")
}

/// `HOSHI_KERNEL` picks a slower one, to compare them.
fn kernel() -> Result<Kernel> {
    let Ok(wanted) = env::var("HOSHI_KERNEL") else { return Ok(Kernel::fastest()) };
    let kernels = Kernel::available();
    let names = kernels.iter().map(|kernel| kernel.name()).collect::<Vec<_>>().join(", ");
    let found = kernels.into_iter().find(|kernel| kernel.name() == wanted);
    found.with_context(|| format!("HOSHI_KERNEL is {wanted:?}, but this processor has {names}"))
}
