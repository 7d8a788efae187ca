//! The computer player.

mod config;

pub use config::Config;
