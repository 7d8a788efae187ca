mod clock;
mod contract;
mod drive;
mod kills;
mod library;
mod storage;
#[path = "../support/mod.rs"]
mod support;
mod whole_games;
