//! Reading, scoring and drawing records through the `hoshi` program.

mod commands;
mod file_kinds;
mod gnugo;
mod render;
mod shared_data;
#[path = "../support/mod.rs"]
mod support;
