mod analyze;
mod bench;
mod gtp;
mod network;
#[path = "../support/mod.rs"]
mod support;
#[path = "../support/tiny_network.rs"]
mod tiny_network;
