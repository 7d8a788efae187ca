//! Reading, scoring and drawing records through the `hoshi` program.

mod commands;
mod shared_data;
#[path = "../support/mod.rs"]
mod support;
