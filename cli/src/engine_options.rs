//! The flags shared by every command that uses the engine.

use std::path::PathBuf;

use anyhow::{Result, bail};
use hoshi_engine::Config;

#[derive(clap::Args)]
pub struct EngineOptions {
    /// Seed of the random numbers. With one thread and fixed playouts, runs repeat exactly
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Search threads [default: one for each core, up to 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// The network to evaluate positions with; `none` uses playouts
    #[arg(long, value_name = "PATH|none")]
    net: Option<PathBuf>,
}

impl EngineOptions {
    pub fn config(&self) -> Result<Config> {
        if let Some(path) = self.net.as_deref().filter(|path| path.as_os_str() != "none") {
            bail!(
                "cannot use {}: this build has no network evaluator (use --net none)",
                path.display()
            );
        }
        Ok(Config {
            threads: self.threads.map_or_else(Config::default_threads, usize::from),
            seed: self.seed.unwrap_or_else(rand::random),
        })
    }
}
