//! What the app asks of the world, and what it keeps for all its screens.

pub mod account;
pub mod address;
pub mod auto;
pub mod clock;
pub mod daily;
pub mod effort;
pub mod experience;
pub mod fair_play;
pub mod files;
pub mod http;
pub mod jobs;
pub mod last_failure;
pub mod network_file;
pub mod networks;
pub mod notices;
pub mod offer;
pub mod owner;
mod priority;
pub mod records;
pub mod rivals;
pub mod scheduler;
pub mod thread_runner;
pub mod timers;
pub mod worker;
