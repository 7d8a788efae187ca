mod bench;
mod gtp;
#[path = "../support/mod.rs"]
mod support;
